"""From the objects in a map to the level objects that the rules know."""

from collections.abc import Mapping
from typing import Any

from game.sim.errors import UserError
from game.sim.objects import KINDS, LevelObject, Link, Platform
from game.sim.setting import settings_of
from game.sim.shapes import Box, Kind
from game.sim.units import TILE
from game.tiled import properties
from game.tiled.model import MapObject
from game.tiled.solids import object_shapes


def make_object(item: MapObject, by_id: Mapping[int, MapObject]) -> LevelObject:
    """Each kind declares its properties, so this works for any kind."""
    kind, own = KINDS[item.outline.role], item.outline.properties
    values: dict[str, Any] = {
        name: properties.read(own, name, about) for name, about in settings_of(kind).items()
    }
    for name, target in links_of(item, by_id).items():
        values[name] = Link(target.outline.points, target.outline.closed)
    outline = object_shapes(item, {}, Kind.SOLID) if kind.has_outline else []
    if kind is Platform and not outline:
        raise UserError("a platform needs a size. Draw it with the rectangle tool.")
    return kind(_box(item, kind), outline=tuple(outline), **values)


def _box(item: MapObject, kind: type[LevelObject]) -> Box:
    """A point stands for one tile: around it for what floats, and above it for what stands."""
    box = item.box
    x, y = box.feet
    if box.right - box.left < 1:
        box = box._replace(left=x - TILE / 2, right=x + TILE / 2)
    if box.bottom - box.top < 1:
        bottom = y + TILE / 2 if kind.floats else y
        box = box._replace(top=bottom - TILE, bottom=bottom)
    return box


def links_of(item: MapObject, by_id: Mapping[int, MapObject]) -> dict[str, MapObject]:
    """The objects that its properties point to. Tiled writes 0 for none."""
    targets = {}
    for name in KINDS[item.outline.role].links():
        reference = item.outline.properties.get(name, 0.0)
        if not isinstance(reference, float):
            raise UserError(
                f"the property {name} must be of type object. In Tiled, remove it, add it again"
                " as object, and choose the object."
            )
        if reference:
            target = by_id.get(int(reference))
            if target is None or target is item:
                cause = "is gone" if target is None else "is the object itself"
                raise UserError(f"its {name}, object {reference:g}, {cause}. Choose another.")
            targets[name] = target
    return targets
