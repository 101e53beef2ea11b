"""Finds easier leaps than the route's, which often jumps where a person would walk."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.lab.check.footing import Footing, Footings
from game.lab.check.gap import nearest_points, usual_gaps
from game.lab.check.plans import JUMP
from game.lab.check.played import PlayedLeap
from game.lab.check.windows import WIDE, Leap, LeapTimer, Outcome
from game.sim.shapes import bounds
from game.sim.units import TILE
from game.sim.world import World

_TIGHT = 12  # ticks. A leap with a smaller window is also tried from other places and times.
_AROUND = 6 * TILE  # how far from a played leap its stepping stones may be
_MOST_DETOURS = 4  # How many chains of stepping stones are tried between two footings.

FootingPair = tuple[Footing, Footing]


class Alternative(NamedTuple):
    """Leaps that can take the place of the played leaps from `start` up to `stop`."""

    start: int
    stop: int
    leaps: list[Leap]


def easiest_leaps(alternatives: list[Alternative], count: int) -> dict[Leap, int]:
    """The easiest chain of leaps along a route of `count` played leaps.

    Each comes with the index of the played leap that it replaces. Some need no press.
    """
    best: dict[int, dict[Leap, int]] = {0: {}}
    for start, stop, leaps in sorted(alternatives, key=lambda each: (each.stop, -each.start)):
        chain = best[start] | dict.fromkeys(leaps, start)
        best[stop] = max(best.get(stop, chain), chain, key=_ease)
    return best[count]


def _ease(leaps: dict[Leap, int]) -> list[int]:
    """A sort key: chains are compared by their tightest leap, then by the next, and so on."""
    return [*sorted(leap.window for leap in leaps if leap.window < WIDE), WIDE]


class Survey:
    """Looks for alternatives to one played leap. `spent` counts the simulated ticks."""

    def __init__(self, footings: Footings, route: list[PlayedLeap], index: int) -> None:
        self._footings = footings.copy()
        self._route = route
        self._index = index
        self._to_beat = 0
        self._timed: dict[FootingPair, Leap | None] = {}
        self.spent = 0

    def alternatives(self) -> tuple[list[Alternative], int]:
        """Each alternative is easier than the one before. Also returns the ticks simulated.

        The first ones replace only this leap. The later ones also replace the next leap or the
        one before, and so leave out a footing that the route may not have needed.
        """
        index = self._index
        found = []
        for start, stop in (index, index + 1), (index, index + 2), (index - 1, index + 1):
            for path in self._paths(start, stop):
                if leaps := self._leaps_along(path):
                    self._to_beat = min(leap.window for leap in leaps)
                    found.append(Alternative(start, stop, leaps))
                if self._to_beat >= WIDE:
                    return found, self.spent
        return found, self.spent

    def _paths(self, start: int, stop: int) -> Iterator[list[Footing]]:
        """Chains of footings, the shortest first. Each avoids pairs that have proved too tight."""
        if start < 0 or stop > len(self._route):
            return
        first, last = self._route[start], self._route[stop - 1]
        if first is not last and first.gap.world.open_ways != last.after.open_ways:
            return  # The footing between may be needed for a gate or a key.
        source, target = first.gap.source, last.gap.target
        around = bounds([*first.gap.ends, *last.gap.ends]).grown(_AROUND)
        stones = [target, *self._footings.within(around)]
        for _ in range(_MOST_DETOURS):
            if path := self._shortest(source, target, stones):
                yield path
        if first is last:
            yield [source, target]

    def _shortest(self, source: Footing, target: Footing, stones: list[Footing]) -> list[Footing]:
        """Dijkstra's algorithm. A gap costs the square of its length, which favours short gaps."""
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

    def _is_too_tight(self, pair: FootingPair) -> bool:
        leap = self._timed.get(pair)
        return leap.window <= self._to_beat if leap else pair in self._timed

    def _length(self, pair: FootingPair) -> float:
        return TILE + math.dist(*nearest_points(*pair, self._route[self._index].gap.world.tick))

    def _leaps_along(self, path: list[Footing]) -> list[Leap]:
        """The leaps along `path`, or [] if one is too hard. The longest is measured first."""
        for pair in sorted(pairwise(path), key=self._length, reverse=True):
            if pair not in self._timed:
                self._timed[pair] = self._time(pair)
            if self._is_too_tight(pair):
                return []
        return [leap for pair in pairwise(path) if (leap := self._timed[pair])]

    def _time(self, pair: FootingPair) -> Leap | None:
        """The route's own moment and presses are tried only if the usual plans are tight."""
        gap, run_up, plan, _ = self._route[self._index]
        best = self.usual_leap(gap.world, *pair)
        if pair != (gap.source, gap.target) or self._window(best) >= _TIGHT:
            return best
        timer = LeapTimer(gap, self._footings)
        best = timer.easiest_usual_plan(self._window(best)) or best
        if self._window(best) < _TIGHT:
            best = timer.time_as_played(run_up, plan, self._window(best)) or best
        self.spent += timer.spent
        # The route did play this leap, so its window is at least one tick.
        once = Outcome(True, [JUMP], [*gap.ends])
        return best or Leap(*pair, gap.ends, 1, once, as_played=True)

    def usual_leap(self, world: World, source: Footing, target: Footing) -> Leap | None:
        best = None
        for gap in usual_gaps(world, source, target):
            timer = LeapTimer(gap, self._footings)
            best = timer.easiest_usual_plan(self._window(best)) or best
            self.spent += timer.spent
            if self._window(best) >= _TIGHT:
                break
        return best

    def _window(self, best: Leap | None) -> int:
        return best.window if best else self._to_beat
