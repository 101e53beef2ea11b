"""What several commands make of the options that they share."""

from argparse import Namespace

from game.sim.preset import Preset
from game.sim.preset_text import parse_overrides
from game.storage import places
from game.storage.settings import load_settings
from game.tiled.stage import Stage, load_stage


def presets_of(arguments: Namespace) -> tuple[str, dict[str, Preset]]:
    """The preset to start with, and all that were asked for, with `--set` applied."""
    settings = load_settings(arguments.settings or places.settings_file())
    overrides = parse_overrides(arguments.set)
    chosen = settings.choose(arguments.preset)
    names = settings.presets if arguments.preset is None else [chosen]
    return chosen, {name: settings.presets[name].changed(overrides) for name in names}


def stage_of(arguments: Namespace) -> Stage:
    return load_stage(places.find_level(arguments.level), arguments.solid)
