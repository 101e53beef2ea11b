"""Which pictures of a map's layers fall in a given rectangle, in the order Tiled draws them."""

import math
from collections.abc import Container, Iterator
from itertools import product
from typing import NamedTuple

from pygame import Rect, Surface

from game.sim.shapes import Box
from game.sim.units import TILE
from game.tiled.affine import Affine, bounds
from game.tiled.model import Layer, Map, MapObject, Stamp, Tile, Tint
from game.view import art
from game.view.cache import Cache
from game.view.warp import tinted, warp

_SPRITE_PIXELS = 80_000_000
_BUCKET = 1024


class Sprite(NamedTuple):
    """A tile as it is drawn: every frame warped and tinted, and its offset from its anchor."""

    frames: list[tuple[Surface, int]]
    left: int
    top: int
    hard: bool  # it has no half-clear pixels

    def at(self, milliseconds: float) -> Surface:
        left = milliseconds % (sum(duration for _, duration in self.frames) or math.inf)
        for image, duration in self.frames:
            if left < duration:
                return image
            left -= duration
        return self.frames[0][0]


Placed = tuple[Sprite, int, int]


def _make_sprite(key: tuple[Tile, Affine, Tint, float]) -> Sprite:
    tile, place, tint, opacity = key
    warped = [warp(frame.image, place) for frame in tile.frames]
    images = [tinted(image, tint, opacity) for image, _, _ in warped]
    durations = [frame.milliseconds for frame in tile.frames]
    if hard := all(map(art.fits_cut_out, images)):
        images = list(map(art.as_cut_out, images))
    return Sprite(list(zip(images, durations, strict=True)), *warped[0][1:], hard)


def _pixels(sprite: Sprite) -> int:
    return sum(image.get_width() * image.get_height() + 1024 for image, _ in sprite.frames)


class Stamper:
    """`leave_out` are objects that something else draws."""

    def __init__(self, tiled: Map, leave_out: Container[MapObject] = ()) -> None:
        self._map = tiled
        self._sprites = Cache(_make_sprite, _pixels, _SPRITE_PIXELS)
        self._overhang = {layer: _overhang(layer) for layer in tiled.layers if layer.stamps}
        self._buckets: dict[tuple[Layer, int], list[tuple[int, Box, MapObject]]] = {}
        for layer in tiled.layers:
            for order, item in enumerate(layer.objects):
                if item.stamp and item.opacity and item not in leave_out:
                    box = item.box
                    for bucket in range(int(box.left // _BUCKET), int(box.right // _BUCKET) + 1):
                        self._buckets.setdefault((layer, bucket), []).append((order, box, item))

    def has_art(self, layer: Layer) -> bool:
        return bool(layer.stamps or layer.image) or any(key[0] is layer for key in self._buckets)

    def place(self, stamp: Stamp, layer: Layer, opacity: float = 1.0) -> Placed:
        """A sprite and where it goes. Stamps that differ by whole pixels share one sprite."""
        xx, xy, yx, yy, dx, dy = stamp.place
        x, y = math.floor(dx), math.floor(dy)
        place = Affine(xx, xy, yx, yy, round(dx - x, 6), round(dy - y, 6))
        sprite = self._sprites[stamp.tile, place, layer.tint, layer.opacity * opacity]
        return sprite, x + sprite.left, y + sprite.top

    def within(self, layer: Layer, area: Rect) -> Iterator[Placed]:
        if layer.stamps:
            yield from self._cells(layer, area)
        if layer.image:
            yield from self._repeats(layer, layer.image, area)
        buckets = range(area.left // _BUCKET, area.right // _BUCKET + 1)
        near = {entry for bucket in buckets for entry in self._buckets.get((layer, bucket), ())}
        for _, (left, top, right, bottom), item in sorted(near, key=lambda entry: entry[0]):
            inside = left < area.right and right > area.left
            if item.stamp and inside and top < area.bottom and bottom > area.top:
                yield self.place(item.stamp, layer, item.opacity)

    def _cells(self, layer: Layer, area: Rect) -> Iterator[Placed]:
        width, (left, top, right, bottom) = self._map.cell_width, self._overhang[layer]
        columns = _span(area.left - right, area.right - left, width, len(layer.cells[0]))
        rows = _span(area.top - bottom, area.bottom - top, TILE, len(layer.cells))
        order = self._map.render_order
        placed: dict[tuple[int, float], Placed] = {}
        for row in reversed(rows) if order.endswith("up") else rows:
            cells = layer.cells[row]
            for column in reversed(columns) if order.startswith("left") else columns:
                if (key := cells[column]) in layer.stamps:
                    whole, fraction = divmod(column * width, 1)
                    if (key, fraction) not in placed:
                        tile, place = layer.stamps[key]
                        placed[key, fraction] = self.place(
                            Stamp(tile, place.shifted(fraction, 0)), layer
                        )
                    sprite, x, y = placed[key, fraction]
                    yield sprite, x + int(whole), y + row * TILE

    def _repeats(self, layer: Layer, image: Stamp, area: Rect) -> Iterator[Placed]:
        left, top, right, bottom = image.place.box
        xs = (
            _copies(area.left - left, area.right - left, right - left)
            if layer.repeats[0]
            else [0.0]
        )
        ys = _copies(area.top - top, area.bottom - top, bottom - top) if layer.repeats[1] else [0.0]
        for y, x in product(ys, xs):
            yield self.place(Stamp(image.tile, image.place.shifted(x, y)), layer)


def _overhang(layer: Layer) -> Box:
    """The room that any tile of the layer takes up, when it lies in the first cell."""
    boxes = [stamp.place.box for stamp in layer.stamps.values()]
    return bounds(corner for box in boxes for corner in (box[:2], box[2:]))


def _span(low: float, high: float, step: float, count: int) -> range:
    return range(max(0, math.floor(low / step) + 1), min(count, math.ceil(high / step)))


def _copies(low: float, high: float, step: float) -> list[float]:
    step = max(step, 1.0)
    return [index * step for index in range(math.floor(low / step), math.ceil(high / step))]
