"""Footings: stretches of safe floor that the player can walk from end to end."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from typing import cast

from game.sim.hitbox import STEEPEST_FLOOR, GrownShape
from game.sim.level import Level
from game.sim.objects import LevelObject
from game.sim.player import Player
from game.sim.player.collider import Move
from game.sim.shapes import Box, Point
from game.sim.track import STILL, Track
from game.sim.units import TILE

_STEP = 8.0


@dataclass(frozen=True)
class Footing:
    left: float  # Its visible ends. Feet can hang over an edge, so `points` may go further.
    right: float
    points: tuple[Point, ...] = field(hash=False)  # where feet can be, from left to right
    track: Track = field(default=STILL, compare=False)
    is_in_the_air: bool = False  # True for a dummy footing at a goal that has no floor under it.

    def feet_near(self, x: float, tick: int) -> Point:
        """The place for the feet that is nearest to `x`."""
        dx, dy = self.track.offset(tick)
        index = min(bisect_left(self.points, (x - dx,)), len(self.points) - 1)
        return self.points[index][0] + dx, self.points[index][1] + dy

    def point_near(self, x: float, tick: int) -> Point:
        """As `feet_near`, but never beyond the visible ends."""
        dx, _ = self.track.offset(tick)
        x = min(max(x, self.left + dx), self.right + dx)
        return x, self.feet_near(x, tick)[1]

    def inside(self, x: float, margin: float, tick: int) -> float:
        """The nearest x that is `margin` from both ends, or else the middle."""
        dx, _ = self.track.offset(tick)
        margin = min(margin, (self.right - self.left) / 2)
        return min(max(x, self.left + dx + margin), self.right + dx - margin)

    def is_just_under(self, player: Player) -> bool:
        return math.dist(self.feet_near(player.x, player.tick), (player.x, player.y)) <= TILE


class Footings:
    """All the footings of a level. Each is found by walking along it, when it is first needed."""

    def __init__(self, level: Level, step_up: float, farthest: float = math.inf) -> None:
        """`farthest` limits the scan of a footing, in px each way, so that it fits in a frame."""
        self._level = level
        self._step_up = step_up
        self._farthest = farthest
        # The key is a solid object, or a shape of the ground and the number of a step along it.
        self._found: dict[object, Footing] = {}

    def copy(self) -> "Footings":
        """Each job gets a copy, so that its result cannot depend on the jobs before it."""
        twin = copy(self)
        twin._found = dict(self._found)
        return twin

    def under(self, player: Player) -> Footing | None:
        floor = player.floor
        if floor is None:
            return None
        if floor.hitbox is None:
            return self._of_ground(floor, player.x)
        item = cast(LevelObject, floor.hitbox.owner)
        if item.is_footing and item not in self._found:
            left, top, right, _ = (
                floor.hitbox.shapes_at(0)[0].shape.box if item.track else floor.shape.box
            )
            points = tuple((x, top) for x in range(round(left), round(right) + 1, 4))
            self._found[item] = Footing(left, right, points, item.track)
        return self._found.get(item)

    def within(self, box: Box) -> Iterator[Footing]:
        """The footings on fixed ground that have a point in `box`."""
        found: list[Footing] = []
        for shape in self._level.solids.ground.within(box):
            left, right = max(shape.left, box.left), min(shape.right, box.right)
            for x in range(round(left) + 8, round(right), 16):
                y = shape.surface(x)
                stands = box.top <= y <= box.bottom and abs(shape.slope_at(x)) <= STEEPEST_FLOOR
                if (
                    stands
                    and self._level.solids.is_free(x, y)
                    and (footing := self._of_ground(shape, x))
                    and footing not in found
                ):
                    found.append(footing)
                    yield footing

    def _of_ground(self, floor: GrownShape, x: float) -> Footing | None:
        key = floor, round(x / _STEP)
        here = x, floor.surface(x)
        if key not in self._found and self._is_safe([here]):
            leftward, rightward = ([*self._walk(floor, here, side)] for side in (-1, 1))
            # Points lie on multiples of _STEP, so they do not depend on where the scan began.
            middle = [(here, floor)] if x % _STEP == 0 or not (leftward or rightward) else []
            steps = [*reversed(leftward), *middle, *rightward]
            points, shapes = zip(*steps, strict=True)
            half = self._level.player_size.width / 2
            left = max(points[0][0] - half, shapes[0].left)
            right = min(points[-1][0] + half, shapes[-1].right)
            self._found[key] = footing = Footing(left, right, points)
            for (step_x, _), shape in steps:
                for beside in -1, 0, 1:
                    self._found.setdefault((shape, round(step_x / _STEP) + beside), footing)
        return self._found.get(key)

    def _walk(self, floor: GrownShape, at: Point, side: int) -> Iterator[tuple[Point, GrownShape]]:
        start = at[0]
        while abs(at[0] - start) < self._farthest:
            near = self._level.solids.near(*at, 3 * _STEP + self._step_up, 0)
            move = Move([shape for shape in near if not shape.hitbox], *at, self._step_up)
            whole_steps = math.floor(side * at[0] / _STEP + 1e-3) + 1
            move.go(side * whole_steps * _STEP - at[0], 0.0, floor)
            if not move.floor or abs(move.x - at[0]) < 1e-3 or not self._is_safe(move.path):
                return
            at = (move.x, move.y)
            floor = move.floor
            yield at, floor

    def _is_safe(self, path: list[Point]) -> bool:
        """A danger that moves passes by, so it does not end a footing."""
        touched = self._level.sensors.touched(path, 0)
        return not any(item.hurts and not item.track for item in touched)
