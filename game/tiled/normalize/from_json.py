"""Tiled's JSON files as the XML that it would have saved, so that one reader serves both."""

from typing import Any
from xml.etree.ElementTree import Element

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}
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
    node.append(_properties(data.get("properties") or []))
    if data.get("image"):
        colour = data.get("transparentcolor", "")
        size = {side: _text(data.get("image" + side, 0)) for side in ("width", "height")}
        node.append(Element("image", size, source=_text(data["image"]), trans=_text(colour)))
    for name in ("tileset", "tileoffset", "object", "objectgroup"):
        if data.get(name):
            node.append(_convert(name, data[name]))
    for name in ("tileset", "object"):
        node.extend([_convert(name, each) for each in data.get(name + "s") or []])
    node.extend([_convert("tile", each) for each in _tiles(data)])
    for layer in data.get("layers") or []:
        node.append(_convert(_LAYER_TAGS.get(layer["type"], "group"), layer))
    frames = data.get("animation")
    if frames:
        node.append(animation := Element("animation"))
        animation.extend([_convert("frame", each) for each in frames])
    if tag == "layer":
        node.append(_cells(data))
    node.extend([Element(f) for f in ("point", "ellipse", "capsule", "text") if data.get(f)])
    for form in ("polygon", "polyline"):
        if form in data:
            points = " ".join(f"{each['x']},{each['y']}" for each in data[form])
            node.append(Element(form, points=points))
    return node


def _is_plain(value: object) -> bool:
    return isinstance(value, str | int | float)


def _text(value: object) -> str:
    """Without the letters that JSON can hold, and XML, fonts and file names cannot."""
    text = str(int(value) if isinstance(value, bool) else value)
    return text.encode(errors="replace").decode().replace("\0", "")


def _properties(listed: Any) -> Element:
    if isinstance(listed, dict):  # before Tiled 1.2
        listed = [{"name": name, "value": value} for name, value in listed.items()]
    node = Element("properties")
    for each in listed:
        value = each.get("value")
        kind = {bool: "bool", int: "float", float: "float"}.get(type(value), "string")
        text = _text(value) if _is_plain(value) else ""
        node.append(Element("property", name=_text(each["name"]), type=kind, value=text))
    return node


def _tiles(tileset: Any) -> Any:
    tiles = tileset.get("tiles") or {}
    own = tileset.get("tileproperties") or {}
    if isinstance(tiles, list):
        return tiles
    # Before Tiled 1.2, tiles and their properties were two tables by id.
    return [{**tiles.get(id, {}), "id": id, "properties": own.get(id)} for id in {**tiles, **own}]


def _cells(layer: Any) -> Element:
    encoding = layer.get("encoding") or "csv"
    compression = layer.get("compression") or ""
    data = Element("data", encoding=_text(encoding), compression=_text(compression))
    data.text = _cell_text(layer)
    for each in layer.get("chunks") or []:
        data.append(chunk := _convert("chunk", each))
        chunk.text = _cell_text(each)
    return data


def _cell_text(holder: Any) -> str:
    cells = holder.get("data", "")
    return cells if isinstance(cells, str) else ",".join(map(str, cells))
