"""Custom properties whose type or name pytmx cannot take."""

import math
from xml.etree.ElementTree import Element

# pytmx keeps a tile's custom properties in one dict with these, which describe the tile itself.
RESERVED_IN_TILES = {
    *("id", "type", "class", "x", "y", "part_width", "part_height"),
    *("source", "trans", "width", "height", "frames", "colliders"),
}


def rename_reserved(tile: Element) -> None:
    """The new name is found as the old one is, since underscores do not count: see names.py."""
    for each in tile.findall("properties/property"):
        if each.get("name") in RESERVED_IN_TILES:
            each.attrib["name"] += "_"


def simplify_types(root: Element) -> None:
    """pytmx stops at a class, a list or a bad number. Leave only floats, bools and strings."""
    for each in root.iter("property"):
        kind = each.get("type")
        value = each.get("value", each.text or "")
        if kind in ("int", "float", "object") and _is_number(value or "0"):
            kind = "float"
            value = value or "0"
        elif kind == "bool":
            value = "true" if value.lower() in ("true", "1") else "false"
        else:
            kind = "string"
        each.attrib = {"name": each.get("name", ""), "type": kind, "value": value}


def _is_number(text: str) -> bool:
    try:
        return math.isfinite(float(text))
    except ValueError:
        return False
