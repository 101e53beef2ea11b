"""Where things are drawn: between two ticks, and on the screen."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from game.sim.player import Player
from game.sim.shapes import Box, Point
from game.sim.track import Track

Pixel = tuple[int, int]


class TickPair(NamedTuple):
    """A player on one tick and on the next. `alpha` goes from 0 at `before` to 1 at `now`."""

    before: Player
    now: Player

    def offset_of(self, track: Track, alpha: float) -> Point:
        return between(track.offset(self.before.tick), track.offset(self.now.tick), alpha)

    def feet(self, alpha: float) -> Pixel:
        before, now = self
        start = now if before.is_dead else before
        x, y = between((start.x, start.y), (now.x, now.y), alpha)
        # A rider is placed by its platform's pixel, so that the two never jitter apart.
        carrier = now.floor.hitbox if before.floor and now.floor else None
        dx, dy = self.offset_of(carrier.track, alpha) if carrier else (0.0, 0.0)
        if now.vx:
            dx = 0.0  # Rounded in two parts, a walk would now and then step back a pixel.
        return round(dx) + round(x - dx + 1e-4), round(dy) + round(y - dy + 1e-4)


def between(start: Point, end: Point, alpha: float) -> Point:
    return start[0] + (end[0] - start[0]) * alpha, start[1] + (end[1] - start[1]) * alpha


def on_screen(points: Iterable[Point], corner: Pixel) -> list[Pixel]:
    left, top = corner
    return [(round(x) - left, round(y) - top) for x, y in points]


def rect_of(box: Box) -> Rect:
    left, top, right, bottom = map(round, box)
    return Rect(left, top, max(right - left, 1), max(bottom - top, 1))


def span(low: float, high: float, step: float, count: int) -> range:
    """The indexes of the cells that begin between `low` and `high`. Each is `step` long."""
    return range(max(0, math.floor(low / step) + 1), min(count, math.ceil(high / step)))
