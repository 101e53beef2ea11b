"""Makes each tile layer whole, within the limits, and the size of the map.

pytmx checks none of that, and cannot read the chunks of an infinite map.
"""

import base64
import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from xml.etree.ElementTree import Element

from pygame import Rect
from pytmx.pytmx import unpack_gids

from game.sim.errors import UserError
from game.tiled.normalize.reading import MAX_NUMBER, describe, number, to_gid, whole

MAX_MAP_CELLS = 1_000_000
MAX_LAYER_CELLS = 16_000_000  # for all layers together

_GID_BYTES = 4
_CHUNK = 16  # Tiled sizes an infinite map in chunks of this many cells.


_Patch = tuple[Rect, Element]  # a layer's <data>, or one <chunk> of an infinite map's


def fit_cells(root: Element, layers: list[Element]) -> Rect:
    """Returns the map's area. Each layer then holds one <data>, padded or cut to fill it."""
    patches = {layer: _patches(layer) for layer in layers}
    every = list(chain(*patches.values()))
    if sum(area.width * area.height for area, _ in every) > MAX_LAYER_CELLS:
        raise UserError(f"the layers are too large. The limit is {MAX_LAYER_CELLS:,} cells in all.")
    for layer, own in patches.items():
        for area, node in own:
            _check_cells(layer, node, area.width * area.height)
    painted = number(root, "infinite") and _painted_area(every)
    area = painted or Rect((0, 0), _size(root))
    cells = area.width * area.height
    if cells > MAX_MAP_CELLS or cells * len(layers) > MAX_LAYER_CELLS:
        raise UserError(
            f"the map is too large at {area.width}x{area.height} cells. The limit is"
            f" {MAX_MAP_CELLS:,} cells, and {MAX_LAYER_CELLS:,} over all tile layers."
        )
    for layer, own in patches.items():
        if own != [(area, layer.find("data"))]:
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


def _check_cells(layer: Element, node: Element, needed: int) -> None:
    """It then holds CSV, or base64 that is not compressed."""
    encoding = node.get("encoding")
    compression = node.get("compression", "")
    if encoding not in (None, "csv", "base64") or compression not in ("", "zlib", "gzip"):
        name = "Zstandard" if compression == "zstd" else compression or encoding
        raise UserError(
            f"{describe(layer)} is stored as {name}, which cannot be read. In Tiled, set"
            " Map > Map Properties > Tile Layer Format to CSV or zlib, and save."
        )
    if not encoding:  # pytmx no longer reads the oldest format, with one <tile> for each cell.
        node.set("encoding", "csv")
        node.text = ",".join(tile.get("gid", "0") for tile in node.findall("tile"))
    del node[:]
    try:
        found = _inflate(node, needed) if encoding == "base64" else _count_csv(node, needed)
    except (ValueError, zlib.error):
        raise UserError(
            f"{describe(layer)} has damaged cells, or more than {needed}. Save it again from Tiled."
        ) from None
    if found != needed:
        raise UserError(
            f"{describe(layer)} has {'only' if found < needed else 'at least'} {found} cells"
            f" where its size needs {needed}. Save it again from Tiled."
        )


def _count_csv(node: Element, needed: int) -> int:
    node.text = (node.text or "").strip().rstrip(",")
    words = node.text.split(",", needed)
    for word in set(words):
        to_gid(word)
    return len(words)


def _inflate(node: Element, needed: int) -> int:
    """pytmx would inflate without end. One cell too many is enough to know that it is wrong."""
    packed = base64.b64decode(node.text or "")
    if node.attrib.pop("compression", ""):
        zlib_or_gzip = zlib.decompressobj(zlib.MAX_WBITS | 32)
        packed = zlib_or_gzip.decompress(packed, (needed + 1) * _GID_BYTES)
    node.text = base64.b64encode(packed[: needed * _GID_BYTES]).decode()
    return len(packed) // _GID_BYTES


def _rows(patches: Iterable[_Patch]) -> Iterator[tuple[int, int, list[int]]]:
    """Each row of gids, after the column and the row of its first cell."""
    for (left, top, width, height), node in patches:
        gids = unpack_gids(node.text, node.get("encoding"))
        for y in range(height):
            yield left, top + y, gids[y * width : (y + 1) * width]


def _painted_area(patches: list[_Patch]) -> Rect | None:
    """The whole chunks around all that is painted, which is how Tiled sizes an infinite map."""
    chunks = {
        (x - x % _CHUNK, y - y % _CHUNK, _CHUNK, _CHUNK)
        for left, y, gids in _rows(patches)
        if any(gids)
        for x, gid in enumerate(gids, left)
        if gid
    }
    return Rect(chunks.pop()).unionall(list(chunks)) if chunks else None


def _joined(patches: list[_Patch], area: Rect) -> Element:
    cells = [0] * (area.width * area.height)
    for left, y, gids in _rows(patches):
        x, _, width, _ = area.clip(left, y, len(gids), 1)
        if width:
            start = (y - area.top) * area.width + x - area.left
            cells[start : start + width] = gids[x - left : x - left + width]
    data = Element("data", encoding="base64")
    data.text = base64.b64encode(struct.pack(f"<{len(cells)}I", *cells)).decode()
    return data
