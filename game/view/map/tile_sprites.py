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
from game.view.map.transform import enlarge, tinted, transformed

_KEPT = 4096  # sprites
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


def _make_sprite(
    tile: Tile, place: Affine, scale: float, phase: Point, tint: Tint, opacity: float
) -> Sprite:
    """Drawn at the map's own size and then scaled, so a turned tile keeps the map's pixel grid.

    `place` is in the map's own pixels. `phase` is where in a world pixel the map's pixel 0 falls.
    """
    images = []
    for frame in tile.frames:
        own, x, y = transformed(frame.image, place)
        own = tinted(own, tint, opacity, frame.image)
        image, left, top = enlarge(own, phase[0] + x * scale, phase[1] + y * scale, scale)
        images.append(image)
    mask = None
    if all(map(art.fits_cut_out, images)):
        mask = pygame.mask.from_surface(images[0])
        images = list(map(art.as_cut_out, images))
    ends = list(accumulate(frame.milliseconds for frame in tile.frames))
    return Sprite(images, ends, left, top, mask)


class TileSprites:
    """`leave_out` are objects that something else draws."""

    def __init__(self, tiled: Map, leave_out: Container[MapObject] = ()) -> None:
        self._map = tiled
        self._sprite = lru_cache(_KEPT)(_make_sprite)
        self.place = lru_cache(_KEPT)(self._place)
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

    def _place(self, tile: PlacedTile, layer: Layer, opacity: float = 1.0) -> Placed:
        """A sprite and where it goes. Tiles that differ by whole pixels share one sprite."""
        scale = self._map.scale
        own = [round(each / scale, 6) for each in tile.place]
        whole_x, own[4] = _split(own[4])
        whole_y, own[5] = _split(own[5])
        x, phase_x = _split(whole_x * scale)
        y, phase_y = _split(whole_y * scale)
        opacity *= layer.opacity
        phase = phase_x, phase_y
        sprite = self._sprite(tile.tile, Affine(*own), scale, phase, layer.tint, opacity)
        return sprite, x + sprite.left, y + sprite.top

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
        for row in reversed(rows) if order.endswith("up") else rows:
            cells = layer.cells[row]
            for column in reversed(columns) if order.startswith("left") else columns:
                tile = layer.tiles.get(cells[column])
                if not tile:
                    continue
                if width.is_integer():  # Then the tile looks the same in every cell.
                    sprite, x, y = self.place(tile, layer)
                    yield sprite, x + column * int(width), y + row * TILE
                else:
                    yield self._shifted(tile, layer, column * width, row * TILE)

    def _shifted(self, tile: PlacedTile, layer: Layer, x: float, y: float) -> Placed:
        return self.place(PlacedTile(tile.tile, tile.place.shifted(x, y)), layer)

    def _repeats(self, layer: Layer, image: PlacedTile, area: Rect) -> Iterator[Placed]:
        left, top, right, bottom = image.place.box
        across, down = layer.repeats
        xs = _copies(area.left - left, area.right - left, right - left) if across else [0.0]
        ys = _copies(area.top - top, area.bottom - top, bottom - top) if down else [0.0]
        for y, x in product(ys, xs):
            yield self._shifted(image, layer, x, y)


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
