"""One preset's check from start to end, with results that can be sent to another process."""

from collections.abc import Iterator
from typing import NamedTuple

from game.lab.check.report import Change, Progress, Report
from game.lab.check.search import Ending, Result
from game.lab.check.shortfall import Miss
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.shapes import Point
from game.sim.world import World


class Question(NamedTuple):
    level: Level
    choice: Choice
    saved: Choice | None  # to compare with
    budget: int
    progress: Progress


class TimedLeap(NamedTuple):
    ends: tuple[Point, Point]
    window: int
    moves: list[str]
    path: list[Point]
    by_release: bool


class Findings(NamedTuple):
    result: Result
    ticks: int  # simulated so far
    leaps: list[TimedLeap]
    miss: Miss | None
    missed_gems: list[Point]
    changes: list[Change] | None  # from the saved preset

    @property
    def found(self) -> bool:
        return self.result.ending is Ending.FOUND


def answer(question: Question) -> Iterator[Findings]:
    """First with only the route. Then with the rest, which takes longer."""
    level, choice, saved, budget, progress = question
    report = Report(World.start(level, choice), budget, progress)
    yield _findings(report)

    footings = report.survey()
    changes = None
    if saved:
        before = Report(World.start(level, saved), budget, progress)
        before.survey(footings, with_gems=False)
        changes = list(report.changes_from(before))
    yield _findings(report, changes)


def _findings(report: Report, changes: list[Change] | None = None) -> Findings:
    leaps = [
        TimedLeap(leap.ends, leap.window, leap.moves, leap.path, leap.by_release)
        for leap in report.leaps
    ]
    gems = [gem.box.centre for gem in report.missed_gems]
    return Findings(report.result, report.ticks, leaps, report.miss, gems, changes)
