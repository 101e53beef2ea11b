"""The easiest way along a route. The search flies over much that a person would walk across."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.lab.check.crossing import nearest_points, usual_crossings
from game.lab.check.footing import Footing, Footings
from game.lab.check.passages import Passage
from game.lab.check.plans import JUMP
from game.lab.check.windows import WIDE, Flight, Leap, Timer
from game.sim.shapes import bounds
from game.sim.units import TILE
from game.sim.world import World

_TIGHT = 12  # Under this window, a leap is also tried from other places and at other moments.
_AROUND = 6 * TILE  # how far from a passage a way round it may go
_MOST_WAYS = 4  # that are tried between two footings, besides the direct one

Hop = tuple[Footing, Footing]


class Way(NamedTuple):
    """Leaps that can take the place of the passages from `start` up to `stop`."""

    start: int
    stop: int
    leaps: list[Leap]


def easiest_leaps(ways: list[Way], passages: int) -> dict[Leap, int]:
    """Along the whole route, each with the passage that it is near. Some need no press."""
    best: dict[int, dict[Leap, int]] = {0: {}}
    for start, stop, leaps in sorted(ways, key=lambda way: (way.stop, -way.start)):
        chain = best[start] | dict.fromkeys(leaps, start)
        best[stop] = max(best.get(stop, chain), chain, key=_ease)
    return best[passages]


def _ease(leaps: dict[Leap, int]) -> list[int]:
    """The tightest leap counts first, then the next, and so on."""
    return [*sorted(leap.window for leap in leaps if leap.window < WIDE), WIDE]


class Survey:
    """Times one passage of a route. `spent` counts the simulated ticks."""

    def __init__(self, footings: Footings, route: list[Passage], index: int) -> None:
        self._footings = footings.branch()
        self._route = route
        self._index = index
        self._to_beat = 0
        self._timed: dict[Hop, Leap | None] = {}
        self.spent = 0

    def ways(self) -> tuple[list[Way], int]:
        """Ever easier ones. The last may leave out a footing that the route had no need of."""
        index = self._index
        ways = []
        for start, stop in (index, index + 1), (index, index + 2), (index - 1, index + 1):
            for path in self._paths(start, stop):
                if leaps := self._leaps_along(path):
                    self._to_beat = min(leap.window for leap in leaps)
                    ways.append(Way(start, stop, leaps))
                if self._to_beat >= WIDE:
                    return ways, self.spent
        return ways, self.spent

    def _paths(self, start: int, stop: int) -> Iterator[list[Footing]]:
        """The likeliest first. Each avoids the hops that have proved too tight so far."""
        if start < 0 or stop > len(self._route):
            return
        first, last = self._route[start], self._route[stop - 1]
        if first is not last and first.crossing.world.open_ways != last.after.open_ways:
            return  # The footing between may be needed for a gate or a key.
        source, target = first.crossing.source, last.crossing.target
        around = bounds([*first.crossing.ends, *last.crossing.ends]).grown(_AROUND)
        stones = [target, *self._footings.within(around)]
        for _ in range(_MOST_WAYS):
            if path := self._shortest(source, target, stones):
                yield path
        if first is last:
            yield [source, target]

    def _shortest(self, source: Footing, target: Footing, stones: list[Footing]) -> list[Footing]:
        """Dijkstra's algorithm. A hop costs the square of its length, so short hops are liked."""
        paths = {source: (0.0, [source])}
        done = set()
        while paths:
            here = min(paths, key=lambda each: paths[each][0])
            cost, path = paths.pop(here)
            if here == target:
                return path
            done.add(here)
            for there in stones:
                if there not in done and not self._is_too_tight((here, there)):
                    total = cost + self._length((here, there)) ** 2
                    if there not in paths or total < paths[there][0]:
                        paths[there] = total, [*path, there]
        return []

    def _is_too_tight(self, hop: Hop) -> bool:
        leap = self._timed.get(hop)
        return leap.window <= self._to_beat if leap else hop in self._timed

    def _length(self, hop: Hop) -> float:
        return TILE + math.dist(*nearest_points(*hop, self._route[self._index].crossing.world.tick))

    def _leaps_along(self, path: list[Footing]) -> list[Leap]:
        """None if one is too tight. The longest is the likeliest to be, so it is timed first."""
        for hop in sorted(pairwise(path), key=self._length, reverse=True):
            if hop not in self._timed:
                self._timed[hop] = self._time(hop)
            if self._is_too_tight(hop):
                return []
        return [leap for hop in pairwise(path) if (leap := self._timed[hop])]

    def _time(self, hop: Hop) -> Leap | None:
        """The route has a say only where the usual ways are tight."""
        crossing, approach, plan, _ = self._route[self._index]
        best = self.usual_leap(crossing.world, *hop)
        if hop != (crossing.source, crossing.target) or self._window(best) >= _TIGHT:
            return best
        timer = Timer(crossing, self._footings)
        best = timer.best_usual_way(self._window(best)) or best
        if self._window(best) < _TIGHT:
            best = timer.way_as_played(approach, plan, self._window(best)) or best
        self.spent += timer.spent
        # Even a way that could not be varied at all was played once.
        once = Flight(True, [JUMP], [*crossing.ends])
        return best or Leap(*hop, crossing.ends, 1, once, as_played=True)

    def usual_leap(self, world: World, source: Footing, target: Footing) -> Leap | None:
        best = None
        for crossing in usual_crossings(world, source, target):
            timer = Timer(crossing, self._footings)
            best = timer.best_usual_way(self._window(best)) or best
            self.spent += timer.spent
            if self._window(best) >= _TIGHT:
                break
        return best

    def _window(self, best: Leap | None) -> int:
        return best.window if best else self._to_beat
