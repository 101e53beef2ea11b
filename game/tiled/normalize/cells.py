"""Makes each tile layer whole, within the limits, and the size of the map.

pytmx checks none of that, and cannot read the chunks of an infinite map.
"""

import base64
import io
import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from xml.etree.ElementTree import Element

from pygame import Rect

from game.sim.errors import UserError
from game.tiled.normalize.reading import MAX_NUMBER, describe, number, whole

MAX_MAP_CELLS = 1_000_000
MAX_LAYER_CELLS = 16_000_000  # for all layers together

_GID_BYTES = 4
_CHUNK = 16  # Tiled sizes an infinite map in chunks of this many cells.


_Patch = tuple[Rect, Element]  # a layer's <data>, or one <chunk> of an infinite map's
_Row = tuple[int, int, bytes]  # the column and the row of its first cell, and its packed gids


def fit_cells(root: Element, layers: list[Element]) -> Rect:
    """Returns the map's area. Each layer then holds one <data>, padded or cut to fill it."""
    patches = {layer: _patches(layer) for layer in layers}
    if sum(area.width * area.height for area, _ in chain(*patches.values())) > MAX_LAYER_CELLS:
        raise UserError(f"the layers are too large. The limit is {MAX_LAYER_CELLS:,} cells in all.")
    rows = {layer: list(_rows(layer, own)) for layer, own in patches.items()}
    painted = number(root, "infinite") and _painted_area(chain(*rows.values()))
    area = painted or Rect((0, 0), _size(root))
    cells = area.width * area.height
    if cells > MAX_MAP_CELLS or cells * len(layers) > MAX_LAYER_CELLS:
        raise UserError(
            f"the map is too large at {area.width}x{area.height} cells. The limit is"
            f" {MAX_MAP_CELLS:,} cells, and {MAX_LAYER_CELLS:,} over all tile layers."
        )
    for layer, own in rows.items():
        layer[:] = [*layer.findall("properties"), _joined(own, area)]
    return area


def _patches(layer: Element) -> list[_Patch]:
    data = layer.find("data")
    if data is None or not (len(data) or (data.text or "").strip()):
        return []
    patches = []
    for chunk in data.findall("chunk"):
        patches.append((_area(chunk), chunk))
        chunk.attrib = data.attrib.copy()  # how it is stored
    return patches or [(_area(layer), data)]


def _area(node: Element) -> Rect:
    corner = whole(node, "x", -MAX_NUMBER), whole(node, "y", -MAX_NUMBER)
    return Rect(corner, _size(node))


def _size(node: Element) -> tuple[int, int]:
    return whole(node, "width", 1), whole(node, "height", 1)


def _rows(layer: Element, patches: list[_Patch]) -> Iterator[_Row]:
    for (left, top, width, height), node in patches:
        packed = io.BytesIO(_packed(layer, node, width * height))
        for y in range(top, top + height):
            yield left, y, packed.read(width * _GID_BYTES)


def _packed(layer: Element, node: Element, needed: int) -> bytes:
    """The gids as Tiled packs them for base64, in whichever format they were stored."""
    encoding = node.get("encoding")
    compression = node.get("compression", "")
    if encoding not in (None, "csv", "base64") or compression not in ("", "zlib", "gzip"):
        name = "Zstandard" if compression == "zstd" else compression or encoding
        raise UserError(
            f"{describe(layer)} is stored as {name}, which cannot be read. In Tiled, set"
            " Map > Map Properties > Tile Layer Format to CSV or zlib, and save."
        )
    text = node.text or ""
    if not encoding:  # pytmx no longer reads the oldest format, with one <tile> for each cell.
        text = ",".join(tile.get("gid", "0") for tile in node.findall("tile"))
    with suppress(ValueError, zlib.error, struct.error):
        if encoding != "base64":
            words = text.strip().rstrip(",").split(",", needed)
            return struct.pack(f"<{needed}I", *map(cache(int), words))  # Few words differ.
        packed = base64.b64decode(text)
        if compression:  # pytmx would inflate without end. One cell too many is enough to tell.
            zlib_or_gzip = zlib.decompressobj(zlib.MAX_WBITS | 32)
            packed = zlib_or_gzip.decompress(packed, (needed + 1) * _GID_BYTES)
        if len(packed) // _GID_BYTES == needed:
            return packed
    raise UserError(
        f"{describe(layer)} has damaged cells, or too few or too many: its size needs {needed}."
        " Save it again from Tiled."
    )


def _painted_area(rows: Iterable[_Row]) -> Rect | None:
    """The whole chunks around all that is painted, which is how Tiled sizes an infinite map."""
    chunks = {
        (x - x % _CHUNK, y - y % _CHUNK, _CHUNK, _CHUNK)
        for left, y, packed in rows
        for x, gid in enumerate(array("I", packed), left)
        if gid
    }
    return Rect(chunks.pop()).unionall(list(chunks)) if chunks else None


def _joined(rows: list[_Row], area: Rect) -> Element:
    cells = array("I", [0]) * (area.width * area.height)
    for left, y, packed in rows:
        gids = array("I", packed)
        x, _, width, _ = area.clip(left, y, len(gids), 1)
        if width:
            start = (y - area.top) * area.width + x - area.left
            cells[start : start + width] = gids[x - left : x - left + width]
    data = Element("data", encoding="base64")
    data.text = base64.b64encode(cells).decode()
    return data
