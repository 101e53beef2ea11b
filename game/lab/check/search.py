"""Looking for a way from spawn to goal with the real simulation.

The search remembers one state for each place it has been, returns to the most promising, and plays
on from there at random (the Go-Explore idea). A place looks less promising each time it is tried,
so dead ends near the goal give way to detours. Whatever it reports has really been played.
"""

import heapq
import math
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, count, repeat
from typing import NamedTuple

from game.lab.check.goal_distance import GoalDistance
from game.lab.check.random_play import SHORTEST_HOLD, RandomPlay
from game.lab.check.waiting import can_skip, nearest_pass
from game.sim.choice import GateSetting
from game.sim.hitbox import Hitbox
from game.sim.intent import Intent, Script, extend
from game.sim.objects import Gate, Goal, LevelObject
from game.sim.player import Player
from game.sim.player.states import Dash, Stunned
from game.sim.shapes import Point
from game.sim.units import TILE
from game.sim.world import World

DEFAULT_BUDGET = 2_000_000
_COARSE, _FINE = TILE, 12  # the size of a place
# How many ticks that get no nearer are spent before a detour, on one, and on a closer look.
_STUCK = 60_000
_DETOUR = 15_000
_CLOSER_LOOK = 120_000
_LONGEST_WAIT, _SHORT_WAIT = 36_000, 400  # ticks; the second is where each must be simulated
_TICKS_AT_A_TIME = 4  # between two pauses
_WAIT = Intent()  # the same as REST, but told apart from a pause between moves


class Ending(StrEnum):
    FOUND = "found"
    PLACES = "ran out of places to try"
    BUDGET = "ran out of budget"


class Result(NamedTuple):
    ending: Ending
    route: Script  # to the goal, or else to the footing that is nearest to it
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
    movers: list[Hitbox]  # the moving objects near it
    tries: int = 0

    @property
    def safe(self) -> bool:
        player = self.world.player
        fixed = player.floor is not None and player.floor.hitbox is None
        return fixed and player.sensors.is_safe([(player.x, player.y)], player.tick)


class Search:
    """Its methods pause every few ticks, so a caller can show progress or draw a frame.

    Start with `to_goal`.
    """

    def __init__(self, start: World) -> None:
        self._start = start
        self._random_play = RandomPlay()
        self._order = count()
        self._places: dict[Hashable, _Place] = {}
        self._grain = _COARSE
        self._ending = Ending.BUDGET
        self.ticks = 0
        self.gems: set[LevelObject] = set()  # all that any try has touched
        self._ridden: set[Hitbox] = set()
        self._passed: set[LevelObject | None] = set()  # gates
        self._stuck_with: set[GateSetting] = set()  # Each has had its detour.
        self._found: _Way | None = None
        self.goal_distance = GoalDistance(start.level, [goal.box for goal in start.level.all(Goal)])
        self._to_aim = self.goal_distance
        self._nearest = math.inf, start.level.spawn
        self._nearer_at = 0
        self._queue: list[tuple[float, int, _Place]] = []

    def to_goal(self, budget: int) -> Iterator[None]:
        yield from self._to_aim.measure()
        self._remember(self._start, None)
        gates = self._start.level.all(Gate)
        if gates and not self._to_aim.walled_off:
            yield from self._explore(budget, _STUCK, lambda: self._found)
            for gate in gates:
                if not self._found and self.ticks < budget:
                    yield from self._detour(gate, budget)
        yield from self._explore(budget, math.inf, lambda: self._found)
        if not (self._found or self._queue or self._to_aim.walled_off):
            # A narrow way can slip between coarse places, so look closer before saying no.
            self._grain = _FINE
            yield from self._try_all_again(self.goal_distance)
            yield from self._explore(budget, _CLOSER_LOOK, lambda: self._found)
        ran_out = Ending.BUDGET if self.ticks >= budget else Ending.PLACES
        self._ending = Ending.FOUND if self._found else ran_out

    def to_gem(self, gem: LevelObject, budget: int) -> Iterator[None]:
        """Go on from all the places that are known so far, for up to `budget` more ticks."""
        if gem not in self.gems:
            to_gem = GoalDistance(self._start.level, [gem.box])
            yield from to_gem.measure()
            yield from self._try_all_again(to_gem)
            if not self._to_aim.walled_off:
                yield from self._explore(self.ticks + budget, math.inf, lambda: gem in self.gems)

    def forget(self) -> Iterator[None]:
        """Let go of all that was found, bit by bit. To free it at once would stall a frame."""
        while self._queue:
            self._queue.pop()
            yield
        while self._places:
            self._places.popitem()
            yield
        while self._found:
            self._found = self._found.before
            yield
        yield from self._to_aim.forget()

    @property
    def found(self) -> bool:
        return self._found is not None

    @property
    def shortfall(self) -> float:
        return self._to_aim.straight(*self._nearest[1])

    @property
    def result(self) -> Result:
        """Ask after `to_goal`, and before `to_gem`."""
        places = self._places.values()
        standing = [place for place in places if place.safe] or list(places)
        way = self._found or min(standing, key=lambda place: place.distance).way
        stretches = []
        while way:
            way, stretch = way
            stretches.append(stretch)
        route: Script = []
        for ticks, intent in reversed(stretches):
            extend(route, intent, ticks)
        reached = [(place.world.player.x, place.world.player.y) for place in places]
        return Result(self._ending, route, self.ticks, self._nearest[1], self.shortfall, reached)

    def _detour(self, gate: Gate, budget: int) -> Iterator[None]:
        """Go to a gate, however far from the goal it is, and on from there with its tuning."""
        if gate.setting in self._stuck_with:
            return
        to_gate = GoalDistance(self._start.level, [gate.box])
        yield from to_gate.measure()
        yield from self._aim(to_gate, self._places.values())
        yield from self._explore(budget, _DETOUR, lambda: self._found or gate in self._passed)
        if gate in self._passed:
            self._stuck_with.add(gate.setting)
            behind = (p for p in self._places.values() if p.world.gate_setting == gate.setting)
            yield from self._aim(self.goal_distance, behind)
            yield from self._explore(budget, _DETOUR, lambda: self._found)
        yield from self._aim(self.goal_distance, self._places.values())

    def _aim(self, to_aim: GoalDistance, places: Iterable[_Place]) -> Iterator[None]:
        """From now on, go on from these places, and first from those nearest to the new aim."""
        self._to_aim = to_aim
        self._nearest = math.inf, self._start.level.spawn
        while self._queue:
            self._queue.pop()
            yield
        for place in places:
            feet = place.world.player.x, place.world.player.y
            place.distance = to_aim.distance(*feet)
            self._nearest = min(self._nearest, (place.distance, feet))
            if place.tries < place.effort.tries:
                self._enqueue(place)
            yield

    def _try_all_again(self, to_aim: GoalDistance) -> Iterator[None]:
        for place in self._places.values():
            place.tries = 0
            yield
        yield from self._aim(to_aim, self._places.values())

    def _explore(self, budget: int, patience: float, done: Callable[[], object]) -> Iterator[None]:
        """Until `done`, the last place, the budget, or `patience` ticks that get no nearer."""
        self._nearer_at = self.ticks
        while self._queue and not done() and self.ticks < min(budget, self._nearer_at + patience):
            place = heapq.heappop(self._queue)[2]
            place.tries += 1
            yield from self._play_on(place)
            if place.tries < place.effort.tries:
                self._enqueue(place)
            yield

    def _play_on(self, place: _Place) -> Iterator[None]:
        """Play on at random from `place`, remembering what is new."""
        world = place.world.copy()
        way = place.way
        dice = self._random_play
        player = world.player
        push = dice.steer(self._to_aim.side(player.x, player.y), place.tries)
        moves = (dice.stretch(player, push) for _ in range(place.effort.stretches))
        for stretch in chain(self._waits(place, world), moves):
            way = _Way(way, stretch)
            goes_on = yield from self._play(world, *stretch)
            if not goes_on:
                self._found = self._found or (way if world.finished else None)
                return
            self._remember(world, way)
            if dice.chance(0.12):
                push = dice.steer(self._to_aim.side(player.x, player.y), place.tries)

    def _waits(self, place: _Place, world: World) -> Iterator[tuple[int, Intent]]:
        """Stretches of standing still, where something moves nearby."""
        player = world.player
        dice = self._random_play
        if not (place.movers and player.floor):
            return
        carrier = player.floor.hitbox
        if carrier and carrier.track and carrier not in self._ridden:
            # One whole ride leaves a place at each point of the way.
            self._ridden.add(carrier)
            yield from repeat((16, _WAIT), int(min(carrier.track.period, _LONGEST_WAIT) / 16))
        elif place.tries == 2 or dice.chance(0.6):
            mover = place.movers[int(dice.roll() * len(place.movers))]
            period = min(mover.track.period, _LONGEST_WAIT if can_skip(world) else _SHORT_WAIT)
            wait = dice.roll() ** 2 * period
            if place.tries == 2 or dice.chance(0.5):
                wait = max(nearest_pass(mover, player, period) - dice.roll() * 60, 0)
            yield SHORTEST_HOLD + int(wait), _WAIT

    def _play(self, world: World, ticks: int, intent: Intent) -> Generator[None, None, bool]:
        """False if the player died or reached the goal."""
        end = world.tick + ticks
        player = world.player
        while player.tick < end:
            world.step(intent)
            self.ticks += 1
            self.gems |= world.gems
            if world.finished or player.is_dead:
                return False
            if (
                intent is _WAIT
                and end - player.tick > 20
                and player.tick % 8 == 0
                and can_skip(world)
            ):
                player.tick = end - 1
            if self.ticks % _TICKS_AT_A_TIME == 0:
                yield
        return True

    def _remember(self, world: World, way: _Way | None) -> None:
        player = world.player
        key = (_key(player, self._grain), world.lasting_state)
        merit = _merit(player)
        known = self._places.get(key)
        if known is None:
            may_wait = player.floor and not self._to_aim.walled_off
            movers = (
                world.level.movers_near(player.x, player.y, 7 * TILE, 7 * TILE) if may_wait else []
            )
            effort = _NEAR_MOVERS if movers else _ON_GROUND if player.floor else _IN_AIR
            distance = self._to_aim.distance(player.x, player.y)
            if distance < self._nearest[0]:
                self._nearest, self._nearer_at = (distance, (player.x, player.y)), self.ticks
            self._passed.add(world.gate)
            self._places[key] = _Place(world.copy(), way, merit, effort, distance, movers)
            self._enqueue(self._places[key])
        elif merit > known.merit + 2:
            known.world = world.copy()
            known.way = way
            known.merit = merit
            if not player.floor and known.tries >= known.effort.tries:
                known.tries -= 2  # A better flight through here deserves another look.
                self._enqueue(known)

    def _enqueue(self, place: _Place) -> None:
        # Places in the air are many and brief, so ground that is a little farther comes first.
        airborne = 3 * TILE if place.effort is _IN_AIR else 0
        # A lift may be the only way on, so a good place to wait for one gets its turn early.
        stop = 8 * TILE if place.movers and place.tries < 5 and can_skip(place.world) else 0
        priority = place.distance + airborne - stop + place.tries * place.effort.cost
        heapq.heappush(self._queue, (priority, next(self._order), place))


def _key(player: Player, grain: int) -> Hashable:
    """States with one key count as the same place."""
    tuning = player.tuning
    stunned = isinstance(player.state, Stunned)
    floor = player.floor
    if floor:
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
