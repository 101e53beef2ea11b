"""From pytmx's gids to tiles, placed as Tiled places them.

pytmx gives a `gid` of its own to each tile in each of its flips. A `number` is what Tiled calls it.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pygame import Rect, Surface
from pytmx import TileFlags

from game.sim.errors import UserError
from game.sim.shapes import Point
from game.tiled.affine import Affine, flips
from game.tiled.images import Images
from game.tiled.model import Frame, PlacedTile, Tile
from game.tiled.names import Properties, class_of, role_of
from game.tiled.normalize.properties import RESERVED_IN_TILES
from game.tiled.outlines import outline_of
from game.tiled.project import ClassDefaults

_FOR_EVER = 10**12  # ms. In Tiled, an animation stops at a frame of 0 ms.


class _Found(NamedTuple):
    tile: Tile
    size: Point
    options: Mapping[str, Any]  # its tileset's attributes


class Tiles:
    """Cuts out only the tiles that are asked for. All tiles are in the map's own pixels."""

    def __init__(self, parsed: Any, images: Images, classes: ClassDefaults) -> None:
        self._parsed = parsed
        self._images = images
        self._classes = classes
        self._tilesets = sorted(parsed.tilesets, key=lambda tileset: -tileset.firstgid)
        self._found: dict[int, _Found | None] = {}

    def number_and_flips(self, gid: int) -> tuple[int, TileFlags]:
        number = self._parsed.tiledgidmap[gid]
        return number, dict(self._parsed.gidmap[number])[gid]

    def in_cell(self, gid: int) -> PlacedTile | None:
        """The tile as it lies in the first cell: any excess size goes up and to the right."""
        number, flags = self.number_and_flips(gid)
        found = self._find(number)
        if found is None:
            return None
        grid = self._parsed.tilewidth, self._parsed.tileheight
        swapped = flags.flipped_diagonally
        width, height = grid if found.options.get("tilerendersize") == "grid" else found.size
        inner = _fill(found, width, height, flips(*flags), swapped)
        return PlacedTile(found.tile, inner.shifted(0, grid[1] - (width if swapped else height)))

    def as_object(self, shape: Any) -> PlacedTile | None:
        if not shape.gid:
            return None
        number, flags = self.number_and_flips(shape.gid)
        found = self._find(number)
        if found is None:
            return None
        width, height = shape.width or found.size[0], shape.height or found.size[1]
        anchor_x, anchor_y = _anchor(found.options.get("objectalignment", ""))
        place = _fill(found, width, height, flips(*flags), swapped=False)
        place = place.shifted(-anchor_x * width, -anchor_y * height)
        return PlacedTile(found.tile, place.turned(shape.rotation).shifted(shape.x, shape.y))

    def block(self, number: int, fault: UserError) -> PlacedTile:
        """What fills the cell of a tile that cannot be used."""
        tile = Tile(f"tile {number}", (), fault=str(fault), guessed=True)
        return PlacedTile(tile, Affine().scaled(self._parsed.tilewidth, self._parsed.tileheight))

    def _find(self, number: int) -> _Found | None:
        if number not in self._found:
            try:
                tileset = self._tileset(number)
                is_art = not hasattr(tileset, "built_in")
                self._found[number] = self._cut(number, tileset) if is_art else None
            except UserError as error:
                block, place = self.block(number, error)
                self._found[number] = _Found(block, (place.xx, place.yy), {})
        return self._found[number]

    def _tileset(self, number: int) -> Any:
        tileset = next((each for each in self._tilesets if each.firstgid <= number), None)
        if tileset is None:
            raise _UnknownTileError(number)
        if hasattr(tileset, "fault"):
            raise UserError(tileset.fault)
        return tileset

    def _cut(self, number: int, tileset: Any) -> _Found:
        about = self._about(number)
        try:
            image = self._image(number, tileset)
            frames = [
                Frame(self._image(self._parsed.tiledgidmap[gid], tileset), lasts or _FOR_EVER)
                for gid, lasts in about.get("frames", ())
            ] or [Frame(image, 0)]
            size = image.get_size()
            fault = ""
        except UserError as error:
            frames = []
            size = _stated_size(about, tileset)
            fault = str(error)
            if isinstance(error, _UnknownTileError) or not all(size):
                raise
        to_unit = Affine(xx=1 / size[0], yy=1 / size[1])
        outlines = [
            outline_of(shape, to_unit, self._classes) for shape in about.get("colliders", ())
        ]
        role = role_of(about)
        own = {name: value for name, value in about.items() if name not in RESERVED_IN_TILES}
        tile = Tile(
            f"tile {number - tileset.firstgid} of tileset {tileset.name or ''!r}",
            tuple(frames),
            role,
            Properties(self._classes.get(("tile", role), {}), own),
            tuple(outline for outline in outlines if len(outline.points) > 1),
            fault,
            class_name=class_of(about),
        )
        return _Found(tile, size, vars(tileset))

    def _about(self, number: int) -> dict[str, Any]:
        uses = self._parsed.gidmap.get(number)
        about: dict[str, Any] = self._parsed.tile_properties.get(uses[0][0], {}) if uses else {}
        return about

    def _image(self, number: int, tileset: Any) -> Surface:
        about = self._about(number)
        if tileset.source:
            sheet = self._images.get(tileset.source, tileset.trans or "")
            part = _part_of_sheet(number - tileset.firstgid, tileset, sheet.get_width())
        elif about.get("source"):
            sheet = self._images.get(about["source"], about["trans"] or "")
            part = _part_of_image(about)
            part = part.clip(sheet.get_rect()) if part else sheet.get_rect()
        else:
            raise _UnknownTileError(number)
        if not (part and sheet.get_rect().contains(part)):
            raise _UnknownTileError(number)
        return sheet.subsurface(part)


class _UnknownTileError(UserError):
    def __init__(self, number: int) -> None:
        super().__init__(
            f"tile {number} is in no tileset. Erase it, or add its tileset to the map."
        )


def _stated_size(about: dict[str, Any], tileset: Any) -> tuple[int, int]:
    if tileset.source:
        return tileset.tilewidth, tileset.tileheight
    if not about.get("source"):
        return 0, 0
    part = _part_of_image(about)
    return part.size if part else (int(about["width"]), int(about["height"]))


def _part_of_image(about: dict[str, Any]) -> Rect:
    """Empty for a tile that shows all of its image."""
    return Rect(about["x"], about["y"], int(about["part_width"]), int(about["part_height"]))


def _part_of_sheet(index: int, tileset: Any, sheet_width: int) -> Rect:
    """Counted from the picture's real width, since the one in the file may be stale."""
    step_x, step_y = tileset.tilewidth + tileset.spacing, tileset.tileheight + tileset.spacing
    row, column = divmod(index, max(1, (sheet_width - tileset.margin + tileset.spacing) // step_x))
    left, top = tileset.margin + column * step_x, min(tileset.margin + row * step_y, 2**30)
    return Rect(left, top, tileset.tilewidth, tileset.tileheight)


def _fill(found: _Found, width: float, height: float, flip: Affine, swapped: bool) -> Affine:
    """The unit square flipped and drawn out over a box, with the tileset's offset added."""
    own_width, own_height = found.size
    scale_x, scale_y = width / own_width, height / own_height
    if found.options.get("fillmode") == "preserve-aspect-fit":
        scale_x = scale_y = min(scale_x, scale_y)
    size = own_width * scale_x, own_height * scale_y
    slack = (width - size[0]) / 2, (height - size[1]) / 2
    if swapped:
        size = (size[1], size[0])
        slack = (slack[1], slack[0])
    offset_x, offset_y = found.options.get("offset", (0, 0))
    shift = float(offset_x) * scale_x, float(offset_y) * scale_y
    return flip.scaled(*size).shifted(*slack).shifted(*shift)


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        return 0.0, 1.0
    x = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    return x, 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
