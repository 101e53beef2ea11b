"""Tiled's JSON files as the XML that it would have saved, so that one reader serves both."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

# The fields that become elements, and their tags. A layer's is in its own field `type`.
_TAGS = {
    "tileset": "tileset",
    "tilesets": "tileset",
    "tileoffset": "tileoffset",
    "object": "object",
    "objects": "object",
    "objectgroup": "objectgroup",
    "layers": "",
}
_MARKS = {"layers": "map", "object": "template", "tilewidth": "tileset"}


def as_xml(document: Any) -> Element:
    """Data of the wrong form raises AttributeError, LookupError or TypeError."""
    # Early versions did not say what a file holds.
    tag = next((tag for mark, tag in _MARKS.items() if mark in document), "json")
    return _convert(tag, document)


def _convert(tag: str, data: Any) -> Element:
    node = Element(tag, {name: _text(each) for name, each in data.items() if _is_plain(each)})
    if tag not in ("object", "tile"):
        node.attrib.pop("type", None)  # Elsewhere it tells the kind of element, and is no class.
    _add_properties(node, data.get("properties") or [])
    if data.get("image"):
        size = {side: _text(data.get("image" + side, 0)) for side in ("width", "height")}
        clear = _text(data.get("transparentcolor", ""))
        SubElement(node, "image", size, source=_text(data["image"]), trans=clear)
    for field, own_tag in _TAGS.items():
        value = data.get(field) or []
        for each in value if isinstance(value, list) else [value]:
            node.append(_convert(own_tag or each["type"].removeprefix("tile"), each))
    node.extend([_convert("tile", each) for each in _tiles(data)])
    if data.get("animation"):
        SubElement(node, "animation").extend([_convert("frame", f) for f in data["animation"]])
    if tag == "layer":
        cells = SubElement(node, "data", encoding=node.get("encoding") or "csv")
        cells.set("compression", node.get("compression", ""))
        cells.text = _cell_text(data)
        cells.extend([_convert("chunk", each) for each in data.get("chunks") or []])
    if tag == "chunk":
        node.text = _cell_text(data)
    for form in ("point", "ellipse", "capsule", "text"):
        if data.get(form):
            SubElement(node, form)
    for form in data.keys() & ("polygon", "polyline"):
        SubElement(node, form, points=" ".join(f"{at['x']},{at['y']}" for at in data[form]))
    return node


def _is_plain(value: object) -> bool:
    return isinstance(value, str | int | float)


def _text(value: object) -> str:
    """Without the letters that JSON can hold, and XML, fonts and file names cannot."""
    text = str(int(value) if isinstance(value, bool) else value)
    return text.encode(errors="replace").decode().replace("\0", "")


def _add_properties(owner: Element, listed: Any) -> None:
    if isinstance(listed, dict):  # before Tiled 1.2
        listed = [{"name": name, "value": value} for name, value in listed.items()]
    node = SubElement(owner, "properties")
    for each in listed:
        value = each.get("value")
        text = _text(value) if _is_plain(value) else ""
        SubElement(node, "property", name=_text(each["name"]), value=text)


def _tiles(tileset: Any) -> Any:
    tiles = tileset.get("tiles") or {}
    own = tileset.get("tileproperties") or {}
    if isinstance(tiles, list):
        return tiles
    # Before Tiled 1.2, tiles and their properties were two tables by id.
    return [{**tiles.get(id, {}), "id": id, "properties": own.get(id)} for id in {**tiles, **own}]


def _cell_text(holder: Any) -> str:
    cells = holder.get("data", "")
    return cells if isinstance(cells, str) else ",".join(map(str, cells))
