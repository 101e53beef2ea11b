"""From the objects in a map to the level objects that the rules know."""

from collections.abc import Mapping
from typing import Any

from game.sim.errors import UserError
from game.sim.objects import (
    KINDS,
    Cracked,
    Critter,
    Crumble,
    Gate,
    LevelObject,
    Link,
    Platform,
    Refill,
    Spring,
)
from game.sim.setting import settings_of
from game.sim.shapes import Box, Kind, Shape
from game.sim.units import TILE
from game.tiled.model import MapObject
from game.tiled.properties import Properties, as_number, key
from game.tiled.solids import ShapeMaker

_NO_SIZE = "a platform needs a size. Draw it with the rectangle tool."
_MAY_BE_GROUND = (Platform, Gate, Cracked, Crumble, Refill, Critter)


def kind_of(item: MapObject, collides: bool) -> type[LevelObject] | None:
    own = item.outline
    kind = next((kind for name, kind in KINDS.items() if key(name) == own.role), None)
    # Maps for other games often give a plain piece of ground a name such as "platform" or "gate".
    if kind and kind in _MAY_BE_GROUND and collides and not own.class_name:
        declared = kind.links() or settings_of(kind)
        return kind if any(name in own.properties for name in declared) else None
    return kind


def still_ledge(item: MapObject, collides: bool, solids: ShapeMaker) -> list[Shape]:
    """A platform with no path is what most games mean by the word."""
    is_solid = item.outline.properties.flag("one_way") is False
    shapes = solids.of_object(item, Kind.SOLID if is_solid else Kind.ONE_WAY)
    # A line outside the colliding layers is more likely a route than a ledge.
    if not (shapes and (item.outline.closed or collides)):
        raise UserError(_NO_SIZE)
    return shapes


def make_object(
    item: MapObject, kind: type[LevelObject], links: Mapping[str, MapObject], solids: ShapeMaker
) -> LevelObject:
    """Each kind declares its properties, so this works for any kind."""
    own = item.outline.properties
    values: dict[str, Any] = {
        name: own.read(_as_written(name, kind, own), about)
        for name, about in settings_of(kind).items()
    }
    for name, target in links.items():
        values[name] = Link(target.outline.points, target.outline.closed)
    has_outline = kind.has_outline and not item.outline.is_flat
    outline = solids.of_object(item, Kind.SOLID) if has_outline else []
    if kind is Platform and not outline:
        raise UserError(_NO_SIZE)
    return kind(_box(item, kind), outline=tuple(outline), **values)


def _as_written(name: str, kind: type[LevelObject], own: Properties) -> str:
    """Older maps say `height` for `throw`. It was renamed because plain pytmx refuses it."""
    if name == "throw" and issubclass(kind, Spring | Critter) and "height" not in settings_of(kind):
        return [name, *(each for each in own.written() if each in ("throw", "height"))][-1]
    return name


def _box(item: MapObject, kind: type[LevelObject]) -> Box:
    """A point becomes one tile: centred on it if the object floats, or else standing on it."""
    box = item.box
    x, y = box.feet
    if box.right - box.left < 1:
        box = box._replace(left=x - TILE / 2, right=x + TILE / 2)
    if box.bottom - box.top < 1:
        bottom = y + TILE / 2 if kind.floats else y
        box = box._replace(top=bottom - TILE, bottom=bottom)
    return box


def links_of(
    item: MapObject, kind: type[LevelObject], by_id: Mapping[int, MapObject]
) -> dict[str, MapObject]:
    """The objects that its properties point to. Tiled writes 0 for none."""
    targets = {}
    for name in kind.links():
        reference = as_number(item.outline.properties.get(name) or "0")
        if reference is None or not reference.is_integer():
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
