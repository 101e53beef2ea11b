"""From tile numbers to tiles, placed as Tiled places them."""

from types import SimpleNamespace
from typing import Any, NamedTuple

from pygame import Rect, Surface
from pytmx.pytmx import decode_gid

from game.sim.errors import UserError
from game.sim.shapes import Point
from game.tiled.affine import Affine, flips
from game.tiled.images import Images
from game.tiled.model import Frame, PlacedTile, Tile
from game.tiled.names import Properties
from game.tiled.outlines import outline_of, own_properties
from game.tiled.project import ClassDefaults

_FOR_EVER = 10**12  # ms. In Tiled, an animation stops at a frame of 0 ms.
_NO_TILESET = SimpleNamespace(fits_grid="", keeps_aspect="", shift_x=0, shift_y=0, alignment="")


class _Found(NamedTuple):
    tile: Tile
    size: Point
    tileset: Any


class Tiles:
    """Cuts out only the tiles that are asked for. All tiles are in the map's own pixels."""

    def __init__(self, parsed: Any, images: Images, classes: ClassDefaults) -> None:
        self._parsed, self._images, self._classes = parsed, images, classes
        self._tilesets = sorted(parsed.tilesets, key=lambda tileset: -tileset.firstgid)
        self._found: dict[int, _Found | None] = {}

    def in_cell(self, gid: int) -> PlacedTile | None:
        """The tile as it lies in the first cell: any excess size goes up and to the right."""
        number, flags = decode_gid(gid)
        if not number or (found := self._find(number)) is None:
            return None
        grid, swapped = (self._parsed.tilewidth, self._parsed.tileheight), flags.flipped_diagonally
        width, height = grid if found.tileset.fits_grid == "1" else found.size
        inner = _fill(found, width, height, flips(*flags), swapped)
        return PlacedTile(found.tile, inner.shifted(0, grid[1] - (width if swapped else height)))

    def as_object(self, shape: Any) -> PlacedTile | None:
        number, flags = decode_gid(int(shape.tile))
        if not number or (found := self._find(number)) is None:
            return None
        width, height = shape.width or found.size[0], shape.height or found.size[1]
        anchor_x, anchor_y = _anchor(found.tileset.alignment)
        place = _fill(found, width, height, flips(*flags), swapped=False)
        place = place.shifted(-anchor_x * width, -anchor_y * height)
        return PlacedTile(found.tile, place.turned(shape.rotation).shifted(shape.x, shape.y))

    def block(self, gid: int, fault: UserError) -> PlacedTile:
        """What fills the cell of a tile that cannot be used."""
        tile = Tile(f"tile {gid}", (), fault=str(fault), guessed=True)
        return PlacedTile(tile, Affine().scaled(self._parsed.tilewidth, self._parsed.tileheight))

    def _find(self, gid: int) -> _Found | None:
        if gid not in self._found:
            try:
                tileset = self._tileset(gid)
                self._found[gid] = None if hasattr(tileset, "built_in") else self._cut(gid, tileset)
            except UserError as error:
                block, place = self.block(gid, error)
                self._found[gid] = _Found(block, (place.xx, place.yy), _NO_TILESET)
        return self._found[gid]

    def _tileset(self, gid: int) -> Any:
        tileset = next((each for each in self._tilesets if each.firstgid <= gid), None)
        if tileset is None:
            raise _UnknownTileError(gid)
        if hasattr(tileset, "fault"):
            raise UserError(tileset.fault)
        return tileset

    def _cut(self, gid: int, tileset: Any) -> _Found:
        about = self._about(gid)
        try:
            image = self._image(gid, tileset)
            frames = [
                Frame(self._image(self._parsed.tiledgidmap[key], tileset), lasts or _FOR_EVER)
                for key, lasts in about.get("frames", ())
            ] or [Frame(image, 0)]
            size, fault = image.get_size(), ""
        except UserError as error:
            frames, size, fault = [], _stated_size(about, tileset), str(error)
            if isinstance(error, _UnknownTileError) or not all(size):
                raise
        to_unit = Affine(xx=1 / size[0], yy=1 / size[1])
        outlines = [
            outline_of(shape, to_unit, self._classes) for shape in about.get("colliders", ())
        ]
        tile = Tile(
            f"tile {gid - tileset.firstgid} of tileset {tileset.name!r}",
            tuple(frames),
            about.get("type", ""),
            Properties(self._classes.get(about.get("type", ""), {}), own_properties(about)),
            tuple(outline for outline in outlines if len(outline.points) > 1),
            fault,
        )
        return _Found(tile, size, tileset)

    def _about(self, gid: int) -> dict[str, Any]:
        uses = self._parsed.gidmap.get(gid)
        about: dict[str, Any] = self._parsed.tile_properties.get(uses[0][0], {}) if uses else {}
        return about

    def _image(self, gid: int, tileset: Any) -> Surface:
        about = self._about(gid)
        if tileset.picture:
            sheet = self._images.get(tileset.picture, tileset.clear_colour)
            part = _part_of_sheet(gid - tileset.firstgid, tileset, sheet.get_width())
        elif about.get("picture"):
            sheet = self._images.get(about["picture"], about["clear_colour"])
            part = Rect(*map(int, about["part"].split()))
            part = part.clip(sheet.get_rect()) if part else sheet.get_rect()
        else:
            raise _UnknownTileError(gid)
        if not (part and sheet.get_rect().contains(part)):
            raise _UnknownTileError(gid)
        return sheet.subsurface(part)


class _UnknownTileError(UserError):
    def __init__(self, gid: int) -> None:
        super().__init__(f"tile {gid} is in no tileset. Erase it, or add its tileset to the map.")


def _stated_size(about: dict[str, Any], tileset: Any) -> tuple[int, int]:
    if tileset.picture:
        return tileset.tilewidth, tileset.tileheight
    part = Rect(*map(int, about.get("part", "0 0 0 0").split()))
    width, height = part.size if part else map(int, about.get("stated_size", "0 0").split())
    return width, height


def _part_of_sheet(index: int, tileset: Any, sheet_width: int) -> Rect:
    """Counted from the picture's real width, since the one in the file may be stale."""
    step_x, step_y = tileset.tilewidth + tileset.spacing, tileset.tileheight + tileset.spacing
    row, column = divmod(index, max(1, (sheet_width - tileset.margin + tileset.spacing) // step_x))
    left, top = tileset.margin + column * step_x, min(tileset.margin + row * step_y, 2**30)
    return Rect(left, top, tileset.tilewidth, tileset.tileheight)


def _fill(found: _Found, width: float, height: float, flip: Affine, swapped: bool) -> Affine:
    """The unit square flipped and drawn out over a box, with the tileset's offset added."""
    tileset, (own_width, own_height) = found.tileset, found.size
    scale_x, scale_y = width / own_width, height / own_height
    if tileset.keeps_aspect == "1":
        scale_x = scale_y = min(scale_x, scale_y)
    size = own_width * scale_x, own_height * scale_y
    slack = (width - size[0]) / 2, (height - size[1]) / 2
    if swapped:
        size, slack = (size[1], size[0]), (slack[1], slack[0])
    shift = float(tileset.shift_x) * scale_x, float(tileset.shift_y) * scale_y
    return flip.scaled(*size).shifted(*slack).shifted(*shift)


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        return 0.0, 1.0
    x = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    return x, 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
