"""Looking for a way from spawn to goal with the real simulation.

The search remembers one state for each place it has been, returns to the most promising, and plays
on from there at random (the Go-Explore idea). A place looks less promising each time it is tried,
so dead ends near the goal give way to detours. Whatever it reports has really been played.
"""

import heapq
import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from game.lab.goal_distance import GoalDistance
from game.lab.random_play import SHORTEST_HOLD, RandomPlay
from game.sim.intent import REST, Intent, Script, extend
from game.sim.level import Level
from game.sim.player import Player
from game.sim.player.states import Dash, Stunned
from game.sim.shapes import Point
from game.sim.tuning import Tuning
from game.sim.units import TILE
from game.sim.world import World

DEFAULT_BUDGET = 2_000_000
_PROGRESS_EVERY = 50_000
_COARSE, _FINE = TILE, 12  # the size of a place
_CLOSER_LOOK = 120_000
_LONGEST_WAIT = 1200

Progress = Callable[[int, float], None]


class Ending(StrEnum):
    FOUND = "found"
    PLACES = "ran out of places to try"
    BUDGET = "ran out of budget"


class Result(NamedTuple):
    ending: Ending
    route: Script
    ticks: int  # simulated in all
    nearest: Point  # the place reached that is closest to the goal
    shortfall: float  # from there to the goal
    reached: list[Point]


class _Way(NamedTuple):
    """A route as a chain, so that the routes to thousands of places share their beginnings."""

    before: "_Way | None"
    stretch: tuple[int, Intent]


class _Effort(NamedTuple):
    tries: int  # before the place is given up
    cost: float  # how much farther from the goal each try makes it look, in px
    stretches: int  # of play in each try


_IN_AIR = _Effort(4, 96, 4)
_ON_GROUND = _Effort(10, 24, 12)
_NEAR_MOVERS = _Effort(24, 16, 14)  # Here the moment matters as much as the move.


@dataclass(slots=True)
class _Place:
    world: World
    way: _Way | None
    merit: float
    effort: _Effort
    distance: float
    wait: float  # the longest wait that could be worth while here
    tries: int = 0


def find_route(
    level: Level,
    tuning: Tuning,
    budget: int = DEFAULT_BUDGET,
    progress: Progress = lambda ticks, shortfall: None,
) -> Result:
    """The level must have a goal. `progress` hears the ticks spent and the distance left."""
    return _Search(level, tuning, budget, progress).run()


class _Search:
    def __init__(self, level: Level, tuning: Tuning, budget: int, progress: Progress) -> None:
        self._budget, self._progress, self._grain = budget, progress, _COARSE
        self._nearest, self._nearer_at = (math.inf, level.spawn), 0
        self._to_goal, self._random_play = GoalDistance(level), RandomPlay()
        self._places: dict[Hashable, _Place] = {}
        self._queue: list[tuple[float, int, _Place]] = []
        self._order, self._ticks = count(), 0
        self._remember(World.start(level, tuning), None)

    def run(self) -> Result:
        way = self._explore(patience=math.inf)
        if not (way or self._queue or self._to_goal.walled_off):
            # A narrow way can slip between coarse places, so look closer before saying no.
            self._grain = _FINE
            for place in self._places.values():
                place.tries = 0
                self._enqueue(place)
            way = self._explore(patience=_CLOSER_LOOK)
        if way:
            return self._result(Ending.FOUND, way)
        return self._result(Ending.BUDGET if self._ticks >= self._budget else Ending.PLACES, None)

    def _explore(self, patience: float) -> _Way | None:
        """Until the goal, the last place, the budget, or `patience` ticks that get no nearer."""
        self._nearer_at = reported = self._ticks
        while self._queue and self._ticks < min(self._budget, self._nearer_at + patience):
            place = heapq.heappop(self._queue)[2]
            place.tries += 1
            if way := self._play_on(place):
                return way
            if place.tries < place.effort.tries:
                self._enqueue(place)
            if self._ticks - reported >= _PROGRESS_EVERY:
                reported = self._ticks
                self._progress(reported, self._to_goal.straight(*self._nearest[1]))
        return None

    def _play_on(self, place: _Place) -> _Way | None:
        """Play on at random from `place`, remembering what is new. Returns any way to the goal."""
        world, way, random_play = place.world.copy(), place.way, self._random_play
        player = world.player
        push = random_play.steer(self._to_goal.side(player.x, player.y), place.tries)
        for index in range(place.effort.stretches):
            if index == 0 and place.wait and random_play.chance(0.6):
                stretch = SHORTEST_HOLD + int(random_play.roll() ** 2 * place.wait), REST
            else:
                stretch = random_play.stretch(player, push)
            way = _Way(way, stretch)
            for _ in range(stretch[0]):
                world.step(stretch[1])
                self._ticks += 1
                if world.finished:
                    return way
                if player.is_dead:
                    return None
            self._remember(world, way)
            if random_play.chance(0.12):
                push = random_play.steer(self._to_goal.side(player.x, player.y), place.tries)
        return None

    def _remember(self, world: World, way: _Way | None) -> None:
        player = world.player
        key, merit = (_key(player, self._grain), frozenset(world.states)), _merit(player)
        if (known := self._places.get(key)) is None:
            may_wait = player.floor and not self._to_goal.walled_off
            wait = _longest_period(world) if may_wait else 0.0
            effort = _NEAR_MOVERS if wait else _ON_GROUND if player.floor else _IN_AIR
            distance = self._to_goal.distance(player.x, player.y)
            if distance < self._nearest[0]:
                self._nearest, self._nearer_at = (distance, (player.x, player.y)), self._ticks
            self._places[key] = _Place(world.copy(), way, merit, effort, distance, wait)
            self._enqueue(self._places[key])
        elif merit > known.merit + 2:
            known.world, known.way, known.merit = world.copy(), way, merit
            if not player.floor and known.tries >= known.effort.tries:
                known.tries -= 2  # A better flight through here deserves another look.
                self._enqueue(known)

    def _enqueue(self, place: _Place) -> None:
        # Places in the air are many and brief, so ground that is a little farther comes first.
        airborne = 3 * TILE if place.effort is _IN_AIR else 0
        priority = place.distance + airborne + place.tries * place.effort.cost
        heapq.heappush(self._queue, (priority, next(self._order), place))

    def _result(self, ending: Ending, way: _Way | None) -> Result:
        stretches = []
        while way:
            way, stretch = way
            stretches.append(stretch)
        route: Script = []
        for ticks, intent in reversed(stretches):
            extend(route, intent, ticks)
        reached = [(place.world.player.x, place.world.player.y) for place in self._places.values()]
        nearest = self._nearest[1]
        return Result(
            ending, route, self._ticks, nearest, self._to_goal.straight(*nearest), reached
        )


def _key(player: Player, grain: int) -> Hashable:
    """States with one key count as the same place."""
    tuning, stunned = player.tuning, isinstance(player.state, Stunned)
    if floor := player.floor:
        pace = round(player.vx / tuning.max_speed)
        return grain, player.x // (grain * 0.75), player.y // 16, pace, stunned, floor.hitbox
    spent = player.air_jumps_used >= tuning.air_jumps, player.air_dashes_used >= tuning.air_dashes
    return grain, player.x // grain, player.y // grain, player.facing, stunned, spent


def _merit(player: Player) -> float:
    """Of two states in one place: on the ground the earlier, in the air the livelier."""
    if player.floor:
        return -player.tick
    tuning = player.tuning
    vy = 0.0 if isinstance(player.state, Dash) else player.vy
    height = -player.y - vy * abs(vy) / (2 * tuning.gravity.rising)
    speed = min(player.vx * player.facing / tuning.max_speed, 1.0)
    return height + 24 * speed - tuning.jump_height * player.air_jumps_used


def _longest_period(world: World) -> float:
    tracks = world.level.tracks_near(world.player.x, world.player.y, 7 * TILE, 7 * TILE)
    periods = [track.period for track in tracks if track.speed]
    return min(max(periods, default=0.0), _LONGEST_WAIT)
