"""What several commands make of the options that they share."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from game.sim.choice import Choice
from game.sim.preset import Preset
from game.sim.preset_text import Settings, parse_overrides
from game.sim.setting import Value
from game.storage import places
from game.storage.settings import load_settings
from game.tiled.stage import Stage, load_stage


class Chosen(NamedTuple):
    settings: Settings
    start: str  # the first that was asked for, or else the one that the file starts with
    presets: dict[str, Preset]  # all that were asked for, or else the file's own; with `--set`
    overrides: Mapping[str, Value]

    def choice(self, name: str, with_overrides: bool = True) -> Choice:
        overrides = self.overrides if with_overrides else {}
        return Choice(self.settings.known[name].changed(overrides), self.settings.known, overrides)


def presets_of(arguments: Namespace) -> Chosen:
    settings = load_settings(arguments.settings or places.settings_file())
    overrides = parse_overrides(arguments.set)
    asked = [settings.choose(name) for name in arguments.preset]
    presets = {name: settings.known[name].changed(overrides) for name in asked or settings.presets}
    return Chosen(settings, asked[0] if asked else settings.start, presets, overrides)


def stage_of(arguments: Namespace, chosen: Chosen) -> Stage:
    path = places.find_level(arguments.level)
    stage = load_stage(path, arguments.solid, choice=chosen.choice(chosen.start))
    layers = [f"{stage.layer_report} --solid LAYER adds one."] if stage.layer_report else []
    print_notices(path, [*layers, *stage.notices])
    return stage


def print_notices(path: Path, notices: Iterable[str]) -> None:
    for notice in notices:
        print(f"hangtime: {path}: {notice}", file=sys.stderr)
