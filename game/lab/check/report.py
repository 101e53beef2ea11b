"""All that `check` finds out about one level with one tuning.

The slow parts are jobs. No job depends on another, so each may be done in any process.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from game.lab.check.footing import Footings
from game.lab.check.passages import passages, worlds_along
from game.lab.check.search import Search, SearchResult
from game.lab.check.shortfall import Miss, find_miss
from game.lab.check.survey import Survey, easiest_leaps
from game.lab.check.windows import Leap
from game.sim.shapes import Point
from game.sim.world import World

Progress = Callable[[str, int], None]  # what is being done, and the ticks simulated so far


def find_route(start: World, budget: int, progress: Progress) -> SearchResult:
    search = Search(start)
    for _ in search.to_goal(budget):
        progress("searching", search.ticks)
    return search.result(budget)


def find_gems(start: World, result: SearchResult, progress: Progress) -> tuple[list[Point], int]:
    """The gems that are still missed after a look for each, and the ticks that it took."""
    search = Search(start)
    for _ in search.to_gems(result.missed_gems, worlds_along(start, result.route)):
        progress("looking for gems", search.ticks)
    return search.missed_gems, search.ticks


class Report:
    """Do `leap_jobs`, and hand their results to `take_leaps`. Then the same for the gems."""

    def __init__(self, start: World, result: SearchResult, progress: Progress) -> None:
        self.start = start
        self.result = result
        self.ticks = result.ticks
        self.leaps: list[Leap] = []
        self.miss: Miss | None = None
        self.missed_gems: list[Point] = []
        self.gem_job = partial(find_gems, start, result, progress)
        self._progress = progress
        self._footings = Footings(start.level, start.player.tuning.ledge_assist)

    def leap_jobs(self) -> list[Callable[[], object]]:
        worlds = list(worlds_along(self.start, self.result.route))
        footings = self._footings
        self._passages = route = passages(worlds, self.result.route, footings)
        # The longest come first, so that no core is left alone with one at the end.
        order = sorted(range(len(route)), key=lambda index: -route[index].plan.free_from)
        return [
            *(Survey(footings, route, index).ways for index in order),
            partial(find_miss, worlds[-1], footings, self.result.reached),
        ]

    def take_leaps(self, results: Iterator[Any]) -> None:
        ways = []
        for found, spent in islice(results, len(self._passages)):
            ways += found
            self.ticks += spent
            self._progress("timing leaps", self.ticks)
        self.miss = next(results)
        self._origins = easiest_leaps(ways, len(self._passages))
        self.leaps = [leap for leap in self._origins if leap.needs_a_press]

    def take_gems(self, results: Iterator[Any]) -> None:
        self.missed_gems, spent = next(results)
        self.ticks += spent

    def changes_from(self, saved: "Report") -> Iterator[tuple[int, Leap]]:
        """The leaps of `saved` that are tighter here, each after its window here: 0 if it broke."""
        own = {(leap.source, leap.target): leap.window for leap in self.leaps}
        for leap in saved.leaps:
            index = saved._origins[leap]
            window = own.get((leap.source, leap.target))
            if window is None:
                world = saved._passages[index].crossing.world.copy()
                world.choose(self.start.choice)
                survey = Survey(saved._footings, saved._passages, index)
                again = survey.usual_leap(world, leap.source, leap.target)
                passed = self.result.found or any(leap.target in pair for pair in own)
                # Where the usual ways fail but a route gets there, there is nothing to compare.
                window = again.window if again else leap.window if passed else 0
            if window < leap.window:
                yield window, leap
