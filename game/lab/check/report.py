"""All that `check` finds out about one level with one tuning.

The slow parts are jobs. No job depends on another, so each may be done in any process.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from game.lab.check.footing import Footings
from game.lab.check.played import played_leaps, worlds_along
from game.lab.check.search import Search, SearchResult
from game.lab.check.shortfall import Miss, find_miss
from game.lab.check.survey import Survey, easiest_leaps
from game.lab.check.windows import Leap
from game.sim.shapes import Point
from game.sim.world import World


def find_route(start: World, budget: int) -> SearchResult:
    search = Search(start)
    for _ in search.to_goal(budget):
        pass
    return search.result(budget)


def find_gems(start: World, result: SearchResult) -> tuple[list[Point], int]:
    """The gems that are still missed after a look for each, and the ticks that it took."""
    search = Search(start)
    for _ in search.to_gems(result.missed_gems, worlds_along(start, result.route)):
        pass
    return search.missed_gems, search.ticks


class Report:
    """The caller runs `leap_jobs` and hands their results to `take_leaps`.

    Then it runs `gem_job`, and hands that result to `take_gems`.
    """

    def __init__(self, start: World, result: SearchResult) -> None:
        self.start = start
        self.result = result
        self.ticks = result.ticks
        self.leaps: list[Leap] = []
        self.miss: Miss | None = None
        self.missed_gems: list[Point] = []
        self.gem_job = partial(find_gems, start, result)
        self._footings = Footings(start.level, start.player.tuning.ledge_assist)

    def leap_jobs(self) -> list[Callable[[], object]]:
        worlds = list(worlds_along(self.start, self.result.route))
        footings = self._footings
        self._played = route = played_leaps(worlds, self.result.route, footings)
        # Start the longest jobs first, so that the CPU cores finish at about the same time.
        order = sorted(range(len(route)), key=lambda index: -route[index].plan.free_from)
        return [
            *(Survey(footings, route, index).alternatives for index in order),
            partial(find_miss, worlds[-1], footings, self.result.reached),
        ]

    def take_leaps(self, results: Iterator[Any]) -> None:
        alternatives = []
        for found, spent in islice(results, len(self._played)):
            alternatives += found
            self.ticks += spent
        self.miss = next(results)
        self._played_index = easiest_leaps(alternatives, len(self._played))
        self.leaps = [leap for leap in self._played_index if leap.needs_a_press]

    def take_gems(self, results: Iterator[Any]) -> None:
        self.missed_gems, spent = next(results)
        self.ticks += spent

    def changes_from(self, saved: "Report") -> Iterator[tuple[Leap | None, Leap]]:
        """(new, old) for each leap that may be harder than in `saved`. New is None if it fails."""
        own = {(leap.source, leap.target): leap for leap in self.leaps}
        for before in saved.leaps:
            now = own.get((before.source, before.target))
            if now is None:
                index = saved._played_index[before]
                world = saved._played[index].gap.world.copy()
                world.choose(self.start.choice)
                survey = Survey(saved._footings, saved._played, index)
                now = survey.usual_leap(world, before.source, before.target)
            if now is None:
                # Where the usual plans fail but a route gets there, there is nothing to compare.
                if not (self.result.found or any(before.target in pair for pair in own)):
                    yield None, before
            elif now.window < before.window and (now.is_timed or before.is_timed):
                yield now, before
