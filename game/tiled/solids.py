"""The collision shapes of tiles and objects."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise

from game.sim.errors import UserError
from game.sim.polygons import cut_polygon
from game.sim.setting import Setting
from game.sim.shapes import Box, Kind, Point, Shape
from game.sim.units import TILE
from game.tiled.model import Layer, MapObject, Outline, PlacedTile, Use
from game.tiled.properties import Properties, key

KINDS = {key(kind): kind for kind in (Kind.ONE_WAY, Kind.HAZARD, Kind.DEADLY)}
ROLES = {*KINDS, "solid"}  # Any other role is only a description.
_FRICTION = Setting(1.0, "", "Scales stopping and turning.", limits=(0, 100))
_LINE = 1.0  # how thick a polyline is


class ShapeMaker:
    """Makes the shapes that collide at one `Use`. They inherit their layer's kind and friction.

    `warn` is called with the label of a tile or an object, and with its problem.
    """

    def __init__(
        self,
        use: Use,
        layer: Layer | None,
        warn: Callable[[str, str], None] = lambda *_: None,
    ) -> None:
        self._use = use
        self._warn = warn
        self._inherited = Properties()
        if layer:
            kinds = dict.fromkeys(KINDS.keys() & (layer.roles + layer.names), "true")
            friction = str(self._friction(layer.properties, ""))
            self._inherited = Properties(kinds, layer.properties, {"friction": friction})

    def of_cells(self, layer: Layer, cell_width: float) -> Iterator[Shape]:
        by_gid = {gid: self.of_tile(placed) for gid, placed in layer.tiles.items()}
        # Most tiles are plain blocks. Treating a run of them as one keeps a large map quick.
        blocks = {gid: _as_block(shapes, cell_width) or gid for gid, shapes in by_gid.items()}
        for y, row in enumerate(layer.cells):
            if not any(row):
                continue
            x = 0
            for like, group in groupby(row, blocks.get):
                run = len(list(group))
                if isinstance(like, Shape):
                    left = like.left + x * cell_width
                    right = like.right + (x + run - 1) * cell_width
                    box = Box(left, like.tops[0] + y * TILE, right, like.bottoms[0] + y * TILE)
                    yield Shape.from_box(box, like.kind, like.friction)
                elif like:
                    for column in range(x, x + run):
                        yield from (s.moved(column * cell_width, y * TILE) for s in by_gid[like])
                x += run

    def of_object(self, item: MapObject, kind: Kind | None = None) -> list[Shape]:
        """`kind` is for an object whose own class decides what all of its shapes are."""
        shapes = self.of_tile(item.tile, item) if item.tile else self._cut(item.outline, item.label)
        return [each._replace(kind=kind) for each in shapes] if kind else shapes

    def of_tile(self, placed: PlacedTile, item: MapObject | None = None) -> list[Shape]:
        """`item` is the tile object, or None for a tile in a cell."""
        tile = placed.tile
        outer = item.outline.properties if item else {}
        shapes = []
        for each in tile.shapes:
            role = each.role if each.role in ROLES else tile.role
            outline = each._replace(
                points=placed.place.apply(each.points),
                role=item.outline.role if item and item.outline.role in KINDS else role,
                properties=Properties(outer, tile.properties, each.properties),
            )
            shapes += self._cut(outline, (item or tile).label)
        return shapes

    def _cut(self, outline: Outline, label: str) -> list[Shape]:
        if outline.needs > self._use:
            return []
        merged = Properties(self._inherited, outline.properties)
        kind = outline.kind or kind_of_outline(outline.role, merged)
        friction = self._friction(merged, label)
        return [shape for each in _polygons(outline) for shape in cut_polygon(each, kind, friction)]

    def _friction(self, own: Properties, label: str) -> float:
        try:
            return float(own.read("friction", _FRICTION))
        except UserError as error:
            self._warn(label, f"{error} The friction is 1 for now.")
            return 1.0


def as_used(shapes: Iterable[Shape], use: Use) -> Iterable[Shape]:
    if use is not Use.ONE_WAY:
        return shapes
    return (s._replace(kind=Kind.ONE_WAY) if s.kind is Kind.SOLID else s for s in shapes)


def kind_of_outline(role: str, own: Properties) -> Kind:
    """By its class, or else by a bool of the same name."""
    flagged = (kind for name, kind in KINDS.items() if own.flag(name))
    return KINDS.get(role) or next(flagged, Kind.SOLID)


def _polygons(outline: Outline) -> list[list[Point]]:
    """A closed outline is one polygon. A line is a thin polygon for each segment."""
    points = outline.points
    if outline.is_flat:
        points = [min(points), max(points)]
    elif outline.closed:
        return [points]
    return [
        [(x0, y0), (x1, y1), (x1, y1 + _LINE), (x0, y0 + _LINE)]
        if abs(x1 - x0) >= _LINE
        else [(x0, y0), (x0 + _LINE, y0), (x0 + _LINE, y1), (x0, y1)]
        for (x0, y0), (x1, y1) in pairwise(points)
    ]


def _as_block(shapes: list[Shape], cell_width: float) -> Shape | None:
    match shapes:
        case [shape] if shape.is_box and abs(shape.right - shape.left - cell_width) < 1e-3:
            return shape
    return None
