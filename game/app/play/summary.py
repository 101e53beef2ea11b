"""What a menu shows of a level: a picture and a few facts.

Reading every map takes half a second, so `python -m assets.studio.summaries` stores these ahead.
A stored one is shown only while the map and its tilesets are the same as they were then.
It also says how the level was shipped, which decides whether a map wins medals.
"""

import json
import os
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.objects import Gem
from game.storage import places
from game.storage.medals import MedalTimes
from game.tiled.normalize.reading import Sources, beside
from game.tiled.parse import load_map
from game.tiled.stage import build_stage
from game.view.map import postcard

STORED = ASSETS / "summaries"
LEVEL_PICTURE = (174, 132)
TRIAL_PICTURE = (220, 70)


class Summary(NamedTuple):
    """All but the picture is stored as JSON."""

    picture: Surface
    title: str
    gems: int
    times: dict[str, dict[str, float]]  # for each preset, as in `Stage.times`
    # As in `Level`. They are all that a record's key needs of it.
    fingerprint: str
    gate_presets: list[str]
    uses_chosen_preset: bool
    sources: list[str]
    checksum: int
    technique: str = ""  # what a trial is about

    def medal_times(self, preset: str) -> MedalTimes:
        return MedalTimes.of(self.times.get(preset, {}))


_known: dict[Path, Summary] = {}


def summary_of(name: str, choice: Choice) -> Summary:
    """For a level in levels/, as its file is now. `choice` has the presets for its gates."""
    path = places.shipped_levels()[name]
    summary = _known.get(path) or stored_summary(name)
    if not summary or summary.checksum != _checksum(path, summary.sources):
        summary = summarize(name, choice)
    _known[path] = summary
    return summary


@cache
def stored_summary(name: str) -> Summary | None:
    """Only a level that came with the game has one."""
    try:
        facts = json.loads((STORED / f"{name}.json").read_text("utf-8"))
        return Summary(pygame.image.load(STORED / f"{name}.png"), **facts)
    except (OSError, TypeError, ValueError, pygame.error):
        return None


def summarize(name: str, choice: Choice) -> Summary:
    """The slow way, from the map itself."""
    path = places.shipped_levels()[name]
    sources = Sources()
    stage = build_stage(load_map(path, sources), choice=choice)
    level = stage.level
    others = sorted({each for each in sources.paths if each != path and each.is_file()})
    names = [_as_written_in(path, each) for each in others]
    size = TRIAL_PICTURE if name in places.trials() else LEVEL_PICTURE
    return Summary(
        picture=postcard.close_view(stage, choice, size),
        title=stage.map.properties.get("title") or plain_title(name),
        gems=len(level.all(Gem)),
        times={preset: stage.times(preset) for preset in (*SHIPPED, *choice.named)},
        fingerprint=level.fingerprint,
        gate_presets=level.gate_presets,
        uses_chosen_preset=level.uses_chosen_preset,
        sources=names,
        checksum=_checksum(path, names),
        technique=stage.map.properties.get("technique"),
    )


def plain_title(name: str) -> str:
    """For a map that has no title, or cannot be read."""
    return name.replace("-", " ").replace("_", " ").title()


def _as_written_in(level: Path, source: Path) -> str:
    if source.drive != level.drive:
        return source.as_posix()
    return Path(os.path.relpath(source, level.parent)).as_posix()


def _checksum(level: Path, sources: list[str]) -> int:
    """It stops at a file that cannot be read."""
    total = 0
    with suppress(OSError):
        for name in (level.name, *sources):
            total = zlib.crc32(beside(level, name).read_bytes(), total)
    return total
