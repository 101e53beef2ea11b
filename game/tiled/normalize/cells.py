"""Checks that tile layers are whole and within the limits. pytmx checks neither."""

import base64
import zlib
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.normalize.reading import MAX_NUMBER, describe, number, to_gid, whole

MAX_MAP_CELLS = 1_000_000
MAX_LAYER_CELLS = 16_000_000  # for all layers together

_GID_BYTES = 4


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def cells(self) -> int:
        return self.width * self.height


class Patch(NamedTuple):
    """A layer's <data>, or one <chunk> of an infinite map's."""

    area: Area
    node: Element


def check_cells(root: Element, layers: list[Element]) -> dict[Element, list[Patch]]:
    """Returns each layer's patches, which then hold CSV or base64 that is not compressed."""
    if not number(root, "infinite"):
        check_size(stated_area(root), len(layers))
    patches = {layer: _patches(layer) for layer in layers}
    if sum(patch.area.cells for each in patches.values() for patch in each) > MAX_LAYER_CELLS:
        raise UserError(f"the layers are too large. The limit is {MAX_LAYER_CELLS:,} cells in all.")
    for layer in layers:
        for patch in patches[layer]:
            _check_patch(layer, patch)
    return patches


def stated_area(root: Element) -> Area:
    return Area(0, 0, whole(root, "width", 1), whole(root, "height", 1))


def check_size(area: Area, layers: int = 1) -> None:
    if area.cells > MAX_MAP_CELLS or area.cells * layers > MAX_LAYER_CELLS:
        raise UserError(
            f"the map is too large at {area.width}x{area.height} cells. The limit is"
            f" {MAX_MAP_CELLS:,} cells, and {MAX_LAYER_CELLS:,} over all tile layers."
        )


def _patches(layer: Element) -> list[Patch]:
    data = layer.find("data")
    if data is None or not (len(data) or (data.text or "").strip()):
        return []
    chunks = data.findall("chunk")
    patches = [Patch(_area(chunk), chunk) for chunk in chunks]
    for chunk in chunks:
        chunk.attrib = data.attrib.copy()  # how it is stored
    return patches or [Patch(_area(layer), data)]


def _area(node: Element) -> Area:
    left = whole(node, "x", -MAX_NUMBER)
    top = whole(node, "y", -MAX_NUMBER)
    area = Area(left, top, whole(node, "width", 1), whole(node, "height", 1))
    check_size(area)
    return area


def _check_patch(layer: Element, patch: Patch) -> None:
    needed = patch.area.cells
    encoding = patch.node.get("encoding")
    compression = patch.node.get("compression", "")
    if encoding not in (None, "csv", "base64") or compression not in ("", "zlib", "gzip"):
        name = "Zstandard" if compression == "zstd" else compression or encoding
        raise UserError(
            f"{describe(layer)} is stored as {name}, which cannot be read. In Tiled, set"
            " Map > Map Properties > Tile Layer Format to CSV or zlib, and save."
        )
    try:
        if encoding == "csv":
            found = _count_csv(patch.node, needed)
        elif encoding == "base64":
            found = _inflate(patch.node, needed)
        else:
            found = _tiles_to_csv(patch.node)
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
    return min(len(packed) // _GID_BYTES, needed + 1)


def _tiles_to_csv(node: Element) -> int:
    """pytmx no longer reads the oldest format, which has one <tile> for each cell."""
    words = [tile.get("gid", "0") for tile in node.findall("tile")]
    for word in set(words):
        to_gid(word)
    node.set("encoding", "csv")
    node.text = ",".join(words)
    return len(words)
