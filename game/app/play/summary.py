"""What a menu shows of a level: a picture and a few facts.

Reading a big map takes several frames, so `python -m assets.studio.summaries` stores these ahead.
A stored one is used only while the map and its tilesets are the same as they were then.
"""

import json
import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from game.paths import ASSETS
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.objects import Gate, Gem
from game.sim.shapes import Box
from game.storage import places
from game.tiled.normalize.reading import Sources, beside
from game.tiled.parse import load_map
from game.tiled.stage import build_stage
from game.view.map import postcard

STORED = ASSETS / "summaries"
LEVEL_PICTURE = (174, 132)
TRIAL_PICTURE = (220, 74)

Facts = dict[str, Any]  # as JSON holds them


@dataclass(frozen=True)
class Summary:
    """It can take the place of the level's `Stage` in `Records`."""

    picture: Surface
    facts: Facts
    level: Level  # only the gates, which is all that a record depends on besides the fingerprint

    @classmethod
    def of(cls, picture: Surface, facts: Facts) -> "Summary":
        gates = [Gate(Box(*box), preset=preset, set=own) for box, preset, own in facts["gates"]]
        width, height = facts["size"]
        level = Level(width, height, [], tuple(facts["spawn"]), gates)
        level.fingerprint = facts["fingerprint"]
        return cls(picture, facts, level)

    @property
    def title(self) -> str:
        return str(self.facts["title"])

    @property
    def gems(self) -> int:
        return int(self.facts["gems"])

    @property
    def shipped_presets(self) -> bool:
        return bool(self.facts["shipped_presets"])

    def times(self, preset_name: str) -> dict[str, float]:
        return dict(self.facts["times"].get(preset_name, {}))

    def is_true_of(self, path: Path) -> bool:
        sources = [path, *(beside(path, each) for each in self.facts["sources"])]
        try:
            return bool(_checksum(sources) == self.facts["checksum"])
        except OSError:
            return False


_known: dict[Path, Summary] = {}


def summary_of(name: str, choice: Choice) -> Summary:
    """Of a level in levels/, as it is now. `choice` has the presets that its gates may name."""
    path = places.shipped_levels()[name]
    summary = _known.get(path) or stored_summary(name)
    if not (summary and summary.is_true_of(path)):
        summary = summarize(name, choice)
    _known[path] = summary
    return summary


def stored_summary(name: str) -> Summary | None:
    try:
        facts = json.loads((STORED / f"{name}.json").read_text("utf-8"))
        return Summary.of(pygame.image.load(STORED / f"{name}.png"), facts)
    except (OSError, ValueError, pygame.error):
        return None


def summarize(name: str, choice: Choice) -> Summary:
    """The slow way, from the map itself."""
    path = places.shipped_levels()[name]
    sources = Sources()
    stage = build_stage(load_map(path, sources), choice=choice)
    level = stage.level
    others = sorted({each for each in sources.paths if each != path and each.is_file()})
    facts = {
        "title": str(stage.map.properties.get("title") or plain_title(name)),
        "gems": len(level.all(Gem)),
        "times": {preset: stage.times(preset) for preset in SHIPPED},
        "shipped_presets": stage.shipped_presets,
        "fingerprint": level.fingerprint,
        "size": [level.width, level.height],
        "spawn": list(level.spawn),
        "gates": [[list(gate.box), gate.preset, gate.set] for gate in level.all(Gate)],
        "sources": [_as_written_in(path, each) for each in others],
        "checksum": _checksum([path, *others]),
    }
    size = TRIAL_PICTURE if name in places.trials() else LEVEL_PICTURE
    return Summary.of(postcard.close_view(stage, choice, size), facts)


def plain_title(name: str) -> str:
    """For a map that has no title, or cannot be read."""
    return name.replace("-", " ").replace("_", " ").title()


def _as_written_in(level: Path, source: Path) -> str:
    if source.drive != level.drive:
        return source.as_posix()
    return Path(os.path.relpath(source, level.parent)).as_posix()


def _checksum(paths: Iterable[Path]) -> int:
    total = 0
    for path in paths:
        total = zlib.crc32(path.read_bytes(), total)
    return total
