"""The collision shapes of tiles and objects."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, pairwise

from game.sim.errors import UserError
from game.sim.polygons import cut_polygon
from game.sim.setting import Setting
from game.sim.shapes import Box, Kind, Shape
from game.sim.units import TILE
from game.tiled import properties
from game.tiled.model import Layer, MapObject, Outline, Use
from game.tiled.names import Properties, key

Warn = Callable[[str], None]

MAX_SHAPES = 200_000

KINDS = {key(kind): kind for kind in (Kind.ONE_WAY, Kind.HAZARD, Kind.DEADLY)}
_FRICTION = Setting(1.0, "", "Scales stopping and turning.", limits=(0, 100))
_LINE = 1.0  # how thick a polyline is


def layer_defaults(layer: Layer, warn: Warn) -> Properties:
    """What a layer hands down to its shapes."""
    kinds = {name: True for name in KINDS if name in layer.roles + layer.names}
    return Properties(kinds, layer.properties, {"friction": _friction(layer.properties, warn)})


def tile_shapes(
    layer: Layer,
    use: Use,
    cell_width: float,
    inherited: Properties,
    warn: Callable[[str, str], None],
) -> Iterator[Shape]:
    by_gid = {
        gid: shapes_of(in_use(placed.outlines, use), inherited, partial(warn, placed.tile.label))
        for gid, placed in layer.tiles.items()
    }
    # Most tiles are plain blocks. Treating a run of them as one keeps a large map quick to load.
    blocks = {gid: _as_block(shapes, cell_width) or gid for gid, shapes in by_gid.items()}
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
                    yield from (s.moved(column * cell_width, y * TILE) for s in by_gid[like])
            x += run


def in_use(outlines: Iterable[Outline], use: Use) -> list[Outline]:
    return [each for each in outlines if each.needs <= use]


def _as_block(shapes: list[Shape], cell_width: float) -> tuple[Box, Kind, float] | None:
    match shapes:
        case [shape] if shape.is_box and abs(shape.right - shape.left - cell_width) < 1e-3:
            return shape.box, shape.kind, shape.friction
    return None


def object_shapes(
    item: MapObject, inherited: Properties, warn: Warn, kind: Kind | None = None, use: Use = Use.ALL
) -> list[Shape]:
    """Its shapes; `kind` is for an object whose own class decides what all of them are."""
    own = item.outline
    if item.tile is None:
        return shapes_of(in_use([own], use), inherited, warn, kind)
    outlines = in_use(item.tile.outlines, use)
    if own.role in KINDS:
        outlines = [each._replace(role=own.role) for each in outlines]
    return shapes_of(outlines, Properties(inherited, own.properties), warn, kind)


def _friction(own: Properties, warn: Warn) -> float:
    try:
        return float(properties.read(own, "friction", _FRICTION))
    except UserError as error:
        warn(f"{error} The friction is 1 for now.")
        return 1.0


def kind_of_outline(role: str, own: Properties) -> Kind:
    """By its class, or else by a bool of the same name."""
    flagged = (kind for name, kind in KINDS.items() if properties.as_flag(own.get(name)) is True)
    return KINDS.get(role) or next(flagged, Kind.SOLID)


def shapes_of(
    outlines: Iterable[Outline], inherited: Properties, warn: Warn, kind: Kind | None = None
) -> list[Shape]:
    shapes = []
    for outline in outlines:
        points = outline.points
        closed = outline.closed
        merged = Properties(inherited, outline.properties)
        own_kind = kind or outline.kind or kind_of_outline(outline.role, merged)
        friction = _friction(merged, warn)
        lines = [
            [(x0, y0), (x1, y1), (x1, y1 + _LINE), (x0, y0 + _LINE)]
            if abs(x1 - x0) >= _LINE
            else [(x0, y0), (x0 + _LINE, y0), (x0 + _LINE, y1), (x0, y1)]
            for (x0, y0), (x1, y1) in ([] if closed else pairwise(points))
        ]
        for polygon in [points] if closed else lines:
            shapes += cut_polygon(polygon, own_kind, friction)
    return shapes
