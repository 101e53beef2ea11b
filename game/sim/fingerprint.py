"""A short hash of how a level plays. Records and replays store it, so its text must not change."""

import hashlib
from collections.abc import Iterable
from itertools import chain

from .objects import LevelObject
from .shapes import Shape


def fingerprint(
    numbers: Iterable[float], shapes: Iterable[Shape], objects: Iterable[LevelObject]
) -> str:
    lines = [_words("level", *numbers), *(_shape(shape.kind, shape) for shape in shapes)]
    lines += [describe(each) for each in objects if each.touch_shapes() or each.solid_shapes()]
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]


def describe(item: LevelObject) -> str:
    """The same for two objects that play the same."""
    way = [item.track.speed, *chain(*item.track.points)] if item.track else []
    shapes = [_shape(item.name, shape) for shape in item.active_shapes()]
    shapes += [_shape(shape.kind, shape) for shape in item.solid_shapes()]
    return _words(item.name, *(item.own_values() or [0]), *way) + "".join(shapes)


def _shape(name: str, shape: Shape) -> str:
    return _words(name, shape.friction, *chain(*shape.corners))


def _words(*values: object) -> str:
    return " ".join(f"{v:z.2f}" if isinstance(v, int | float) else str(v) for v in values)
