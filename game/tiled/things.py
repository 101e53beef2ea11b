"""From Tiled objects to the things that the rules know."""

from collections.abc import Mapping

from game.errors import UserError
from game.sim.shapes import Box, Kind, Shape
from game.sim.things import Thing, Track
from game.sim.units import TILE
from game.tiled import properties
from game.tiled.model import MapObject
from game.tiled.solids import object_shapes

_DANGERS = (Kind.HAZARD, Kind.DEADLY)
THING_KINDS = {
    kind.value: kind
    for kind in (
        Kind.GOAL,
        Kind.CHECKPOINT,
        Kind.GEM,
        Kind.SPRING,
        Kind.SIGN,
        Kind.PLATFORM,
        *_DANGERS,
    )
}

DEFAULT_SPEED = 60.0
DEFAULT_SPRING_HEIGHT = 192.0
# Only the pad at the foot of a spring's box throws, so it is not set off from well above.
_SPRING_PAD = TILE / 2


def make_thing(item: MapObject, by_id: Mapping[int, MapObject]) -> Thing:
    kind, own = THING_KINDS[item.outline.role], item.outline.properties
    box = _box(item, kind)
    shapes = [Shape.from_box(box, kind)]
    track = None
    if kind is Kind.PLATFORM:
        solid = Kind.ONE_WAY if properties.flag(own, "one_way") else Kind.SOLID
        shapes, track = object_shapes(item, {}, solid), _track(item, by_id)
        if not shapes:
            raise UserError("a platform needs a size. Draw it with the rectangle tool.")
        if track is None:
            raise UserError(
                "this platform has no path. Draw a polyline or polygon, and choose it in"
                " a property of the platform named path, of type object."
            )
    elif kind in _DANGERS:
        shapes, track = object_shapes(item, {}, kind) or shapes, _track(item, by_id)
    elif kind is Kind.SPRING:
        pad = box._replace(top=max(box.top, box.bottom - _SPRING_PAD))
        height = properties.number(own, "height", DEFAULT_SPRING_HEIGHT, 1, 10_000)
        return Thing(kind, box, (Shape.from_box(pad, kind),), height=height)
    text = properties.text(own, "text") if kind is Kind.SIGN else ""
    return Thing(kind, box, tuple(shapes), track, text=text)


def _box(item: MapObject, kind: Kind) -> Box:
    """A point stands for one tile: around it for what floats, and above it for what stands."""
    box = item.box
    x, y = box.feet
    if box.right - box.left < 1:
        box = box._replace(left=x - TILE / 2, right=x + TILE / 2)
    if box.bottom - box.top < 1:
        bottom = y + TILE / 2 if kind in (Kind.GEM, Kind.HAZARD) else y
        box = box._replace(top=bottom - TILE, bottom=bottom)
    return box


def path_of(item: MapObject, by_id: Mapping[int, MapObject]) -> MapObject | None:
    """The object that its `path` names. Tiled writes 0 for none."""
    if item.outline.role not in (Kind.PLATFORM, *_DANGERS):
        return None
    reference = item.outline.properties.get("path", 0.0)
    if not isinstance(reference, float):
        raise UserError(
            "the property path must be of type object. In Tiled, remove it, add it again"
            " as object, and choose a polyline or polygon."
        )
    if reference and int(reference) not in by_id:
        raise UserError(f"its path, object {reference:g}, is gone. Choose another.")
    return by_id[int(reference)] if reference else None


def _track(item: MapObject, by_id: Mapping[int, MapObject]) -> Track | None:
    if (path := path_of(item, by_id)) is None:
        return None
    points = path.outline.points
    if path is item or path.stamp or len({(round(x, 3), round(y, 3)) for x, y in points}) < 2:
        raise UserError(f"its path, {path.label}, must be a polyline or polygon with some length.")
    speed = properties.number(item.outline.properties, "speed", DEFAULT_SPEED, 0, 6000)
    return Track(points, speed, loop=path.outline.closed)
