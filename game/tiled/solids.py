"""Which layers collide, and the collision shapes of their tiles and objects."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from game.sim.errors import UserError, blame
from game.sim.polygons import cut_polygon
from game.sim.setting import Setting
from game.sim.shapes import Box, Kind, Shape
from game.sim.units import TILE
from game.tiled import properties
from game.tiled.model import Layer, Map, MapObject, Outline, Properties

SOLID_NAMES = ("solid", "collision", "collisions", "terrain", "ground", "platforms", "walls")
MAX_SHAPES = 200_000

_KINDS = {kind.value: kind for kind in (Kind.ONE_WAY, Kind.HAZARD, Kind.DEADLY)}
_FRICTION = Setting(1.0, "", "Scales stopping and turning.", limits=(0, 100))
_LINE = 1.0  # how thick a polyline is


def colliding_layers(tiled: Map, named: Sequence[str]) -> list[Layer]:
    known = ", ".join(repr(layer.name) for layer in tiled.layers) or "none"
    for name in named:
        if not any(name.strip().lower() in layer.names for layer in tiled.layers):
            raise UserError(f"--solid {name}: there is no such layer. The layers are: {known}.")
    wanted = {*SOLID_NAMES, *(name.strip().lower() for name in named)}
    layers = [each for each in tiled.layers if "solid" in each.roles or wanted & set(each.names)]
    if not layers:
        raise UserError(
            f"no layer collides. The layers are: {known}.\n"
            "Name one with --solid LAYER, or give it the class solid in Tiled."
        )
    return layers


def tile_shapes(layer: Layer, cell_width: float) -> Iterator[Shape]:
    with blame(f"layer {layer.name!r}"):
        _friction(layer.properties)
    by_key = {}
    for key, placed in layer.tiles.items():
        with blame(placed.tile.label):
            by_key[key] = shapes_of(placed.outlines, layer.properties)
    # Most tiles are plain blocks. Treating a run of them as one keeps a large map quick to load.
    blocks = {key: _as_block(shapes, cell_width) or key for key, shapes in by_key.items()}
    for y, row in enumerate(layer.cells):
        x = 0
        for like, group in groupby(row, blocks.get):
            run = len(list(group))
            if isinstance(like, tuple):
                (left, top, right, bottom), kind, friction = like
                left, right = left + x * cell_width, right + (x + run - 1) * cell_width
                box = Box(left, top + y * TILE, right, bottom + y * TILE)
                yield Shape.from_box(box, kind, friction)
            elif like:
                for column in range(x, x + run):
                    yield from (s.moved(column * cell_width, y * TILE) for s in by_key[like])
            x += run


def _as_block(shapes: list[Shape], cell_width: float) -> tuple[Box, Kind, float] | None:
    match shapes:
        case [shape] if shape.is_box and abs(shape.right - shape.left - cell_width) < 1e-3:
            return shape.box, shape.kind, shape.friction
    return None


def object_shapes(item: MapObject, inherited: Properties, kind: Kind | None = None) -> list[Shape]:
    """Its shapes; `kind` is for an object whose own class decides what all of them are."""
    own = item.outline
    if item.tile is None:
        return shapes_of([own], inherited, kind)
    kind = kind or _KINDS.get(own.role)
    return shapes_of(item.tile.outlines, {**inherited, **own.properties}, kind)


def _friction(own: Properties) -> float:
    return float(properties.read(own, "friction", _FRICTION))


def shapes_of(
    outlines: Iterable[Outline], inherited: Properties, kind: Kind | None = None
) -> list[Shape]:
    shapes = []
    for points, closed, role, own in outlines:
        friction = _friction({**inherited, **own})
        lines = [
            [(x0, y0), (x1, y1), (x1, y1 + _LINE), (x0, y0 + _LINE)]
            if abs(x1 - x0) >= _LINE
            else [(x0, y0), (x0 + _LINE, y0), (x0 + _LINE, y1), (x0, y1)]
            for (x0, y0), (x1, y1) in ([] if closed else pairwise(points))
        ]
        for polygon in [points] if closed else lines:
            shapes += cut_polygon(polygon, kind or _KINDS.get(role, Kind.SOLID), friction)
    return shapes
