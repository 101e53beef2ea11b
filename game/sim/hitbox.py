"""Shapes as the collider sees them: grown by the player's box (their Minkowski sum).

The player overlaps a shape exactly when the feet are inside the grown outline, so every collision
test is about a single point.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from .shapes import Box, Kind, Point, Shape, Size, bounds
from .track import KEPT_PLACES, Track
from .units import DT, EPSILON, TICK_RATE

# Up to 46 degrees is floor, which leaves a degree of slack for a diagonal drawn by hand.
STEEPEST_FLOOR = math.tan(math.radians(46)) + EPSILON

# Unequal skins settle a move that meets a corner dead on: level ground before a slope, and a slope
# before a wall. Left to rounding, it would fall differently in a mirrored run.
_LEVEL = EPSILON
_SLANTED = 0.77 * EPSILON
_UPRIGHT = 0.41 * EPSILON


@dataclass(slots=True)
class Face:
    """One side of a grown outline. A point is outside it by `nx * x + ny * y - offset`."""

    nx: float
    ny: float
    offset: float
    skin: float  # how far in a point may be and still only touch

    @property
    def is_wall(self) -> bool:
        return abs(self.nx) > STEEPEST_FLOOR * abs(self.ny)

    @property
    def is_floor(self) -> bool:
        return self.ny < 0.0 and abs(self.nx) <= STEEPEST_FLOOR


class GrownShape:
    """`hitbox` is the one that this shape belongs to. Plain ground has none."""

    __slots__ = (
        *("shape", "left", "right", "kind", "friction", "hitbox"),
        *("x0", "y0", "x1", "y1", "slope", "knee", "faces"),
    )

    def __init__(self, shape: Shape, size: Size, hitbox: "Hitbox | None" = None) -> None:
        left, right, tops, bottoms, self.kind, self.friction = self.shape = shape
        self.left = left
        self.right = right
        self.hitbox = hitbox
        half = size.width / 2

        # The bounds of the grown outline.
        self.x0, self.x1 = left - half, right + half
        self.y0, self.y1 = min(tops), max(bottoms) + size.height

        # A box rests on a slope by one corner, and then on its high end as on flat ground.
        # The knee is where the one gives way to the other.
        self.slope = slope = (tops[1] - tops[0]) / (right - left)
        self.knee = left + half if slope > 0 else right - half

        self.faces = [Face(0.0, -1.0, -self.y0, _LEVEL), Face(0.0, 1.0, self.y1, _LEVEL)]
        self.faces += Face(-1.0, 0.0, -self.x0, _UPRIGHT), Face(1.0, 0.0, self.x1, _UPRIGHT)
        if slope:
            self.faces.append(Face(slope, -1.0, slope * self.knee - self.y0, _SLANTED))
        overhang = (bottoms[1] - bottoms[0]) / (right - left)
        if overhang:
            knee = right - half if overhang > 0 else left + half
            self.faces.append(Face(-overhang, 1.0, self.y1 - overhang * knee, _SLANTED))

    def surface(self, x: float) -> float:
        """The y of feet that rest on this shape at `x`."""
        drop = self.slope * (x - self.knee)
        return self.y0 + drop if drop > 0.0 else self.y0

    def slope_at(self, x: float) -> float:
        return self.slope if self.slope * (x - self.knee) > 0.0 else 0.0

    def holds(self, x: float, y: float) -> bool:
        """Whether a player at (x, y) overlaps this shape. Touching is not overlapping."""
        return self.x0 < x < self.x1 and all(
            face.nx * x + face.ny * y - face.offset < -3 * EPSILON for face in self.faces
        )

    def sweep(self, x: float, y: float, dx: float, dy: float) -> tuple[float, Face] | None:
        """Where a move enters this shape, as a share of the move, and through which face.

        This is Cyrus-Beck clipping against an outline a skin smaller than the real one. Sliding
        along a floor therefore never meets the side of the next tile. A move that starts inside
        meets nothing, which is also what lets a player out of one-way ground.
        """
        enter = -math.inf
        leave = 1.0
        entry = None
        entry_gap = 0.0
        for face in self.faces:
            gap = face.nx * x + face.ny * y - face.offset + face.skin
            closing = -face.nx * dx - face.ny * dy
            if closing > 1e-10:
                if gap / closing > enter:
                    enter = gap / closing
                    entry = face
                    entry_gap = gap
            elif gap >= 0.0:
                return None
            elif closing < -1e-10 and gap / closing < leave:
                leave = gap / closing
        if entry is None or enter >= leave or entry_gap < -2 * EPSILON:
            return None
        if self.kind is Kind.ONE_WAY and not entry.is_floor:
            return None
        return enter, entry


def has_room(shapes: Iterable[GrownShape], x: float, y: float) -> bool:
    """Whether a player can be at (x, y). One-way ground is never in the way."""
    return not any(shape.kind is not Kind.ONE_WAY and shape.holds(x, y) for shape in shapes)


class Hitbox:
    """The shapes of one level object, its `owner`. They may move together along a `track`.

    Its top may also move by itself at `surface_speed`, as a conveyor belt does.
    """

    def __init__(
        self,
        owner: object,
        shapes: Sequence[Shape],
        track: Track,
        size: Size,
        surface_speed: float = 0.0,
    ) -> None:
        self.owner = owner
        self.track = track
        self.surface_speed = surface_speed
        self._size = size
        self._moves = bool(track)
        self._at_start = [GrownShape(shape, size, self) for shape in shapes]
        # A pixel to spare, for rounding.
        self._bounds = bounds(
            corner
            for s in self._at_start
            for corner in ((s.x0 - 1, s.y0 - 1), (s.x1 + 1, s.y1 + 1))
        )

    @cached_property
    def range(self) -> Box:
        """All the room that it ever takes up."""
        return self.track.range_of(bounds(c for each in self._at_start for c in each.shape.corners))

    def carry(self, tick: int) -> Point:
        """How far it takes a rider during `tick`."""
        dx, dy = self.track.shift(tick)
        return dx + self.surface_speed * DT, dy

    def velocity(self, tick: int) -> Point:
        dx, dy = self.carry(tick)
        return dx * TICK_RATE, dy * TICK_RATE

    def is_near(self, x: float, y: float, reach: float, tick: int) -> bool:
        """A quick test, which spares a far platform the work of `shapes_at`."""
        dx, dy = self.track.offset(tick)
        left, top, right, bottom = self._bounds
        return left - reach < x - dx < right + reach and top - reach < y - dy < bottom + reach

    @lru_cache(KEPT_PLACES)  # noqa: B019 - The cache is small, and so is a hitbox.
    def shapes_at(self, tick: int) -> list[GrownShape]:
        if not self._moves:
            return self._at_start
        dx, dy = self.track.offset(tick)
        return [GrownShape(each.shape.moved(dx, dy), self._size, self) for each in self._at_start]

    def touches(self, path: Sequence[Point], tick: int) -> bool:
        """Whether a player who went along `path` during `tick` met it anywhere on the way."""
        if self._moves:
            x0, y0 = self.track.offset(tick - 1)
            x1, y1 = self.track.offset(tick)
            path = [(path[0][0] - x0, path[0][1] - y0), *[(x - x1, y - y1) for x, y in path[1:]]]
        for shape in self._at_start:
            x0, y0 = path[0]
            for x1, y1 in path[1:] or path:
                beside = (x0 < shape.x0 > x1) or (x0 > shape.x1 < x1)
                if not (beside or (y0 < shape.y0 > y1) or (y0 > shape.y1 < y1)) and (
                    shape.sweep(x0, y0, x1 - x0, y1 - y0) or shape.holds(*path[-1])
                ):
                    return True
                x0, y0 = x1, y1
        return False
