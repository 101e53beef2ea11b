"""Where a map has art. A shape over no art is more likely a marker than ground."""

import math
from functools import cached_property
from itertools import product

from game.sim.shapes import Box, Point
from game.sim.units import TILE
from game.tiled.model import Layer, Map

_SAMPLES = 0.125, 0.375, 0.625, 0.875  # the shares of a box at which it is sampled
_LARGEST_OBJECT = 16 * TILE  # A larger picture is a backdrop.


class ArtCover:
    def __init__(self, tiled: Map) -> None:
        self._map = tiled
        self._near = [each for each in tiled.layers if each.is_in_play]

    def share_of(self, box: Box) -> float:
        """How much of the box is over art, from 0 to 1."""
        left, top, right, bottom = box
        points = [
            (left + across * (right - left), top + down * (bottom - top))
            for across, down in product(_SAMPLES, _SAMPLES)
        ]
        return sum(map(self._covers, points)) / len(points)

    def _covers(self, point: Point) -> bool:
        x, y = point
        if (x // TILE, y // TILE) in self._under_objects:
            return True
        for layer in self._tile_layers:
            column = int((x - layer.offset[0]) // self._map.cell_width)
            row = int((y - layer.offset[1]) // TILE)
            is_inside = 0 <= row < len(layer.cells) and 0 <= column < len(layer.cells[row])
            if is_inside and layer.cells[row][column]:
                return True
        return False

    @cached_property
    def _tile_layers(self) -> list[Layer]:
        """Those that have some empty cell. A full layer is a backdrop."""
        return [each for each in self._near if not all(map(all, each.cells))]

    @cached_property
    def _under_objects(self) -> set[Point]:
        boxes = (item.box for layer in self._near for item in layer.objects if item.has_picture)
        return {
            cell
            for left, top, right, bottom in boxes
            if max(right - left, bottom - top) <= _LARGEST_OBJECT
            for cell in product(_cells(left, right), _cells(top, bottom))
        }


def _cells(start: float, end: float) -> range:
    return range(int(start // TILE), math.ceil(end / TILE))
