"""A route as a list of leaps, each with its timing window."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from game.lab.check.crossing import Crossing, crossing_between, usual_crossings
from game.lab.check.footing import Footing, Footings
from game.lab.check.plans import DASH, JUMP, RELEASE, Action, Plan
from game.lab.check.windows import WIDE, Approach, Timer, Way
from game.sim.events import EventKind
from game.sim.intent import REST, Intent, Script, each_tick
from game.sim.objects import Goal
from game.sim.shapes import Box, Point
from game.sim.units import TILE, sign, ticks
from game.sim.world import World

_TIGHT = 12  # Under this window, a leap is also tried from other places and at other moments.
_RUN_UP = 14  # ticks of the route before its first press, into which that press may move
_HELP = (EventKind.SPRING, EventKind.STOMP, EventKind.REFILL, EventKind.GATE, EventKind.BREAK)


@dataclass(frozen=True)
class Leap:
    crossing: Crossing
    window: int
    moves: list[str]
    path: list[Point]
    by_release: bool = False  # The window is that for letting go of jump.

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.crossing.ends


class Passage(NamedTuple):
    """How the route got from one footing to the next."""

    crossing: Crossing
    approach: Approach
    plan: Plan
    had_help: bool  # from a wall or an object, which the usual ways may not find


class _Stay(NamedTuple):
    """A footing on the route, with the ticks on which the player got there and last stood there."""

    footing: Footing
    arrived: int
    left: int


class Survey:
    """`spent` counts the simulated ticks, and `progress` hears it after each leap."""

    def __init__(self, footings: Footings, progress: Callable[[int], None] = lambda _: None):
        self.footings = footings
        self._progress = progress
        self.spent = 0

    def leaps(self, start: World, route: Script) -> list[Leap]:
        leaps = []
        for passage in self.passages(start, route):
            leaps += self.leaps_of(passage)
            self._progress(self.spent)
        return leaps

    def passages(self, start: World, route: Script) -> list[Passage]:
        intents = list(each_tick(route))
        worlds = [start.copy()]
        for intent in intents:
            worlds.append(worlds[-1].copy())
            worlds[-1].step(intent)
        self.spent += len(intents)
        return [_passage(worlds, intents, *pair) for pair in pairwise(self._stays(worlds))]

    def leaps_of(self, passage: Passage) -> list[Leap]:
        """Less any that needs no press. No passage's leaps depend on another's."""
        leaps = self._by_any_stones(passage)
        return [leap for leap in leaps if {*leap.moves} - {"spring", "stomp"} or leap.window < WIDE]

    def _stays(self, worlds: list[World]) -> list[_Stay]:
        """The route's footings in order, less any round trip."""
        stays: list[_Stay] = []
        for tick, world in enumerate(worlds):
            footing = self.footings.under(world.player)
            if world.finished:
                footing = footing or self._under_goal(world)
            if footing is None:
                continue
            # A trip that opened a door, or changed the tuning, was not for nothing.
            earlier = (i for i, stay in enumerate(stays) if stay.footing is footing)
            index = max(earlier, default=None)
            if index is not None and (
                index == len(stays) - 1
                or worlds[stays[index].left].lasting_state == world.lasting_state
            ):
                stays[index:] = [stays[index]._replace(left=tick)]
            else:
                stays.append(_Stay(footing, tick, tick))
            if world.finished:
                break
        return stays

    def _under_goal(self, world: World) -> Footing:
        """The goal was touched in the air. It may stand on a footing, or hang in the air itself."""
        left, top, right, bottom = next(o.box for o in world.touching if isinstance(o, Goal))
        below = self.footings.within(Box(left - 8, top, right + 8, bottom + TILE / 2))
        return next(below, Footing([(left, bottom), (right, bottom)], left, right))

    def _by_any_stones(self, passage: Passage) -> list[Leap]:
        """A search flies over stepping stones that a person would use."""
        crossing = passage.crossing
        stones = [crossing.source, *self._stones(crossing), crossing.target]
        steps = []
        for source, target in pairwise(stones) if len(stones) > 2 else ():
            steps.append(self.usual_leap(crossing.world, source, target))
            if steps[-1] is None:
                break
        narrowest = min((step.window if step else 0 for step in steps), default=0)
        direct = self._direct_leap(passage) if narrowest < WIDE else None
        if narrowest and narrowest >= (direct.window if direct else 0):
            return [step for step in steps if step]
        # Even a way that could not be varied at all was played once.
        return [direct or Leap(crossing, 1, [JUMP], [crossing.take_off, crossing.landing])]

    def _stones(self, crossing: Crossing) -> list[Footing]:
        ends = sorted((crossing.source, crossing.target), key=lambda each: each.left)
        top, bottom = sorted((crossing.take_off[1], crossing.landing[1]))
        if crossing.source.track or crossing.target.track:
            return []
        between = Box(ends[0].right, top - 3 * TILE, ends[1].left, bottom + 2 * TILE)
        found = self.footings.within(between)
        inside = [f for f in found if between.left - 1 <= f.left and f.right <= between.right + 1]
        return sorted(inside, key=lambda each: each.left * crossing.side)

    def _direct_leap(self, passage: Passage) -> Leap | None:
        """The route has a say only where it knows something that the usual ways do not."""
        crossing = passage.crossing
        best = self.usual_leap(crossing.world, crossing.source, crossing.target)
        if best is None or (passage.had_help and best.window < _TIGHT):
            timer = Timer(crossing, self.footings)
            best = _wider(best, crossing, timer.best_usual_way())
            if best is None or best.window < _TIGHT:
                best = _wider(best, crossing, timer.way_as_played(passage.approach, passage.plan))
            self.spent += timer.spent
        return best

    def usual_leap(self, world: World, source: Footing, target: Footing) -> Leap | None:
        best = None
        for crossing in usual_crossings(world, source, target):
            timer = Timer(crossing, self.footings)
            best = _wider(best, crossing, timer.best_usual_way())
            self.spent += timer.spent
            if best and best.window >= _TIGHT:
                break
        return best


def _wider(best: Leap | None, crossing: Crossing, way: Way | None) -> Leap | None:
    if way is None or (best and best.window >= way.window):
        return best
    return Leap(crossing, way.window, way.flight.moves, way.flight.path, way.by_release)


def _passage(worlds: list[World], intents: list[Intent], here: _Stay, there: _Stay) -> Passage:
    flight = worlds[here.left : there.arrived + 1]
    kinds = {event.kind for world in flight[1:] for event in world.player.events}
    crossing = _crossing(flight[0], here.footing, there.footing, flight[-1])
    crossing = replace(crossing, through_hazard=flight[-1].player.safe_until >= here.left)
    climbed = EventKind.WALL_JUMP in kinds and crossing.rise > flight[0].player.tuning.jump_height
    had_help = climbed or not kinds.isdisjoint(_HELP)
    return Passage(crossing, *_as_played(worlds, intents, here.left, there.arrived), had_help)


def _crossing(before: World, source: Footing, target: Footing, after: World) -> Crossing:
    player = before.player
    tick = before.tick
    # Where a moving target was landed on is told as of the moment of take-off.
    landed = after.player.x - target.track.offset(after.tick)[0] + target.track.offset(tick)[0]
    if source.point_near(landed, tick)[0] == landed:  # above or below the source
        side = sign(player.vx) or player.facing
        return Crossing(
            before, source, target, (player.x, player.y), target.feet_near(landed, tick), side
        )
    return crossing_between(before, source, target, sign(landed - player.x))


def _as_played(
    worlds: list[World], intents: list[Intent], left: int, arrived: int
) -> tuple[Approach, Plan]:
    """The route's own way from tick `left` to tick `arrived`, as a plan."""
    actions = list(_actions(intents[:arrived], ticks(worlds[left].player.tuning.dash_windup)))
    presses = [action.tick for action in actions if action.kind != RELEASE]
    earlier = [tick + 1 for tick in presses if tick < left - _RUN_UP]
    first = min([left, *presses[len(earlier) :]])
    start = max(first - _RUN_UP, *earlier[-1:], 0)
    while start < first and intents[start].jump and not worlds[start].player.floor:
        start += 1  # The plan does not hold the jump that led here.
    changes = [
        (tick - start, intent.x, intent.y)
        for tick, intent in enumerate(intents[start:arrived], start)
        if tick == start or intent[:2] != intents[tick - 1][:2]
    ]
    own = tuple(each._replace(tick=each.tick - start) for each in actions if each.tick >= first)
    approach = Approach(worlds[start : first + 1], edge=first - start, push=0)
    return approach, Plan(own, tuple(changes), arrived - start)


def _actions(intents: list[Intent], wind_up: int) -> Iterator[Action]:
    for tick, (before, intent) in enumerate(pairwise([REST, *intents])):
        if intent.dash and not before.dash:
            aims = [each[:2] for each in intents[tick : tick + wind_up + 1] if any(each[:2])]
            yield Action(DASH, tick, aims[-1] if aims else (0, 0))
        if intent.jump != before.jump:
            yield Action(JUMP if intent.jump else RELEASE, tick)
