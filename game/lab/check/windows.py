"""The timing window of one leap: on how many ticks in a row can its tightest press come?"""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.lab.check.footing import Footing, Footings
from game.lab.check.plans import JUMP, KICKS, Hands, Plan, Press, usual_ways
from game.sim.events import EventKind
from game.sim.intent import REST, Intent
from game.sim.shapes import Point
from game.sim.units import DT, TILE, ticks
from game.sim.world import World

WIDE = 30  # ticks. A window this wide needs no timing, so counting stops here.
_LONGEST_FLIGHT = 600
_MOVES = (
    EventKind.JUMP,
    EventKind.AIR_JUMP,
    EventKind.WALL_JUMP,
    EventKind.DASH,
    EventKind.SPRING,
    EventKind.STOMP,
)


@dataclass(frozen=True)
class Crossing:
    """What is to be crossed. `world` gives the moment, the tuning and the state of the objects."""

    world: World
    source: Footing
    target: Footing
    take_off: Point
    landing: Point
    side: int
    beyond: Collection[Footing] = ()  # Landing on one of these counts too.
    through_hazard: bool = False  # The route takes a hit here, so a hit is no failure.


class Flight(NamedTuple):
    landed: bool
    moves: list[str]
    path: list[Point]


class Way(NamedTuple):
    window: int
    flight: Flight


class Approach(NamedTuple):
    """The world on each tick of a run-up. A plan's ticks count from the first."""

    worlds: list[World]
    edge: int  # the tick on which it reaches the take-off
    push: int


class Timer:
    """Plays the ways over one crossing. `spent` counts the ticks that it has simulated."""

    def __init__(self, crossing: Crossing, footings: Footings) -> None:
        self._crossing = crossing
        self._footings = footings
        self.spent = 0
        self._tuning = crossing.world.player.tuning
        self._tried: dict[tuple[int, Plan], Flight] = {}
        self._kept: list[object] = []  # The keys above hold the ids of these.

    def best_way(self, known: tuple[list[World], Plan] | None, budget: int) -> Way | None:
        """The most forgiving way found. `known` is one that works, after its own run-up."""
        best: tuple[int, list[World], Plan] | None = None
        for worlds, plan in self._working_plans(known, budget):
            if not plan.presses:
                return Way(WIDE, self.fly(worlds, plan))
            width, plan = self._centred(worlds, plan)
            if best is None or width > best[0]:
                best = width, worlds, plan
            if width >= WIDE:
                break
        if best is None:
            return None
        _, worlds, plan = best
        spans = (self.span(worlds, plan, index) for index in range(len(plan.presses)))
        return Way(min(map(len, spans)), self.fly(worlds, plan))

    def _working_plans(
        self, known: tuple[list[World], Plan] | None, budget: int
    ) -> Iterator[tuple[list[World], Plan]]:
        crossing = self._crossing
        coyote = ticks(self._tuning.coyote_time)
        approaches = [self.approach(push) for push in self._pushes()]
        for worlds, edge, push in approaches:
            if push and self.fly(worlds, walk := Plan((), ((0, push, 0),), edge + 1)).landed:
                yield worlds, walk
        rise = crossing.take_off[1] - crossing.landing[1]
        for presses in usual_ways(self._tuning, crossing.side, rise):
            for approach in approaches if self.spent < budget else ():
                offsets = (0, -8, coyote, coyote - 1, -16, -4, -26) if approach.push else (0, -12)
                plans = (self.plan(approach, presses, approach.edge + each) for each in offsets)
                plan = next((p for p in plans if self.fly(approach.worlds, p).landed), None)
                if plan:
                    yield approach.worlds, plan
        if known and self.fly(*known).landed:
            yield known[0], self._simplified(*known)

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
        x = source.feet_near(crossing.take_off[0] - push * run_up, moment)[0]
        length = abs(crossing.take_off[0] - x)
        slow = min(length, to_top_speed)
        seconds = math.sqrt(2 * slow / tuning.accel) + (length - slow) / top
        lead = min(ticks(seconds), _LONGEST_FLIGHT) if push else WIDE
        world = crossing.world.copy()
        shift, _ = source.track.offset(moment)
        world.player.tick = max(moment - lead, 0)
        world.player.held = REST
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
        return Approach(worlds, edge, push)

    def plan(self, approach: Approach, presses: tuple[Press, ...], first: int) -> Plan:
        first = max(first, 0)
        timed = (p if p.button in KICKS else p._replace(tick=p.tick + first) for p in presses)
        return Plan(tuple(timed), ((0, approach.push, 0),), first)

    def fly(self, worlds: list[World], plan: Plan) -> Flight:
        key = (id(worlds), plan)
        if key not in self._tried:
            self._kept.append(worlds)
            self._tried[key] = self._fly(worlds, plan)
        return self._tried[key]

    def _fly(self, worlds: list[World], plan: Plan) -> Flight:
        crossing = self._crossing
        times = [press.tick for press in plan.timed] or [plan.free_from]
        if any(press.tick < 0 for press in plan.presses) or times != sorted(times):
            return Flight(False, [], [])
        start = min(times[0], plan.free_from, len(worlds) - 1)
        world = worlds[start].copy()
        moves = list[str]()
        path = list[Point]()
        if plan.presses and plan.presses[0].button == JUMP and start == times[0]:
            world.player.held = world.player.held._replace(jump=False)
        entry = crossing.landing[0] - crossing.target.track.offset(crossing.world.tick)[0]
        hands = Hands(plan, crossing.target, entry, crossing.side)
        player = world.player
        for tick in range(start, times[-1] + _LONGEST_FLIGHT):
            kinds = [event.kind for event in world.step(hands.intent(player, tick))]
            self.spent += 1
            moves += (str(kind) for kind in kinds if kind in _MOVES)
            path.append((player.x, player.y))
            footing = self._footings.under(player)
            if player.is_dead or (EventKind.HIT in kinds and not crossing.through_hazard):
                break
            if world.finished or footing is crossing.target or footing in crossing.beyond:
                return Flight(True, moves, path)
            if footing and (footing is not crossing.source or tick > times[-1] + 14):
                break
        return Flight(False, moves, path)

    def span(self, worlds: list[World], plan: Plan, index: int, stride: int = 1) -> range:
        """The shifts of one press that still land. What follows it may move with it, or stay."""
        ends = [0, 0]
        for end, step in enumerate((-stride, stride)):
            while ends[1] - ends[0] + 1 < WIDE and self._shifted(
                worlds, plan, index, ends[end] + step
            ):
                ends[end] += step
        return range(ends[0], min(ends[1] + 1, ends[0] + WIDE))

    def _shifted(self, worlds: list[World], plan: Plan, index: int, by: int) -> Plan | None:
        # Alone, the last press would leave the steering behind, which no person does.
        ways = (
            (True,) if index == len(plan.presses) - 1 and len(plan.steering) == 1 else (True, False)
        )
        plans = (plan.shifted(index, by, with_rest) for with_rest in ways)
        return next((each for each in plans if self.fly(worlds, each).landed), None)

    def _centred(self, worlds: list[World], plan: Plan) -> tuple[int, Plan]:
        """Move each press to the middle of its window, which tends to widen the others'."""
        best = -1, plan
        for _ in range(3 if len(plan.presses) > 1 else 1):
            widths = []
            for index in range(len(plan.presses)):
                span = self.span(worlds, plan, index, stride=3)
                widths.append(len(span))
                plan = self._shifted(worlds, plan, index, span[len(span) // 2]) or plan
            if min(widths) <= best[0]:
                break
            best = min(widths), plan
            if best[0] >= WIDE:
                break
        return best

    def _simplified(self, worlds: list[World], plan: Plan) -> Plan:
        """A route found by search is full of presses and turns that do nothing."""
        for index in reversed(range(len(plan.presses))):
            fewer = plan._replace(presses=plan.presses[:index] + plan.presses[index + 1 :])
            plan = fewer if fewer.presses and self.fly(worlds, fewer).landed else plan
        for press in plan.presses:
            if self.fly(worlds, free := plan._replace(free_from=press.tick)).landed:
                return free
        return plan

    def nearest_miss(self) -> float:
        """How near the target any of the tries came."""
        landing = self._crossing.landing
        paths = (flight.path for flight in self._tried.values())
        return min(
            (math.dist(point, landing) for path in paths for point in path), default=math.inf
        )
