"""From the options that several commands share to their presets and their level."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.app.tuning.state import TuningState
from game.cli.console import option, say
from game.sim.choice import Choice
from game.sim.preset import Preset
from game.sim.preset_text import parse_overrides
from game.storage import places
from game.storage.profile import Profile
from game.storage.settings import load_settings
from game.tiled.report import report
from game.tiled.stage import Stage, load_stage


class Chosen(NamedTuple):
    tuning: TuningState  # with the first preset that was asked for, or else the file's start
    presets: dict[str, Preset]  # all that were asked for, or else the file's own; with `--set`

    def choice(self, stage: Stage, name: str, with_overrides: bool = True) -> Choice:
        overrides = self.tuning.overrides if with_overrides else {}
        tuning = replace(self.tuning, name=name, overrides=overrides)
        return tuning.entering(stage.shipped_presets).choice(stage.level)


def presets_of(arguments: Namespace) -> Chosen:
    settings = load_settings(arguments.settings or places.settings_file())
    overrides = parse_overrides(arguments.set)
    asked = [settings.choose(name) for name in arguments.preset]
    tuning = TuningState(settings, asked[0] if asked else settings.start, overrides)
    return Chosen(tuning, {name: tuning.preset(name) for name in asked or settings.presets})


def stage_of(arguments: Namespace, chosen: Chosen) -> Stage:
    path = places.find_level(arguments.level)
    print_notices(path, _unused_layer_specs(path, arguments.solid))
    stage = load_stage(path, arguments.solid, choice=chosen.tuning.every_preset)
    shipped = chosen.tuning.entering(stage.shipped_presets).challenge_notice(stage.level)
    print_notices(path, filter(None, [*report(stage), shipped]))
    return stage


def _unused_layer_specs(path: Path, solid: list[str]) -> list[str]:
    """A notice if the profile has layer specs. Commands ignore them, so all get one answer."""
    name = places.level_name(path)
    if name in places.shipped_levels():
        return []
    specs = Profile(places.data_folder() / "profile.toml").layer_specs(name)
    options = " ".join(option("solid", each) for each in specs if each not in solid)
    return [f"Only play follows your switches under Layers. Here, add {options}"] if options else []


def print_notices(path: Path, notices: Iterable[str]) -> None:
    for notice in notices:
        say(f"hangtime: {path}: {notice}", file=sys.stderr)
