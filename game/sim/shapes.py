"""The one collision shape: a trapezoid with upright sides.

It covers boxes, half tiles and slopes, and any polygon can be cut into such pieces.
"""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple, Protocol, Self

from .errors import UserError
from .units import HALF_WIDTH, HEIGHT

Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float


PLAYER_SIZE = Size(2 * HALF_WIDTH, HEIGHT)


class Kind(StrEnum):
    SOLID = auto()
    ONE_WAY = auto()
    HAZARD = auto()
    DEADLY = auto()
    EDGE = auto()  # a side of the map: solid, but no use for wall moves


class Sides(Protocol):
    """Any upright rectangle, such as a `Box` or a `pygame.Rect`."""

    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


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

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def check(self) -> None:
        if self.right < self.left or self.bottom < self.top:
            raise UserError(
                f"{self} is inside out. A Box is left, top, right and bottom."
                " For left, top, width and height, use a pygame.Rect."
            )


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


class Shape(NamedTuple):
    """`tops` and `bottoms` give the y of those edges at `left` and at `right`."""

    left: float
    right: float
    tops: tuple[float, float]
    bottoms: tuple[float, float]
    kind: Kind = Kind.SOLID
    friction: float = 1.0

    @classmethod
    def from_box(cls, box: Sides, kind: Kind = Kind.SOLID, friction: float = 1.0) -> Self:
        tops = (box.top, box.top)
        bottoms = (box.bottom, box.bottom)
        return cls(box.left, box.right, tops, bottoms, kind, friction)

    @property
    def is_box(self) -> bool:
        return self.tops[0] == self.tops[1] and self.bottoms[0] == self.bottoms[1]

    @property
    def box(self) -> Box:
        return Box(self.left, min(self.tops), self.right, max(self.bottoms))

    @property
    def corners(self) -> list[Point]:
        left, right, tops, bottoms = self[:4]
        return [(left, tops[0]), (right, tops[1]), (right, bottoms[1]), (left, bottoms[0])]

    def moved(self, dx: float, dy: float) -> "Shape":
        left, right, tops, bottoms, kind, friction = self
        tops = (tops[0] + dy, tops[1] + dy)
        bottoms = (bottoms[0] + dy, bottoms[1] + dy)
        return Shape(left + dx, right + dx, tops, bottoms, kind, friction)
