"""The timing window of one leap: on how many ticks in a row may its tightest action come?"""

import math
from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import NamedTuple

from game.lab.check.footing import Footing, Footings
from game.lab.check.gap import LONGEST_RUN_UP, Gap
from game.lab.check.plans import KICKS, RELEASE, Action, Plan, PlanPlayer, usual_actions
from game.sim.events import EventKind
from game.sim.intent import REST, Intent
from game.sim.player import Player
from game.sim.shapes import Point
from game.sim.units import DT, TILE, sign, ticks
from game.sim.world import World

WIDE = 30  # ticks. A window this wide needs no timing, so counting stops here.
HARD = 8  # ticks. A leap with a narrower window is hard.
_LONGEST_LEAP = 600
_TICKS_TO_LEAVE = 14  # A plan fails if the player is on the source this long after its last action.
_ROUGH, _FINE = 8, 3  # ticks between two tries
_ENOUGH = 200  # After simulating about this many jumps on one gap, the best plan so far is kept.
_LAST_PIXELS = 4  # Nobody takes off from a standstill on these last pixels of a ledge.
_MOVES = (
    EventKind.JUMP,
    EventKind.AIR_JUMP,
    EventKind.WALL_JUMP,
    EventKind.DASH,
    EventKind.SPRING,
    EventKind.STOMP,
)


class Outcome(NamedTuple):
    """What happened when a plan was played."""

    landed: bool
    moves: list[str]
    path: list[Point]


@dataclass(frozen=True, eq=False)
class Leap:
    """A leap that has been timed."""

    source: Footing
    target: Footing
    ends: tuple[Point, Point]
    window: int
    outcome: Outcome
    by_release: bool = False  # True if the action with the smallest window releases jump.
    as_played: bool = False  # It has the search's own presses, so a far easier plan may exist.

    @property
    def is_timed(self) -> bool:
        """False for an `as_played` window under HARD, which is only a lower bound."""
        return self.window >= HARD or not self.as_played

    @property
    def needs_a_press(self) -> bool:
        return self.window < WIDE or not {*self.outcome.moves} <= {"spring", "stomp"}


@dataclass(frozen=True, eq=False)
class RunUp:
    """The world on each tick of a run-up. A plan's ticks count from the first."""

    worlds: list[World]
    edge: int  # the tick on which the player reaches the take-off
    push: int  # the direction held: -1, 1, or 0 to stand
    depth: float = math.inf  # A fall this far below the target has failed.

    def plan(self, actions: tuple[Action, ...], first: int) -> Plan:
        first = max(first, 0)
        timed = (a if a.kind in KICKS else a._replace(tick=a.tick + first) for a in actions)
        return Plan(tuple(timed), ((0, self.push, 0),), first)

    @property
    def walk(self) -> Plan:
        return self.plan((), self.edge + 1)


class LeapTimer:
    """Plays plans across one gap. `spent` counts the ticks that it has simulated."""

    def __init__(self, gap: Gap, footings: Footings) -> None:
        self._gap = gap
        self._footings = footings
        self.spent = 0
        self._tuning = gap.world.player.tuning
        self._tried: dict[tuple[RunUp, Plan], Outcome] = {}
        self._snapshots: dict[Hashable, tuple[World, list[str], list[Point]]] = {}

    def easiest_usual_plan(self, to_beat: int = 0) -> Leap | None:
        """The leap with the widest window among the usual plans, if that beats `to_beat`."""
        gap = self._gap
        tuning = self._tuning
        jump = ticks(max(tuning.jump_time_up + tuning.jump_time_down, 0.7))
        run_ups = [self.run_up(push) for push in self._pushes()]
        usual = usual_actions(tuning, gap.side, gap.rise)
        coyote = ticks(tuning.coyote_time)
        starts: Sequence[int] = 0, -8, coyote, coyote - 1, -16, -4, -26
        if to_beat >= _ROUGH:
            starts = range(coyote - 1, -WIDE, -to_beat)  # Hits any window over `to_beat`.
        best = None
        for actions, run_up in [((), run_ups[0]), *product(usual, run_ups)]:  # first a walk
            if to_beat >= WIDE or self.spent > jump * (_ENOUGH if best else 2 * _ENOUGH):
                break
            tries = starts if run_up.push else [0]
            plans = (
                run_up.plan(actions, run_up.edge + each) for each in (tries if actions else [1])
            )
            plan = next((each for each in plans if self.play(run_up, each).landed), None)
            if plan and (leap := self._timed(run_up, plan, to_beat)):
                best, to_beat = leap, leap.window
        return best

    def time_as_played(self, run_up: RunUp, plan: Plan, to_beat: int) -> Leap | None:
        if not self.play(run_up, plan).landed:
            return None
        leap = self._timed(run_up, self._simplified(run_up, plan), to_beat)
        return leap and replace(leap, as_played=True)

    def _pushes(self) -> list[int]:
        """The directions to hold in a run-up. 0 is tried too where a run has no room or no use."""
        gap = self._gap
        x, y = self._gap.take_off
        overhead = gap.source.left < gap.landing[0] < gap.source.right
        short = gap.source.right - gap.source.left < 3 * TILE
        moving = gap.world.level.movers_near(x, y, 4 * TILE, 4 * TILE)
        return [gap.side, 0] if overhead or short or moving else [gap.side]

    def run_up(self, push: int) -> RunUp:
        """Put the player on the source, timed to reach the take-off at the gap's moment."""
        gap = self._gap
        tuning = self._tuning
        source = gap.source
        moment = gap.world.tick
        top = tuning.max_speed
        to_top_speed = top**2 / (2 * tuning.accel)
        room = min(to_top_speed, 40 * TILE) + top * (WIDE + 10) * DT
        # Nobody stands at the very edge, and with it ahead they leave even more room.
        margin = TILE / 2 if push else TILE
        x = source.inside(gap.take_off[0] - push * room, margin, moment)
        length = abs(gap.take_off[0] - x)
        slow = min(length, to_top_speed)
        seconds = math.sqrt(2 * slow / tuning.accel) + (length - slow) / top
        lead = min(ticks(seconds), LONGEST_RUN_UP) if push else WIDE
        world = gap.world.copy()
        shift, _ = source.track.offset(moment)
        world.player.tick = max(moment - lead, 0)
        world.player.facing = gap.side
        world.player.safe_until = -1
        world.place(source.feet_near(x - shift + source.track.offset(world.tick)[0], world.tick))
        worlds = [world.copy()]
        edge = lead
        for tick in range(lead + WIDE):
            world.step(Intent(push))
            worlds.append(world.copy())
            if not world.player.floor:
                edge = tick
                break
        self.spent += len(worlds)
        depth = math.inf if gap.has_bounce else world.level.player_size.height
        return RunUp(worlds, edge, push, depth)

    def play(self, run_up: RunUp, plan: Plan) -> Outcome:
        if (run_up, plan) not in self._tried:
            self._tried[run_up, plan] = self._simulate(run_up, plan)
        return self._tried[run_up, plan]

    def _simulate(self, run_up: RunUp, plan: Plan) -> Outcome:
        if not plan.is_playable:
            return Outcome(False, [], [])
        times = [action.tick for action in plan.timed] or [plan.free_from]
        start = min(times[0], plan.free_from, len(run_up.worlds) - 1)
        # Most plans begin as an earlier one did, so they go on from a snapshot of that one.
        marks = [tick for tick in range(times[0] + 1, times[-1]) if tick % _ROUGH == 0]
        known = (self._snapshots.get((run_up, tick, plan.before(tick))) for tick in reversed(marks))
        world, moves, path = next(filter(None, known), (run_up.worlds[start], [], []))
        world, moves, path = world.copy(), moves.copy(), path.copy()
        player = world.player
        if not path:
            player.held = REST
        hands = PlanPlayer(plan, self._gap)
        # A climber may fall below the target and still get back up.
        depth = math.inf if len(plan.timed) < len(plan.actions) else run_up.depth
        springs: set[object] = set()
        for tick in range(start + len(path), times[-1] + _LONGEST_LEAP):
            if tick in marks:
                self._snapshots[run_up, tick, plan.before(tick)] = world.copy(), [*moves], [*path]
            if tick == times[0] and self._stands_at_the_edge(player):
                break
            events = world.step(hands.intent(player, tick))
            self.spent += 1
            path.append((player.x, player.y))
            moves += [str(event.kind) for event in events if event.kind in _MOVES]
            landed = self._verdict(world, tick - times[-1], depth, springs)
            if landed is not None:
                return Outcome(landed, moves, path)
        return Outcome(False, moves, path)

    def _verdict(self, world: World, since: int, depth: float, springs: set[object]) -> bool | None:
        """Whether the leap has worked, `since` ticks after its last action. None while it goes on.

        `springs` collects the springs that have thrown the player since that action.
        """
        gap = self._gap
        player = world.player
        for event in player.events:
            if event.kind is EventKind.HIT and not gap.through_hazard:
                return False
            if event.kind is EventKind.SPRING:
                arrived = gap.target.is_just_under(player)
                if arrived or event.source in springs:  # or it would bounce there for ever
                    return arrived
                if since > 0:
                    springs.add(event.source)
        if player.is_dead:
            return False
        footing = self._footings.under(player)
        if world.finished or footing == gap.target:
            return True
        if footing and footing != gap.source:
            return gap.is_past_landing(player.x, player.y)
        if footing and since > _TICKS_TO_LEAVE:
            return False
        if since > 0 and player.vy > 0:
            target_y = gap.target.feet_near(player.x, player.tick)[1]
            return False if player.y > target_y + depth else None
        return None

    def _stands_at_the_edge(self, player: Player) -> bool:
        if player.vx or not player.floor:
            return False
        inside = self._gap.source.inside(player.x, _LAST_PIXELS, player.tick)
        return abs(inside - player.x) > _LAST_PIXELS

    def _timed(self, run_up: RunUp, plan: Plan, to_beat: int) -> Leap | None:
        """Measure the window of a plan that lands. None if it is no wider than `to_beat`."""
        widths = dict.fromkeys(range(len(plan.actions)), 0)
        # The first pass takes long strides, and later ones measure the tightest actions again.
        # A plan with one action is simply tried on every tick.
        for stride in (_ROUGH, *[_FINE] * 4) if len(widths) > 1 else (1,):
            window, by_release = WIDE, False
            for index in sorted(widths, key=widths.__getitem__):
                if widths[index] >= window:
                    break
                span = self.span(run_up, plan, index, stride)
                # An earlier width is trusted only up to one long stride, since that stride may
                # have stepped over ticks that fail.
                widths[index] = max(len(span), min(widths[index], _ROUGH))
                if widths[index] < window:
                    window, by_release = widths[index], plan.actions[index].kind == RELEASE
                if window <= (to_beat / 2 if stride == _ROUGH else to_beat):
                    return None
                # Centre this action in its window. That tends to widen the other actions' windows.
                plan = self._shifted(run_up, plan, index, span[len(span) // 2]) or plan
        gap = self._gap
        outcome = self.play(run_up, plan)
        return Leap(gap.source, gap.target, gap.ends, window, outcome, by_release)

    def span(self, run_up: RunUp, plan: Plan, index: int, stride: int = _FINE) -> range:
        """The shifts of one action with which the plan still lands, WIDE of them at most."""
        early = self._farthest_shift(run_up, plan, index, -stride, WIDE // 2)
        late = self._farthest_shift(run_up, plan, index, stride, WIDE - 1 - early)
        early = self._farthest_shift(run_up, plan, index, -stride, WIDE - 1 - late)
        return range(-early, late + 1)

    def _farthest_shift(self, run_up: RunUp, plan: Plan, index: int, stride: int, most: int) -> int:
        """Take strides until a try fails, and then find the exact tick by binary search."""

        def fails(shift: int) -> bool:
            return not self._shifted(run_up, plan, index, shift * sign(stride))

        for good, bad in pairwise([*range(0, most, abs(stride)), most]):
            if fails(bad):
                return bisect_left(range(bad), True, good + 1, key=fails) - 1
        return most

    def _shifted(self, run_up: RunUp, plan: Plan, index: int, by: int) -> Plan | None:
        """A plan that lands with one action moved. What follows it may move with it, or stay."""
        # A person who presses later also starts to steer later, so those two move together.
        is_last = index == len(plan.actions) - 1 and len(plan.steering) == 1
        plans = (plan.shifted(index, by, rest) for rest in ((True,) if is_last else (True, False)))
        return next((each for each in plans if self.play(run_up, each).landed), None)

    def _simplified(self, run_up: RunUp, plan: Plan) -> Plan:
        """Drop the search's presses and turns that the leap does not need."""
        for index in reversed(range(len(plan.actions))):
            fewer = plan._replace(actions=plan.actions[:index] + plan.actions[index + 1 :])
            has_press = any(action.kind != RELEASE for action in fewer.actions)
            plan = fewer if has_press and self.play(run_up, fewer).landed else plan
        for action in plan.actions:
            if self.play(run_up, free := plan._replace(free_from=action.tick)).landed:
                return free
        return plan
