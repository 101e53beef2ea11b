"""Plans for a leap: timed presses and releases, and steering toward the target."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.lab.check.gap import Gap
from game.lab.check.random_play import SHORTEST_HOLD
from game.sim.intent import Intent
from game.sim.player import Player
from game.sim.tuning import Tuning
from game.sim.units import TILE, sign, ticks

JUMP = "jump"
RELEASE = "release"  # Release jump. With no RELEASE, jump is held until just before the next JUMP.
DASH = "dash"
# Wall jumps, for as long as there is a wall: from one wall to the other, or up a single one.
KICK_ACROSS = "kick across"
KICK_BACK = "kick back"
KICKS = (KICK_ACROSS, KICK_BACK)
_NEAR_THE_TOP = -100  # px/s. A climber gets ready for the next jump at this vertical speed.


class Action(NamedTuple):
    """A press or a release that must come at the right time."""

    kind: str
    tick: int  # counted from the plan's start; for wall jumps, from each touch of a wall
    aim: tuple[float, float] | None = (
        None  # where the stick points during this action, if it matters
    )


SINGLE_JUMPS = (
    (Action(JUMP, 0),),
    *((Action(JUMP, 0), Action(RELEASE, hold)) for hold in (SHORTEST_HOLD, 8, 12)),
)


class Plan(NamedTuple):
    actions: tuple[Action, ...]
    steering: tuple[tuple[int, float, float], ...] = ()  # from each tick on, the stick's x and y
    free_from: int = 0  # From this tick on, `PlanPlayer` steers for the target instead.

    def shifted(self, index: int, by: int, with_rest: bool) -> "Plan":
        """A copy with one action moved by `by` ticks. If `with_rest`, later actions move too."""
        moved = self.actions[index]
        with_rest &= moved.kind not in KICKS

        def later(tick: int) -> int:
            return tick + by if with_rest and tick >= moved.tick else tick

        rest = (
            c if c.kind in KICKS else c._replace(tick=later(c.tick))
            for c in self.actions[index + 1 :]
        )
        actions = *self.actions[:index], moved._replace(tick=moved.tick + by), *rest
        steering = sorted((later(tick), x, y) for tick, x, y in self.steering)
        return Plan(actions, tuple(steering), later(self.free_from))

    def before(self, tick: int) -> "Plan":
        """The part of the plan that has affected the input by `tick`."""
        actions = tuple(action for action in self.actions if action.tick < tick + SHORTEST_HOLD)
        steering = tuple(turn for turn in self.steering if turn[0] < tick)
        return Plan(actions, steering, min(self.free_from, tick))

    @property
    def timed(self) -> list[Action]:
        return [action for action in self.actions if action.kind not in KICKS]

    @property
    def is_playable(self) -> bool:
        """Whether its actions are in order, and jump is never down or up too briefly."""
        times = [action.tick for action in self.timed]
        if times != sorted(times) or any(action.tick < 0 for action in self.actions):
            return False
        jumps = [action for action in self.actions if action.kind in (JUMP, RELEASE)]
        for one, other in pairwise(jumps):
            holds = 2 if one.kind == other.kind else 1  # Two presses have a release between them.
            if other.tick - one.tick < holds * SHORTEST_HOLD:
                return False
        return True


def usual_actions(tuning: Tuning, side: int, rise: float) -> Iterator[tuple[Action, ...]]:
    """The actions that a person would try, the simplest first. The target is `rise` px higher."""
    top = ticks(tuning.jump_time_up)
    whole = ticks(tuning.jump_time_up + tuning.jump_time_down)
    dash_ticks = ticks(tuning.dash_windup) + tuning.dash_ticks
    gap = max(top + SHORTEST_HOLD if rise > TILE else (top + whole) // 2, 2 * SHORTEST_HOLD)
    jump = Action(JUMP, 0)
    dash = Action(DASH, 0, (side, 0))
    starts: list[tuple[Action, ...]] = [(jump,)]
    if tuning.air_jumps:
        starts.append((jump, Action(JUMP, gap)))
    yield (jump,)
    if rise < 0:
        yield (Action(JUMP, 0, (0, 1)),)  # down through a one-way ledge
    yield from starts[1:]
    yield from SINGLE_JUMPS[1:]
    if tuning.wall_moves and rise > 0:
        yield from ((jump, Action(kick, SHORTEST_HOLD)) for kick in KICKS)
    if tuning.dash_distance:
        aims = [(side, -1), (0, -1)] if rise > TILE else [(side, 0), (side, -1)]
        for start in starts:
            yield from ((*start, Action(DASH, start[-1].tick + top + 2, aim)) for aim in aims)
        yield (dash,)
        yield jump, Action(RELEASE, SHORTEST_HOLD), dash._replace(tick=9)
        if tuning.dash_jump_speed:
            for start in starts:
                fast = dash, *(each._replace(tick=each.tick + dash_ticks // 2) for each in start)
                yield fast
                yield (*fast, Action(DASH, fast[-1].tick + gap, (side, -1)))


class PlanPlayer:
    """Turns a plan into an intent for each tick."""

    def __init__(self, plan: Plan, gap: Gap) -> None:
        self._plan = plan
        self._target = target = gap.target
        self._side = side = gap.side
        # The x to aim for, measured as if the target had not moved along its track.
        self._entry = entry = gap.landing[0] - target.track.offset(gap.world.tick)[0]
        first = target.points[0][0]
        last = target.points[-1][0]
        margin = min(20.0, (last - first) / 2)
        near, far = sorted((entry - side * TILE, entry + side * 8 * TILE))
        self._low, self._high = (min(max(x, first + margin), last - margin) for x in (near, far))
        self._aiming = max(ticks(gap.world.player.tuning.dash_windup) + 1, SHORTEST_HOLD)
        self._timed = plan.timed
        self._kick = next((action for action in plan.actions if action.kind in KICKS), None)
        self._on_wall = 0
        self._jump_changed = self._timed[0].tick if self._timed else 0

    def intent(self, player: Player, tick: int) -> Intent:
        plan = self._plan
        jump = False
        dash = False
        if tick >= plan.free_from:
            x, y = self._steer(player), 0.0
        else:
            _, x, y = plan.steering[max(bisect_right(plan.steering, (tick, 2, 2)) - 1, 0)]
        for kind, start, aim in self._timed:
            since = tick - start
            if kind == JUMP and since >= -SHORTEST_HOLD:
                jump = since >= 0
            elif kind == RELEASE and since >= 0:
                jump = False
            elif kind == DASH and 0 <= since < SHORTEST_HOLD:
                dash = True
            if aim and 0 <= since < self._aiming:
                x, y = aim
        if self._kick and tick > self._timed[0].tick and not player.floor:
            return self._climb(player, tick, self._kick, x)
        return Intent(x, y, jump, dash)

    def _steer(self, player: Player) -> float:
        """The stick's x: toward the target, or away from it to brake before overshooting."""
        tuning = player.tuning
        x = player.x - self._target.track.offset(player.tick)[0]
        braking = max(tuning.accel * tuning.air_accel * tuning.turn_boost * tuning.air_turn, 1.0)
        stop = x + player.vx * abs(player.vx) / (2 * braking)
        if not self._low <= stop <= self._high:
            return sign(self._low - stop) or 1
        return 0 if self._low <= x <= self._high else sign(self._low - x)

    def _climb(self, player: Player, tick: int, kick: Action, steer: float) -> Intent:
        jump = player.held.jump
        if player.y < self._target.feet_near(self._entry, player.tick)[1]:
            return Intent(steer, jump=jump)
        slow = player.vy > _NEAR_THE_TOP
        self._on_wall = self._on_wall + 1 if player.wall and slow else 0
        if jump:
            changes = slow and (player.wall or player.has_air_jump)
        else:
            changes = self._on_wall > kick.tick or not player.wall
        if changes and tick - self._jump_changed >= SHORTEST_HOLD:
            self._jump_changed = tick
            jump = not jump
        way = -player.kicked_wall if kick.kind == KICK_ACROSS else player.kicked_wall
        return Intent(way if player.kicked_at > 0 else self._side, jump=jump)
