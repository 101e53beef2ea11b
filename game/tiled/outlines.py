"""The outline and properties of an object as pytmx gives it."""

import math
from typing import Any, NamedTuple

from game.sim.shapes import Point, bounds
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.model import Outline, PlacedTile
from game.tiled.project import ClassDefaults
from game.tiled.properties import Properties, key

_QUARTER_STEPS = 6


class Outlines(NamedTuple):
    classes: ClassDefaults
    release: int

    def defaults(self, use: str, class_name: str) -> Properties:
        return self.classes.get((use, key(class_name)), Properties())

    def of(self, shape: Any, outer: Affine, placed: PlacedTile | None = None) -> Outline:
        """The shape, transformed by `outer`. For a tile object, it is the box of `placed`."""
        class_name = shape.type or (placed.tile.class_name if placed else "")
        name = key(shape.name or "")
        role = key(class_name) or name
        names = (role, name) if self.release >= 5 else (role,)
        of_tile = placed.tile.properties if placed else {}
        own = Properties(self.defaults("object", class_name), of_tile, shape.properties)
        if placed:
            return Outline(placed.place.apply(UNIT_SQUARE), True, role, own, class_name, names)
        place = Affine().turned(shape.rotation).shifted(shape.x, shape.y).then(outer)
        corners = _corners(shape)
        closed = shape.form != "polyline"
        left, top, right, bottom = bounds(corners)
        is_flat = closed and (left == right or top == bottom) and self.release >= 4
        return Outline(place.apply(corners), closed, role, own, class_name, names, is_flat)


def _corners(shape: Any) -> list[Point]:
    width, height = shape.width, shape.height
    match shape.form:
        case "polygon" | "polyline":
            return [(x - shape.x, y - shape.y) for x, y in shape.points]
        case "box" if width or height:
            return Affine(xx=width, yy=height).apply(UNIT_SQUARE)
        case "ellipse":
            return _rounded(width, height, width / 2, height / 2)
        case "capsule":
            return _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    return [(0.0, 0.0)]


def _rounded(width: float, height: float, radius_x: float, radius_y: float) -> list[Point]:
    """A box with its corners rounded off."""
    left, right = radius_x, width - radius_x
    top, bottom = radius_y, height - radius_y
    corners = []
    for quarter, (x, y) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
        for step in range(_QUARTER_STEPS + 1):
            angle = (quarter + step / _QUARTER_STEPS) * math.pi / 2
            corners.append((x + radius_x * math.cos(angle), y + radius_y * math.sin(angle)))
    return corners
