"""Have pytmx read a map, and turn its answer into plain data in world pixels."""

import gc
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from xml.etree.ElementTree import Element

from pytmx import TiledMap, TiledTileLayer
from pytmx.pytmx import parse_properties

from game.sim.errors import UserError, blame
from game.sim.shapes import Point
from game.sim.units import TILE
from game.tiled.affine import Affine
from game.tiled.guess.releases import TODAY
from game.tiled.images import Images
from game.tiled.model import Frame, Layer, Map, MapObject, Tile, first_cell
from game.tiled.normalize.cells import MAX_MAP_CELLS, fit_cells
from game.tiled.normalize.includes import Includes
from game.tiled.normalize.reading import (
    Sources,
    colour,
    locate_image,
    number,
    opacity_of,
    to_gid,
    whole,
)
from game.tiled.notices import MapNotices
from game.tiled.outlines import Outlines
from game.tiled.project import class_defaults
from game.tiled.properties import Properties, key
from game.tiled.tiles import Tiles, within_limit

MAX_LAYERS = 1_000
MAX_OBJECTS = 50_000
MAX_GROUP_DEPTH = 32
_MAX_PARALLAX = 100.0

_Nesting = list[Element]  # the groups that a layer is in, outermost first, and then the layer


def load_map(
    path: str | PathLike[str], sources: Sources | None = None, release: int = TODAY
) -> Map:
    path = Path(path)
    with blame(path), collection_paused():
        return _Reader(path, sources or Sources(), release).read()


class _TiledMap(TiledMap):  # type: ignore[misc]
    """Keeps Tiled's own gids. Plain pytmx would give the tiles new numbers."""

    def __init__(self) -> None:
        super().__init__(allow_duplicate_names=True)
        # pytmx asks this for every cell, and a map has few different tiles.
        self.register_gid_check_flags = cache(to_gid)
        self.register_gid = int


@contextmanager
def collection_paused() -> Iterator[None]:
    """Pause the garbage collector, for work that makes many objects and keeps nearly all."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Reader:
    def __init__(self, path: Path, sources: Sources, release: int) -> None:
        self._path = path
        self._root = root = sources.xml(path, "map")
        self._nestings = _checked_nestings(root)
        self._grid = width, height = whole(root, "tilewidth", 1), whole(root, "tileheight", 1)
        self._area = fit_cells(
            root, [nesting[-1] for nesting in self._nestings if nesting[-1].tag == "layer"]
        )
        self._scale = TILE / height
        # An infinite map can begin anywhere, and ours begins at zero.
        self._corner = self._area.left * width, self._area.top * height

        self._parsed = parsed = _TiledMap()
        self._notices = notices = MapNotices()
        self._includes = includes = Includes(parsed, sources, notices)
        for node in root.findall("tileset"):
            includes.add_tileset(node, path, whole(node, "firstgid", 1, 1))
        self._images = Images(sources)
        self._outlines = Outlines(class_defaults(path, sources, notices, release), release)
        self._tiles = Tiles(
            parsed.tile_properties, includes.tilesets, self._grid, self._images, self._outlines
        )

    def read(self) -> Map:
        root = self._root
        columns, rows = self._area.size
        cell_width = self._grid[0] * TILE / self._grid[1]
        if not 1 <= cell_width <= TILE * MAX_MAP_CELLS / (columns * rows):
            raise UserError("the tiles are too wide or narrow for their height and the map's size.")
        background = root.get("backgroundcolor")
        return Map(
            self._path,
            columns * cell_width,
            float(rows * TILE),
            self._scale,
            cell_width,
            root.get("renderorder", "right-down"),
            self._in_world(number(root, "parallaxoriginx"), number(root, "parallaxoriginy")),
            colour(background) if background else None,
            self._properties([root], "map"),
            list(map(self._layer, self._nestings)),
            self._corner,
            tuple(self._notices),
            self._outlines.release,
        )

    def _in_world(self, x: float, y: float) -> Point:
        left, top = self._corner
        return (x - left) * self._scale, (y - top) * self._scale

    def _properties(self, owners: _Nesting, use: str) -> Properties:
        defaults = [self._outlines.defaults(use, each.get("type", "")) for each in owners]
        return Properties(*defaults, *map(parse_properties, owners))

    def _layer(self, nesting: _Nesting) -> Layer:
        """A layer inherits its groups' offset, tint and so on. pytmx leaves that to its user."""
        node = nesting[-1]
        if node.tag == "imagelayer" and "offsetx" not in node.attrib:  # from before Tiled 0.15
            node.attrib.update(offsetx=node.get("x", "0"), offsety=node.get("y", "0"))
        x, y = (sum(number(each, name) for each in nesting) for name in ("offsetx", "offsety"))
        # Cells were moved to the corner already.
        offset = (x * self._scale, y * self._scale) if node.tag == "layer" else self._in_world(x, y)
        tints = [colour(each.get("tintcolor", "ffffff")) for each in nesting]
        red, green, blue, alpha = map(math.prod, zip(*tints, strict=True))
        layer = Layer(
            node.get("name", ""),
            node.get("id", ""),
            tuple(key(each.get("name", "")) for each in nesting),
            tuple(key(each.get("type", "")) for each in nesting),
            math.prod(map(opacity_of, nesting)),
            (red, green, blue, alpha),
            (_parallax(nesting, "parallaxx"), _parallax(nesting, "parallaxy")),
            offset,
            self._properties(nesting, "layer"),
        )
        to_world = Affine(self._scale, 0, 0, self._scale, *offset)
        if node.tag == "layer":
            return self._with_tiles(layer, node, to_world)
        if node.tag == "objectgroup":
            return self._with_objects(layer, node, to_world)
        return self._with_image(layer, node, to_world)

    def _with_tiles(self, layer: Layer, node: Element, to_world: Affine) -> Layer:
        node.attrib = {"width": str(self._area.width)}  # all that pytmx needs
        cells = TiledTileLayer(self._parsed, node).data
        gids = sorted(set().union(*cells) - {0})
        tiles = {gid: placed for gid in gids if (placed := self._tiles.in_cell(gid, to_world))}
        lost = [gid for gid in tiles if tiles[gid].tile.fault]
        fault = ""
        if lost:
            # A tile of unknown shape matters most.
            worst = max(lost, key=lambda gid: tiles[gid].tile.is_unknown)
            cell = self._area.move(first_cell(cells, worst)).topleft
            fault = f"{layer.label}, cell {cell}: {tiles[worst].tile.fault}"
        return replace(layer, cells=cells, tiles=tiles, fault=fault)

    def _with_objects(self, layer: Layer, node: Element, to_world: Affine) -> Layer:
        shapes = self._includes.objects(node, self._path, layer.label)
        if node.get("draworder", "topdown") == "topdown":
            shapes.sort(key=lambda shape: shape.y)
        objects = []
        for shape in shapes:
            with self._notices.leaving_out(layer.label, shape.label):
                placed = self._tiles.as_object(shape, to_world) if shape.gid else None
                outline = self._outlines.of(shape, to_world, placed)
                name = key(shape.name or "")
                objects.append(
                    MapObject(shape.id, name, shape.label, outline, placed, shape.opacity)
                )
                if placed and placed.tile.fault:
                    problem = f"{placed.tile.fault} It has no picture for now."
                    self._notices.add(layer.label, shape.label, problem)
        return replace(layer, objects=objects)

    def _with_image(self, layer: Layer, node: Element, to_world: Affine) -> Layer:
        repeats = number(node, "repeatx") != 0, number(node, "repeaty") != 0
        found = locate_image(node, self._path)
        if found is not None and found.get("source") and layer.opacity:
            with self._notices.leaving_out(layer.label, ""):
                image = self._images.get(found.attrib["source"], found.get("trans"))
                tile = Tile("its image", (Frame(image, 0),))
                placed = within_limit(tile, Affine().scaled(*image.size).then(to_world))
                return replace(layer, image=placed, repeats=repeats)
        return layer


def _checked_nestings(root: Element) -> list[_Nesting]:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise UserError(
            f"the map's orientation is {orientation}. Only orthogonal maps can be played:"
            " see Map > Map Properties > Orientation."
        )
    nestings = list(_nestings(root, []))
    if len(nestings) > MAX_LAYERS or len(root.findall(".//object")) > MAX_OBJECTS:
        raise UserError(
            f"the map is past the limit of {MAX_LAYERS:,} layers or {MAX_OBJECTS:,} objects."
        )
    return nestings


def _nestings(parent: Element, groups: _Nesting) -> Iterator[_Nesting]:
    """One for each layer, from the bottom layer up."""
    if len(groups) > MAX_GROUP_DEPTH:
        raise UserError(f"groups are nested too deeply. The limit is {MAX_GROUP_DEPTH}.")
    for node in parent:
        if node.tag == "group":
            yield from _nestings(node, [*groups, node])
        elif node.tag in ("layer", "objectgroup", "imagelayer"):
            yield [*groups, node]


def _parallax(nesting: _Nesting, name: str) -> float:
    value = math.prod(number(each, name, 1.0) for each in nesting)
    return min(max(value, -_MAX_PARALLAX), _MAX_PARALLAX)
