"""Have pytmx read a map, and turn its answer into plain data in world pixels."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import pytmx

from game.sim.errors import UserError, blame
from game.sim.units import TILE
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.groups import lines, number_of, product, tint, total
from game.tiled.images import Images
from game.tiled.model import (
    RELEASE,
    Frame,
    Layer,
    Map,
    MapObject,
    Outline,
    PlacedTile,
    Tile,
    first_cell,
)
from game.tiled.names import Properties, class_of, key, role_of
from game.tiled.normalize import normalize
from game.tiled.normalize.cells import MAX_MAP_CELLS, Area
from game.tiled.normalize.reading import Sources, colour, to_gid
from game.tiled.notices import Notices
from game.tiled.outlines import outline_of
from game.tiled.project import ClassDefaults, class_defaults
from game.tiled.tiles import Tiles

MAX_DRAWN_PIXELS = 64_000_000  # for one tile or image, at world scale


def load_map(
    path: str | PathLike[str], sources: Sources | None = None, release: int = RELEASE
) -> Map:
    path = Path(path)
    sources = sources or Sources()
    with blame(path), collection_paused():
        notices = Notices()
        root = sources.xml(path, "map")
        area = normalize(root, path, sources, notices)
        parsed = _TiledMap().parse_xml(root)
        classes = class_defaults(path, sources, notices, release)
        tiled = _Reader(parsed, area, Images(sources), classes, notices).read(path)
        return replace(tiled, release=release)


class _TiledMap(pytmx.TiledMap):  # type: ignore[misc]
    """pytmx's map, made quicker, and with two of its last steps switched off."""

    def __init__(self) -> None:
        super().__init__(allow_duplicate_names=True, invert_y=False)
        # pytmx asks this for every cell, and a map has few different tiles.
        register = super().register_gid_check_flags
        self.register_gid_check_flags = cache(lambda gid: register(to_gid(gid)))

    def reload_images(self) -> None:
        """Left to tiles.py: pytmx would cut sheets with margins wrongly, and knows no limits."""

    def get_tile_properties_by_gid(self, gid: int) -> None:
        """Or pytmx would put a tile's properties after its object's, where they could win."""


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
        self, parsed: Any, area: Area, images: Images, classes: ClassDefaults, notices: Notices
    ) -> None:
        self._parsed = parsed
        self._area = area
        self._images = images
        self._classes = classes
        self._notices = notices
        self._tiles = Tiles(parsed, images, classes)
        self._scale = TILE / parsed.tileheight
        # An infinite map can begin anywhere, and ours begins at zero.
        self._left = area.left * parsed.tilewidth
        self._top = area.top * parsed.tileheight

    def read(self, path: Path) -> Map:
        parsed = self._parsed
        scale = self._scale
        cell_width = parsed.tilewidth * TILE / parsed.tileheight
        if not 1 <= cell_width <= TILE * MAX_MAP_CELLS / (parsed.width * parsed.height):
            raise UserError("the tiles are too wide or narrow for their height and the map's size.")
        origin_x = number_of(parsed, "parallaxoriginx") - self._left
        origin_y = number_of(parsed, "parallaxoriginy") - self._top
        return Map(
            path,
            parsed.width * cell_width,
            float(parsed.height * TILE),
            scale,
            cell_width,
            parsed.renderorder,
            (origin_x * scale, origin_y * scale),
            colour(parsed.background_color) if parsed.background_color else None,
            self._properties([parsed], "map"),
            [self._layer(line) for line in lines(parsed)],
            (float(self._left), float(self._top)),
            tuple(self._notices),
        )

    def _properties(self, owners: list[Any], use: str) -> Properties:
        defaults = [self._classes.get((use, role_of(vars(each))), Properties()) for each in owners]
        return Properties(*defaults, *(each.properties for each in owners))

    def _layer(self, line: list[Any]) -> Layer:
        """`line` is the layer's groups, and then the layer."""
        source = line[-1]
        is_visible = all(int(each.visible) for each in line)
        shift_x = total(line, "shift_x")
        shift_y = total(line, "shift_y")
        if not isinstance(source, pytmx.TiledTileLayer):  # Its cells were moved already.
            shift_x -= self._left
            shift_y -= self._top
        layer = Layer(
            source.name or "",
            tuple(key(each.name or "") for each in line),
            tuple(role_of(vars(each)) for each in line),
            product(line, "opacity", 0, 1) if is_visible else 0.0,
            tint(line),
            (product(line, "parallaxx", -100, 100), product(line, "parallaxy", -100, 100)),
            (shift_x * self._scale, shift_y * self._scale),
            self._properties(line, "layer"),
        )
        to_world = Affine(self._scale, 0, 0, self._scale, *layer.offset)
        if isinstance(source, pytmx.TiledTileLayer):
            return self._with_tiles(layer, source, to_world)
        if isinstance(source, pytmx.TiledObjectGroup):
            return self._with_objects(layer, source, to_world)
        return self._with_image(layer, source, to_world)

    def _with_tiles(self, layer: Layer, source: Any, to_world: Affine) -> Layer:
        def by_flips_and_number(gid: int) -> tuple[object, int]:
            number, flips = self._tiles.number_and_flips(gid)
            return flips, number

        tiles = {}
        for gid in sorted(set().union(*source.data) - {0}, key=by_flips_and_number):
            placed = self._tiles.in_cell(gid)
            if placed:
                try:
                    tiles[gid] = _placed(placed, to_world)
                except UserError as error:
                    block = self._tiles.block(self._parsed.tiledgidmap[gid], error)
                    tiles[gid] = _placed(block, to_world)
        # A tile of unknown shape matters most.
        lost = sorted(
            (g for g in tiles if tiles[g].tile.fault), key=lambda g: not tiles[g].tile.guessed
        )
        fault = ""
        if lost:
            x, y = first_cell(source.data, lost[0])
            cell = x + self._area.left, y + self._area.top
            fault = f"{layer.label}, cell {cell}: {tiles[lost[0]].tile.fault}"
        stand_ins = {gid: tiles.pop(gid) for gid in lost}
        return replace(layer, cells=source.data, tiles=tiles, fault=fault, stand_ins=stand_ins)

    def _with_objects(self, layer: Layer, source: Any, to_world: Affine) -> Layer:
        shapes = sorted(source, key=lambda s: s.y) if source.draworder == "topdown" else source
        objects = []
        for shape in shapes:
            with self._notices.leaving_out(layer.label, shape.label):
                item = self._object(shape, to_world)
                objects.append(item)
                if item.stand_in:
                    problem = f"{item.stand_in.tile.fault} It has no picture for now."
                    self._notices.add(layer.label, item.label, problem)
        return replace(layer, objects=objects)

    def _with_image(self, layer: Layer, source: Any, to_world: Affine) -> Layer:
        if source.source and layer.opacity:
            with self._notices.leaving_out(layer.label, ""):
                image = self._images.get(source.source, source.trans or "")
                tile = Tile("its image", (Frame(image, 0),))
                placed = _placed(PlacedTile(tile, Affine().scaled(*image.get_size())), to_world)
                across = int(number_of(source, "repeatx")) != 0
                down = int(number_of(source, "repeaty")) != 0
                return replace(layer, image=placed, repeats=(across, down))
        return layer

    def _object(self, shape: Any, to_world: Affine) -> MapObject:
        name = key(shape.name or "")
        placed = self._tiles.as_object(shape)
        if placed:
            placed = _placed(placed, to_world)
            class_name = class_of(vars(shape)) or placed.tile.class_name
            role = key(class_name)
            defaults = self._classes.get(("object", role), Properties())
            properties = Properties(defaults, placed.tile.properties, shape.properties)
            corners = placed.place.apply(UNIT_SQUARE)
            outline = Outline(corners, True, role or name, properties, class_name)
        else:
            outline = outline_of(shape, to_world, self._classes)
        opacity = product([shape], "opacity", 0, 1) if shape.visible else 0.0
        placed, stand_in = (None, placed) if placed and placed.tile.fault else (placed, None)
        return MapObject(shape.id, name, shape.label, outline, placed, opacity, stand_in)


def _placed(placed: PlacedTile, to_world: Affine) -> PlacedTile:
    place = placed.place.then(to_world)
    left, top, right, bottom = place.box
    if (right - left + 1) * (bottom - top + 1) > MAX_DRAWN_PIXELS:
        raise UserError(
            f"{placed.tile.label} is drawn too large. The limit is {MAX_DRAWN_PIXELS:,} px."
        )
    return PlacedTile(placed.tile, place)
