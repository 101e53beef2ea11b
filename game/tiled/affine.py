"""Flips, turns, scales and shifts as one matrix, shared by a tile's picture and its shapes."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.sim.shapes import Box, Point, bounds

UNIT_SQUARE = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]


class Affine(NamedTuple):
    """(x, y) goes to (xx * x + xy * y + dx, yx * x + yy * y + dy)."""

    xx: float = 1.0
    xy: float = 0.0
    yx: float = 0.0
    yy: float = 1.0
    dx: float = 0.0
    dy: float = 0.0

    def apply(self, points: Iterable[Point]) -> list[Point]:
        xx, xy, yx, yy, dx, dy = self
        return [(xx * x + xy * y + dx, yx * x + yy * y + dy) for x, y in points]

    def then(self, other: "Affine") -> "Affine":
        (xx, yx), (xy, yy) = other._replace(dx=0, dy=0).apply([self[0:3:2], self[1:4:2]])
        return Affine(xx, xy, yx, yy, *other.apply([(self.dx, self.dy)])[0])

    def shifted(self, dx: float, dy: float) -> "Affine":
        return self._replace(dx=self.dx + dx, dy=self.dy + dy)

    def scaled(self, x: float, y: float) -> "Affine":
        return self.then(Affine(xx=x, yy=y))

    def turned(self, degrees: float) -> "Affine":
        # Rounding makes a quarter turn exact.
        cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
        return self.then(Affine(cos, -sin, sin, cos))

    @property
    def box(self) -> Box:
        """The bounds of the unit square's image."""
        return bounds(self.apply(UNIT_SQUARE))


def flips(horizontal: bool, vertical: bool, diagonal: bool) -> Affine:
    """Tiled's flips of the unit square. The diagonal one comes first."""
    matrix = Affine(0, 1, 1, 0) if diagonal else Affine()
    if horizontal:
        matrix = matrix.then(Affine(xx=-1, dx=1))
    return matrix.then(Affine(yy=-1, dy=1)) if vertical else matrix
