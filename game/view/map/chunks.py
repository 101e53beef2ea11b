"""Drawing a map's layers fast: merged into chunks, which are made just before they are needed."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.sim.shapes import Point
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.tiled.model import Layer
from game.view import art
from game.view.interpolation import Pixel
from game.view.map.cache import Cache
from game.view.map.tile_sprites import PREMULTIPLYING, Placed, Sprite, TileSprites

# A blit copies row by row, which favours wide chunks; but SDL also walks the part that is unseen.
WIDTH = 384
HEIGHT = 128
_WHOLE = Rect(0, 0, WIDTH, HEIGHT)
_KEPT = 64
_AHEAD = 192, 96  # px beside and above or below the view, in which chunks are made early

_Key = tuple[int, int]  # a chunk's row and column
_Live = tuple[Sprite, int, int, Rect]  # with its place in the chunk, and the part that is in it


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
        self.chunks = Cache[_Key, _Chunk](
            lambda key: _bake(self._placed(key), _area(key)), lambda _: 1, _KEPT
        )
        self._under = self._prepared = range(0), range(0)
        self._chores: Iterator[bool] = iter(())
        self._in_view: list[tuple[int, int, _Chunk]] = []

    def draw(self, canvas: Surface, corner: Pixel, milliseconds: float) -> None:
        left, top = self._corner(corner)
        under = _under(left, top)
        if under != self._under:
            self._under = under
            chunks = ((*_area(key).topleft, self.chunks[key]) for key in product(*under))
            self._in_view = [each for each in chunks if each[2].still or each[2].live]
        batch: list[tuple[Surface, Pixel, Rect, int]] = []
        for x, y, (still, blend, live) in self._in_view:
            if still:
                batch.append((still, (x - left, y - top), _WHOLE, blend))
            for sprite, dx, dy, part in live:
                batch.append((sprite.at(milliseconds), (x + dx - left, y + dy - top), part, 0))
        canvas.blits(batch, doreturn=False)

    def prepare(self, canvas: Surface, corner: Pixel) -> bool:
        """Do a little toward the chunks that are about to come into view. False if all is done."""
        if next(self._chores, False):
            return True
        left, top = self._corner(corner)
        around = _under(left, top, *_AHEAD)
        if around == self._prepared:
            return False
        missing = [key for key in product(*around) if key not in self.chunks]
        if missing:
            nearest = min(missing, key=lambda key: _distance(_area(key), left, top))
            self._chores = self._make_ready(canvas, nearest)
        else:
            self._prepared = around
        return next(self._chores, False)

    def _make_ready(self, canvas: Surface, key: _Key) -> Iterator[bool]:
        """Pauses after each piece of work."""
        placed = self._placed(key)
        yield True
        self.chunks[key] = chunk = _bake(placed, _area(key))
        if chunk.still:
            yield True
            # SDL packs a picture when it is first drawn, so draw one pixel of it now.
            canvas.blit(chunk.still, (0, 0), (0, 0, 1, 1))
            yield True

    def _corner(self, corner: Pixel) -> Pixel:
        """As in Tiled, parallax is nil when the middle of the view is on the map's origin."""
        share_x, share_y = self._parallax
        origin_x, origin_y = self._origin
        return (
            round(corner[0] - (corner[0] + VIEW_WIDTH / 2 - origin_x) * (1 - share_x)),
            round(corner[1] - (corner[1] + VIEW_HEIGHT / 2 - origin_y) * (1 - share_y)),
        )

    def _placed(self, key: _Key) -> list[Placed]:
        return [each for layer in self._layers for each in self._sprites.within(layer, _area(key))]


def _area(key: _Key) -> Rect:
    return Rect(key[1] * WIDTH, key[0] * HEIGHT, WIDTH, HEIGHT)


def _distance(area: Rect, left: int, top: int) -> int:
    """How far the view must move for `area` to be in it."""
    right, bottom = left + VIEW_WIDTH, top + VIEW_HEIGHT
    return max(area.left - right, left - area.right, area.top - bottom, top - area.bottom)


def _bake(placed: list[Placed], area: Rect) -> _Chunk:
    still, live = _set_live_apart(placed, area)
    if not still:
        return _Chunk(None, 0, live)
    left, top = area.topleft
    batch = [(sprite.frames[0][0], (x - left, y - top)) for sprite, x, y in still]
    masks = [(sprite.mask, (x - left, y - top)) for sprite, x, y in still if sprite.mask]
    if len(masks) == len(still):
        picture = art.opaque(*area.size) if _cover(masks) else art.cut_out(area.size)
        picture.fblits(batch)
        return _Chunk(picture, 0, live)
    picture = Surface(area.size, pygame.SRCALPHA)
    picture.fblits(batch, PREMULTIPLYING)
    return _Chunk(picture, pygame.BLEND_PREMULTIPLIED, live)


def _cover(masks: list[tuple[Mask, Pixel]]) -> bool:
    """Whether they leave no hole in a chunk, which then needs no packing."""
    covered = Mask(_WHOLE.size)
    for mask, place in masks:
        covered.draw(mask, place)
    return covered.count() == WIDTH * HEIGHT


def _set_live_apart(placed: list[Placed], area: Rect) -> tuple[list[Placed], list[_Live]]:
    still: list[Placed] = []
    live: list[_Live] = []
    moving: list[Rect] = []
    for sprite, x, y in placed:
        animated = len(sprite.frames) > 1
        if animated or moving:
            seen = Rect((x, y), sprite.frames[0][0].get_size()).clip(area)
            if animated or seen.collidelist(moving) >= 0:
                moving.append(seen)
                live.append((sprite, seen.x - area.x, seen.y - area.y, seen.move(-x, -y)))
                continue
        still.append((sprite, x, y))
    return still, live


def _under(left: int, top: int, beside: int = 0, above: int = 0) -> tuple[range, range]:
    return (
        range((top - above) // HEIGHT, (top + VIEW_HEIGHT + above - 1) // HEIGHT + 1),
        range((left - beside) // WIDTH, (left + VIEW_WIDTH + beside - 1) // WIDTH + 1),
    )
