"""Which pictures of a map's layers fall in a given rectangle, in the order Tiled draws them."""

import math
from bisect import bisect
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.sim.shapes import Box, Point, bounds
from game.sim.units import TILE
from game.tiled.affine import UNIT_SQUARE, Affine
from game.tiled.model import Layer, Map, MapObject, PlacedTile, Tile, Tint
from game.view import art
from game.view.interpolation import rect_of, span
from game.view.map.cache import Cache
from game.view.map.transform import enlarge, tinted, transformed

_SPRITE_PIXELS = 80_000_000
_PLANS = 4096
# pygame's own blend is rough where both pictures are half clear. SDL's is exact on a clear canvas,
# and leaves each colour there multiplied by its alpha.
PREMULTIPLYING = pygame.BLEND_ALPHA_SDL2


class Sprite(NamedTuple):
    """A tile as it is drawn: every frame transformed and tinted, and its offset from its anchor."""

    frames: list[Surface]
    ends: list[int]  # the milliseconds at which each frame ends; 0 for a still tile
    left: int
    top: int
    mask: Mask | None  # of the first frame; None if there are half-clear pixels

    def at(self, milliseconds: float) -> Surface:
        now = milliseconds % (self.ends[-1] or 1)
        return self.frames[bisect(self.ends, now) % len(self.frames)]


Placed = tuple[Sprite, int, int]


class _Recipe(NamedTuple):
    tile: Tile
    place: Affine  # in the map's own pixels
    scale: float
    phase: Point  # where in a world pixel the map's pixel 0 falls
    tint: Tint
    opacity: float


def _make_sprite(recipe: _Recipe) -> Sprite:
    """Drawn at the map's own size and then scaled, so a turned tile keeps the map's pixel grid."""
    tile, place, scale, (phase_x, phase_y), tint, opacity = recipe
    images = []
    for frame in tile.frames:
        own, x, y = transformed(frame.image, place)
        own = tinted(own, tint, opacity, frame.image)
        image, left, top = enlarge(own, phase_x + x * scale, phase_y + y * scale, scale)
        images.append(image)
    mask = None
    if all(map(art.fits_cut_out, images)):
        mask = pygame.mask.from_surface(images[0])
        images = list(map(art.as_cut_out, images))
    ends = list(accumulate(frame.milliseconds for frame in tile.frames))
    return Sprite(images, ends, left, top, mask)


def _pixels(sprite: Sprite) -> int:
    return sum(image.width * image.height + 1024 for image in sprite.frames)


class TileSprites:
    """`leave_out` are objects that something else draws."""

    def __init__(self, tiled: Map, leave_out: Container[MapObject] = ()) -> None:
        self._map = tiled
        self._sprites = Cache(_make_sprite, _SPRITE_PIXELS, _pixels)
        self._planned = lru_cache(_PLANS)(self._plan)
        self._overhang = {
            layer: _overhang(layer, tiled.scale) for layer in tiled.layers if layer.tiles
        }
        self._objects = {
            layer: {
                item: rect_of(item.box)
                for item in layer.objects
                if item.tile and item.opacity and item not in leave_out
            }
            for layer in tiled.layers
        }

    def is_seen(self, layer: Layer) -> bool:
        return bool(layer.opacity and (layer.tiles or layer.image or self._objects[layer]))

    def place(self, tile: PlacedTile, layer: Layer, opacity: float = 1.0) -> Placed:
        """A sprite and where it goes. Tiles that differ by whole pixels share one sprite."""
        recipe, x, y = self._planned(tile, layer, opacity)
        sprite = self._sprites[recipe]
        return sprite, x + sprite.left, y + sprite.top

    def _plan(self, tile: PlacedTile, layer: Layer, opacity: float) -> tuple[_Recipe, int, int]:
        scale = self._map.scale
        own = [round(each / scale, 6) for each in tile.place]
        whole_x, own[4] = _split(own[4])
        whole_y, own[5] = _split(own[5])
        x, phase_x = _split(whole_x * scale)
        y, phase_y = _split(whole_y * scale)
        opacity *= layer.opacity
        return (
            _Recipe(tile.tile, Affine(*own), scale, (phase_x, phase_y), layer.tint, opacity),
            x,
            y,
        )

    def within(self, layers: Iterable[Layer], area: Rect) -> Iterator[Placed]:
        for layer in filter(self.is_seen, layers):
            if layer.tiles:
                yield from self._cells(layer, area)
            if layer.image:
                yield from self._repeats(layer, layer.image, area)
            for item, _ in area.collidedictall(self._objects[layer], True):
                assert item.tile
                yield self.place(item.tile, layer, item.opacity)

    def _cells(self, layer: Layer, area: Rect) -> Iterator[Placed]:
        width = self._map.cell_width
        left, top, right, bottom = self._overhang[layer]
        columns = span(area.left - right, area.right - left, width, len(layer.cells[0]))
        rows = span(area.top - bottom, area.bottom - top, TILE, len(layer.cells))
        order = self._map.render_order
        # A tile looks the same in every cell, as long as cells are whole pixels wide.
        alike = width.is_integer()
        placed = dict[int, Placed]()
        for row in reversed(rows) if order.endswith("up") else rows:
            cells = layer.cells[row]
            for column in reversed(columns) if order.startswith("left") else columns:
                key = cells[column]
                if key not in layer.tiles:
                    continue
                if not alike:
                    tile, place = layer.tiles[key]
                    yield self.place(
                        PlacedTile(tile, place.shifted(column * width, row * TILE)), layer
                    )
                    continue
                if key not in placed:
                    placed[key] = self.place(layer.tiles[key], layer)
                sprite, x, y = placed[key]
                yield sprite, x + column * int(width), y + row * TILE

    def _repeats(self, layer: Layer, image: PlacedTile, area: Rect) -> Iterator[Placed]:
        left, top, right, bottom = image.place.box
        across, down = layer.repeats
        xs = _copies(area.left - left, area.right - left, right - left) if across else [0.0]
        ys = _copies(area.top - top, area.bottom - top, bottom - top) if down else [0.0]
        for y, x in product(ys, xs):
            yield self.place(PlacedTile(image.tile, image.place.shifted(x, y)), layer)


def _split(number: float) -> tuple[int, float]:
    whole = math.floor(number + 1e-6)
    return whole, abs(round(number - whole, 6))


def _overhang(layer: Layer, scale: float) -> Box:
    """The room that any tile of the layer takes up, when it lies in the first cell.

    One that is off the map's pixel grid is drawn up to half a map pixel away.
    """
    box = bounds(at for each in layer.tiles.values() for at in each.place.apply(UNIT_SQUARE))
    is_off_grid = any(round(edge / scale, 6) % 1 for edge in box)
    return box.grown(scale / 2) if is_off_grid else box


def _copies(low: float, high: float, step: float) -> list[float]:
    step = max(step, 1.0)
    return [index * step for index in range(math.floor(low / step), math.ceil(high / step))]
