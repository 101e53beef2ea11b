"""A spatial index, so that a tick costs the same on a map of any size."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import floor
from typing import Generic, TypeVar

from .shapes import PLAYER_SIZE, Box, Size

T = TypeVar("T")

CELL = 128
# An item is filed in every cell from which a player could reach it with a move this long.
# An ordinary tick is then a single look-up.
MARGIN = 56.0


class Grid(Generic[T]):
    """Items by place. Whatever lies outside `limits` is out of any player's reach."""

    def __init__(
        self, items: Iterable[tuple[Box, T]], limits: Box, size: Size = PLAYER_SIZE
    ) -> None:
        self._cells: dict[tuple[int, int], list[T]] = {}
        self._limits = limits
        side = size.width / 2 + MARGIN
        for (left, top, right, bottom), item in items:
            grown = Box(left - side, top - MARGIN, right + side, bottom + size.height + MARGIN)
            for cell in self._cells_under(grown):
                self._cells.setdefault(cell, []).append(item)

    def near(self, x: float, y: float, reach: float) -> Sequence[T]:
        """At least all that a player at (x, y) could touch within `reach` on each axis."""
        if reach <= MARGIN:
            return self._cells.get((floor(x) // CELL, floor(y) // CELL), ())
        more = reach - MARGIN
        return self.within(Box(x - more, y - more, x + more, y + more))

    def within(self, box: Box) -> list[T]:
        filed = filter(None, map(self._cells.get, self._cells_under(box)))
        return list(dict.fromkeys(chain.from_iterable(filed)))

    def _cells_under(self, box: Box) -> Iterator[tuple[int, int]]:
        left, top = max(box.left, self._limits.left), max(box.top, self._limits.top)
        right, bottom = min(box.right, self._limits.right), min(box.bottom, self._limits.bottom)
        columns = range(int(left // CELL), int(right // CELL) + 1)
        return product(columns, range(int(top // CELL), int(bottom // CELL) + 1))
