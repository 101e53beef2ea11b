"""The gap between two footings, and the sides and moments from which a person would try it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.lab.check.footing import Footing
from game.sim.objects import Critter, Spring
from game.sim.shapes import Box, Point, bounds
from game.sim.units import TILE, sign
from game.sim.world import World

LONGEST_RUN_UP = 600  # ticks
_MOMENTS = 96  # the number of times sampled in one period of a moving object


@dataclass(frozen=True)
class Gap:
    """From `source` to `target`. `world` gives the moment, the tuning and the objects' state."""

    world: World
    source: Footing
    target: Footing
    take_off: Point
    landing: Point
    side: int
    through_hazard: bool = False  # The route took a hit here, so a hit does not count as a failure.

    @property
    def ends(self) -> tuple[Point, Point]:
        """The two ends of the gap, on the visible ground. Feet can be a little beyond them."""
        tick = self.world.tick
        landing = self.target.point_near(self.take_off[0], tick)
        return self.source.point_near(landing[0], tick), landing

    @property
    def rise(self) -> float:
        return self.take_off[1] - self.landing[1]

    @property
    def has_bounce(self) -> bool:
        """Whether a spring or a critter nearby may throw a falling player up again."""
        around = bounds([self.take_off, self.landing]).grown(4 * TILE)
        near = self.world.level.sensors.grid.within(around)
        return any(isinstance(each.owner, Spring | Critter) for each in near)

    def is_past_landing(self, x: float, y: float) -> bool:
        """Whether a player who lands at (x, y) has come farther than was needed, and no lower."""
        if self.target.is_in_the_air:
            return False
        onward_x = (x - self.landing[0]) * (self.landing[0] - self.take_off[0])
        onward_y = (self.landing[1] - y) * self.rise
        return y <= self.landing[1] and onward_x >= 0 and onward_x + onward_y > 0


def gap_between(world: World, source: Footing, target: Footing, side: int) -> Gap:
    """The gap in direction `side` (-1 or 1). On a higher target, the landing is its near end."""
    end = source.feet_near(side * math.inf, world.tick)
    landing = target.feet_near(end[0], world.tick)
    if landing[1] < end[1]:
        landing = target.feet_near(-side * math.inf, world.tick)
    return Gap(world, source, target, source.feet_near(landing[0], world.tick), landing, side)


def usual_gaps(world: World, source: Footing, target: Footing) -> Iterator[Gap]:
    """The gap from each sensible side and at each sensible moment, the most promising first."""
    for tick in _moments(world, source, target):
        then = world.copy()
        then.player.tick = tick
        for item in world.states:
            if not item.lasts:
                then.set_state(item, item.initial_state)
        start, end = nearest_points(source, target, tick)
        toward = sign(end[0] - start[0])
        for side in (toward,) if toward else (1, -1):
            yield gap_between(then, source, target, side)


def nearest_points(source: Footing, target: Footing, tick: int) -> tuple[Point, Point]:
    end = target.point_near(source.point_near(math.inf, tick)[0], tick)
    start = source.point_near(end[0], tick)
    return start, target.point_near(start[0], tick)


def _overlap(one: Box, other: Box) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


def _moments(world: World, source: Footing, target: Footing) -> list[int]:
    """The ticks at which to leap: when a lift is nearest, and at three other points of its trip."""
    start, end = nearest_points(source, target, 0)
    area = bounds([start, end]).grown(TILE)
    near = world.level.movers_near(*area.centre, abs(end[0] - start[0]), abs(end[1] - start[1]))
    movers = [each for each in near if _overlap(each.range, area)]
    tracks = [each.track for each in (source, target) if each.track.speed and each.track]
    periods = [track.period for track in tracks or (each.track for each in movers)]
    if not periods:
        return [LONGEST_RUN_UP]
    # Two lifts with different periods may need a few round trips to meet.
    period = min(max(periods), 1e6)
    ticks = (LONGEST_RUN_UP + round(period * step / _MOMENTS) for step in range(4 * _MOMENTS))
    nearest = min(ticks, key=lambda tick: math.dist(*nearest_points(source, target, tick)))
    return [nearest + round(period * share) for share in (0, 0.75, 0.25, 0.5)]
