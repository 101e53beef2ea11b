"""Objects that hurt. They act after all others, so a gem or a goal among them still counts."""

from statistics import fmean

from ..events import EventKind
from ..player.character import Character
from ..units import EPSILON, sign
from .base import WorldLike, prop
from .moving import Moving

_STOMP_DEPTH = 14  # px. Feet this far below its top, and coming down, still land on a critter.
_OUT_TICKS = 30


class Deadly(Moving):
    """Kills the player."""

    hurts = True
    order = 1

    def touch(self, world: WorldLike) -> None:
        if not world.finished:
            world.player.die()


class Hazard(Moving):
    """Knocks the player back."""

    floats = True
    hurts = True
    order = 2

    def touch(self, world: WorldLike) -> None:
        """All the hazards that are touched push as one, away from their middle."""
        if not world.finished:
            player = world.player
            before = world.tick - 1
            hazards = [each for each in world.touching if isinstance(each, Hazard)]
            middle = fmean(each.box.centre[0] + each.track.offset(before)[0] for each in hazards)
            offset = player.path[0][0] - middle
            player.hit(sign(offset) if abs(offset) > EPSILON else -player.facing, self)


class Critter(Moving):
    """It hurts from the side. Landing on it throws the player up, and refills jumps and dashes."""

    throw: float = prop(128.0, "How high it throws the player, from its top.", "px", (1, 10_000))

    has_outline = False
    hurts = True
    lasts = False
    order = 1

    def throws(self, player: Character) -> bool:
        before = player.path[0][1]
        top = self.box.top + self.track.offset(player.tick - 1)[1]
        coming_down = player.y - before > self.track.shift(player.tick)[1]
        return coming_down and before <= top + _STOMP_DEPTH and self not in player.solids.gone

    def touch(self, world: WorldLike) -> None:
        player = world.player
        dx, dy = self.track.offset(world.tick)
        if world.state_of(self) or world.finished or player.is_dead:
            return
        if self.throws(player):
            player.sink(self.box.top + dy - player.y, world.tick)
            player.bounce(self.throw)
            world.set_state(self, world.tick + _OUT_TICKS)
            player.report(EventKind.STOMP, source=self)
        elif not any(event.kind is EventKind.STOMP for event in player.events):
            player.hit(sign(player.path[0][0] - self.box.centre[0] - dx) or -player.facing, self)

    def is_solid(self, state: int) -> bool:
        return False

    def update(self, world: WorldLike) -> None:
        if world.tick >= world.state_of(self):
            world.set_state(self, None)
