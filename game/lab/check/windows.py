"""The timing window of one leap: on how many ticks in a row can its tightest action come?"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.lab.check.crossing import LONGEST_RUN_UP, Crossing
from game.lab.check.footing import Footings
from game.lab.check.plans import KICKS, RELEASE, Action, Hands, Plan, usual_ways
from game.sim.events import EventKind
from game.sim.intent import REST, Intent
from game.sim.player import Player
from game.sim.shapes import Point
from game.sim.units import DT, TILE, ticks
from game.sim.world import World

WIDE = 30  # ticks. A window this wide needs no timing, so counting stops here.
_LONGEST_FLIGHT = 600
_ROUGH = 8  # ticks between two tries, while ways are only being compared
_ENOUGH = 8_000  # After this many ticks on one crossing, the best way so far will do.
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


class Way(NamedTuple):
    window: int
    flight: Flight
    by_release: bool  # The tightest action is letting go of jump.


@dataclass(frozen=True, eq=False)
class Approach:
    """The world on each tick of a run-up. A plan's ticks count from the first."""

    worlds: list[World]
    edge: int  # the tick on which it reaches the take-off
    push: int
    depth: float = math.inf  # A fall this far below the target has failed.

    def plan(self, actions: tuple[Action, ...], first: int) -> Plan:
        first = max(first, 0)
        timed = (a if a.kind in KICKS else a._replace(tick=a.tick + first) for a in actions)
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

    def best_usual_way(self) -> Way | None:
        """The most forgiving one that works."""
        best = None
        for approach, plan in self.working_plans():
            best = self._way(approach, plan, best.window if best else 0) or best
            if best and (best.window >= WIDE or self.spent > _ENOUGH):
                break
        return best

    def way_as_played(self, approach: Approach, plan: Plan) -> Way | None:
        if not self.fly(approach, plan).landed:
            return None
        return self._way(approach, self._simplified(approach, plan), 0)

    def working_plans(self) -> Iterator[tuple[Approach, Plan]]:
        """One for each usual way that lands."""
        crossing = self._crossing
        coyote = ticks(self._tuning.coyote_time)
        approaches = [self.approach(push) for push in self._pushes()]
        for approach in approaches:
            if approach.push and self.fly(approach, approach.walk).landed:
                yield approach, approach.walk
        for actions in usual_ways(self._tuning, crossing.side, crossing.rise):
            for approach in approaches:
                offsets = (0, -8, coyote, coyote - 1, -16, -4, -26) if approach.push else (0,)
                plans = (approach.plan(actions, approach.edge + each) for each in offsets)
                plan = next((each for each in plans if self.fly(approach, each).landed), None)
                if plan:
                    yield approach, plan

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
        world.player.held = REST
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
        times = [action.tick for action in plan.timed] or [plan.free_from]
        moves = list[str]()
        path = list[Point]()
        if not plan.suits_hands:
            return Flight(False, moves, path)
        start = min(times[0], plan.free_from, len(approach.worlds) - 1)
        world = approach.worlds[start].copy()
        player = world.player
        player.held = REST
        hands = Hands(plan, crossing)
        climbs = len(plan.timed) < len(plan.actions)
        for tick in range(start, times[-1] + _LONGEST_FLIGHT):
            if tick == times[0] and self._stands_at_the_edge(player):
                break
            events = world.step(hands.intent(player, tick))
            self.spent += 1
            path.append((player.x, player.y))
            if events:
                kinds = [event.kind for event in events]
                moves += (str(kind) for kind in kinds if kind in _MOVES)
                if player.is_dead or (EventKind.HIT in kinds and not crossing.through_hazard):
                    break
                if EventKind.SPRING in kinds and crossing.target.is_just_under(player):
                    return Flight(True, moves, path)
            footing = self._footings.under(player)
            if world.finished or footing is crossing.target:
                return Flight(True, moves, path)
            if footing and footing is not crossing.source:
                return Flight(crossing.is_past_landing(player.x, player.y), moves, path)
            if footing and tick > times[-1] + 14:
                break
            is_falling = tick > times[-1] and player.vy > 0 and not climbs
            if is_falling and player.y > crossing.target.lowest(player.tick) + approach.depth:
                break
        return Flight(False, moves, path)

    def _stands_at_the_edge(self, player: Player) -> bool:
        if player.vx or not player.floor:
            return False
        inside = self._crossing.source.inside(player.x, _LAST_PIXELS, player.tick)
        return abs(inside - player.x) > _LAST_PIXELS

    def _way(self, approach: Approach, plan: Plan, to_beat: int) -> Way | None:
        """`plan` works. None if its window is no wider than `to_beat`."""
        rough, plan = self._centred(approach, plan, to_beat)
        if rough <= to_beat:
            return None
        # A plain jump is cheap enough to try on every tick.
        stride = 1 if len(plan.actions) == 1 else 3
        window = WIDE
        by_release = False
        for index, action in enumerate(plan.actions):
            width = len(self._span(approach, plan, index, stride, window))
            if width <= to_beat:
                return None
            if width < window:
                window = width
                by_release = action.kind == RELEASE
        return Way(window, self.fly(approach, plan), by_release)

    def _centred(self, approach: Approach, plan: Plan, to_beat: int) -> tuple[int, Plan]:
        """Move each action to the middle of its window, which tends to widen the others'."""
        best = 0, plan
        for _ in range(2 if len(plan.actions) > 1 else 1):
            width = WIDE
            for index in range(len(plan.actions)):
                span = self._span(approach, plan, index, _ROUGH, WIDE)
                width = min(width, len(span))
                plan = self._shifted(approach, plan, index, span[len(span) // 2]) or plan
            if width <= best[0]:
                break
            best = width, plan
            if width >= WIDE or width <= to_beat / 2:
                break
        return best

    def _span(self, approach: Approach, plan: Plan, index: int, stride: int, most: int) -> range:
        """Up to `most` shifts of one action that still land. Each end is found to the tick."""
        early = self._farthest_shift(approach, plan, index, -stride, most // 2)
        late = self._farthest_shift(approach, plan, index, stride, most - 1 - early)
        if early == most // 2:
            early = self._farthest_shift(approach, plan, index, -stride, most - 1 - late)
        return range(-early, late + 1)

    def _farthest_shift(
        self, approach: Approach, plan: Plan, index: int, stride: int, most: int
    ) -> int:
        """In strides until a try fails, and then by halving what lies between."""
        way = 1 if stride > 0 else -1
        good = 0
        bad = most + 1
        while bad - good > 1:
            shift = min(good + abs(stride), most) if bad > most else (good + bad) // 2
            if self._shifted(approach, plan, index, way * shift):
                good = shift
            else:
                bad = shift
        return good

    def _shifted(self, approach: Approach, plan: Plan, index: int, by: int) -> Plan | None:
        """A plan that lands with one action moved. What follows it may move with it, or stay."""
        # Alone, the last action would leave the steering behind, which no person does.
        is_last = index == len(plan.actions) - 1 and len(plan.steering) == 1
        plans = (plan.shifted(index, by, rest) for rest in ((True,) if is_last else (True, False)))
        return next((each for each in plans if self.fly(approach, each).landed), None)

    def _simplified(self, approach: Approach, plan: Plan) -> Plan:
        """A route found by search is full of presses and turns that do nothing."""
        for index in reversed(range(len(plan.actions))):
            fewer = plan._replace(actions=plan.actions[:index] + plan.actions[index + 1 :])
            has_press = any(action.kind != RELEASE for action in fewer.actions)
            plan = fewer if has_press and self.fly(approach, fewer).landed else plan
        for action in plan.actions:
            if self.fly(approach, free := plan._replace(free_from=action.tick)).landed:
                return free
        return plan
