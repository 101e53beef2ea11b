"""pytmx cannot read an infinite map, so its chunks are joined into layers of one size."""

import base64
import struct
from array import array
from collections.abc import Iterable
from itertools import chain
from xml.etree.ElementTree import Element

from pytmx.pytmx import unpack_gids

from game.tiled.normalize.cells import Area, Patch, check_size, stated_area
from game.tiled.normalize.reading import number

_CHUNK = 16  # Tiled sizes an infinite map in chunks of this many cells.


def join_chunks(root: Element, patches: dict[Element, list[Patch]]) -> Area:
    """Returns the map's area. Any layer that does not just fill it is padded or cut to fit."""
    area = stated_area(root)
    if number(root, "infinite"):
        area = _painted_area(chain(*patches.values())) or area
        check_size(area, len(patches))
    for layer, own in patches.items():
        is_ordinary = len(own) == 1 and own[0].node.tag == "data" and own[0].area == area
        if not is_ordinary:
            layer[:] = [*layer.findall("properties"), _joined(own, area)]
    for node in (root, *patches):
        node.set("width", str(area.width))
        node.set("height", str(area.height))
    return area


def _gids(patch: Patch) -> "array[int]":
    return array("I", unpack_gids(patch.node.text, patch.node.get("encoding")))


def _painted_area(patches: Iterable[Patch]) -> Area | None:
    """The whole chunks around all that is painted, which is how Tiled sizes an infinite map."""
    columns = set()
    rows = set()
    for patch in patches:
        left, top, width, _ = patch.area
        for index, gid in enumerate(_gids(patch)):
            if gid:
                columns.add((left + index % width) // _CHUNK)
                rows.add((top + index // width) // _CHUNK)
    if not columns:
        return None
    across = max(columns) - min(columns) + 1
    down = max(rows) - min(rows) + 1
    return Area(min(columns) * _CHUNK, min(rows) * _CHUNK, across * _CHUNK, down * _CHUNK)


def _joined(patches: list[Patch], whole_map: Area) -> Element:
    cells = array("I", [0]) * whole_map.cells
    for patch in patches:
        gids = _gids(patch)
        shared = _overlap(patch.area, whole_map)
        for y in range(shared.top, shared.top + shared.height):
            source = _index(patch.area, shared.left, y)
            target = _index(whole_map, shared.left, y)
            cells[target : target + shared.width] = gids[source : source + shared.width]
    data = Element("data", encoding="base64")
    data.text = base64.b64encode(struct.pack(f"<{len(cells)}I", *cells)).decode()
    return data


def _overlap(one: Area, other: Area) -> Area:
    left = max(one.left, other.left)
    top = max(one.top, other.top)
    right = min(one.left + one.width, other.left + other.width)
    bottom = min(one.top + one.height, other.top + other.height)
    return Area(left, top, max(right - left, 0), max(bottom - top, 0))


def _index(area: Area, x: int, y: int) -> int:
    return (y - area.top) * area.width + x - area.left
