"""The outline and properties of an object as pytmx gives it."""

import math
from typing import Any

from game.sim.shapes import Point
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.model import Outline
from game.tiled.names import Properties, class_of, key
from game.tiled.project import ClassDefaults

_QUARTER_STEPS = 6


def outline_of(shape: Any, outer: Affine, classes: ClassDefaults) -> Outline:
    """The outline of a pytmx object that is not a tile, taken through `outer`."""
    place = Affine().turned(shape.rotation).shifted(shape.x, shape.y).then(outer)
    class_name = class_of(vars(shape))
    role = key(class_name) or key(shape.name or "")
    points = place.apply(_corners(shape))
    properties = Properties(classes.get(("object", key(class_name)), {}), shape.properties)
    return Outline(points, shape.form != "polyline", role, properties, class_name)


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
    left = radius_x
    top = radius_y
    right = width - radius_x
    bottom = height - radius_y
    corners = []
    for quarter, (x, y) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
        for step in range(_QUARTER_STEPS + 1):
            angle = (quarter + step / _QUARTER_STEPS) * math.pi / 2
            corners.append((x + radius_x * math.cos(angle), y + radius_y * math.sin(angle)))
    return corners
