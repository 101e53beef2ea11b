"""From gids to tiles, placed as Tiled places them. A gid is a tile's number and its flips."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from pygame import SRCALPHA, Rect, Surface, Vector2
from pytmx.pytmx import decode_gid

from game.sim.errors import UserError
from game.sim.shapes import Point
from game.tiled.affine import Affine, flips
from game.tiled.images import Images
from game.tiled.model import Frame, PlacedTile, Tile
from game.tiled.normalize.includes import CUSTOM
from game.tiled.outlines import Outlines
from game.tiled.properties import Properties

MAX_DRAWN_PIXELS = 64_000_000  # for one tile or image, at world scale
_FOR_EVER = 10**12  # ms. In Tiled, an animation stops at a frame of 0 ms.
_CLEAR = (Frame(Surface((1, 1), SRCALPHA), 0),)


class _Found(NamedTuple):
    tile: Tile
    classless: Tile  # without the defaults of its class
    size: Point
    options: Mapping[str, Any]  # its tileset's attributes


class Tiles:
    """Cuts out only the tiles that are asked for."""

    def __init__(
        self, about: Any, tilesets: Any, grid: Point, images: Images, outlines: Outlines
    ) -> None:
        self._about = about  # what pytmx read of each tile, by its number
        self._tilesets = tilesets
        self._grid = grid
        self._images = images
        self._outlines = outlines
        self._found = cache(self._find)

    def in_cell(self, gid: int, to_world: Affine) -> PlacedTile | None:
        """The tile as it lies in the first cell: any excess size goes up and to the right."""
        number, flags = decode_gid(gid)
        found = self._found(number)
        if found is None:
            return None
        grid = self._grid
        swapped = flags.flipped_diagonally
        width, height = grid if found.options.get("tilerendersize") == "grid" else found.size
        inner = _fill(found, width, height, flips(*flags), swapped)
        place = inner.shifted(0, grid[1] - (width if swapped else height))
        try:
            return within_limit(found.tile, place.then(to_world))
        except UserError as error:
            return within_limit(_block(error), Affine().scaled(*grid).then(to_world))

    def as_object(self, shape: Any, to_world: Affine) -> PlacedTile | None:
        number, flags = decode_gid(shape.gid)
        found = self._found(number)
        if found is None:
            return None
        width, height = shape.width or found.size[0], shape.height or found.size[1]
        anchor_x, anchor_y = _anchor(found.options.get("objectalignment", ""))
        place = _fill(found, width, height, flips(*flags), swapped=False)
        place = place.shifted(-anchor_x * width, -anchor_y * height)
        place = place.turned(shape.rotation).shifted(shape.x, shape.y).then(to_world)
        # Since release 4, an object's own class replaces that of its tile, with its defaults.
        has_own_class = shape.type and self._outlines.release >= 4
        return within_limit(found.classless if has_own_class else found.tile, place)

    def _find(self, number: int) -> _Found | None:
        first_gid = max((each for each in self._tilesets if each <= number), default=0)
        tileset = self._tilesets.get(first_gid, _UnknownTileError(number))
        try:
            if isinstance(tileset, UserError):
                raise tileset
            return None if tileset is None else self._cut(number, tileset)
        except UserError as error:
            block = _block(error)
            return _Found(block, block, self._grid, {})

    def _cut(self, number: int, tileset: Any) -> _Found:
        about = self._about.get(number, {})
        try:
            image = self._image(number, tileset)
            frames = tuple(
                Frame(self._image(gid, tileset), lasts or _FOR_EVER)
                for gid, lasts in about.get("frames", ())
            ) or (Frame(image, 0),)
            size = image.size
            fault = ""
        except UserError as error:
            frames = _CLEAR
            size = _stated_size(about, tileset)
            fault = str(error)
            if isinstance(error, _UnknownTileError) or not all(size):
                raise
        to_unit = Affine(xx=1 / size[0], yy=1 / size[1])
        outlines = (self._outlines.of(each, to_unit) for each in about.get("colliders", ()))
        own = Properties({name: about[name] for name in about if name.startswith(CUSTOM)})
        tile = classless = Tile(
            f"tile {number - tileset.firstgid} of tileset {tileset.name or ''!r}",
            frames,
            about.get("type", ""),
            own,
            tuple(outline for outline in outlines if len(outline.points) > 1),
            fault,
        )
        defaults = self._outlines.defaults("tile", tile.class_name)
        if defaults:
            tile = replace(tile, properties=Properties(defaults, own))
        return _Found(tile, classless, size, vars(tileset))

    def _image(self, number: int, tileset: Any) -> Surface:
        about = self._about.get(number, {})
        if tileset.source:
            sheet = self._images.get(tileset.source, tileset.trans)
            part = _part_of_sheet(number - tileset.firstgid, tileset, sheet.width)
        elif about.get("source"):
            sheet = self._images.get(about["source"], about["trans"])
            part = _part_of_image(about, sheet.size).clip(sheet.get_rect())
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


def within_limit(tile: Tile, place: Affine) -> PlacedTile:
    left, top, right, bottom = place.box
    if (right - left + 1) * (bottom - top + 1) > MAX_DRAWN_PIXELS:
        raise UserError(f"{tile.label} is drawn too large. The limit is {MAX_DRAWN_PIXELS:,} px.")
    return PlacedTile(tile, place)


def _block(fault: UserError) -> Tile:
    """What fills the cell of a tile that cannot be used."""
    return Tile("a tile", _CLEAR, fault=str(fault), is_unknown=True)


def _stated_size(about: dict[str, Any], tileset: Any) -> tuple[int, int]:
    if tileset.source:
        return tileset.tilewidth, tileset.tileheight
    if not about.get("source"):
        return 0, 0
    return _part_of_image(about, (int(about["width"]), int(about["height"]))).size


def _part_of_image(about: dict[str, Any], size: tuple[int, int]) -> Rect:
    part = Rect(about["x"], about["y"], int(about["part_width"]), int(about["part_height"]))
    return part or Rect((0, 0), size)


def _part_of_sheet(index: int, tileset: Any, sheet_width: int) -> Rect:
    """Columns are counted from the picture's real width. The tileset may state an old one."""
    step_x, step_y = tileset.tilewidth + tileset.spacing, tileset.tileheight + tileset.spacing
    row, column = divmod(index, max(1, (sheet_width - tileset.margin + tileset.spacing) // step_x))
    left, top = tileset.margin + column * step_x, min(tileset.margin + row * step_y, 2**30)
    return Rect(left, top, tileset.tilewidth, tileset.tileheight)


def _fill(found: _Found, width: float, height: float, flip: Affine, swapped: bool) -> Affine:
    """The unit square, flipped and stretched to fill a box, with the tileset's offset added."""
    box = Vector2(width, height)
    scale = box.elementwise() / Vector2(found.size)
    if found.options.get("fillmode") == "preserve-aspect-fit":
        scale = Vector2(min(scale))
    size = scale.elementwise() * Vector2(found.size)
    slack = (box - size) / 2
    if swapped:
        size, slack = size.yx, slack.yx
    offset = Vector2(*map(float, found.options.get("offset", (0, 0))))
    return flip.scaled(*size).shifted(*slack).shifted(*scale.elementwise() * offset)


def _anchor(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        return 0.0, 1.0
    x = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    return x, 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
