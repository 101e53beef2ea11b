"""The way that a moving object follows. Where it is depends only on the tick."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from .shapes import Box, Point, bounds
from .units import TICK_RATE

# The rules ask for a moving object's place several times a tick, so this many answers are kept.
KEPT_PLACES = 128


class Track:
    """A way followed at a steady speed: round a loop, or else there and back.

    Only its form counts, since it is laid from wherever its object stands.
    """

    def __init__(self, points: Sequence[Point], speed: float, loop: bool = False) -> None:
        way = [(x - points[0][0], y - points[0][1]) for x, y in points]
        self.points = way + (way[:1] if loop else way[-2::-1])
        self.speed = speed
        self._starts = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.points))]

    def __bool__(self) -> bool:
        """False for a track of no length, such as STILL."""
        return self._starts[-1] > 0

    @property
    def period(self) -> float:
        """Ticks for one round."""
        return self._starts[-1] * TICK_RATE / self.speed if self.speed else math.inf

    @lru_cache(KEPT_PLACES)  # noqa: B019 - The cache is small, and so is a track.
    def offset(self, tick: float) -> Point:
        """How far it is from its start after `tick`."""
        length = self._starts[-1]
        if not length:
            return 0.0, 0.0
        along = (tick * self.speed / TICK_RATE) % length
        leg = min(bisect_right(self._starts, along), len(self._starts) - 1) - 1
        x0, y0 = self.points[leg]
        x1, y1 = self.points[leg + 1]
        share = (along - self._starts[leg]) / (self._starts[leg + 1] - self._starts[leg])
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def shift(self, tick: int) -> Point:
        """How far it moves during `tick`."""
        x0, y0 = self.offset(tick - 1)
        x1, y1 = self.offset(tick)
        return x1 - x0, y1 - y0

    def range_of(self, box: Box) -> Box:
        """All the room that `box` takes up on its way along."""
        left, top, right, bottom = bounds(self.points)
        return Box(box.left + left, box.top + top, box.right + right, box.bottom + bottom)


STILL = Track([(0.0, 0.0)], 0.0)
