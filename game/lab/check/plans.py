"""A way to make one leap: timed presses, and steering that reacts as a person's does."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from game.lab.check.footing import Footing
from game.sim.intent import Intent
from game.sim.player import Player
from game.sim.tuning import Tuning
from game.sim.units import TILE, sign, ticks

FOR_EVER = 10_000
JUMP = "jump"
DASH = "dash"
# Wall jumps, for as long as there is a wall: from one wall to the other, or up a single one.
KICK_ACROSS = "kick across"
KICK_BACK = "kick back"
KICKS = (KICK_ACROSS, KICK_BACK)


class Press(NamedTuple):
    button: str
    tick: int  # from the plan's start; for kicks, from each touch of a wall
    hold: int = FOR_EVER
    x: float | None = None  # what is held with it, if not the plan's steering
    y: float = 0.0


class Plan(NamedTuple):
    presses: tuple[Press, ...]
    steering: tuple[tuple[int, float, float], ...] = ()  # from each tick on, the stick's x and y
    free_from: int = 0  # From this tick on, it steers for the target by itself.

    def shifted(self, index: int, by: int, with_rest: bool) -> "Plan":
        """One press comes earlier or later, alone or with all that follows it."""
        moved = self.presses[index]
        with_rest &= moved.button not in KICKS

        def later(tick: int) -> int:
            return tick + by if with_rest and tick >= moved.tick else tick

        presses = tuple(
            press._replace(tick=press.tick + by)
            if number == index or (with_rest and number > index and press.button not in KICKS)
            else press
            for number, press in enumerate(self.presses)
        )
        steering = tuple(sorted((later(tick), x, y) for tick, x, y in self.steering))
        return Plan(presses, steering, later(self.free_from))

    @property
    def timed(self) -> list[Press]:
        return [press for press in self.presses if press.button not in KICKS]


def usual_ways(tuning: Tuning, side: int, rise: float) -> Iterator[tuple[Press, ...]]:
    """The simplest first. Each begins on tick 0. `rise` is how much higher the target is."""
    top = ticks(tuning.jump_time_up)
    whole = ticks(tuning.jump_time_up + tuning.jump_time_down)
    dash_ticks = ticks(tuning.dash_windup) + tuning.dash_ticks
    gap = top + 2 if rise > TILE else (top + whole) // 2
    jump = Press(JUMP, 0)
    dash = Press(DASH, 0, x=side)
    starts: list[tuple[Press, ...]] = [(jump,)]
    yield (jump,)
    if rise < 0:
        yield (Press(JUMP, 0, 2, y=1.0),)
    if tuning.air_jumps:
        starts.append((jump, Press(JUMP, gap)))
        yield starts[-1]
    yield from ((Press(JUMP, 0, hold),) for hold in (3, 8))
    if tuning.dash_distance:
        aims = [(side, -1.0), (0.0, -1.0)] if rise > TILE else [(side, 0.0), (side, -1.0)]
        for start in starts:
            yield from ((*start, Press(DASH, start[-1].tick + top + 2, 1, x, y)) for x, y in aims)
        yield (dash,)
        yield Press(JUMP, 0, 3), Press(DASH, 9, x=side)
        if tuning.dash_jump_speed:
            for start in starts:
                fast = dash, *(each._replace(tick=each.tick + dash_ticks // 2) for each in start)
                yield fast
                yield (*fast, Press(DASH, fast[-1].tick + gap, 1, side, -1.0))
    if tuning.wall_moves and rise > 0:
        yield from ((jump, Press(kick, 3)) for kick in KICKS)


class Hands:
    """Turns a plan into an intent for each tick."""

    def __init__(self, plan: Plan, target: Footing, entry: float, side: int) -> None:
        """`entry` is the x on the `target` to make for, before any move along its track."""
        self._plan = plan
        self._target = target
        self._side = side
        first = target.points[0][0]
        last = target.points[-1][0]
        margin = min(20.0, (last - first) / 2)
        near, far = sorted((entry - side * TILE, entry + side * 8 * TILE))
        self._low, self._high = (min(max(x, first + margin), last - margin) for x in (near, far))
        self._entry = entry
        self._timed = plan.timed
        self._kick = next((press for press in plan.presses if press.button in KICKS), None)
        self._on_wall = 0

    def intent(self, player: Player, tick: int) -> Intent:
        plan = self._plan
        jump = False
        dash = False
        if tick >= plan.free_from:
            x, y = self._steer(player), 0.0
        else:
            _, x, y = plan.steering[max(bisect_right(plan.steering, (tick, 2, 2)) - 1, 0)]
        aiming = ticks(player.tuning.dash_windup)
        for press in self._timed:
            since = tick - press.tick
            if press.button == JUMP:
                jump = since != -1 and (jump if since < 0 else since < press.hold)
            else:
                dash |= since == 0
            if 0 <= since <= aiming:
                x, y = x if press.x is None else press.x, press.y or (y if press.x is None else 0)
        if self._kick and tick > self._timed[0].tick and not player.floor:
            return self._climb(player, self._kick, x)
        return Intent(x, y, jump, dash)

    def _steer(self, player: Player) -> float:
        """Push toward the target, and push back in time not to fly past it."""
        tuning = player.tuning
        x = player.x - self._target.track.offset(player.tick)[0]
        braking = max(tuning.accel * tuning.air_accel * tuning.turn_boost * tuning.air_turn, 1.0)
        stop = x + player.vx * abs(player.vx) / (2 * braking)
        if not self._low <= stop <= self._high:
            return sign(self._low - stop) or 1
        return 0 if self._low <= x <= self._high else sign(self._low - x)

    def _climb(self, player: Player, kick: Press, steer: float) -> Intent:
        if player.y < self._target.feet_near(self._entry, player.tick)[1]:
            return Intent(steer, jump=player.held.jump)
        kicked = player.kicked_at > 0
        way = -player.kicked_wall if kick.button == KICK_ACROSS else player.kicked_wall
        self._on_wall = self._on_wall + 1 if player.wall and player.vy > -100 else 0
        air_jump = not player.wall and player.vy > -100 and player.has_air_jump
        again = self._on_wall > kick.tick or air_jump
        return Intent(way if kicked else self._side, jump=not (again and player.held.jump))
