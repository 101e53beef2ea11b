"""Tilesets and templates, brought in from their own files."""

import os
import re
from pathlib import Path
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.normalize import cells
from game.tiled.normalize.objects import normalize_object, normalize_properties, object_label, role
from game.tiled.normalize.reading import Sources, beside, describe, element, number, whole
from game.tiled.notices import Notices

# A tileset that only a template uses is numbered from here on, in steps of this.
_SPARE_GIDS = 2**24


class Tilesets:
    def __init__(self, root: Element, path: Path, sources: Sources, notices: Notices) -> None:
        self._sources, self._notices = sources, notices
        self._first_gids: dict[str, int] = {}
        self._templates: dict[Path, Element] = {}
        self.plain: list[Element] = []
        for node in root.findall("tileset"):
            self._add(node, path, whole(node, "firstgid", 1, 1))

    def objects(
        self, nodes: list[Element], path: Path, where: str, tiles: bool = True
    ) -> list[Element]:
        """Those that can be read. `path` is their file. A tile's shapes have no `tiles`."""
        plain = []
        for node in nodes:
            with self._notices.leaving_out(where, object_label(node)):
                reference = node.get("template")
                template = self._template(beside(path, reference), tiles) if reference else None
                plain.append(normalize_object(node, template))
        return plain

    def _template(self, path: Path, tiles: bool) -> Element:
        """A template's object, with its tile renumbered for this map."""
        if path in self._templates:
            return self._templates[path]
        root = self._sources.xml(path, "template")
        node, tileset = root.find("object"), root.find("tileset")
        if node is None:
            raise UserError(f"the template {path.name} has no object. Save it again from Tiled.")
        gid = int(normalize_object(node).attrib["tile"])
        if gid and tileset is not None:
            if not tiles:  # Its tileset could be the one that is being read.
                return node
            known = self._first_gids.get(_identity(path, tileset))
            first = known or self._add(tileset, path, self._spare_gid())
            node.set("gid", str(gid - whole(tileset, "firstgid", 1, 1) + first))
        self._templates[path] = node
        return node

    def _spare_gid(self) -> int:
        last = max((int(each.attrib["firstgid"]) for each in self.plain), default=0)
        if last + 2 * _SPARE_GIDS > cells.TILE_NUMBER:
            raise UserError("templates use too many tilesets. Add those tilesets to the map.")
        return last + _SPARE_GIDS

    def _add(self, node: Element, path: Path, first_gid: int) -> int:
        source = node.get("source", "")
        self._first_gids[_identity(path, node)] = first_gid
        try:
            if source.startswith(":/"):  # Tiled's own marker tiles, which are not art.
                plain = element("tileset", built_in=1)
            elif source:
                path = beside(path, source)
                plain = _normalize_tileset(self._sources.xml(path, "tileset"), path, self)
            else:
                plain = _normalize_tileset(node, path, self)
        except UserError as error:
            # As in Tiled, a broken tileset does no harm until one of its tiles is used.
            plain = element("tileset", fault=error)
        plain.set("firstgid", str(first_gid))
        self.plain.append(plain)
        return first_gid


def _identity(path: Path, tileset: Element) -> str:
    return os.path.realpath(beside(path, tileset.get("source", "")))


def _normalize_tileset(node: Element, path: Path, tilesets: Tilesets) -> Element:
    sheet, offset = node.find("image"), node.find("tileoffset")
    least = 0 if sheet is None else 1
    plain = element(
        "tileset",
        name=node.get("name", ""),
        tilewidth=whole(node, "tilewidth", least),
        tileheight=whole(node, "tileheight", least),
        margin=whole(node, "margin", 0),
        spacing=whole(node, "spacing", 0),
        shift_x=0 if offset is None else number(offset, "x"),
        shift_y=0 if offset is None else number(offset, "y"),
        alignment=node.get("objectalignment", ""),
        fits_grid=int(node.get("tilerendersize") == "grid"),
        keeps_aspect=int(node.get("fillmode") == "preserve-aspect-fit"),
        **image_attributes(sheet, path),
    )
    for tile in node.findall("tile"):
        where = f"{describe(node)}, {describe(tile)}"
        shapes = tilesets.objects(tile.findall("objectgroup/object"), path, where, tiles=False)
        plain.append(_normalize_tile(tile, path, shapes))
    return plain


def _normalize_tile(node: Element, path: Path, shapes: list[Element]) -> Element:
    image = node.find("image")
    size = ("" if image is None else image.get(side, "") for side in ("width", "height"))
    plain = element(
        "tile",
        id=whole(node, "id", 0),
        type=role(node),
        part=" ".join(str(whole(node, name, 0)) for name in ("x", "y", "width", "height")),
        stated_size=" ".join(each if re.fullmatch("[0-9]{1,5}", each) else "0" for each in size),
        **image_attributes(image, path),
    )
    animation, group = Element("animation"), Element("objectgroup")
    for frame in node.findall("animation/frame"):
        tile, duration = whole(frame, "tileid", 0), whole(frame, "duration", 0)
        animation.append(element("frame", tileid=tile, duration=duration))
    group.extend(shapes)
    plain.extend([normalize_properties(node), animation, group])
    return plain


def image_attributes(image: Element | None, path: Path) -> dict[str, str]:
    """An <image> as attributes that pytmx passes on untouched: it would cut sheets wrongly."""
    if image is None:
        return {"picture": "", "clear_colour": ""}
    source, data = image.get("source"), image.findtext("data", "").strip()
    picture = str(beside(path, source)) if source else data and f"data:{data}"
    return {"picture": picture, "clear_colour": image.get("trans", "")}
