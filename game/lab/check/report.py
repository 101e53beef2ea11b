"""All that `check` finds out about one level with one tuning."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.lab.check.footing import Footing, Footings
from game.lab.check.search import Ending, Search
from game.lab.check.shortfall import Miss, find_miss
from game.lab.check.survey import Leap, Survey
from game.sim.intent import each_tick
from game.sim.objects import Gem, LevelObject
from game.sim.shapes import Point
from game.sim.world import World

_GEM_BUDGET = 250_000  # ticks, for all of a level's gems
Progress = Callable[[str, int], None]  # what is being done, and the ticks simulated so far


class Change(NamedTuple):
    """A leap of the saved preset that is tighter with other settings."""

    ends: tuple[Point, Point]
    was: int
    window: int  # 0 if it broke


class Report:
    """Making one looks for a route. `survey` then finds the rest, which takes longer."""

    def __init__(self, start: World, budget: int, progress: Progress) -> None:
        self.start = start
        self._progress = progress
        self._search = search = Search(start)
        for _ in search.to_goal(budget):
            progress("searching", search.ticks)
        self.result = search.result
        self.ticks = search.ticks
        self.found = self.result.ending is Ending.FOUND
        self._survey: Survey | None = None
        self.leaps: list[Leap] = []
        self.miss: Miss | None = None
        self.missed_gems: list[LevelObject] = []

    def survey(self, footings: Footings | None = None, with_gems: bool = True) -> Footings:
        """Returns the footings, so that another report can be surveyed on the same ones."""
        footings = footings or Footings(self.start.level, self.start.player.tuning.ledge_assist)
        self._survey = survey = Survey(
            footings, lambda n: self._progress("timing leaps", self.ticks + n)
        )
        self.leaps = survey.leaps(self.start, self.result.route)
        if not self.found:
            end = self.start.copy()
            for intent in each_tick(self.result.route):
                end.step(intent)
            to_goal = self._search.goal_distance.distance
            self.miss = find_miss(end, footings, self.result.reached, to_goal)
        if with_gems:
            self._find_gems(survey.spent)
        self.ticks = self._search.ticks + survey.spent
        return footings

    def _find_gems(self, spent: int) -> None:
        search = self._search
        gems = self.start.level.all(Gem)
        end = search.ticks + _GEM_BUDGET
        # A short look at each comes first, so that the hard ones get what the easy ones leave.
        for share in (0.2, 1.0):
            left = [gem for gem in gems if gem not in search.gems]
            for index, gem in enumerate(left):
                budget = int((end - search.ticks) * share / (len(left) - index))
                if budget > 500:
                    for _ in search.to_gem(gem, budget):
                        self._progress("looking for gems", search.ticks + spent)
        self.missed_gems = [gem for gem in gems if gem not in search.gems]

    def changes_from(self, saved: "Report") -> Iterator[Change]:
        """The leaps of `saved` that are tighter here. Survey both on the same footings first."""
        assert self._survey
        own = {_between(leap): leap.window for leap in self.leaps}
        for leap in saved.leaps:
            window = own.get(_between(leap))
            if window is None:
                world = leap.crossing.world.copy()
                world.choose(self.start.choice)
                again = self._survey.usual_leap(world, *_between(leap))
                passed = any(leap.crossing.target in pair for pair in own)
                # Where the usual ways fail but a route gets there, there is nothing to compare.
                window = again.window if again else leap.window if passed or self.found else 0
            if window < leap.window:
                yield Change(leap.ends, leap.window, window)


def _between(leap: Leap) -> tuple[Footing, Footing]:
    return leap.crossing.source, leap.crossing.target
