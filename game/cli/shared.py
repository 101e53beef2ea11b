"""What several commands make of the options that they share."""

from argparse import Namespace
from collections.abc import Mapping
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

    def choice(self, name: str, stage: Stage, with_overrides: bool = True) -> Choice:
        overrides = self.overrides if with_overrides else {}
        choice = Choice(
            self.settings.known[name].changed(overrides), self.settings.known, overrides
        )
        stage.check_gates(choice)
        return choice


def presets_of(arguments: Namespace) -> Chosen:
    settings = load_settings(arguments.settings or places.settings_file())
    overrides = parse_overrides(arguments.set)
    asked = [settings.choose(name) for name in arguments.preset]
    presets = {name: settings.known[name].changed(overrides) for name in asked or settings.presets}
    return Chosen(settings, asked[0] if asked else settings.start, presets, overrides)


def stage_of(arguments: Namespace) -> Stage:
    return load_stage(places.find_level(arguments.level), arguments.solid)
