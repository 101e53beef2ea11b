"""The leap at which a search was stopped, and what the settings lack for it."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from game.lab.check.crossing import Crossing, usual_crossings
from game.lab.check.footing import Footings
from game.lab.check.windows import Timer
from game.lab.flat_ground import flight
from game.sim.preset import SETTINGS
from game.sim.shapes import Box, Point
from game.sim.units import TILE
from game.sim.world import World

HEIGHT = "jump_height"
LENGTH = "jump_length"
_FAR = 40 * TILE
_MOST_ADDED = 1024  # px


class Miss(NamedTuple):
    """Lengths are in the settings' pixels."""

    start: Point
    end: Point
    short_by: int
    # HEIGHT or LENGTH. None if more of neither helps: `short_by` is then how near the search came.
    short_of: str | None = None
    max_speed: int | None = None  # that gives the missing length


def find_miss(
    world: World, footings: Footings, reached: list[Point], to_goal: Callable[[float, float], float]
) -> Miss | None:
    """From where `world` stands, the leap toward the goal that comes nearest to working."""
    source = footings.under(world.player)
    if source is None:
        return None
    x = world.player.x
    y = world.player.y
    best = min(to_goal(*point) for point in source.points)
    options = []
    for footing in footings.within(Box(x - _FAR, y - _FAR, x + _FAR, y + _FAR)):
        end = footing.feet_near(x, 0)
        if footing is not source and to_goal(*end) < best:
            options.append((min(math.dist(point, end) for point in reached), footing))
    if not options:
        return None
    distance, target = min(options, key=lambda each: each[0])
    crossings = usual_crossings(world, source, target)
    crossing = min(crossings, key=lambda each: abs(each.ends[0][0] - x))
    cures = chain(_more_height(crossing, footings), _more_length(crossing, footings))
    return min(cures, key=lambda each: each.short_by, default=Miss(*crossing.ends, round(distance)))


def _more_height(crossing: Crossing, footings: Footings) -> list[Miss]:
    height = crossing.world.player.tuning.jump_height
    added = _least(lambda more: _lands(crossing, footings, "jump_height", height + more))
    return [Miss(*crossing.ends, added, HEIGHT)] if added else []


def _more_length(crossing: Crossing, footings: Footings) -> list[Miss]:
    """No setting is the jump's length. It grows in step with `max_speed`."""
    tuning = crossing.world.player.tuning
    length = max(flight(tuning).points[-1][0], 1.0)

    def speed(more: int) -> int:
        return math.ceil(tuning.max_speed * (length + more) / length)

    added = _least(lambda more: _lands(crossing, footings, "max_speed", speed(more)))
    return [Miss(*crossing.ends, added, LENGTH, speed(added))] if added else []


def _lands(crossing: Crossing, footings: Footings, key: str, value: float) -> bool:
    if not SETTINGS[key].accepts(value):
        return False
    world = crossing.world.copy()
    world.choose(world.choice.overridden({key: value}))
    return any(Timer(replace(crossing, world=world), footings).working_plans())


def _least(is_enough: Callable[[int], bool]) -> int | None:
    """Doubles until it is enough, and then halves what lies between."""
    too_little = -1
    enough = 8
    while not is_enough(enough):
        too_little = enough
        enough *= 2
        if enough > _MOST_ADDED:
            return None
    while enough - too_little > 1:
        middle = (too_little + enough) // 2
        if is_enough(middle):
            enough = middle
        else:
            too_little = middle
    return enough
