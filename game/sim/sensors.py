"""Everything that the player can touch and pass through."""

from collections.abc import Iterable, Sequence

from .grid import Grid
from .hitbox import Hitbox
from .shapes import Box, Point, Size


class Sensors:
    def __init__(self, hitboxes: list[Hitbox], dangers: Iterable[object], limits: Box, size: Size):
        """`dangers` are the owners that hurt."""
        self.grid = Grid(((each.range, each) for each in hitboxes), limits, size)
        self._dangers = frozenset(dangers)

    def touched(self, path: Sequence[Point], tick: int) -> list[object]:
        """The owners of those that a player meets along `path` during `tick`."""
        (x, y), (last_x, last_y) = path[0], path[-1]
        near = self.grid.near(x, y, (abs(last_x - x) + abs(last_y - y)) * 2)
        return [each.owner for each in near if each.touches(path, tick)] if near else []

    def is_safe(self, path: Sequence[Point], tick: int) -> bool:
        return self._dangers.isdisjoint(self.touched(path, tick))
