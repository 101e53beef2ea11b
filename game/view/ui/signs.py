"""Chooses the sign to show. Its words stay long enough for a running player to read them."""

from game.sim.events import EventKind
from game.sim.objects import Gate, Sign
from game.sim.player.states import IDLE
from game.sim.units import HEIGHT, TICK_RATE, TILE
from game.sim.world import World
from game.view.interpolation import between

_ACROSS = 5 * TILE  # how near a sign is read from
_UP = 7 * TILE
_LINGER_TICKS = 20
_STOP_TICKS = 15  # Any less is a bump or a turn, and not a stop to read.
_MOST_WAITING = 2
# After these, the sign's words may be about another place or other moves.
_ENDINGS = (EventKind.GATE, EventKind.RESPAWN, EventKind.GOAL)


def reading_ticks(sign: Sign) -> int:
    """A second to notice it, and then 16 letters a second."""
    return round((1 + min(len(sign.text), 200) / 16) * TICK_RATE)


class SignReader:
    def __init__(self) -> None:
        self.showing: Sign | None = None
        self._ticks_left = 0
        self._ticks_shown = 0
        self._ticks_stood = 0
        self._near: Sign | None = None
        self._waiting: list[Sign] = []  # passed at a run while another was being read

    @property
    def is_being_read(self) -> bool:
        """Whether a sign shows, and has not yet been up for long enough to read."""
        return self.showing is not None and self._ticks_shown < reading_ticks(self.showing)

    def tick(self, world: World) -> None:
        player = world.player
        has_ended = any(event.kind in _ENDINGS for event in player.events)
        if has_ended or world.tick % 4 == 0:
            self._near = None if world.finished else _nearest(world)
        self._ticks_left -= 1
        self._ticks_shown += 1
        self._ticks_stood = self._ticks_stood + 1 if player.state is IDLE else 0
        has_stopped = self._ticks_stood >= _STOP_TICKS
        has_stopped_at_another = has_stopped and self._near not in (None, self.showing)
        if has_ended or has_stopped_at_another:
            self._ticks_left = 0
            self._waiting = []

        if self._near is self.showing and self._near:
            self._ticks_left = max(self._ticks_left, _LINGER_TICKS)
        elif self._near and self._near not in self._waiting:
            self._waiting = [*self._waiting, self._near][-_MOST_WAITING:]
        if self._ticks_left <= 0:
            self.showing = self._waiting.pop(0) if self._waiting else None
            self._ticks_left = reading_ticks(self.showing) if self.showing else 0
            self._ticks_shown = 0


def _nearest(world: World) -> Sign | None:
    signs = [each for each in world.level.all(Sign) if _can_read(world, each)]
    return min(signs, key=lambda sign: abs(sign.box.centre[0] - world.player.x), default=None)


def _can_read(world: World, sign: Sign) -> bool:
    player = world.player
    x, y = sign.box.feet
    if abs(x - player.x) > _ACROSS or abs(y - player.y) > _UP or not sign.text.strip():
        return False
    if any(_is_beyond(gate, world, sign) for gate in world.level.all(Gate)):
        return False
    # A sign behind a thick wall belongs to another part of the level.
    steps = (between((player.x, player.y - HEIGHT), (x, y - TILE), n / 8) for n in range(1, 8))
    return sum(not player.solids.is_free(*step, world.tick) for step in steps) < 3


def _is_beyond(gate: Gate, world: World, sign: Sign) -> bool:
    """Whether `gate` stands between the player and the sign."""
    player = world.player
    if not gate.box.top <= player.y <= gate.box.bottom:
        return False
    x = player.x
    if gate in world.touching:  # It has fired, so the player is as good as through it.
        x = gate.box.right if player.facing > 0 else gate.box.left
    left, right = sorted((x, sign.box.centre[0]))
    return left <= gate.box.left and gate.box.right <= right
