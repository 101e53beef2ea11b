"""Every way that Tiled stores a tile layer, as one plain list of cells."""

import base64
import struct
import zlib
from array import array
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.normalize.reading import MAX_NUMBER, describe, whole

MAX_MAP_CELLS = 1_000_000
MAX_LAYER_CELLS = 16_000_000  # for all layers together

# The top four bits of a gid are flags. The lowest of them turns hexagons, and pytmx misreads it.
FLIPS = 0xE000_0000
TILE_NUMBER = 0x0FFF_FFFF

_CHUNK = 16  # Tiled sizes an infinite map in chunks of this many cells.


Rows = list["array[int]"]


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Patch(NamedTuple):
    area: Area
    gids: list[int]


def check_size(width: int, height: int, layers: int = 1) -> None:
    if width * height > MAX_MAP_CELLS or width * height * layers > MAX_LAYER_CELLS:
        raise UserError(
            f"the map is too large at {width}x{height} cells. The limit is {MAX_MAP_CELLS:,} cells,"
            f" and {MAX_LAYER_CELLS:,} over all tile layers."
        )


def read_layers(layers: list[Element]) -> dict[Element, list[Patch]]:
    """Each layer's cells: one patch, or one for each chunk of an infinite map."""
    pieces = []
    for layer in layers:
        if (data := layer.find("data")) is not None:
            chunks = data.findall("chunk")
            if chunks or len(data) or (data.text or "").strip():
                pieces += [(layer, data, chunk, _area(chunk)) for chunk in chunks]
                pieces += [] if chunks else [(layer, data, data, _area(layer))]
    if sum(area.width * area.height for *_, area in pieces) > MAX_LAYER_CELLS:
        raise UserError(f"the layers are too large. The limit is {MAX_LAYER_CELLS:,} cells in all.")
    patches: dict[Element, list[Patch]] = {layer: [] for layer in layers}
    for layer, data, holder, area in pieces:
        patches[layer].append(Patch(area, _decode(layer, data, holder, area.width * area.height)))
    return patches


def _area(node: Element) -> Area:
    left, top = whole(node, "x", -MAX_NUMBER), whole(node, "y", -MAX_NUMBER)
    area = Area(left, top, whole(node, "width", 1), whole(node, "height", 1))
    check_size(area.width, area.height)
    return area


def _decode(layer: Element, data: Element, holder: Element, count: int) -> list[int]:
    encoding, compression = data.get("encoding"), data.get("compression", "")
    if encoding not in (None, "csv", "base64") or compression not in ("", "zlib", "gzip"):
        name = "Zstandard" if compression == "zstd" else compression or encoding
        raise UserError(
            f"{describe(layer)} is stored as {name}, which cannot be read. In Tiled, set"
            " Map > Map Properties > Tile Layer Format to CSV or zlib, and save."
        )
    try:
        if encoding == "base64":
            gids = _unpack(base64.b64decode(holder.text or ""), bool(compression), count)
        elif encoding == "csv":
            words = (holder.text or "").strip().rstrip(",").split(",", count)
            gids = list(map({word: gid(word) for word in set(words)}.__getitem__, words))
        else:
            gids = [gid(tile.get("gid", "0")) for tile in holder.findall("tile")]
    except (ValueError, zlib.error):
        raise UserError(
            f"{describe(layer)} has damaged cells, or more than {count}. Save it again from Tiled."
        ) from None
    if len(gids) != count:
        raise UserError(
            f"{describe(layer)} has {'only' if len(gids) < count else 'at least'} {len(gids)} cells"
            f" where its size needs {count}. Save it again from Tiled."
        )
    return gids


def _unpack(packed: bytes, compressed: bool, count: int) -> list[int]:
    if compressed:
        # One cell too many is enough to know that it is wrong, however far it would inflate.
        packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * count + 4)
    cells = struct.unpack_from(f"<{min(len(packed) // 4, count + 1)}I", packed)
    return [cell & (FLIPS | TILE_NUMBER) for cell in cells]


def gid(text: str) -> int:
    value = int(text)
    if not 0 <= value < 2**32:
        raise ValueError(text)
    return value & (FLIPS | TILE_NUMBER)


def painted_area(patches: list[Patch]) -> Area | None:
    """The whole chunks around all that is painted, which is how Tiled sizes an infinite map."""
    chunks = {
        ((area.left + index % area.width) // _CHUNK, (area.top + index // area.width) // _CHUNK)
        for area, gids in patches
        for index, cell in enumerate(gids)
        if cell
    }
    if not chunks:
        return None
    xs, ys = zip(*chunks, strict=True)
    in_chunks = (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return Area(*(each * _CHUNK for each in in_chunks))


def lay_out(patches: list[Patch], whole_map: Area) -> Rows:
    rows = [array("I", [0]) * whole_map.width for _ in range(whole_map.height)]
    for area, gids in patches:
        left = max(area.left, whole_map.left)
        width = min(area.left + area.width, whole_map.left + whole_map.width) - left
        bottom = min(area.top + area.height, whole_map.top + whole_map.height)
        for y in range(max(area.top, whole_map.top), bottom if width > 0 else area.top):
            source, target = (y - area.top) * area.width + left - area.left, left - whole_map.left
            rows[y - whole_map.top][target : target + width] = array(
                "I", gids[source : source + width]
            )
    return rows
