"""Have pytmx parse a normalized map, and turn its answer into plain data in world pixels."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import pytmx

from game.sim.errors import UserError, blame
from game.sim.units import TILE
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.images import Images
from game.tiled.model import Frame, Layer, Map, MapObject, Outline, PlacedTile, Tile, first_cell
from game.tiled.names import Properties, key
from game.tiled.normalize import normalize
from game.tiled.normalize.cells import MAX_MAP_CELLS, Rows
from game.tiled.normalize.reading import Sources, colour
from game.tiled.notices import Notices
from game.tiled.outlines import outline_of, own_properties
from game.tiled.project import ClassDefaults, class_defaults
from game.tiled.tiles import Tiles

MAX_DRAWN_PIXELS = 64_000_000  # for one tile or image, at world scale


def load_map(path: str | PathLike[str], sources: Sources | None = None) -> Map:
    path, sources = Path(path), sources or Sources()
    with blame(path), collection_paused():
        parsed, notices = pytmx.TiledMap(allow_duplicate_names=True, invert_y=False), Notices()
        document, cells = normalize(path, sources, notices)
        parsed.parse_xml(document)
        classes = class_defaults(path, sources, notices)
        return _Reader(parsed, cells, Images(sources), classes, notices).read(path)


@contextmanager
def collection_paused() -> Iterator[None]:
    """Loading keeps nearly all that it makes, which the collector would walk again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Reader:
    def __init__(
        self,
        parsed: Any,
        cells: dict[int, Rows],
        images: Images,
        classes: ClassDefaults,
        notices: Notices,
    ) -> None:
        self._parsed, self._cells, self._images = parsed, cells, images
        self._classes, self._notices = classes, notices
        self._tiles = Tiles(parsed, images, classes)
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
            self._properties(parsed.role, parsed.properties),
            [self._layer(layer) for layer in sorted(layers, key=lambda each: int(each.order))],
            (float(parsed.left), float(parsed.top)),
            tuple(self._notices),
        )

    def _properties(self, roles: str, own: dict[str, Any]) -> Properties:
        defaults = (self._classes[role] for role in roles.split("\n") if role in self._classes)
        return Properties(*defaults, own_properties(own))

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
            self._properties(source.roles, source.properties),
        )
        to_world = Affine(self._scale, 0, 0, self._scale, *layer.offset)
        if isinstance(source, pytmx.TiledTileLayer):
            return self._with_tiles(layer, source, to_world)
        if isinstance(source, pytmx.TiledObjectGroup):
            shapes = sorted(source, key=lambda s: s.y) if source.draworder == "topdown" else source
            objects = []
            for shape in shapes:
                with self._notices.leaving_out(layer.label, shape.label):
                    objects.append(item := self._object(shape, to_world))
                    if item.stand_in:
                        problem = f"{item.stand_in.tile.fault} It has no picture for now."
                        self._notices.add(layer.label, item.label, problem)
            return replace(layer, objects=objects)
        if source.picture and layer.opacity:
            with self._notices.leaving_out(layer.label, ""):
                image = self._images.get(source.picture, source.clear_colour)
                tile = Tile("its image", (Frame(image, 0),))
                placed = _placed(PlacedTile(tile, Affine().scaled(*image.get_size())), to_world)
                repeats = source.repeatx != "0", source.repeaty != "0"
                return replace(layer, image=placed, repeats=repeats)
        return layer

    def _with_tiles(self, layer: Layer, source: Any, to_world: Affine) -> Layer:
        cells, tiles, fault = self._cells[int(source.order)], {}, ""
        for gid in sorted(set().union(*cells) - {0}):
            if placed := self._tiles.in_cell(gid):
                try:
                    tiles[gid] = _placed(placed, to_world)
                except UserError as error:
                    tiles[gid] = _placed(self._tiles.block(gid, error), to_world)
        # A tile of unknown shape matters most.
        lost = sorted(
            (g for g in tiles if tiles[g].tile.fault), key=lambda g: not tiles[g].tile.guessed
        )
        if lost:
            x, y = first_cell(cells, lost[0])
            cell = x + int(source.left), y + int(source.top)
            fault = f"{layer.label}, cell {cell}: {tiles[lost[0]].tile.fault}"
        stand_ins = {gid: tiles.pop(gid) for gid in lost}
        return replace(layer, cells=cells, tiles=tiles, fault=fault, stand_ins=stand_ins)

    def _object(self, shape: Any, to_world: Affine) -> MapObject:
        name, role = key(shape.name), shape.type
        if placed := self._tiles.as_object(shape):
            placed = _placed(placed, to_world)
            role, own = role or placed.tile.role, own_properties(shape.properties)
            properties = Properties(self._classes.get(role, {}), placed.tile.properties, own)
            outline = Outline(placed.place.apply(UNIT_SQUARE), True, role or name, properties)
        else:
            outline = outline_of(shape, to_world, self._classes)
        opacity = min(max(shape.opacity, 0.0), 1.0)
        placed, stand_in = (None, placed) if placed and placed.tile.fault else (placed, None)
        return MapObject(
            shape.id, name, shape.label, outline, placed, opacity, bool(role), stand_in
        )


def _placed(placed: PlacedTile, to_world: Affine) -> PlacedTile:
    place = placed.place.then(to_world)
    left, top, right, bottom = place.box
    if (right - left + 1) * (bottom - top + 1) > MAX_DRAWN_PIXELS:
        raise UserError(
            f"{placed.tile.label} is drawn too large. The limit is {MAX_DRAWN_PIXELS:,} px."
        )
    return PlacedTile(placed.tile, place)
