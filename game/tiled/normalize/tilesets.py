"""Puts each tileset into the map. pytmx reads only .tsx files, and stops at a missing one."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.normalize.objects import check_objects
from game.tiled.normalize.properties import rename_reserved
from game.tiled.normalize.reading import (
    TILE_NUMBER,
    Sources,
    beside,
    check_numbers,
    check_whole,
    describe,
    locate_image,
    rename,
    whole,
)
from game.tiled.normalize.templates import Templates
from game.tiled.notices import Notices

# A tileset that only a template uses is numbered from here on, in steps of this.
_SPARE_GIDS = 2**24


class Tilesets:
    def __init__(self, root: Element, path: Path, sources: Sources, notices: Notices) -> None:
        self._root = root
        self._path = path
        self._sources = sources
        self._notices = notices
        self._templates = Templates(sources)
        self._first_gids: dict[str, int] = {}
        self._highest = 0  # of all first gids

    def embed_all(self) -> None:
        listed = self._root.findall("tileset")
        self._root[:] = [child for child in self._root if child.tag != "tileset"]
        for node in listed:
            self._embed(node, self._path, whole(node, "firstgid", 1, 1))

    def first_gid_of(self, node: Element, path: Path) -> int:
        """For a template's tileset, which is added if the map does not have it."""
        identity = _identity(node, path)
        if identity not in self._first_gids:
            if self._highest + 2 * _SPARE_GIDS > TILE_NUMBER:
                raise UserError("templates use too many tilesets. Add those tilesets to the map.")
            self._embed(node, path, self._highest + _SPARE_GIDS)
        return self._first_gids[identity]

    def _embed(self, node: Element, path: Path, first_gid: int) -> None:
        self._first_gids[_identity(node, path)] = first_gid
        self._highest = max(self._highest, first_gid)
        try:
            tileset = self._read(node, path)
        except UserError as error:
            # As in Tiled, a broken tileset does no harm until one of its tiles is used.
            tileset = Element("tileset", fault=str(error))
        tileset.set("firstgid", str(first_gid))
        self._root.append(tileset)

    def _read(self, node: Element, path: Path) -> Element:
        source = node.get("source", "")
        if source.startswith(":/"):  # Tiled's own marker tiles, which are not art.
            return Element("tileset", built_in="1")
        if source:
            path = beside(path, source)
            node = self._sources.xml(path, "tileset")
        _check_sheet(node, path)
        for tile in node.findall("tile"):
            where = f"{describe(node)}, {describe(tile)}"
            for shapes in tile.findall("objectgroup"):
                shapes.attrib.clear()  # It is no layer, though pytmx takes it for one.
                check_objects(shapes, path, self._templates.fill_in, self._notices, where)
            _check_tile(tile, path)
        return node


def _identity(tileset: Element, path: Path) -> str:
    return os.path.realpath(beside(path, tileset.get("source", "")))


def _check_sheet(tileset: Element, path: Path) -> None:
    is_collection = tileset.find("image") is None
    check_whole(tileset, "tilewidth", "tileheight", least=0 if is_collection else 1)
    check_whole(tileset, "margin", "spacing")
    for offset in tileset.findall("tileoffset"):
        check_numbers(offset, "x", "y")
    locate_image(tileset, path)


def _check_tile(tile: Element, path: Path) -> None:
    check_whole(tile, "id", "x", "y", "width", "height")
    # pytmx would overwrite the size of its part of the image with the size of the whole.
    rename(tile, "width", "part_width")
    rename(tile, "height", "part_height")
    for frame in tile.findall("animation/frame"):
        check_whole(frame, "tileid", "duration")
    locate_image(tile, path)
    rename_reserved(tile)
