"""Have pytmx parse a mended map, and turn its answer into plain data in world pixels."""

from array import array
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytmx

from game.errors import UserError, blame
from game.sim.units import TILE
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.images import Images
from game.tiled.mend import mend
from game.tiled.mend.cells import MAX_MAP_CELLS
from game.tiled.mend.reading import Sources, colour
from game.tiled.model import Frame, Layer, Map, MapObject, Outline, Stamp, Tile
from game.tiled.outlines import outline_of, own_properties
from game.tiled.tiles import Tiles

MAX_DRAWN_PIXELS = 64_000_000  # for one tile or image, at world scale


def load_map(path: Path, sources: Sources | None = None) -> Map:
    sources = sources or Sources()
    with blame(path):
        parsed = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False)
        parsed.parse_xml(mend(path, sources))
        return _Reader(parsed, Images(sources)).read(path)


class _Reader:
    def __init__(self, parsed: Any, images: Images) -> None:
        self._parsed, self._images = parsed, images
        self._tiles = Tiles(parsed, images)
        self._scale = TILE / parsed.tileheight

    def read(self, path: Path) -> Map:
        parsed, scale = self._parsed, self._scale
        cell_width = parsed.tilewidth * TILE / parsed.tileheight
        if not 1 <= cell_width <= TILE * MAX_MAP_CELLS / (parsed.width * parsed.height):
            raise UserError("the tiles are too wide or narrow for their height and the map's size.")
        # The collision shapes of tiles turn up among the layers too, but have no order.
        layers = [layer for layer in parsed.layers if hasattr(layer, "order")]
        return Map(
            path,
            parsed.width * cell_width,
            float(parsed.height * TILE),
            scale,
            cell_width,
            parsed.renderorder,
            (float(parsed.origin_x) * scale, float(parsed.origin_y) * scale),
            colour(parsed.backdrop) if parsed.backdrop else None,
            own_properties(parsed.properties),
            [self._layer(layer) for layer in sorted(layers, key=lambda each: int(each.order))],
        )

    def _layer(self, source: Any) -> Layer:
        red, green, blue, alpha = map(float, source.tint.split())
        layer = Layer(
            source.name,
            tuple(source.names.split("\n")),
            tuple(source.roles.split("\n")),
            float(source.strength),
            (red, green, blue, alpha),
            (float(source.parallax_x), float(source.parallax_y)),
            (float(source.shift_x) * self._scale, float(source.shift_y) * self._scale),
            own_properties(source.properties),
        )
        to_world = Affine(self._scale, 0, 0, self._scale, *layer.offset)
        if isinstance(source, pytmx.TiledTileLayer):
            cells = [array("I", row) for row in source.data]
            return replace(layer, cells=cells, stamps=self._stamps(source, to_world))
        if isinstance(source, pytmx.TiledObjectGroup):
            shapes = sorted(source, key=lambda s: s.y) if source.draworder == "topdown" else source
            return replace(layer, objects=[self._object(shape, to_world) for shape in shapes])
        if not (source.picture and layer.opacity):
            return layer
        image = self._images.get(source.picture, source.clear_colour)
        tile = Tile(f"layer {source.name!r}", (Frame(image, 0),))
        stamp = _placed(Stamp(tile, Affine().scaled(*image.get_size())), to_world)
        return replace(layer, image=stamp, repeats=(source.repeatx != "0", source.repeaty != "0"))

    def _stamps(self, source: Any, to_world: Affine) -> dict[int, Stamp]:
        stamps = {}
        for key in sorted(set().union(*source.data) - {0}):
            try:
                if stamp := self._tiles.in_cell(key):
                    stamps[key] = _placed(stamp, to_world)
            except UserError as error:
                y, row = next((y, row) for y, row in enumerate(source.data) if key in row)
                cell = row.index(key) + int(source.left), y + int(source.top)
                raise UserError(f"layer {source.name!r}, cell {cell}: {error}") from None
        return stamps

    def _object(self, shape: Any, to_world: Affine) -> MapObject:
        label = f"object {shape.id}" + (f" {shape.name!r}" if shape.name else "")
        opacity = min(max(shape.opacity, 0.0), 1.0)
        with blame(label):
            stamp = self._tiles.as_object(shape) if shape.gid else None
            if stamp is None:
                outline = outline_of(shape, to_world)
                return MapObject(shape.id, label, outline, None, opacity, bool(shape.type))
            stamp = _placed(stamp, to_world)
        role = shape.type or stamp.tile.role or shape.name.strip().lower()
        properties = {**stamp.tile.properties, **own_properties(shape.properties)}
        outline = Outline(stamp.place.apply(UNIT_SQUARE), True, role, properties)
        return MapObject(
            shape.id, label, outline, stamp, opacity, bool(shape.type or stamp.tile.role)
        )


def _placed(stamp: Stamp, to_world: Affine) -> Stamp:
    place = stamp.place.then(to_world)
    left, top, right, bottom = place.box
    if (right - left + 1) * (bottom - top + 1) > MAX_DRAWN_PIXELS:
        raise UserError(
            f"{stamp.tile.label} is drawn too large. The limit is {MAX_DRAWN_PIXELS:,} px."
        )
    return Stamp(stamp.tile, place)
