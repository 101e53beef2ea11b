"""The timing window of one leap: on how many ticks in a row can its tightest cue come?"""

import math
from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import NamedTuple

from game.lab.check.crossing import LONGEST_RUN_UP, Crossing
from game.lab.check.footing import Footing, Footings
from game.lab.check.plans import KICKS, RELEASE, Cue, Hands, Plan, usual_ways
from game.sim.events import EventKind
from game.sim.intent import REST, Intent
from game.sim.player import Player
from game.sim.shapes import Point
from game.sim.units import DT, TILE, sign, ticks
from game.sim.world import World

WIDE = 30  # ticks. A window this wide needs no timing, so counting stops here.
HARD = 8  # ticks. A leap with a narrower window is hard.
_LONGEST_FLIGHT = 600
_ROUGH, _FINE = 8, 3  # ticks between two tries
_ENOUGH = 200  # After the time of this many jumps on one crossing, the best way so far will do.
_LAST_PIXELS = 4  # of a ledge, on which nobody stands
_MOVES = (
    EventKind.JUMP,
    EventKind.AIR_JUMP,
    EventKind.WALL_JUMP,
    EventKind.DASH,
    EventKind.SPRING,
    EventKind.STOMP,
)


class Flight(NamedTuple):
    landed: bool
    moves: list[str]
    path: list[Point]


@dataclass(frozen=True, eq=False)
class Leap:
    source: Footing
    target: Footing
    ends: tuple[Point, Point]
    window: int
    flight: Flight
    by_release: bool = False  # The window is that for letting go of jump.
    as_played: bool = False  # It is the search's own way, so there may be a far easier one.

    @property
    def is_timed(self) -> bool:
        """An `as_played` window is only a lower limit, so it cannot show that a leap is hard."""
        return self.window >= HARD or not self.as_played

    @property
    def needs_a_press(self) -> bool:
        return self.window < WIDE or not {*self.flight.moves} <= {"spring", "stomp"}


@dataclass(frozen=True, eq=False)
class Approach:
    """The world on each tick of a run-up. A plan's ticks count from the first."""

    worlds: list[World]
    edge: int  # the tick on which it reaches the take-off
    push: int
    depth: float = math.inf  # A fall this far below the target has failed.

    def plan(self, cues: tuple[Cue, ...], first: int) -> Plan:
        first = max(first, 0)
        timed = (a if a.kind in KICKS else a._replace(tick=a.tick + first) for a in cues)
        return Plan(tuple(timed), ((0, self.push, 0),), first)

    @property
    def walk(self) -> Plan:
        return self.plan((), self.edge + 1)


class Timer:
    """Plays the ways over one crossing. `spent` counts the ticks that it has simulated."""

    def __init__(self, crossing: Crossing, footings: Footings) -> None:
        self._crossing = crossing
        self._footings = footings
        self.spent = 0
        self._tuning = crossing.world.player.tuning
        self._tried: dict[tuple[Approach, Plan], Flight] = {}
        self._begun: dict[Hashable, tuple[World, list[str], list[Point]]] = {}

    def best_usual_way(self, to_beat: int = 0) -> Leap | None:
        """The most forgiving one, if its window is wider than `to_beat`."""
        crossing = self._crossing
        tuning = self._tuning
        jump = ticks(max(tuning.jump_time_up + tuning.jump_time_down, 0.7))
        approaches = [self.approach(push) for push in self._pushes()]
        ways = usual_ways(tuning, crossing.side, crossing.rise)
        coyote = ticks(tuning.coyote_time)
        starts: Sequence[int] = 0, -8, coyote, coyote - 1, -16, -4, -26
        if to_beat >= _ROUGH:
            starts = range(coyote - 1, -WIDE, -to_beat)  # No wider window fits between these.
        best = None
        for cues, approach in [((), approaches[0]), *product(ways, approaches)]:  # first a walk
            if to_beat >= WIDE or self.spent > jump * (_ENOUGH if best else 2 * _ENOUGH):
                break
            tries = starts if approach.push else [0]
            plans = (approach.plan(cues, approach.edge + each) for each in (tries if cues else [1]))
            plan = next((each for each in plans if self.fly(approach, each).landed), None)
            if plan and (leap := self._timed(approach, plan, to_beat)):
                best, to_beat = leap, leap.window
        return best

    def way_as_played(self, approach: Approach, plan: Plan, to_beat: int) -> Leap | None:
        if not self.fly(approach, plan).landed:
            return None
        leap = self._timed(approach, self._simplified(approach, plan), to_beat)
        return leap and replace(leap, as_played=True)

    def _pushes(self) -> list[int]:
        """A leap is made at a run. Standing is tried too where a run-up has no room or no use."""
        crossing = self._crossing
        x, y = self._crossing.take_off
        overhead = crossing.source.left < crossing.landing[0] < crossing.source.right
        short = crossing.source.right - crossing.source.left < 3 * TILE
        moving = crossing.world.level.movers_near(x, y, 4 * TILE, 4 * TILE)
        return [crossing.side, 0] if overhead or short or moving else [crossing.side]

    def approach(self, push: int) -> Approach:
        """Put the player on the source, timed to reach the take-off at the crossing's moment."""
        crossing = self._crossing
        tuning = self._tuning
        source = crossing.source
        moment = crossing.world.tick
        top = tuning.max_speed
        to_top_speed = top**2 / (2 * tuning.accel)
        run_up = min(to_top_speed, 40 * TILE) + top * (WIDE + 10) * DT
        # Nobody stands at the very edge, and with it ahead they leave even more room.
        margin = TILE / 2 if push else TILE
        x = source.inside(crossing.take_off[0] - push * run_up, margin, moment)
        length = abs(crossing.take_off[0] - x)
        slow = min(length, to_top_speed)
        seconds = math.sqrt(2 * slow / tuning.accel) + (length - slow) / top
        lead = min(ticks(seconds), LONGEST_RUN_UP) if push else WIDE
        world = crossing.world.copy()
        shift, _ = source.track.offset(moment)
        world.player.tick = max(moment - lead, 0)
        world.player.facing = crossing.side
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
        depth = math.inf if crossing.has_bounce else world.level.player_size.height
        return Approach(worlds, edge, push, depth)

    def fly(self, approach: Approach, plan: Plan) -> Flight:
        if (approach, plan) not in self._tried:
            self._tried[approach, plan] = self._fly(approach, plan)
        return self._tried[approach, plan]

    def _fly(self, approach: Approach, plan: Plan) -> Flight:
        crossing = self._crossing
        times = [cue.tick for cue in plan.timed] or [plan.free_from]
        if not plan.suits_hands:
            return Flight(False, [], [])
        climbs = len(plan.timed) < len(plan.cues)
        start = min(times[0], plan.free_from, len(approach.worlds) - 1)
        # Most tries begin as an earlier one did, so they go on from a copy of that.
        marks = [tick for tick in range(times[0] + 1, times[-1]) if tick % _ROUGH == 0]
        known = (self._begun.get((approach, tick, plan.before(tick))) for tick in reversed(marks))
        world, moves, path = next(filter(None, known), (approach.worlds[start], [], []))
        world, moves, path = world.copy(), moves.copy(), path.copy()
        player = world.player
        hands = Hands(plan, crossing)
        spring = None
        for tick in range(start + len(path), times[-1] + _LONGEST_FLIGHT):
            if tick in marks:
                self._begun[approach, tick, plan.before(tick)] = world.copy(), [*moves], [*path]
            if not path:
                player.held = REST
            if tick == times[0] and self._stands_at_the_edge(player):
                break
            events = world.step(hands.intent(player, tick))
            self.spent += 1
            path.append((player.x, player.y))
            for event in events:
                if event.kind in _MOVES:
                    moves.append(str(event.kind))
                if event.kind is EventKind.HIT and not crossing.through_hazard:
                    return Flight(False, moves, path)
                if event.kind is EventKind.SPRING:
                    arrived = crossing.target.is_just_under(player)
                    if arrived or event.source is spring:  # or it would bounce there for ever
                        return Flight(arrived, moves, path)
                    spring = event.source if tick > times[-1] else None
            if player.is_dead:
                break
            footing = self._footings.under(player)
            if world.finished or footing == crossing.target:
                return Flight(True, moves, path)
            if footing and footing != crossing.source:
                return Flight(crossing.is_past_landing(player.x, player.y), moves, path)
            if footing and tick > times[-1] + 14:
                break
            is_falling = tick > times[-1] and player.vy > 0 and not climbs
            if (
                is_falling
                and player.y > crossing.target.feet_near(player.x, player.tick)[1] + approach.depth
            ):
                break
        return Flight(False, moves, path)

    def _stands_at_the_edge(self, player: Player) -> bool:
        if player.vx or not player.floor:
            return False
        inside = self._crossing.source.inside(player.x, _LAST_PIXELS, player.tick)
        return abs(inside - player.x) > _LAST_PIXELS

    def _timed(self, approach: Approach, plan: Plan, to_beat: int) -> Leap | None:
        """`plan` works. None if its window is no wider than `to_beat`."""
        widths = dict.fromkeys(range(len(plan.cues)), 0)
        # First roughly, and then the tightest cues again. A plain jump is tried on every tick.
        for stride in (_ROUGH, *[_FINE] * 4) if len(widths) > 1 else (1,):
            window, by_release = WIDE, False
            for index in sorted(widths, key=widths.__getitem__):
                if widths[index] >= window:
                    break
                span = self._span(approach, plan, index, stride)
                # It keeps a width that it had, up to a stride. A wider one may have hidden a hole.
                widths[index] = max(len(span), min(widths[index], _ROUGH))
                if widths[index] < window:
                    window, by_release = widths[index], plan.cues[index].kind == RELEASE
                if window <= (to_beat / 2 if stride == _ROUGH else to_beat):
                    return None
                # In the middle of its window, a cue tends to widen the others'.
                plan = self._shifted(approach, plan, index, span[len(span) // 2]) or plan
        crossing = self._crossing
        flight = self.fly(approach, plan)
        return Leap(crossing.source, crossing.target, crossing.ends, window, flight, by_release)

    def _span(self, approach: Approach, plan: Plan, index: int, stride: int) -> range:
        """Up to WIDE shifts of one cue that still land. Each end is found to the tick."""
        early = self._farthest_shift(approach, plan, index, -stride, WIDE // 2)
        late = self._farthest_shift(approach, plan, index, stride, WIDE - 1 - early)
        early = self._farthest_shift(approach, plan, index, -stride, WIDE - 1 - late)
        return range(-early, late + 1)

    def _farthest_shift(
        self, approach: Approach, plan: Plan, index: int, stride: int, most: int
    ) -> int:
        """In strides until a try fails, and then by halving what lies between."""

        def fails(shift: int) -> bool:
            return not self._shifted(approach, plan, index, shift * sign(stride))

        for good, bad in pairwise([*range(0, most, abs(stride)), most]):
            if fails(bad):
                return bisect_left(range(bad), True, good + 1, key=fails) - 1
        return most

    def _shifted(self, approach: Approach, plan: Plan, index: int, by: int) -> Plan | None:
        """A plan that lands with one cue moved. What follows it may move with it, or stay."""
        # Alone, the last cue would leave the steering behind, which no person does.
        is_last = index == len(plan.cues) - 1 and len(plan.steering) == 1
        plans = (plan.shifted(index, by, rest) for rest in ((True,) if is_last else (True, False)))
        return next((each for each in plans if self.fly(approach, each).landed), None)

    def _simplified(self, approach: Approach, plan: Plan) -> Plan:
        """A route found by search is full of presses and turns that do nothing."""
        for index in reversed(range(len(plan.cues))):
            fewer = plan._replace(cues=plan.cues[:index] + plan.cues[index + 1 :])
            has_press = any(cue.kind != RELEASE for cue in fewer.cues)
            plan = fewer if has_press and self.fly(approach, fewer).landed else plan
        for cue in plan.cues:
            if self.fly(approach, free := plan._replace(free_from=cue.tick)).landed:
                return free
        return plan
