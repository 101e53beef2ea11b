"""hangtime check"""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.cli.console import option, printable, say, status
from game.cli.cores import side_by_side
from game.cli.shared import presets_of, stage_of
from game.lab.check.report import Report, find_route
from game.lab.check.search import SearchResult
from game.lab.check.shortfall import HEIGHT, LENGTH, Miss
from game.lab.check.windows import WIDE, Leap
from game.sim.errors import UserError
from game.sim.objects import Goal
from game.sim.preset_text import parse_overrides
from game.sim.shapes import Point
from game.sim.units import TICK_RATE, TILE
from game.sim.world import World
from game.storage.files import check_replaceable, write_atomically
from game.storage.script import format_script
from game.tiled.model import Map
from game.tiled.parse import collection_paused
from game.tiled.stage import Stage
from game.view.map.picture import check_png_path, save_png
from game.view.ui.route_chart import NOT_MADE, NOT_TIMED, Route, route_chart

_HEADER = "# A route found by hangtime check"
_PLAIN = ["air_jumps=0", "dash_distance=0", "wall_moves=false"]
_ANY_PRESET = "any preset (the gates decide)"


@collection_paused()  # The search keeps most of what it makes.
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

    def start(name: str, with_overrides: bool) -> World:
        choice = chosen.choice(stage, name, with_overrides)
        return World.start(stage.level, choice.overridden(plain))

    tell = partial(say, file=sys.stderr if arguments.json else sys.stdout)
    plain = parse_overrides(_PLAIN * arguments.plain)
    titles = {name: name for name in chosen.presets}
    if not stage.level.uses_chosen_preset:
        titles = {chosen.tuning.name: _ANY_PRESET}
    starts = [(title, start(name, with_overrides=True)) for name, title in titles.items()]
    if not arguments.quick and any("." not in key for key in chosen.tuning.overrides):
        starts += [(title, start(name, with_overrides=False)) for name, title in titles.items()]

    reports: dict[str, Report] = {}
    saved: dict[str, Report] = {}
    jobs = [partial(find_route, world, arguments.budget) for _, world in starts]
    with side_by_side(jobs) as results:
        for title, world in starts:
            with status("Looking for a route..."):
                report = Report(world, next(results))
            if title in reports:
                saved[title] = report
            else:
                reports[title] = report
                tell(f"{title}: {_verdict(report.result, stage.map)}")
    # One report stands for all, where the gates decide.
    by_name = {name: reports.get(name) or reports[_ANY_PRESET] for name in chosen.presets}
    if arguments.route:
        _write_route(by_name, chosen.tuning.name, arguments)
    if not arguments.quick:
        _survey(reports, saved, stage.map, tell, arguments.json)
    if arguments.json:
        found = {name: _as_json(report, stage.map) for name, report in by_name.items()}
        say(json.dumps(found), file=sys.stdout)
    if arguments.png:
        _draw(stage, reports, arguments.png)
    return 0 if all(each.result.found for each in reports.values()) else 1


def _survey(
    reports: dict[str, Report],
    saved: dict[str, Report],
    tiled: Map,
    tell: Callable[..., None],
    as_json: bool,
) -> None:
    """Time the leaps, and look for the gems last, since one that cannot be reached takes long.

    `saved` has the reports without `--set`, to compare with.
    """
    jobs = []
    for title, report in reports.items():
        jobs += report.leap_jobs() + (saved[title].leap_jobs() if title in saved else [])
    with side_by_side([*jobs, *(each.gem_job for each in reports.values())]) as results:
        for title, report in reports.items():
            with status("Timing the leaps..."):
                report.take_leaps(results)
                if title in saved:
                    saved[title].take_leaps(results)
            if not as_json:
                tell("", *_leaps(title, report, tiled))
            if title in saved:
                tell("", *_changes(title, report, saved[title], tiled))
        for title, report in reports.items():
            with status("Looking for gems..."):
                report.take_gems(results)
            if report.missed_gems and not as_json:
                places = _places(report.missed_gems, tiled, ", ")
                tell("", f"{title}: gems that the search did not reach: {places}")


def _places(points: Iterable[Point], tiled: Map, between: str = " to ") -> str:
    return between.join("({}, {})".format(*tiled.own_pixels(point)) for point in points)


def _window(leap: Leap) -> str:
    """A plus sign marks a lower limit."""
    if not leap.is_timed:
        return "not timed"
    plus = "+" * (leap.as_played or leap.window >= WIDE)
    return f"{leap.window}{plus} tick{'s' * (leap.window != 1)}"


def _rank(leap: Leap | None) -> int:
    """A leap that broke comes first, then the tightest, and one that is not timed comes last."""
    if leap is None:
        return 0
    return leap.window if leap.is_timed else WIDE


def _verdict(result: SearchResult, tiled: Map) -> str:
    if result.found:
        seconds = sum(count for count, _ in result.route) / TICK_RATE
        return f"route found, {seconds:.1f} s long"
    return (
        f"no route found, though one may exist; the search got as far as"
        f" {_places([result.nearest], tiled)}, {result.shortfall / TILE:.1f} tiles from"
        f" the goal, and {result.ending}"
    )


def _leaps(name: str, report: Report, tiled: Map) -> Iterator[str]:
    yield f"{name}: leaps, the tightest first"
    if miss := report.miss:
        yield f"  not made: {_places(miss.ends, tiled)}; {_what_is_missing(miss)}"
    tight = [leap for leap in report.leaps if leap.window < WIDE]
    for leap in sorted(tight, key=_rank):
        places = _places(leap.ends, tiled)
        if not leap.is_timed:
            yield f"  not timed: {places}; play it to see how hard it is"
            continue
        milliseconds = f"{leap.window * 1000 / TICK_RATE:.0f} ms"
        moves = ", ".join(dict.fromkeys(leap.outcome.moves))
        if leap.by_release:
            moves += " (letting go is the tight part)"
        yield f"  {_window(leap):>9} {milliseconds:>7}  {places:32} {moves}"
    easy = len(report.leaps) - len(tight)
    if easy:
        yield f"  {easy} leap{'s' * (easy != 1)} of {WIDE} ticks or more"
    if not report.leaps:
        yield "  no leaps on the way"


def _what_is_missing(miss: Miss) -> str:
    if miss.short_of == HEIGHT:
        words = f"it needs {miss.short_by} px more jump_height"
    elif miss.short_of == LENGTH:
        words = f"it needs a jump {miss.short_by} px longer, as with max_speed={miss.max_speed}"
    else:
        words = f"the best try came within {miss.short_by} px of landing"
    return f"{words} (in the settings' pixels, {TILE} to a tile)"


def _changes(name: str, report: Report, saved: Report, tiled: Map) -> Iterator[str]:
    changes = sorted(report.changes_from(saved), key=lambda change: _rank(change[0]))
    verdict = "" if changes else ", no leap is tighter"
    yield f"{name}: against the saved preset, on its route{verdict}"
    for now, before in changes:
        change = "tighter: " * now.is_timed + _window(now) if now else "broke: no way found"
        yield f"  {_places(before.ends, tiled):32} {change}, was {_window(before)}"


def _as_json(report: Report, tiled: Map) -> dict[str, object]:
    def between(start: Point, end: Point, **more: object) -> dict[str, object]:
        return {"from": tiled.own_pixels(start), "to": tiled.own_pixels(end), **more}

    def timed(leap: Leap) -> dict[str, object]:
        facts = between(*leap.ends, window=leap.window, moves=leap.outcome.moves)
        return facts | {"as_played": True} if leap.as_played else facts

    found: dict[str, object] = {
        "found": report.result.found,
        "missed_gems": [tiled.own_pixels(gem) for gem in report.missed_gems],
        "leaps": [timed(leap) for leap in report.leaps],
    }
    if miss := report.miss:
        found["failed_leap"] = between(*miss.ends, short_by=miss.short_by, short_of=miss.short_of)
    return found | {"ticks": report.ticks}


def _write_route(reports: dict[str, Report], chosen: str, arguments: Namespace) -> None:
    """Write the route of `simulate`'s default preset, or else of the first that has a route."""
    found = [name for name in (chosen, *reports) if name in reports and reports[name].result.found]
    if not found:
        return
    name = found[0]
    options = {
        "preset": [name],
        "settings": [arguments.settings] if arguments.settings else [],
        "solid": arguments.solid,
        "set": arguments.set + _PLAIN * arguments.plain,
    }
    typed = " ".join(option(key, value) for key, values in options.items() for value in values)
    advice = printable(f"Simulate it with {typed}")
    script = format_script(reports[name].result.route)
    write_atomically(arguments.route, f"{_HEADER}. {advice}\n{script}".encode())
    say(f"{arguments.route} holds the route of {name}. {advice}", file=sys.stderr)


def _draw(stage: Stage, reports: dict[str, Report], path: Path) -> None:
    routes = [
        Route(
            name.removesuffix(" (the gates decide)"),
            [
                (leap.window if leap.is_timed else NOT_TIMED, leap.outcome.path)
                for leap in each.leaps
            ]
            + ([(NOT_MADE, [*each.miss.ends])] if each.miss else []),
            each.result.reached,
            each.missed_gems,
        )
        for name, each in reports.items()
    ]
    save_png(route_chart(stage.map, stage.level, routes), path)
