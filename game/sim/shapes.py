"""The one collision shape: a trapezoid with upright sides.

It covers boxes, half tiles and slopes, and any polygon cuts into such pieces. Each shape also keeps
its outline grown by the player's box (their Minkowski sum). The player overlaps the shape exactly
when the feet are inside that outline, so every test in the collider is about a single point.
"""

import math
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple, Self

from game.sim.units import EPSILON, HALF_WIDTH, HEIGHT

if TYPE_CHECKING:
    from game.sim.things import Thing

Point = tuple[float, float]

# Up to 46 degrees is floor, which leaves a degree of slack for a diagonal drawn by hand.
STEEPEST_FLOOR = math.tan(math.radians(46)) + EPSILON

# Unequal skins settle a move that meets a corner dead on: level ground before a slope, and a slope
# before a wall. Left to rounding, it would fall differently in a mirrored run.
_LEVEL, _SLANTED, _UPRIGHT = EPSILON, 0.77 * EPSILON, 0.41 * EPSILON


class Kind(StrEnum):
    SOLID = auto()
    ONE_WAY = auto()
    HAZARD = auto()
    DEADLY = auto()
    GOAL = auto()
    CHECKPOINT = auto()
    GEM = auto()
    SPRING = auto()
    SIGN = auto()
    PLATFORM = auto()
    EDGE = auto()  # a side of the map: solid, but no use for wall moves


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def feet(self) -> Point:
        return (self.left + self.right) / 2, self.bottom


class Face(NamedTuple):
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
        return self.ny < 0 and abs(self.nx) <= STEEPEST_FLOOR


class Shape:
    """`tops` and `bottoms` give the y of those edges at `left` and at `right`. Never changed."""

    __slots__ = (
        *("left", "right", "tops", "bottoms", "kind", "friction", "platform"),
        *("x0", "y0", "x1", "y1", "slope", "knee", "faces"),
    )

    def __init__(
        self,
        left: float,
        right: float,
        tops: tuple[float, float],
        bottoms: tuple[float, float],
        kind: Kind = Kind.SOLID,
        friction: float = 1.0,
        platform: "Thing | None" = None,
    ) -> None:
        self.left, self.right, self.tops, self.bottoms = left, right, tops, bottoms
        self.kind, self.friction, self.platform = kind, friction, platform

        # The bounds of the grown outline.
        self.x0, self.x1 = left - HALF_WIDTH, right + HALF_WIDTH
        self.y0, self.y1 = min(tops), max(bottoms) + HEIGHT

        # A box rests on a slope by one corner, and then on its high end as on flat ground.
        # The knee is where the one gives way to the other.
        self.slope = slope = (tops[1] - tops[0]) / (right - left)
        self.knee = left + HALF_WIDTH if slope > 0 else right - HALF_WIDTH

        self.faces = [Face(0, -1, -self.y0, _LEVEL), Face(0, 1, self.y1, _LEVEL)]
        self.faces += Face(-1, 0, -self.x0, _UPRIGHT), Face(1, 0, self.x1, _UPRIGHT)
        if slope:
            self.faces.append(Face(slope, -1, slope * self.knee - self.y0, _SLANTED))
        if overhang := (bottoms[1] - bottoms[0]) / (right - left):
            knee = right - HALF_WIDTH if overhang > 0 else left + HALF_WIDTH
            self.faces.append(Face(-overhang, 1, self.y1 - overhang * knee, _SLANTED))

    @classmethod
    def from_box(cls, box: Box, kind: Kind = Kind.SOLID, friction: float = 1.0) -> Self:
        return cls(box.left, box.right, (box.top,) * 2, (box.bottom,) * 2, kind, friction)

    def __repr__(self) -> str:
        return f"Shape({self.left}, {self.right}, {self.tops}, {self.bottoms}, {self.kind})"

    @property
    def is_box(self) -> bool:
        return len(self.faces) == 4

    @property
    def box(self) -> Box:
        return Box(self.left, self.y0, self.right, max(self.bottoms))

    @property
    def corners(self) -> list[Point]:
        sides = (self.left, self.right)
        return [
            *zip(sides, self.tops, strict=True),
            *zip(sides[::-1], self.bottoms[::-1], strict=True),
        ]

    def moved(self, dx: float, dy: float, platform: "Thing | None" = None) -> "Shape":
        tops = (self.tops[0] + dy, self.tops[1] + dy)
        bottoms = (self.bottoms[0] + dy, self.bottoms[1] + dy)
        left, right = self.left + dx, self.right + dx
        return Shape(left, right, tops, bottoms, self.kind, self.friction, platform)

    def surface(self, x: float) -> float:
        """The y of feet that rest on this shape at `x`."""
        drop = self.slope * (x - self.knee)
        return self.y0 + drop if drop > 0 else self.y0

    def slope_at(self, x: float) -> float:
        return self.slope if self.slope * (x - self.knee) > 0 else 0.0

    def holds(self, x: float, y: float) -> bool:
        """Whether a player at (x, y) overlaps this shape. Touching is not overlapping."""
        return self.x0 < x < self.x1 and all(
            nx * x + ny * y - offset < -3 * EPSILON for nx, ny, offset, _ in self.faces
        )

    def sweep(self, x: float, y: float, dx: float, dy: float) -> tuple[float, Face] | None:
        """Where a move enters this shape, as a share of the move, and through which face.

        This is Cyrus-Beck clipping against an outline a skin smaller than the real one. Sliding
        along a floor therefore never meets the side of the next tile. A move that starts inside
        meets nothing, which is also what lets a player out of one-way ground.
        """
        enter, leave, entry, entry_gap = -math.inf, 1.0, None, 0.0
        for face in self.faces:
            nx, ny, offset, skin = face
            gap = nx * x + ny * y - offset + skin
            closing = -nx * dx - ny * dy
            if closing > 1e-10:
                if gap / closing > enter:
                    enter, entry, entry_gap = gap / closing, face, gap
            elif gap >= 0:
                return None
            elif closing < -1e-10 and gap / closing < leave:
                leave = gap / closing
        if entry is None or enter >= leave or entry_gap < -2 * EPSILON:
            return None
        if self.kind is Kind.ONE_WAY and not entry.is_floor:
            return None
        return enter, entry


def has_room(shapes: Iterable[Shape], x: float, y: float) -> bool:
    """Whether a player can be at (x, y). One-way ground is never in the way."""
    return not any(shape.kind is not Kind.ONE_WAY and shape.holds(x, y) for shape in shapes)
