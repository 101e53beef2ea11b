"""The objects in a level. None has state: where a moving one is depends only on the tick."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from game.sim.shapes import Box, Kind, Point, Shape
from game.sim.units import TICK_RATE


class Track:
    """A way followed at a steady speed: round a loop, or else there and back.

    Only its form counts, since it is laid from wherever its thing stands. It must have a length.
    """

    def __init__(self, points: Sequence[Point], speed: float, loop: bool = False) -> None:
        way = [(x - points[0][0], y - points[0][1]) for x, y in points]
        self.points = way + (way[:1] if loop else way[-2::-1])
        self.speed = speed
        self._starts = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(self.points))]

    @property
    def period(self) -> float:
        """Ticks for one round."""
        return self._starts[-1] * TICK_RATE / self.speed if self.speed else math.inf

    def offset(self, tick: float) -> Point:
        along = (tick * self.speed / TICK_RATE) % self._starts[-1]
        leg = min(bisect_right(self._starts, along), len(self._starts) - 1) - 1
        (x0, y0), (x1, y1) = self.points[leg], self.points[leg + 1]
        share = (along - self._starts[leg]) / (self._starts[leg + 1] - self._starts[leg])
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


@dataclass(frozen=True, eq=False)
class Thing:
    """`box` is where it starts and what is drawn; `shapes` are what the player meets."""

    kind: Kind
    box: Box
    shapes: tuple[Shape, ...]
    track: Track | None = None
    height: float = 0.0  # a spring's throw, measured from the bottom of its box
    text: str = ""  # a sign's words

    @cached_property
    def range(self) -> Box:
        """All the room that it ever takes up."""
        xs, ys = zip(*(self.track.points if self.track else [(0.0, 0.0)]), strict=True)
        lefts, tops, rights, bottoms = zip(self.box, *(s.box for s in self.shapes), strict=True)
        return Box(
            min(lefts) + min(xs), min(tops) + min(ys), max(rights) + max(xs), max(bottoms) + max(ys)
        )

    def offset(self, tick: float) -> Point:
        return self.track.offset(tick) if self.track else (0.0, 0.0)

    def shift(self, tick: int) -> Point:
        """How far it moves during `tick`."""
        (x0, y0), (x1, y1) = self.offset(tick - 1), self.offset(tick)
        return x1 - x0, y1 - y0

    def shapes_at(self, tick: int) -> list[Shape]:
        dx, dy = self.offset(tick)
        return [shape.moved(dx, dy, self) for shape in self.shapes]

    def touches(self, path: Sequence[Point], tick: int) -> bool:
        """Whether a player who went along `path` during `tick` met it anywhere on the way."""
        if self.track:
            (x0, y0), (x1, y1) = self.offset(tick - 1), self.offset(tick)
            path = [(path[0][0] - x0, path[0][1] - y0), *((x - x1, y - y1) for x, y in path[1:])]
        for shape in self.shapes:
            for (x0, y0), (x1, y1) in pairwise(path):
                if shape.sweep(x0, y0, x1 - x0, y1 - y0):
                    return True
            if shape.holds(*path[-1]):
                return True
        return False
