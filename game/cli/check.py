"""hangtime check"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.cli.cores import side_by_side
from game.cli.shared import Chosen, presets_of, stage_of
from game.lab.check.findings import Findings, Question, TimedLeap, answer
from game.lab.check.report import Change
from game.lab.check.shortfall import HEIGHT, LENGTH, Miss
from game.lab.check.windows import WIDE
from game.sim.choice import Choice
from game.sim.errors import UserError
from game.sim.objects import Goal
from game.sim.setting import show
from game.sim.shapes import Point
from game.sim.units import TICK_RATE, TILE
from game.storage.files import check_replaceable, write_atomically
from game.storage.script import format_script
from game.tiled.model import Map
from game.tiled.stage import Stage
from game.view.map.picture import check_png_path, save_png
from game.view.ui.route_chart import Arc, Route, route_chart

_HEADER = "# A route found by hangtime check"
_PROGRESS_EVERY = 50_000
_PLAIN = {"air_jumps": 0, "dash_distance": 0, "wall_moves": False}
_ANY_PRESET = "any preset (the gates decide)"


class _Progress:
    """One line on stderr, which a terminal writes over."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._shown = 0
        self._end = "\r" if sys.stderr.isatty() else "\n"

    def __call__(self, doing: str, ticks: int) -> None:
        if ticks - self._shown >= _PROGRESS_EVERY:
            self._shown = ticks
            line = f"{self._name}: {doing}, {ticks:,} ticks so far    {self._end}"
            print(line, end="", file=sys.stderr, flush=True)


def run(arguments: Namespace) -> int:
    chosen = presets_of(arguments)
    stage = stage_of(arguments, chosen)
    if not stage.level.all(Goal):
        raise UserError(f"{stage.map.path}: it has no goal to reach. Add an object of class goal.")
    if arguments.budget < 1:
        raise UserError("--budget must be at least 1.")
    if arguments.png:
        check_png_path(arguments.png)
    if arguments.route:
        check_replaceable(arguments.route, _HEADER.encode())

    def say(line: str) -> None:
        if sys.stderr.isatty():
            print(" " * 79, end="\r", file=sys.stderr, flush=True)
        print(line, file=sys.stderr if arguments.json else sys.stdout, flush=True)

    titles = _titles(list(chosen.presets), stage)
    questions = [_question(arguments, chosen, stage, *each) for each in titles.items()]
    findings = {}
    with closing(side_by_side(answer, questions, steps=1 if arguments.quick else 2)) as answers:
        for name, title in titles.items():
            findings[name] = next(answers)
            say(f"{title}: {_verdict(findings[name], stage.map)}")
        if arguments.route:
            _write_route(findings, chosen.tuning.name, arguments)

        for (name, title), whole in zip(titles.items(), answers, strict=False):
            findings[name] = whole
            if not arguments.json:
                say("\n".join(_details(title, whole, stage.map)))
            if whole.changes is not None:
                say("\n".join(_changes(title, whole.changes, stage.map)))

    if arguments.json:
        first = next(iter(findings.values()))  # It stands for all, where the gates decide.
        print(json.dumps({n: _as_json(findings.get(n, first), stage.map) for n in chosen.presets}))
    if arguments.png:
        _draw(stage, {titles[name]: each for name, each in findings.items()}, arguments.png)
    return 0 if all(each.found for each in findings.values()) else 1


def _question(
    arguments: Namespace, chosen: Chosen, stage: Stage, name: str, title: str
) -> Question:
    def choice(with_overrides: bool) -> Choice:
        whole = chosen.choice(stage, name, with_overrides)
        return whole.overridden(_PLAIN if arguments.plain else {})

    changes_movement = any("." not in key for key in chosen.tuning.overrides)
    saved = choice(with_overrides=False) if changes_movement else None
    return Question(stage.level, choice(True), saved, arguments.budget, _Progress(title))


def _titles(names: list[str], stage: Stage) -> dict[str, str]:
    """The presets to report on, each with its heading."""
    if stage.level.uses_chosen_preset:
        return {name: name for name in names}
    return {names[0]: _ANY_PRESET}


def _place(point: Point, tiled: Map) -> str:
    return "({}, {})".format(*tiled.own_pixels(point))


def _between(leap: TimedLeap | Change, tiled: Map) -> str:
    return " to ".join(_place(end, tiled) for end in leap.ends)


def _ticks(window: int) -> str:
    return f"{window}{'+' * (window >= WIDE)} tick{'s' * (window != 1)}"


def _verdict(report: Findings, tiled: Map) -> str:
    result = report.result
    spent = f"{report.ticks:,} ticks simulated"
    if report.found:
        seconds = sum(count for count, _ in result.route) / TICK_RATE
        return f"route found, {seconds:.1f} s long ({spent})"
    return (
        f"no route found, though one may exist; the search got as far as"
        f" {_place(result.nearest, tiled)}, {result.shortfall / TILE:.1f} tiles from the goal,"
        f" and {result.ending} ({spent})"
    )


def _details(name: str, report: Findings, tiled: Map) -> Iterator[str]:
    yield f"\n{name}: leaps, the tightest first ({report.ticks:,} ticks simulated in all)"
    miss = report.miss
    if miss:
        yield f"  not made: {_place(miss.start, tiled)} to {_place(miss.end, tiled)}; {_lack(miss)}"
    tight = [leap for leap in report.leaps if leap.window < WIDE]
    for leap in sorted(tight, key=lambda leap: leap.window):
        milliseconds = f"{leap.window * 1000 / TICK_RATE:.0f} ms"
        moves = ", ".join(dict.fromkeys(leap.moves))
        if leap.by_release:
            moves += " (letting go is the tight part)"
        yield f"  {_ticks(leap.window):>9} {milliseconds:>7}  {_between(leap, tiled):32} {moves}"
    easy = len(report.leaps) - len(tight)
    if easy:
        yield f"  {easy} leap{'s' * (easy != 1)} of {WIDE} ticks or more"
    if not report.leaps:
        yield "  no leaps on the way"
    if report.missed_gems:
        places = (_place(gem, tiled) for gem in report.missed_gems)
        yield f"  gems that the search did not reach: {', '.join(places)}"


def _lack(miss: Miss) -> str:
    if miss.short_of == HEIGHT:
        words = f"it needs {miss.short_by} px more jump_height"
    elif miss.short_of == LENGTH:
        words = f"it needs a jump {miss.short_by} px longer, as with max_speed={miss.max_speed}"
    else:
        words = f"the best try came within {miss.short_by} px of landing"
    return f"{words} (in the settings' pixels, {TILE} to a tile)"


def _changes(name: str, changes: list[Change], tiled: Map) -> Iterator[str]:
    verdict = "" if changes else ", no leap is tighter"
    yield f"\n{name}: against the saved preset, on its route{verdict}"
    for change in sorted(changes, key=lambda change: change.window):
        now = f"tighter: {_ticks(change.window)}" if change.window else "broke: no way found"
        yield f"  {_between(change, tiled):32} {now}, was {_ticks(change.was)}"


def _as_json(report: Findings, tiled: Map) -> dict[str, object]:
    leaps = [
        dict(zip(("from", "to"), map(tiled.own_pixels, leap.ends), strict=True))
        | {"window": leap.window, "moves": leap.moves}
        for leap in report.leaps
    ]
    gems = [tiled.own_pixels(gem) for gem in report.missed_gems]
    found: dict[str, object] = {"found": report.found, "missed_gems": gems, "leaps": leaps}
    miss = report.miss
    if miss:
        ends = {"from": tiled.own_pixels(miss.start), "to": tiled.own_pixels(miss.end)}
        found["failed_leap"] = {**ends, "short_by": miss.short_by, "short_of": miss.short_of}
    return found | {"ticks": report.ticks}


def _write_route(reports: dict[str, Findings], chosen: str, arguments: Namespace) -> None:
    """A route fits one preset: the one that `simulate` would take, else the first with one."""
    found = [name for name in (chosen, *reports) if name in reports and reports[name].found]
    if not found:
        return
    name = found[0]
    plain = [f"{key}={show(value)}" for key, value in _PLAIN.items() if arguments.plain]
    changes = "".join(f" --set {each}" for each in arguments.set + plain)
    advice = f"Simulate it with --preset {name}{changes}"
    script = format_script(reports[name].result.route)
    write_atomically(arguments.route, f"{_HEADER}. {advice}\n{script}".encode())
    print(f"{arguments.route} holds the route of {name}. {advice}", file=sys.stderr)


def _draw(stage: Stage, reports: dict[str, Findings], path: Path) -> None:
    routes = [
        Route(
            name if each.found else f"{name}: no route found",
            [Arc(leap.window, leap.path) for leap in each.leaps]
            + ([Arc(0, each.miss[:2])] if each.miss else []),
            [] if each.found else each.result.reached,
            each.missed_gems,
        )
        for name, each in reports.items()
    ]
    save_png(route_chart(stage.map, stage.level, routes), path)
