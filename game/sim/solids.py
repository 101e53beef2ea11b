"""Everything that can stop the player, and the one query that finds it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from .grid import Grid
from .hitbox import GrownShape, Hitbox, has_room
from .shapes import Box, Kind, Point, Shape, Size
from .units import SEAM

_FAR = 1e8


@dataclass(frozen=True, slots=True)
class Solids:
    size: Size  # the player's
    width: float  # the level's
    ground: Grid[GrownShape]
    objects: Grid[Hitbox]
    edges: tuple[GrownShape, ...]
    object_reach: float  # no object moves this far in a tick; 0 if there is none
    has_one_way_slopes: bool
    gone: frozenset[object] = frozenset()  # the objects that are not solid just now

    @classmethod
    def of(cls, ground: Iterable[Shape], objects: list[Hitbox], limits: Box, size: Size) -> Self:
        grown = [GrownShape(shape, size) for shape in ground]
        sides = Box(-_FAR, -_FAR, 0, _FAR), Box(limits.right, -_FAR, _FAR, _FAR)
        return cls(
            size,
            limits.right,
            Grid(((each.shape.box, each) for each in grown), limits, size),
            Grid(((each.range, each) for each in objects), limits, size),
            tuple(GrownShape(Shape.from_box(side, Kind.EDGE), size) for side in sides),
            max(map(_reach, objects), default=0),
            any(each.kind is Kind.ONE_WAY and each.slope for each in grown),
        )

    def without(self, gone: frozenset[object]) -> Self:
        return self if gone == self.gone else replace(self, gone=gone)

    def near(self, x: float, y: float, reach: float, tick: int) -> list[GrownShape]:
        """All that could stop a move of up to `reach` from (x, y), as it stands after `tick`."""
        found: Sequence[GrownShape] = self.ground.near(x, y, reach)
        left = x - reach
        top = y - reach
        right = x + reach
        bottom = y + reach
        if left <= self.edges[0].x1 or right >= self.edges[1].x0:
            found = [*found, *self.edges]
        if self.object_reach:
            for hitbox in self.objects.near(x, y, reach):
                if hitbox.owner not in self.gone and hitbox.is_near(x, y, reach, tick):
                    found = [*found, *hitbox.shapes_at(tick)]
        near = []
        for shape in found:
            if shape.y0 <= bottom and shape.x0 <= right and shape.x1 >= left and shape.y1 >= top:
                near.append(shape)
        return _without_passed(near, x, y) if self.has_one_way_slopes else near

    def within(self, box: Box, tick: int) -> Iterator[GrownShape]:
        """At least all the ground and solid objects in `box`, as they stand after `tick`."""
        yield from self.ground.within(box)
        for hitbox in self.objects.within(box):
            if hitbox.owner not in self.gone:
                yield from hitbox.shapes_at(tick)

    def has_object_near(self, x: float, y: float, reach: float, tick: int) -> bool:
        for hitbox in self.objects.near(x, y, reach):
            if hitbox.is_near(x, y, reach, tick):
                return True
        return False

    def is_free(self, x: float, y: float, tick: int = 0) -> bool:
        return has_room(self.near(x, y, 0, tick), x, y)

    def free_place(self, x: float, y: float, rise: float) -> Point | None:
        """The place at or up to `rise` above (x, y) where the player fits, if there is one.

        A point put on the ground by eye is often a little in it, and on a slope it always is.
        """
        x = min(max(x, self.size.width / 2), self.width - self.size.width / 2)
        near = self.near(x, y, rise, 0)
        heights = {y, *(shape.surface(x) for shape in near if shape.holds(x, y))}
        sunk = [top for top in heights if y - rise <= top <= y and self.is_free(x, top)]
        return (x, min(sunk)) if sunk else None


def _reach(hitbox: Hitbox) -> float:
    """Twice as far as the object moves a rider in one tick, to be safe."""
    return (abs(hitbox.track.speed) + abs(hitbox.surface_speed)) / 30 + SEAM


def _without_passed(shapes: list[GrownShape], x: float, y: float) -> list[GrownShape]:
    """Feet that are through one piece of a one-way slope are through the piece below it too."""
    passed = [s for s in shapes if s.kind is Kind.ONE_WAY and s.slope and s.holds(x, y)]
    feet = {s.shape.corners[0 if s.slope < 0 else 1] for s in passed}
    return [s for s in shapes if s.kind is not Kind.ONE_WAY or feet.isdisjoint(s.shape.corners[:2])]
