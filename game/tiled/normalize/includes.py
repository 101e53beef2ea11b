"""Fetches the tilesets and templates that a map refers to.

pytmx reads only .tsx files, stops at a missing one, and does not read templates.
"""

import os
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pytmx import TiledMap, TiledObjectGroup, TiledTileset

from game.sim.errors import UserError
from game.tiled.normalize.objects import check_object, gid_of, label_of
from game.tiled.normalize.reading import (
    TILE_NUMBER,
    Sources,
    beside,
    check_whole,
    describe,
    keep_only,
    locate_image,
    number,
    whole,
)
from game.tiled.notices import MapNotices
from game.tiled.properties import key

# pytmx keeps a tile's custom properties in one dict with its attributes, so they get this in
# front. They are still found by their names, in which underscores do not count.
CUSTOM = "_"
# A tileset that only a template uses is numbered from here on, in steps of this.
_SPARE_GIDS = 2**24
_HOW_TO_CUT = "tilewidth", "tileheight", "margin", "spacing"
_HOW_TO_PLACE = "objectalignment", "tilerendersize", "fillmode"


class Includes:
    """In each method, `path` is the file that the element is written in."""

    def __init__(self, parsed: TiledMap, sources: Sources, notices: MapNotices) -> None:
        # By first gid. As in Tiled, a broken one does no harm until one of its tiles is used.
        self.tilesets: dict[int, TiledTileset | UserError | None] = {}
        self._parsed = parsed
        self._sources = sources
        self._notices = notices
        self._template = cache(self._read_template)
        self._first_gids: dict[str, int] = {}

    # Tilesets

    def add_tileset(self, node: Element, path: Path, first_gid: int) -> None:
        self._first_gids[_identity(node, path)] = first_gid
        try:
            self.tilesets.setdefault(first_gid, self._read_tileset(node, path, first_gid))
        except UserError as error:
            self.tilesets.setdefault(first_gid, error)

    def _read_tileset(self, node: Element, path: Path, first_gid: int) -> Any:
        source = node.get("source", "")
        if source.startswith(":/"):  # Tiled's own marker tiles, which are not art.
            return None
        if source:
            path = beside(path, source)
            node = self._sources.xml(path, "tileset")
        is_collection = locate_image(node, path) is None
        check_whole(node, "tilewidth", "tileheight", least=0 if is_collection else 1)
        check_whole(node, "margin", "spacing")
        for offset in node.findall("tileoffset"):
            number(offset, "x")
            number(offset, "y")
        for tile in node.iter("tile"):
            for shapes in tile.findall("objectgroup"):
                shapes[:] = self._checked(shapes, path, f"{describe(node)}, {describe(tile)}")
                keep_only(shapes)
            _check_tile(tile, path)
        keep_only(node, "name", *_HOW_TO_CUT, *_HOW_TO_PLACE)
        node.set("firstgid", str(first_gid))
        return TiledTileset(self._parsed, node)

    # Objects and their templates

    def objects(self, layer: Element, path: Path, where: str) -> Any:
        return TiledObjectGroup(self._parsed, self._checked(layer, path, where), None)

    def _checked(self, group: Element, path: Path, where: str) -> Element:
        """A broken object is left out, and does not stop pytmx."""
        kept = Element("objectgroup")
        for node in group.findall("object"):
            with self._notices.leaving_out(where, label_of(node)):
                template = node.get("template")
                if template:
                    _fill_in(node, self._template(beside(path, template)))
                check_object(node)
                kept.append(node)
        return kept

    def _read_template(self, path: Path) -> Element:
        """Its object, with its tile renumbered for this map."""
        root = self._sources.xml(path, "template")
        node = root.find("object")
        if node is None:
            raise UserError(f"the template {path.name} has no object. Save it again from Tiled.")
        gid = gid_of(node)
        tileset = root.find("tileset")
        if gid and tileset is not None:
            identity = _identity(tileset, path)
            if identity not in self._first_gids:
                first_gid = max(self._first_gids.values(), default=0) + _SPARE_GIDS
                if first_gid + _SPARE_GIDS > TILE_NUMBER:
                    raise UserError("templates use too many tilesets. Add them to the map.")
                self.add_tileset(tileset, path, first_gid)
            gid += self._first_gids[identity] - whole(tileset, "firstgid", 1, 1)
            node.set("gid", str(gid))
        return node


def _identity(tileset: Element, path: Path) -> str:
    return os.path.realpath(beside(path, tileset.get("source", "")))


def _check_tile(tile: Element, path: Path) -> None:
    check_whole(tile, "id", "x", "y", "width", "height")
    # pytmx would overwrite the size of its part of the image with the size of the whole.
    tile.attrib.update(part_width=tile.attrib["width"], part_height=tile.attrib["height"])
    keep_only(tile, "type", "id", "x", "y", "part_width", "part_height")
    for frame in tile.findall("animation/frame"):
        check_whole(frame, "tileid", "duration")
    locate_image(tile, path)
    for each in tile.findall("properties/property"):
        each.set("name", CUSTOM + each.get("name", ""))


def _fill_in(node: Element, template: Element) -> None:
    """Give an object everything of its template that the object does not override."""
    node.attrib = template.attrib | node.attrib
    own = {key(each.get("name", "")) for each in node.findall("properties/property")}
    inherited = Element("properties")
    for each in template.findall("properties/property"):
        if key(each.get("name", "")) not in own:
            inherited.append(each)
    forms = [child for child in template if child.tag != "properties"]
    node[:] = [inherited, *forms, *node]
