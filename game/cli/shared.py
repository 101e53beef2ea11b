"""What several commands make of the options that they share."""

from argparse import Namespace
from pathlib import Path

from game.errors import UserError
from game.sim.preset import Preset
from game.storage import places
from game.storage.settings import load_settings, parse_overrides
from game.tiled.mend.reading import Sources
from game.tiled.stage import Stage, load_stage


def presets_of(arguments: Namespace) -> tuple[str, dict[str, Preset]]:
    """The preset to start with, and all that were asked for, with `--set` applied."""
    settings = load_settings(arguments.settings or places.settings_file())
    overrides = parse_overrides(arguments.set)
    chosen = settings.choose(arguments.preset)
    names = settings.presets if arguments.preset is None else [chosen]
    return chosen, {name: settings.presets[name].changed(overrides) for name in names}


def stage_of(arguments: Namespace, sources: Sources | None = None) -> Stage:
    return load_stage(places.find_level(arguments.level), arguments.solid, sources)


def check_picture_path(path: Path, sources: Sources | None = None) -> None:
    """A slip of the hand must not cost anyone a map or a tileset."""
    if path.suffix.lower() != ".png":
        raise UserError(f"{path}: the picture's name must end in .png.")
    if sources and path.resolve() in {source.resolve() for source in sources.paths}:
        raise UserError(f"{path}: the map uses this image. Choose another name for the picture.")
