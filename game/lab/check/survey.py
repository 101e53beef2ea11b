"""A route as a list of leaps, each with its timing window."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from game.lab.check.footing import Footing, Footings
from game.lab.check.plans import DASH, FOR_EVER, JUMP, Plan, Press
from game.lab.check.windows import WIDE, Crossing, Timer
from game.sim.intent import Intent, Script, each_tick
from game.sim.objects import Goal
from game.sim.shapes import Box, Point
from game.sim.units import TILE, sign, ticks
from game.sim.world import World

_TIGHT = 12  # Under this window, a leap is also tried from other places and at other moments.
_RUN_UP = 14  # ticks of the route before its first press, into which that press may move
# After this many ticks on one leap, no more of the usual ways are tried; and on a level, fewer.
_LEAP_BUDGET = 22_000
_LEVEL_BUDGET = 400_000


@dataclass(frozen=True)
class Leap:
    crossing: Crossing
    window: int
    moves: list[str]
    path: list[Point]

    @property
    def ends(self) -> tuple[Point, Point]:
        crossing = self.crossing
        tick = self.crossing.world.tick
        landing = crossing.target.point_near(crossing.take_off[0], tick)
        return crossing.source.point_near(landing[0], tick), landing


class Miss(NamedTuple):
    """A leap that no try made, and how near the best one came."""

    start: Point
    end: Point
    distance: float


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
        intents = list(each_tick(route))
        worlds = [start.copy()]
        for intent in intents:
            worlds.append(worlds[-1].copy())
            worlds[-1].step(intent)
        self.spent += len(intents)
        stays = self._stays(worlds)
        leaps = []
        for index, (here, there) in enumerate(pairwise(stays)):
            crossing = _crossing(
                worlds[here.left], here.footing, there.footing, worlds[there.arrived]
            )
            hurt = worlds[there.arrived].player.safe_until >= here.left
            crossing = replace(
                crossing, beyond={stay.footing for stay in stays[index + 2 :]}, through_hazard=hurt
            )
            known = _as_played(worlds, intents, here.left, there.arrived)
            leaps += self._by_any_stones(crossing, known)
            self._progress(self.spent)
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

    def _by_any_stones(self, crossing: Crossing, known: tuple[list[World], Plan]) -> list[Leap]:
        """A search flies over stepping stones that a person would use."""
        stones = [crossing.source, *self._stones(crossing), crossing.target]
        steps = []
        for source, target in pairwise(stones) if len(stones) > 2 else ():
            steps.append(self.leap(crossing_between(crossing.world, source, target, crossing.side)))
            if steps[-1] is None:
                break
        narrowest = min((step.window if step else 0 for step in steps), default=0)
        direct = self.leap(crossing, known) if narrowest < WIDE else None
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

    def leap(
        self, crossing: Crossing, known: tuple[list[World], Plan] | None = None
    ) -> Leap | None:
        best = None
        for each in _variants(crossing):
            timer = Timer(each, self.footings)
            budget = _LEAP_BUDGET if self.spent < _LEVEL_BUDGET else _LEAP_BUDGET // 8
            way = timer.best_way(known if each is crossing else None, budget)
            self.spent += timer.spent
            if way and (best is None or way.window > best.window):
                best = Leap(each, way.window, way.flight.moves, way.flight.path)
            if (best and best.window >= _TIGHT) or self.spent > _LEVEL_BUDGET:
                break
        return best

    def miss(
        self, world: World, reached: list[Point], to_goal: Callable[[float, float], float]
    ) -> Miss | None:
        """From where `world` stands, the leap toward the goal that comes nearest to working."""
        player = world.player
        source = self.footings.under(world.player)
        if source is None:
            return None
        x = player.x
        y = player.y
        far = 40 * TILE
        best = min(to_goal(*point) for point in source.points)
        options = []
        for footing in self.footings.within(Box(x - far, y - far, x + far, y + far)):
            if footing is not source and to_goal(*(end := footing.feet_near(x, 0))) < best:
                options.append((min(math.dist(point, end) for point in reached), footing))
        if not options:
            return None
        distance, target = min(options, key=lambda each: each[0])
        side = sign(target.feet_near(x, 0)[0] - x) or 1
        timer = Timer(crossing := crossing_between(world, source, target, side), self.footings)
        timer.best_way(None, _LEAP_BUDGET)
        return Miss(*Leap(crossing, 0, [], []).ends, min(distance, timer.nearest_miss()))


def crossing_between(world: World, source: Footing, target: Footing, side: int) -> Crossing:
    """From the end of `source` on that `side`, or from the point of it nearest to `target`."""
    landing = target.feet_near(source.feet_near(side * math.inf, world.tick)[0], world.tick)
    return Crossing(world, source, target, source.feet_near(landing[0], world.tick), landing, side)


def _variants(crossing: Crossing) -> Iterator[Crossing]:
    yield crossing
    world = crossing.world
    source = crossing.source
    target = crossing.target
    above = source.feet_near(crossing.landing[0], world.tick)
    if abs(above[0] - crossing.landing[0]) < TILE:
        yield from (replace(crossing, take_off=above, side=side) for side in (1, -1))
    track = target.track or source.track
    if track:
        for share in (0.25, 0.5, 0.75):
            later = world.copy()
            later.player.tick += round(min(track.period, 1e6) * share)
            moved = crossing_between(later, source, target, crossing.side)
            yield replace(moved, beyond=crossing.beyond)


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
) -> tuple[list[World], Plan]:
    """The route's own way from tick `left` to tick `arrived`, as a plan."""
    presses = list(_presses(intents, arrived, ticks(worlds[left].player.tuning.dash_windup)))
    own = [press for press in presses if press.tick >= left - _RUN_UP]
    first = min(own[0].tick if own else left, left)
    earlier = [press.tick + 1 for press in presses if press.tick < left - _RUN_UP]
    start = max(first - _RUN_UP, *earlier[-1:], 0)
    while start < first and intents[start].jump and not worlds[start].player.floor:
        start += 1  # The plan does not hold the jump that led here.
    changes = [
        (tick - start, intent.x, intent.y)
        for tick, intent in enumerate(intents[start:arrived], start)
        if tick == start or intent[:2] != intents[tick - 1][:2]
    ]
    timed = tuple(press._replace(tick=press.tick - start) for press in own)
    return worlds[start : first + 1], Plan(timed, tuple(changes), arrived - start)


def _presses(intents: list[Intent], end: int, wind_up: int) -> Iterator[Press]:
    for tick, intent in enumerate(intents[:end]):
        if intent.dash and not (tick and intents[tick - 1].dash):
            aim = next(
                (each for each in intents[tick : tick + wind_up + 1][::-1] if any(each[:2])), intent
            )
            yield Press(DASH, tick, 1, aim.x, aim.y)
        if intent.jump and not (tick and intents[tick - 1].jump):
            held = next((n for n, each in enumerate(intents[tick:end]) if not each.jump), FOR_EVER)
            yield Press(JUMP, tick, held)
