"""hangtime measure"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from unicodedata import east_asian_width

from game.cli.console import printable, say
from game.cli.cores import side_by_side
from game.cli.shared import presets_of
from game.lab.card import FURTHER_MEASURES, MAIN_MEASURES, feel_card, remarks, wall_remark
from game.lab.flat_ground import flight, running
from game.sim.preset import Preset
from game.sim.units import DT, TILE
from game.view.map.picture import save_png
from game.view.ui.charts import Curve, feel_chart

_DECIMALS = {"s": 3, "px": 1}


def run(arguments: Namespace) -> int:
    presets = presets_of(arguments).presets
    if arguments.png:
        _draw(presets, arguments.png, arguments.tile / TILE)
    jobs = [partial(feel_card, preset.tuning, arguments.tile) for preset in presets.values()]
    with side_by_side(jobs) as measured:
        cards = dict(zip(presets, measured, strict=True))
    lines = json.dumps(cards, indent=2).splitlines() if arguments.json else _table(cards)
    say(*lines, file=sys.stdout)
    notes = [f"{name}: {wall_remark(each.tuning)}" for name, each in presets.items()]
    notes += [f"{name}: {note}" for name, each in presets.items() for note in remarks(each)]
    say("", *notes, file=sys.stderr if arguments.json else sys.stdout)
    return 0


def _table(cards: dict[str, dict[str, float]]) -> Iterator[str]:
    def row(start: str, cells: Iterable[str]) -> str:
        for name, cell in zip(cards, cells, strict=True):
            start += " " * (max(_columns(name), 15) + 2 - _columns(cell)) + cell
        return start.rstrip()

    yield row(" " * 35, cards)
    for heading, measures in {"": MAIN_MEASURES, **FURTHER_MEASURES}.items():
        if heading:
            yield from ("", heading)
        for key, (label, unit, _) in measures.items():
            yield row(f"{label:30}{unit:5}", (_cell(card, key, unit) for card in cards.values()))
    yield from ("", "In brackets: tiles.")


def _cell(card: dict[str, float], key: str, unit: str) -> str:
    tiles = f"({card[f'{key}_tiles']:.1f})" if unit == "px" else ""
    return f"{card[key]:.{max(_DECIMALS.get(unit, 0), 2 * (card['top_speed'] < 50))}f} {tiles:>6}"


def _columns(name: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in printable(name))


def _draw(presets: dict[str, Preset], path: Path, scale: float) -> None:
    arcs = []
    speeds = []
    longest = max(len(running(preset.tuning).start.speeds) for preset in presets.values())
    for name, preset in presets.items():
        scarf = preset.effects.scarf
        start, stop, _ = running(preset.tuning)
        for tapped in (False, True):
            points = [(x * scale, -y * scale) for x, y in flight(preset.tuning, tapped).points]
            arcs.append(Curve("" if tapped else name, scarf, points))
        # All let go at the same moment, a little after the slowest has reached top speed.
        samples = [*enumerate(start.speeds), *enumerate(stop.speeds, longest + 10)]
        speeds.append(Curve(name, scarf, [(tick * DT, speed * scale) for tick, speed in samples]))
    save_png(feel_chart(arcs, speeds), path)
