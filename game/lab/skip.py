"""Skipping a part of a level that the player cannot pass.

A map does not say in which order its parts come, so that is taken from how far each is from the
start and from the goal, going round walls.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import chain

from game.lab.check.goal_distance import GoalDistance
from game.sim.level import Level
from game.sim.objects import Checkpoint, Gate, Goal, LevelObject
from game.sim.shapes import Box, Point
from game.sim.units import TILE
from game.sim.world import World

DEATHS_TO_SKIP = 5
_BESIDE = 2 * TILE  # A gate this near to a campfire belongs to it, on either side.


def can_skip(world: World) -> bool:
    is_stuck = world.deaths - world.saved.deaths >= DEATHS_TO_SKIP
    return is_stuck and not world.finished and bool(world.level.all(Goal))


@lru_cache(maxsize=1)
def distance_to_goal(level: Level) -> Callable[..., float]:
    """How much of the way is left from a place, or from some px past it: 1 at the start.

    The distance to the goal alone would mislead where the goal hangs just over the start.
    Measuring takes several frames on a large map.
    """
    to_start = GoalDistance(level, [Box(*level.spawn, *level.spawn)])
    to_goal = GoalDistance(level, [goal.box for goal in level.all(Goal)])
    for _ in chain(to_start.measure(), to_goal.measure()):
        pass

    def share_left(place: Point, past: float = 0) -> float:
        behind, ahead = to_start.distance(*place), to_goal.distance(*place)
        return (ahead - past) / max(behind + ahead, TILE)

    return share_left


def skip(world: World) -> None:
    """Respawn at the next campfire, or else in the goal, with the gate that it expects."""
    goals = world.level.all(Goal)
    to_go = distance_to_goal(world.level)
    here = to_go(world.saved.place)

    ahead: dict[LevelObject, Point] = {}
    for campfire in world.level.all(Checkpoint):
        ground = campfire.ground(world.player)
        if ground and campfire is not world.checkpoint and to_go(ground) < here:
            ahead[campfire] = ground
    ahead = ahead or {goals[0]: _place_in(goals[0].box, world)}
    target = max(ahead, key=lambda each: to_go(ahead[each]))
    place = ahead[target]

    there = to_go(place, past=_BESIDE)
    gates = {gate: _nearest(gate.box, place) for gate in world.level.all(Gate)}
    passed = [gate for gate in gates if there <= to_go(gates[gate]) <= here]
    if passed:
        last = min(passed, key=lambda gate: math.dist(gates[gate], place))
        world.enter_gate(last, last.setting)
    world.touching = ()
    world.set_checkpoint(target, place)
    world.player.die()


def _place_in(box: Box, world: World) -> Point:
    """Its foot may be drawn far down into the ground."""
    return world.player.solids.free_place(*box.feet, box.bottom - box.top + TILE) or box.centre


def _nearest(box: Box, place: Point) -> Point:
    x, y = place
    return min(max(x, box.left), box.right), min(max(y, box.top), box.bottom)
