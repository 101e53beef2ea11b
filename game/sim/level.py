"""A level as the rules see it: ground, things and a place to start. It never changes."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from game.sim.grid import Grid
from game.sim.polygons import merge_boxes
from game.sim.shapes import Box, Kind, Point, Shape, has_room
from game.sim.things import Thing, Track
from game.sim.units import HALF_WIDTH

# Ground this far above the map's open top is still found.
_HEADROOM = 2048
_FAR = 1e8


class Level:
    """`shapes` are the fixed ground (solid or one-way) and the fixed hazards and deadly places."""

    def __init__(
        self,
        width: float,
        height: float,
        shapes: Iterable[Shape],
        spawn: Point,
        things: Iterable[Thing] = (),
    ) -> None:
        self.width, self.height, self.spawn = width, height, spawn
        self.shapes = merge_boxes(shapes)
        self.things = tuple(things)
        self._by_kind = {kind: [t for t in self.things if t.kind is kind] for kind in Kind}

        limits = Box(0, -_HEADROOM, width, height + _HEADROOM)
        ground = [s for s in self.shapes if s.kind in (Kind.SOLID, Kind.ONE_WAY)]
        dangers = [s for s in self.shapes if s.kind in (Kind.HAZARD, Kind.DEADLY)]
        sensors = [Thing(shape.kind, shape.box, (shape,)) for shape in dangers]
        sensors += [thing for thing in self.things if thing.kind is not Kind.PLATFORM]
        platforms = self.all(Kind.PLATFORM)
        self.ground = Grid(((shape.box, shape) for shape in ground), limits)
        self.sensors = Grid(((thing.range, thing) for thing in sensors), limits)
        self.platforms = Grid(((thing.range, thing) for thing in platforms), limits)
        self.platform_reach = (
            max((abs(p.track.speed) for p in platforms if p.track), default=0) / 30
        )
        self._has_one_way_slopes = any(s.kind is Kind.ONE_WAY and s.slope for s in ground)
        self._edges = (
            Shape.from_box(Box(-_FAR, -_FAR, 0, _FAR), Kind.EDGE),
            Shape.from_box(Box(width, -_FAR, _FAR, _FAR), Kind.EDGE),
        )

    @cached_property
    def fingerprint(self) -> str:
        """Changes when the level would play differently, and not when it only looks different."""
        parts = [_describe("level", self.width, self.height, *self.spawn)]
        parts += map(_describe_shape, self.shapes)
        for thing in self.things:
            track = thing.track
            way = [track.speed, *chain(*track.points)] if track else []
            shapes = "".join(map(_describe_shape, thing.shapes))
            if thing.kind is not Kind.SIGN:
                parts.append(_describe(thing.kind, thing.height, *way) + shapes)
        return hashlib.sha256("\n".join(sorted(parts)).encode()).hexdigest()[:16]

    def all(self, kind: Kind) -> list[Thing]:
        return self._by_kind[kind]

    def solids_near(self, x: float, y: float, reach: float, tick: int) -> list[Shape]:
        """All that could stop a move of up to `reach` from (x, y), as it stands after `tick`."""
        found: Sequence[Shape] = self.ground.near(x, y, reach)
        if not reach + HALF_WIDTH < x < self.width - reach - HALF_WIDTH:
            found = [*found, *self._edges]
        for platform in self.platforms.near(x, y, reach):
            found = [*found, *platform.shapes_at(tick)]
        left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
        near = [
            s for s in found if s.y0 <= bottom and s.x0 <= right and s.x1 >= left and s.y1 >= top
        ]
        return _without_passed(near, x, y) if self._has_one_way_slopes else near

    def tracks_near(self, x: float, y: float, across: float, down: float) -> list[Track]:
        """Those of the moving things that come within about that far of (x, y)."""
        around = Box(x - across, y - down, x + across, y + down)
        things = self.platforms.within(around) + self.sensors.within(around)
        return [thing.track for thing in things if thing.track]

    def is_free(self, x: float, y: float, tick: int = 0) -> bool:
        return has_room(self.solids_near(x, y, 0, tick), x, y)

    def free_place(self, x: float, y: float, rise: float) -> Point | None:
        """The place at or up to `rise` above (x, y) where the player fits, if there is one.

        A point put on the ground by eye is often a little in it, and on a slope it always is.
        """
        x = min(max(x, HALF_WIDTH), self.width - HALF_WIDTH)
        near = self.solids_near(x, y, rise, 0)
        heights = {y, *(shape.surface(x) for shape in near if shape.holds(x, y))}
        sunk = [top for top in heights if y - rise <= top <= y and self.is_free(x, top)]
        return (x, min(sunk)) if sunk else None


def _without_passed(shapes: list[Shape], x: float, y: float) -> list[Shape]:
    """Feet that are through one piece of a one-way slope are through the piece below it too."""
    passed = [s for s in shapes if s.kind is Kind.ONE_WAY and s.slope and s.holds(x, y)]
    feet = {(s.left, s.tops[0]) if s.slope < 0 else (s.right, s.tops[1]) for s in passed}
    return [s for s in shapes if s.kind is not Kind.ONE_WAY or feet.isdisjoint(s.corners[:2])]


def _describe(name: str, *numbers: float) -> str:
    return " ".join([name, *(f"{number:z.2f}" for number in numbers)])


def _describe_shape(shape: Shape) -> str:
    return _describe(shape.kind, shape.friction, *chain(*shape.corners))
