"""What sets one landscape apart from the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Surface


@dataclass(frozen=True)
class Decor:
    """Scenery, in the same slots for every mood so that a map can swap its tileset."""

    small: Sequence[Surface]  # eight of one tile, on the ground
    hanging: Sequence[Surface]  # four of one tile, under a ceiling
    trailing: Sequence[Surface]  # two of 1x2 tiles, under a ceiling
    tall: Sequence[Surface]  # two of 1x2 tiles
    wide: Sequence[Surface]  # two of 2x1 tiles
    large: Sequence[Surface]  # two of 2x3 tiles
    giant: Surface  # 4x4 tiles
    moving: Sequence[Sequence[Surface]]  # two loops of four frames, on the ground


@dataclass(frozen=True)
class Mood:
    """Every ramp of colours runs from dark to light."""

    name: str
    rock: Sequence[str]  # five, starting with the deep interior
    cap: Sequence[str]  # three: the sand, moss or snow on top
    cap_depth: int
    wall: Sequence[str]  # three
    slab: float  # how much wider than tall the stones are
    skies: Callable[[], list[Surface]]
    decor: Callable[[], Decor]
