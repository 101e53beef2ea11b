"""Which settings file, data folder and level a name stands for."""

import math
import os
import re
from functools import cache
from pathlib import Path

from game import paths
from game.sim.errors import UserError, suggest
from game.storage.files import AnyPath, locked, write_atomically

PLAYGROUND = "playground"
TOUR = "tour"
FINALE = "scarves"


def data_folder() -> Path:
    """Where the profile and replays go. HANGTIME_DATA moves it."""
    chosen = os.environ.get("HANGTIME_DATA")
    if chosen:
        return Path(chosen)
    import pygame  # Only here, so that commands which need no folder start fast.

    try:
        # Resolved, since the Microsoft Store's Python redirects AppData for itself alone.
        return Path(pygame.system.get_pref_path("", "hangtime")).resolve()
    except pygame.error:
        return Path.home() / ".hangtime"  # Saving will say so if this cannot be made either.


def settings_file() -> Path:
    """The checkout's file, or an installed copy's own once it has been made."""
    if paths.INSTALLED and (own := data_folder() / "settings.toml").exists():
        return own
    return paths.SHIPPED_SETTINGS


def make_settings_file() -> Path:
    """Give an installed copy a settings file to edit, unless it has one."""
    if not paths.INSTALLED:
        return paths.SHIPPED_SETTINGS
    own = data_folder() / "settings.toml"
    if not own.exists():
        with locked(own):
            if not os.path.lexists(own):
                write_atomically(own, paths.SHIPPED_SETTINGS.read_bytes())
    return own


@cache
def shipped_levels() -> dict[str, Path]:
    """By name, in playing order. The file "2-ledges.tmx" is the level "ledges"."""
    files = [*paths.LEVELS.glob("*.tmx"), *paths.LEVELS.glob("trials/*.tmx")]
    files.sort(key=lambda path: (len(path.parts), _number(path), path))
    return {path.stem.lstrip("0123456789").removeprefix("-") or path.stem: path for path in files}


def _number(path: Path) -> float:
    number = re.match("[0-9]+", path.name)
    return int(number[0]) if number else math.inf


def courses() -> list[str]:
    """The shipped levels that are played in a row."""
    return [name for name in shipped_levels() if name not in (PLAYGROUND, TOUR, *trials())]


def trials() -> list[str]:
    return [name for name, path in shipped_levels().items() if path.parent.name == "trials"]


def retired_maps(level: str) -> list[Path]:
    """The maps that a shipped level had before it was edited. Old replays are played on them."""
    maps = sorted(paths.LEVELS.glob("retired/*.tmx"))
    return [path for path in maps if level in (path.stem, path.stem.rpartition(".")[0])]


def gold_ghost(level: str, preset: str, fingerprint: str) -> Path:
    """The input script of a run that wins gold. An edited map has another fingerprint, and none."""
    return paths.ASSETS / "ghosts" / f"{level}-{preset}-{fingerprint}.txt"


def find_level(level: AnyPath) -> Path:
    name = os.fspath(level)
    if os.path.isfile(name):  # noqa: PTH113 - unlike Path, this takes any text without raising
        return Path(name)
    shipped = shipped_levels()
    for short, path in shipped.items():
        if name.lower() in (short.lower(), path.stem.lower(), path.name.lower()):
            return path
    raise UserError(f"{name}: no such file or shipped level. {suggest(name, shipped)}")


def level_name(path: AnyPath) -> str:
    """What `find_level` takes to find `path` again from any folder."""
    full = Path(path).resolve()
    return next((name for name, each in shipped_levels().items() if each == full), str(full))
