"""Drawing a map's layers fast: merged into chunks, each made when it first comes into view."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.sim.shapes import Point
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.tiled.model import Layer
from game.view import art
from game.view.interpolation import Pixel
from game.view.map.tile_sprites import PREMULTIPLYING, Placed, Sprite, TileSprites

# A blit copies row by row, which favours wide chunks; but SDL also walks the part that is unseen.
WIDTH = 384
HEIGHT = 128
_WHOLE = Rect(0, 0, WIDTH, HEIGHT)
_KEPT = 64  # chunks

_Still = tuple[Sprite, Pixel]  # with its place in the chunk
_Live = tuple[Sprite, Rect, Rect]  # with its place in the world, and the part of it that is there


class _Chunk(NamedTuple):
    still: Surface | None
    blend: int
    live: list[_Live]  # animated tiles, and whatever covers them


class Sheet:
    """Layers that lie next to each other and scroll together."""

    def __init__(
        self, sprites: TileSprites, layers: Sequence[Layer], parallax: Point, origin: Point
    ) -> None:
        self._sprites = sprites
        self._layers = layers
        self._parallax = parallax
        self._origin = origin
        self._chunk_at = lru_cache(_KEPT)(self._bake)

    def draw(self, canvas: Surface, corner: Pixel, milliseconds: float) -> None:
        view = self._view(corner)
        left, top = view.topleft
        lefts = range(left // WIDTH * WIDTH, view.right, WIDTH)
        tops = range(top // HEIGHT * HEIGHT, view.bottom, HEIGHT)
        for x, y in product(lefts, tops):
            still, blend, live = self._chunk_at((x, y))
            if still:
                canvas.blit(still, (x - left, y - top), _WHOLE, blend)
            for sprite, place, part in live:
                canvas.blit(sprite.at(milliseconds), place.move(-left, -top), part)

    def _view(self, corner: Pixel) -> Rect:
        """As in Tiled, a layer is not shifted when the view is centred on the map's origin."""
        share_x, share_y = self._parallax
        origin_x, origin_y = self._origin
        x, y = corner
        left = round(x - (x + VIEW_WIDTH / 2 - origin_x) * (1 - share_x))
        top = round(y - (y + VIEW_HEIGHT / 2 - origin_y) * (1 - share_y))
        return Rect(left, top, VIEW_WIDTH, VIEW_HEIGHT)

    def _bake(self, corner: Pixel) -> _Chunk:
        area = _WHOLE.move(corner)
        still, live = _set_live_apart(self._sprites.within(self._layers, area), area)
        if not still:
            return _Chunk(None, 0, live)
        batch = [(sprite.frames[0], place) for sprite, place in still]
        masks = [(sprite.mask, place) for sprite, place in still if sprite.mask]
        if len(masks) == len(still):
            picture = _canvas_for(masks)
            picture.fblits(batch)
            return _Chunk(picture, 0, live)
        picture = Surface(area.size, pygame.SRCALPHA)
        picture.fblits(batch, PREMULTIPLYING)
        return _Chunk(picture, pygame.BLEND_PREMULTIPLIED, live)


def _canvas_for(masks: list[tuple[Mask, Pixel]]) -> Surface:
    """A chunk that the sprites cover with no hole is a plain picture, which is quicker."""
    covered = Mask(_WHOLE.size)
    for mask, place in masks:
        covered.draw(mask, place)
    if covered.count() < WIDTH * HEIGHT:
        return art.cut_out(_WHOLE.size)
    # SDL copies rows far slower if their length is a multiple of 8 bytes.
    return Surface((WIDTH + 1, HEIGHT), 0, 32)


def _set_live_apart(placed: Iterable[Placed], area: Rect) -> tuple[list[_Still], list[_Live]]:
    """A sprite is *live* if it is animated, or covers a live one. It is drawn on every frame."""
    still: list[_Still] = []
    live: list[_Live] = []
    moving: list[Rect] = []
    for sprite, x, y in placed:
        animated = len(sprite.frames) > 1
        if animated or moving:
            seen = Rect((x, y), sprite.frames[0].size).clip(area)
            if animated or seen.collidelist(moving) >= 0:
                moving.append(seen)
                live.append((sprite, seen, seen.move(-x, -y)))
                continue
        still.append((sprite, (x - area.x, y - area.y)))
    return still, live
