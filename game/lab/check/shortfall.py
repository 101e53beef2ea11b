"""The leap that the search could not make, and how much more height or speed it needs."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.lab.check.footing import Footings
from game.lab.check.gap import Gap, usual_gaps
from game.lab.check.goal_distance import GoalDistance
from game.lab.check.windows import LeapTimer
from game.lab.flat_ground import flight
from game.sim.objects import Goal
from game.sim.preset import SETTINGS
from game.sim.shapes import Box, Point
from game.sim.units import TILE
from game.sim.world import World

HEIGHT = "jump_height"
LENGTH = "jump_length"
_FAR = 40 * TILE
_BY_LUCK = 1  # A one-tick timing window is luck: it can vanish if the run-up moves by a pixel.


class Miss(NamedTuple):
    """The gap that stopped the search. Lengths are in the game's pixels."""

    ends: tuple[Point, Point]
    short_by: int
    # HEIGHT or LENGTH. None if neither helps; `short_by` is then the search's closest distance.
    short_of: str | None = None
    max_speed: int | None = None  # the top speed that would add the missing length


def find_miss(world: World, footings: Footings, reached: list[Point]) -> Miss | None:
    """From where `world` stands, the leap toward the goal that comes nearest to working."""
    footings = footings.copy()
    source = footings.under(world.player)
    if source is None or world.finished:
        return None
    goal = GoalDistance(world.level, [goal.box for goal in world.level.all(Goal)])
    for _ in goal.measure():
        pass
    x = world.player.x
    y = world.player.y
    best = min(goal.distance(*point) for point in source.points)
    options = []
    for footing in footings.within(Box(x, y, x, y).grown(_FAR)):
        end = footing.feet_near(x, 0)
        if goal.distance(*end) < best:
            options.append((min(math.dist(point, end) for point in reached), footing))
    if not options:
        return None
    distance, target = min(options, key=lambda each: each[0])
    gaps = usual_gaps(world, source, target)
    gap = min(gaps, key=lambda each: abs(each.ends[0][0] - x))
    cures = _cures(gap, footings)
    return min(cures, key=lambda each: each.short_by, default=Miss(gap.ends, round(distance)))


def _cures(gap: Gap, footings: Footings) -> Iterator[Miss]:
    tuning = gap.world.player.tuning
    length = max(flight(tuning).points[-1][0], 1.0)

    def speed(more: int) -> int:
        """The `max_speed` that makes a jump `more` px longer."""
        return math.ceil(tuning.max_speed * (length + more) / length)

    def lands(key: str, value: float) -> bool:
        if not SETTINGS[key].accepts(value):
            return False
        world = gap.world.copy()
        world.choose(world.choice.overridden({key: value}))
        return bool(LeapTimer(replace(gap, world=world), footings).easiest_usual_plan(_BY_LUCK))

    if added := _least(lambda more: lands(HEIGHT, tuning.jump_height + more)):
        yield Miss(gap.ends, added, HEIGHT)
    if added := _least(lambda more: lands("max_speed", speed(more))):
        yield Miss(gap.ends, added, LENGTH, speed(added))


def _least(is_enough: Callable[[int], bool]) -> int | None:
    """The least amount that is enough: double it until it is, and then search by halves."""
    for too_little, enough in pairwise([0, *(2**power for power in range(3, 11))]):
        if is_enough(enough):
            return bisect_left(range(enough), True, too_little + 1, key=is_enough)
    return None
