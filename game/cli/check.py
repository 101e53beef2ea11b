"""hangtime check"""

import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from game.cli.shared import presets_of, stage_of
from game.lab.search import Ending, Result, find_route
from game.sim.errors import UserError
from game.sim.objects import Goal
from game.sim.preset import Preset
from game.sim.units import TICK_RATE, TILE
from game.sim.world import World
from game.storage.files import check_replaceable, write_atomically
from game.storage.script import format_script
from game.storage.trace import trace
from game.tiled.stage import Stage
from game.view.map.picture import check_png_path, save_png
from game.view.ui.charts import Curve, route_chart

_HEADER = "# A route found by hangtime check"


def run(arguments: Namespace) -> int:
    chosen, presets = presets_of(arguments)
    stage = stage_of(arguments)
    if not stage.level.all(Goal):
        raise UserError(f"{stage.map.path}: it has no goal to reach. Add an object of class goal.")
    if arguments.budget < 1:
        raise UserError("--budget must be at least 1.")
    if arguments.png:
        check_png_path(arguments.png)
    if arguments.route:
        check_replaceable(arguments.route, _HEADER.encode())

    results = {}
    for name, preset in presets.items():
        progress = partial(_show_progress, name)
        results[name] = find_route(stage.level, preset.tuning, arguments.budget, progress)
        if sys.stderr.isatty():
            print("\r" + " " * 79 + "\r", end="", file=sys.stderr, flush=True)
        print(f"{name}: {_verdict(results[name])}", flush=True)

    if arguments.route:
        _write_route(results, chosen, arguments.route)
    if arguments.png:
        _draw(stage, presets, results, arguments.png)
    return 0 if all(result.ending is Ending.FOUND for result in results.values()) else 1


def _show_progress(name: str, ticks: int, shortfall: float) -> None:
    line = f"{name}: searching, {ticks:,} ticks so far, {shortfall / TILE:.0f} tiles from the goal "
    print(line, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)


def _verdict(result: Result) -> str:
    spent = f"{result.ticks:,} ticks simulated"
    if result.ending is Ending.FOUND:
        seconds = sum(count for count, _ in result.route) / TICK_RATE
        return f"route found, {seconds:.1f} s long ({spent})"
    x, y = result.nearest
    return (
        f"no route found; it got as far as x={x:.0f}, y={y:.0f},"
        f" {result.shortfall / TILE:.1f} tiles from the goal, and {result.ending} ({spent})"
    )


def _write_route(results: dict[str, Result], chosen: str, path: Path) -> None:
    """A route fits one preset: the one that `simulate` would take, else the first with one."""
    found = [name for name in (chosen, *results) if results[name].ending is Ending.FOUND]
    if found:
        text = f"{_HEADER} for the preset {found[0]!r}\n{format_script(results[found[0]].route)}"
        write_atomically(path, text.encode())
        print(f"{path} holds the route of {found[0]}.", file=sys.stderr)


def _draw(stage: Stage, presets: dict[str, Preset], results: dict[str, Result], path: Path) -> None:
    routes, areas = [], []
    for name, result in results.items():
        scarf = presets[name].effects.scarf
        if result.ending is Ending.FOUND:
            rows = trace(World.start(stage.level, presets[name].tuning), result.route)
            routes.append(Curve(name, scarf, [(row["x"], row["y"]) for row in rows]))
        else:
            areas.append(Curve(f"{name}: no route found", scarf, result.reached))
    save_png(route_chart(stage.map, stage.level, routes, areas), path)
