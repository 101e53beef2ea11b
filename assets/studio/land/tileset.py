"""A sheet of tiles, and the Tiled tileset (.tsx) that describes it."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pygame import Surface

from assets.studio.canvas import blank, save
from assets.studio.land.brush import TILE

COLUMNS = 16
FRAME_MS = 240
COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")  # the order of Tiled's wangid
PROPERTY_TYPES = {bool: "bool", float: "float", str: "string"}


@dataclass(frozen=True)
class Brush:
    """One of Tiled's terrain sets. It matches corners too if its kind is "mixed"."""

    name: str
    kind: str
    colour: str


@dataclass
class Tile:
    picture: Surface
    kind: str = ""
    box: tuple[int, int, int, int] | None = None
    polygon: Sequence[tuple[int, int]] = ()
    properties: Mapping[str, bool | float | str] = field(default_factory=dict)
    probability: float = 1.0
    frames: int = 0  # an animation runs through this tile and those to its right
    brush: Brush | None = None
    joins: frozenset[str] = frozenset()  # the compass points where the brush's terrain goes on


class Sheet:
    def __init__(self) -> None:
        self.tiles: dict[int, Tile] = {}

    def put(self, column: int, row: int, *tiles: Tile) -> None:
        self.tiles.update(enumerate(tiles, row * COLUMNS + column))

    def paste(self, column: int, row: int, *pictures: Surface) -> None:
        """Cut pictures of any size into plain tiles, side by side."""
        for picture in pictures:
            for y in range(0, picture.height, TILE):
                cuts = [picture.subsurface(x, y, TILE, TILE) for x in range(0, picture.width, TILE)]
                self.put(column, row + y // TILE, *map(Tile, cuts))
            column += picture.width // TILE

    def write(self, folder: Path, name: str) -> None:
        rows = max(self.tiles) // COLUMNS + 1
        image = blank(COLUMNS * TILE, rows * TILE)
        for index, tile in self.tiles.items():
            image.blit(tile.picture, (index % COLUMNS * TILE, index // COLUMNS * TILE))
        save(image, folder / f"{name}.png")

        root = ET.Element("tileset", version="1.8", name=name)
        root.attrib |= _text(tilewidth=TILE, tileheight=TILE)
        root.attrib |= _text(tilecount=rows * COLUMNS, columns=COLUMNS)
        _add(root, "image", source=f"{name}.png", width=image.width, height=image.height)
        described = (_describe(index, self.tiles[index]) for index in sorted(self.tiles))
        root.extend([node for node in described if len(node) or len(node.attrib) > 1])
        self._add_brushes(_add(root, "wangsets"))
        ET.indent(root, " ")
        text = ET.tostring(root, encoding="UTF-8", xml_declaration=True)
        (folder / f"{name}.tsx").write_bytes(text + b"\n")

    def _add_brushes(self, parent: ET.Element) -> None:
        sets: dict[Brush, ET.Element] = {}
        for index, tile in sorted(self.tiles.items()):
            if not (brush := tile.brush):
                continue
            if brush not in sets:
                sets[brush] = _add(parent, "wangset", name=brush.name, type=brush.kind, tile=index)
                label = {"name": brush.name, "color": brush.colour}
                _add(sets[brush], "wangcolor", **label, tile=index, probability=1)
            wangid = ",".join(str(int(point in tile.joins)) for point in COMPASS)
            _add(sets[brush], "wangtile", tileid=index, wangid=wangid)


def _text(**values: object) -> dict[str, str]:
    return {key: str(value) for key, value in values.items()}


def _add(parent: ET.Element, tag: str, **values: object) -> ET.Element:
    return ET.SubElement(parent, tag, _text(**values))


def _describe(index: int, tile: Tile) -> ET.Element:
    node = ET.Element("tile", id=str(index))
    if tile.kind:
        node.set("type", tile.kind)
    if tile.probability != 1:
        node.set("probability", str(tile.probability))
    if tile.properties:
        group = _add(node, "properties")
        for name, value in tile.properties.items():
            kind = PROPERTY_TYPES[type(value)]
            _add(group, "property", name=name, type=kind, value=str(value).lower())
    if tile.box:
        x, y, width, height = tile.box
        _add(_add(node, "objectgroup"), "object", id=1, x=x, y=y, width=width, height=height)
    if tile.polygon:
        shape = _add(_add(node, "objectgroup"), "object", id=1, x=0, y=0)
        _add(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in tile.polygon))
    if tile.frames:
        animation = _add(node, "animation")
        for frame in range(tile.frames):
            _add(animation, "frame", tileid=index + frame, duration=FRAME_MS)
    return node
