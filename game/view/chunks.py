"""Drawing a map's layers fast: merged into chunks, which are made just before they are needed."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.sim.shapes import Point
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.tiled.model import Layer
from game.view import art
from game.view.cache import Cache
from game.view.motion import Pixel
from game.view.stamps import Sprite, Stamper

# Wide and low, since a blit copies row by row.
WIDTH, HEIGHT = 512, 128
_KEPT = 96
_AHEAD = 128  # px around the view in which chunks are made early


class _Chunk(NamedTuple):
    still: Surface | None
    live: list[tuple[Sprite, int, int, Rect]]  # animated tiles, and whatever covers them


class Sheet:
    """Layers that lie next to each other and scroll together."""

    def __init__(
        self, stamper: Stamper, layers: Sequence[Layer], parallax: Point, origin: Point
    ) -> None:
        self._stamper, self._layers = stamper, layers
        self._parallax, self._origin = parallax, origin
        self.chunks = Cache(self._bake, lambda _: 1, _KEPT)
        self._prepared: tuple[range, range] | None = None

    def draw(self, canvas: Surface, corner: Pixel, milliseconds: float) -> None:
        left, top = self._corner(corner)
        batch: list[tuple[Surface, Pixel] | tuple[Surface, Pixel, Rect]] = []
        for row, column in product(*_under(left, top, 0)):
            still, live = self.chunks[row, column]
            x, y = column * WIDTH - left, row * HEIGHT - top
            if still:
                batch.append((still, (x, y)))
            for sprite, dx, dy, part in live:
                batch.append((sprite.at(milliseconds), (x + dx, y + dy), part))
        canvas.blits(batch, doreturn=False)

    def prepare(self, corner: Pixel) -> bool:
        """Make one chunk that is about to come into view. False if none is wanted."""
        around = _under(*self._corner(corner), _AHEAD)
        if around != self._prepared:
            for key in product(*around):
                if key not in self.chunks:
                    self.chunks[key]
                    return True
            self._prepared = around
        return False

    def _corner(self, corner: Pixel) -> Pixel:
        """As in Tiled, parallax is nil when the middle of the view is on the map's origin."""
        (share_x, share_y), (origin_x, origin_y) = self._parallax, self._origin
        return (
            round(corner[0] - (corner[0] + VIEW_WIDTH / 2 - origin_x) * (1 - share_x)),
            round(corner[1] - (corner[1] + VIEW_HEIGHT / 2 - origin_y) * (1 - share_y)),
        )

    def _bake(self, key: tuple[int, int]) -> _Chunk:
        area = Rect(key[1] * WIDTH, key[0] * HEIGHT, WIDTH, HEIGHT)
        still, live, moving = [], [], list[Rect]()
        for sprite, x, y in self._placed(area):
            image = sprite.frames[0][0]
            if len(sprite.frames) > 1 or moving:
                seen = Rect(x, y, *image.get_size()).clip(area)
                if len(sprite.frames) > 1 or seen.collidelist(moving) >= 0:
                    moving.append(seen)
                    live.append((sprite, seen.x - area.x, seen.y - area.y, seen.move(-x, -y)))
                    continue
            still.append((image, (x - area.x, y - area.y)))
        if not still:
            return _Chunk(None, live)
        picture = Surface(area.size, pygame.SRCALPHA)
        picture.fblits(still)
        art.speed_up(picture)
        return _Chunk(picture, live)

    def _placed(self, area: Rect) -> Iterator[tuple[Sprite, int, int]]:
        for layer in self._layers:
            yield from self._stamper.within(layer, area)


def _under(left: int, top: int, margin: int) -> tuple[range, range]:
    return (
        range((top - margin) // HEIGHT, (top + VIEW_HEIGHT + margin - 1) // HEIGHT + 1),
        range((left - margin) // WIDTH, (left + VIEW_WIDTH + margin - 1) // WIDTH + 1),
    )
