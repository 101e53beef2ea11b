"""Everything that the player can touch and pass through."""

from collections.abc import Sequence
from math import dist
from typing import Any

from .grid import Grid
from .hitbox import Hitbox
from .shapes import Box, Point, Size


class Sensors:
    """Each hitbox's owner is a `LevelObject`, a class that is built on this one."""

    def __init__(self, hitboxes: list[Hitbox], limits: Box, size: Size) -> None:
        self.grid = Grid(((each.range, each) for each in hitboxes), limits, size)

    def touched(self, path: Sequence[Point], tick: int) -> list[Any]:
        """The objects that a player touches along `path` during `tick`."""
        x, y = path[0]
        near = self.grid.near(x, y, 3.0 * dist(path[0], path[-1]))  # A path may bend.
        return [each.owner for each in near if each.touches(path, tick)] if near else []

    def is_safe(self, path: Sequence[Point], tick: int) -> bool:
        return not any(item.hurts for item in self.touched(path, tick))
