"""hangtime measure"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unicodedata import east_asian_width

from game.cli.cores import side_by_side
from game.cli.shared import presets_of
from game.lab.card import FURTHER_MEASURES, MAIN_MEASURES, Measure, feel_card, remarks, wall_remark
from game.lab.flat_ground import flight, running
from game.sim.preset import Preset
from game.sim.tuning import Tuning
from game.sim.units import DT, TILE
from game.view.map.picture import save_png
from game.view.ui.charts import Curve, feel_chart

_DECIMALS = {"s": 3, "px": 1}


def run(arguments: Namespace) -> int:
    presets = presets_of(arguments).presets
    if arguments.png:
        _draw(presets, arguments.png, arguments.tile / TILE)
    tunings = [preset.tuning for preset in presets.values()]
    measured = side_by_side(partial(_measure, tile=arguments.tile), tunings)
    cards = dict(zip(presets, measured, strict=True))
    print(json.dumps(cards, indent=2) if arguments.json else "\n".join(_table(cards)))
    notes = [f"{name}: {wall_remark(each.tuning)}" for name, each in presets.items()]
    notes += [f"{name}: {note}" for name, each in presets.items() for note in remarks(each)]
    print("", *notes, sep="\n", file=sys.stderr if arguments.json else sys.stdout)
    return 0


def _measure(tuning: Tuning, tile: float) -> Iterator[dict[str, float]]:
    yield feel_card(tuning, tile)


def _table(cards: dict[str, dict[str, float]]) -> Iterator[str]:
    names = [name if name.isprintable() else repr(name) for name in cards]
    widths = [max(_columns(name), 15) + 2 for name in names]
    yield " " * 35 + "".join(
        " " * (w - _columns(n)) + n for n, w in zip(names, widths, strict=True)
    )
    yield from _rows(MAIN_MEASURES, cards, widths)
    for heading, measures in FURTHER_MEASURES.items():
        yield f"\n{heading}"
        yield from _rows(measures, cards, widths)
    yield "\nIn brackets: tiles."


def _rows(
    measures: dict[str, Measure], cards: dict[str, dict[str, float]], widths: list[int]
) -> Iterator[str]:
    for key, (label, unit, _) in measures.items():
        cells = (
            _cell(card, key, unit).rjust(w) for card, w in zip(cards.values(), widths, strict=True)
        )
        yield f"{label:30}{unit:5}{''.join(cells)}".rstrip()


def _cell(card: dict[str, float], key: str, unit: str) -> str:
    tiles = f"({card[f'{key}_tiles']:.1f})" if unit == "px" else ""
    return f"{card[key]:.{max(_DECIMALS.get(unit, 0), 2 * (card['top_speed'] < 50))}f} {tiles:>6}"


def _columns(name: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in name)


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
