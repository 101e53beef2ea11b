"""Running and jumping on flat ground. Every figure is read off simulated motion."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.sim.intent import REST, Intent
from game.sim.level import Level
from game.sim.player import Player
from game.sim.shapes import Box, Point
from game.sim.tuning import Tuning
from game.sim.units import ARRIVED, DT, TICK_RATE
from game.sim.world import World

START = 1000.0
FLAT = Level(1e5, 100, [Box(0, 0, 1e5, 100)], (START, 0.0))
_QUICK_TICKS = 10 * TICK_RATE
TOO_SLOW = "takes over 10 s to start, stop or land"
RIGHT = Intent(1.0)
LEFT = Intent(-1.0)


class Change(NamedTuple):
    """A stretch of holding one input until the speed has settled."""

    time: float
    distance: float
    speeds: list[float]  # one a tick


class Running(NamedTuple):
    start: Change
    stop: Change
    turn: Change


class MeasuredJump(NamedTuple):
    height: float
    time_up: float
    time_down: float
    launch_speed: float
    gravity: float
    points: list[Point]  # one a tick, from the take-off


@lru_cache(maxsize=64)
def is_quick_to_measure(tuning: Tuning) -> bool:
    """Whether a start, a stop, a turn and a jump are each over soon enough to measure in a frame.

    With sliders at their ends, one can last for half an hour.
    """
    top = tuning.max_speed
    for vx, intent in ((0.0, RIGHT), (top, REST), (top, LEFT), (top, Intent(1.0, jump=True))):
        world = _standing(tuning, vx)
        player = world.player
        for _ in range(_QUICK_TICKS):
            player.x, before = START, player.vx
            world.step(intent)
            if player.floor and player.vx == before:
                break
        else:
            return False
    return True


def _standing(tuning: Tuning, vx: float = 0.0) -> World:
    world = World.start(FLAT, tuning)
    world.player.vx = vx
    return world


@lru_cache(maxsize=64)
def running(tuning: Tuning) -> Running:
    world = _standing(tuning)
    start = _settle(world, RIGHT)
    return Running(start, _settle(world.copy(), REST), _settle(world, LEFT))


def _settle(world: World, intent: Intent) -> Change:
    player = world.player
    speeds = [world.player.vx]
    steps = []
    while len(speeds) < 2 or speeds[-1] != speeds[-2]:
        player.x = START  # A treadmill, since a slow build-up can take miles.
        world.step(intent)
        speeds.append(player.vx)
        steps.append(player.x - START)
    is_linear = player.tuning.run_curve == "linear"
    time_to_reach = _time_to_reach if is_linear else _time_to_ease_into
    last = time_to_reach(speeds[-3], speeds[-2], steps[-2])
    distance = sum(steps[:-1]) - speeds[-1] * (DT - last)
    return Change((len(steps) - 2) * DT + last, distance, speeds[:-1])


def _time_to_reach(before: float, after: float, distance: float) -> float:
    """When in a tick a steady push reached the speed `after`, told by the distance covered."""
    return min(max(2 * (after * DT - distance) / (after - before), 0.0), DT)


def _time_to_ease_into(before: float, after: float, distance: float) -> float:
    """The same for a push that eases off."""
    gap = abs(after - before)
    if gap <= ARRIVED:
        return 0.0
    distance_lost = abs(after * DT - distance)
    return min(distance_lost / (gap - ARRIVED) * math.log(gap / ARRIVED), DT)


@lru_cache(maxsize=64)
def flight(tuning: Tuning, tapped: bool = False, standing: bool = False) -> MeasuredJump:
    """A jump at top speed, with the button held throughout or for one tick."""
    world = _standing(tuning, 0.0 if standing else running(tuning).start.speeds[-1])
    player = world.player
    x = 0.0
    points = [(0.0, 0.0)]
    speeds: list[float] = []
    while not (speeds and player.floor):
        player.x = START
        world.step(Intent(1.0, jump=not (tapped and speeds)))
        x += player.x - START
        points.append((x, player.y))
        speeds.append(player.vy)
    speeds.insert(0, 2 * points[1][1] / DT - speeds[0])
    heights = [-y for _, y in points]

    # The top and the landing fall between ticks, so each is followed on from the tick before it.
    top = max(tick for tick, speed in enumerate(speeds) if speed < 0 or tick == 0)
    pull = (speeds[max(top, 1)] - speeds[max(top, 1) - 1]) / DT
    coast = min(-speeds[top] / pull, DT) if pull > 0 else 0.0
    if abs(speeds[top + 1]) < 1e-6:
        coast = DT
    height = max(*heights, heights[top] - speeds[top] * coast / 2)
    end = len(points) - 2
    speed = speeds[end] + max(speeds[end] - speeds[end - 1], 0.0) / 2 if end else 0.0
    landing = end * DT + (min(heights[end] / speed, DT) if speed > 0 else DT)
    up = top * DT + coast
    slows = min(tuning.hold_ticks, len(speeds) - 2) * (not tapped)
    gravity = (speeds[slows + 1] - speeds[slows]) / DT
    return MeasuredJump(height, up, landing - up, -speeds[0], gravity, points)


def falling_gravity(tuning: Tuning) -> float:
    world = _standing(tuning)
    world.place((START, -1000.0))
    world.step(REST)
    return world.player.vy / _time_to_reach(0.0, world.player.vy, world.player.y + 1000)


def demonstration(tuning: Tuning) -> list[Player]:
    """The player on each tick of a short run, a full jump and a stop."""
    world = _standing(tuning)
    players = list[Player]()
    while len(players) < 4 * TICK_RATE:
        player = world.player
        players.append(player.copy())
        landed = player.tick > 25 and player.floor
        if landed and not player.vx:
            break
        world.step(REST if landed else Intent(1.0, jump=player.tick >= 24))
    return players
