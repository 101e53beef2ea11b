"""Looking for a route from the start to the goal with the real simulation.

The search remembers one state for each place it has been, returns to the most promising, and plays
on from there at random (the Go-Explore idea). A place looks less promising each time it is tried,
so dead ends near the goal give way to detours. Whatever it reports has really been played.
"""

import heapq
import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, count, repeat
from typing import NamedTuple

from game.lab.check.goal_distance import GoalDistance
from game.lab.check.random_play import SHORTEST_HOLD, RandomPlay
from game.lab.check.waiting import can_fast_forward, nearest_pass
from game.sim.choice import GateSetting
from game.sim.hitbox import Hitbox
from game.sim.intent import Intent, Script, extend
from game.sim.objects import Gate, Gem, Goal
from game.sim.player import Player
from game.sim.player.states import Dash, Stunned
from game.sim.shapes import Point
from game.sim.units import TILE
from game.sim.world import World

DEFAULT_BUDGET = 2_000_000
_COARSE, _FINE = TILE, 12  # px. States this close together count as one place.
# Each stage of the search gives up after this many ticks that bring it no nearer to its aim.
_STUCK = 60_000  # the first stage, straight for the goal
_DETOUR = 15_000  # a detour by way of a gate
_CLOSER_LOOK = 100_000  # the last stage, with fine places
_GEM_BUDGET = 250_000  # ticks, for all of a level's gems
_LONGEST_WAIT, _SHORT_WAIT = 36_000, 400  # ticks: if fast-forwarded, and if simulated
_WAIT = Intent()  # It equals REST, but is its own object, so that a wait can be recognised.


class SearchEnd(StrEnum):
    FOUND = "found"
    PLACES = "ran out of places to try"
    BUDGET = "ran out of budget"


class SearchResult(NamedTuple):
    ending: SearchEnd
    route: Script  # to the goal, or else to the footing that is nearest to it
    ticks: int  # simulated in all
    nearest: Point  # the place reached that is closest to the goal
    shortfall: float  # from there to the goal
    reached: list[Point]  # all places, if the goal is not one of them
    missed_gems: list[Point]  # those that no try has touched

    @property
    def found(self) -> bool:
        return self.ending is SearchEnd.FOUND


class _RouteLink(NamedTuple):
    """A route as a chain, so that the routes to thousands of places share their beginnings."""

    before: "_RouteLink | None"
    stretch: tuple[int, Intent]


class _Effort(NamedTuple):
    tries: int  # before the place is given up
    cost: float  # how much farther from the goal each try makes it look, in px
    stretches: int  # how many stretches of random input each try plays


_IN_AIR = _Effort(4, 96, 4)
_ON_GROUND = _Effort(10, 24, 12)
_NEAR_MOVERS = _Effort(24, 16, 14)  # Near moving objects, timing matters too, so try more.


@dataclass(slots=True)
class _Place:
    world: World
    route: _RouteLink | None
    merit: float
    effort: _Effort
    distance: float
    movers: list[Hitbox]  # the moving objects near it
    tries: int = 0

    @property
    def feet(self) -> Point:
        return self.world.player.x, self.world.player.y

    @property
    def safe(self) -> bool:
        player = self.world.player
        fixed = player.floor is not None and player.floor.hitbox is None
        return fixed and player.sensors.is_safe([self.feet], player.tick)


class Search:
    """Its methods pause after each stretch of play, so that a caller can draw a frame.

    Use it once, for `to_goal` or for `to_gems`.
    """

    def __init__(self, start: World) -> None:
        self._start = start
        self._random_play = RandomPlay()
        self._order = count()
        self._places: dict[Hashable, _Place] = {}
        self._grain = _COARSE
        self.ticks = 0
        self._met: set[object] = set()  # each gem and gate that a try has touched, and Goal
        self._ridden: set[Hitbox] = set()
        self._stuck_with: set[GateSetting] = set()  # gate settings that a detour has tried
        self._found: _RouteLink | None = None
        self._to_goal = GoalDistance(start.level, [goal.box for goal in start.level.all(Goal)])
        self._to_aim = self._to_goal
        self._nearest = math.inf  # the least distance from any place to the aim
        self._nearer_at = 0
        self._queue: list[tuple[float, int, _Place]] = []

    def to_goal(self, budget: int) -> Iterator[None]:
        yield from self._to_aim.measure()
        self._remember(self._start, None)
        if not self._to_aim.walled_off:
            yield from self._explore(budget, _STUCK, Goal)
            for gate in self._start.level.all(Gate):
                if not self._found and self.ticks < budget and gate.setting not in self._stuck_with:
                    yield from self._detour(gate, budget)
        yield from self._explore(budget, math.inf, Goal)
        if not (self._found or self._queue or self._to_aim.walled_off):
            # A narrow way can slip between coarse places, so look closer before saying no.
            self._grain = _FINE
            yield from self._try_all_again(self._to_goal)
            yield from self._explore(budget, _CLOSER_LOOK, Goal)

    def to_gems(self, wanted: list[Point], along: Iterable[World]) -> Iterator[None]:
        """Look for the gems at those places, from each place `along` a route."""
        for world in along if wanted else ():
            if not world.finished:
                self._remember(world, None)
        gems = self._start.level.all(Gem)
        self._met = {gem for gem in gems if gem.box.centre not in wanted}
        # A short look at each comes first, so that the hard ones get what the easy ones leave.
        for share in (0.2, 1.0):
            left = [gem for gem in gems if gem not in self._met]
            for index, gem in enumerate(left):
                budget = int((_GEM_BUDGET - self.ticks) * share / (len(left) - index))
                if budget > 500 and gem not in self._met:
                    yield from self._to_gem(gem, self.ticks + budget)

    def _to_gem(self, gem: Gem, budget: int) -> Iterator[None]:
        to_gem = GoalDistance(self._start.level, [gem.box])
        yield from to_gem.measure()
        if not to_gem.walled_off:
            yield from self._try_all_again(to_gem)
            yield from self._explore(budget, math.inf, gem)

    def forget(self) -> Iterator[None]:
        """Free the places one by one. On a large map, all at once would take a whole frame."""
        self._queue.clear()
        while self._places:
            self._places.popitem()
            yield

    @property
    def found(self) -> bool:
        return self._found is not None

    @property
    def missed_gems(self) -> list[Point]:
        return [gem.box.centre for gem in self._start.level.all(Gem) if gem not in self._met]

    def result(self, budget: int) -> SearchResult:
        places = self._places.values()
        link = self._found or min(places, key=lambda place: (not place.safe, place.distance)).route
        stretches = []
        while link:
            link, stretch = link
            stretches.append(stretch)
        route: Script = []
        for ticks, intent in reversed(stretches):
            extend(route, intent, ticks)
        ran_out = SearchEnd.BUDGET if self.ticks >= budget else SearchEnd.PLACES
        nearest = min(places, key=lambda place: place.distance).feet
        return SearchResult(
            SearchEnd.FOUND if self._found else ran_out,
            route,
            self.ticks,
            nearest,
            self._to_goal.straight(*nearest),
            [] if self._found else [place.feet for place in places],
            self.missed_gems,
        )

    def _detour(self, gate: Gate, budget: int) -> Iterator[None]:
        """Go to a gate, however far from the goal it is, and on from there with its tuning."""
        to_gate = GoalDistance(self._start.level, [gate.box])
        yield from to_gate.measure()
        yield from self._aim(to_gate, self._places.values())
        yield from self._explore(budget, _DETOUR, Goal, gate)
        if gate in self._met:
            self._stuck_with.add(gate.setting)
            behind = (p for p in self._places.values() if p.world.gate_setting == gate.setting)
            yield from self._aim(self._to_goal, behind)
            yield from self._explore(budget, _DETOUR, Goal)
        yield from self._aim(self._to_goal, self._places.values())

    def _aim(self, to_aim: GoalDistance, places: Iterable[_Place]) -> Iterator[None]:
        """Head for a new aim, from these places. The nearest ones are tried first."""
        self._to_aim = to_aim
        self._nearest = math.inf
        self._queue.clear()
        for place in places:
            place.distance = to_aim.distance(*place.feet)
            self._nearest = min(self._nearest, place.distance)
            if place.tries < place.effort.tries:
                self._enqueue(place)
            yield

    def _try_all_again(self, to_aim: GoalDistance) -> Iterator[None]:
        for place in self._places.values():
            place.tries = 0
        yield from self._aim(to_aim, self._places.values())

    def _explore(self, budget: int, patience: float, *until: object) -> Iterator[None]:
        """Search until an object in `until` is touched, or `patience` ticks bring no progress."""
        self._nearer_at = self.ticks
        while self._queue and self.ticks < min(budget, self._nearer_at + patience):
            if self._met.intersection(until):
                return
            place = heapq.heappop(self._queue)[2]
            place.tries += 1
            yield from self._play_on(place)
            if place.tries < place.effort.tries:
                self._enqueue(place)

    def _play_on(self, place: _Place) -> Iterator[None]:
        """Play on at random from `place`, remembering what is new."""
        world = place.world.copy()
        route = place.route
        dice = self._random_play
        player = world.player
        push = dice.steer(self._to_aim.side(player.x, player.y), place.tries)
        # A low passage needs short hops, so the fine stage taps jump on every second try.
        move = dice.tapping if self._grain == _FINE and place.tries % 2 else dice.stretch
        moves = (move(player, push) for _ in range(place.effort.stretches))
        for stretch in chain(self._waits(place, world), moves):
            yield
            route = _RouteLink(route, stretch)
            self._play(world, *stretch)
            if world.finished:
                self._found = route
                self._met.add(Goal)
            if world.finished or player.is_dead:
                return
            self._remember(world, route)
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
            # Ride the lift for one whole period, to record places all along its track.
            self._ridden.add(carrier)
            yield from repeat((16, _WAIT), int(min(carrier.track.period, _LONGEST_WAIT) / 16))
        elif place.tries == 2 or dice.chance(0.6):
            mover = place.movers[int(dice.roll() * len(place.movers))]
            period = min(
                mover.track.period, _LONGEST_WAIT if can_fast_forward(world) else _SHORT_WAIT
            )
            wait = dice.roll() ** 2 * period
            if place.tries == 2 or dice.chance(0.5):
                wait = max(nearest_pass(mover, player, period) - dice.roll() * 60, 0)
            yield SHORTEST_HOLD + int(wait), _WAIT

    def _play(self, world: World, ticks: int, intent: Intent) -> None:
        end = world.tick + ticks
        player = world.player
        while player.tick < end:
            world.step(intent)
            self.ticks += 1
            self._met |= world.gems
            if world.finished or player.is_dead:
                return
            if (
                intent is _WAIT
                and end - player.tick > 20
                and player.tick % 8 == 0
                and can_fast_forward(world)
            ):
                player.tick = end - 1

    def _remember(self, world: World, route: _RouteLink | None) -> None:
        player = world.player
        key = (_key(player, self._grain), world.open_ways)
        merit = _merit(player)
        known = self._places.get(key)
        if known is None:
            may_wait = player.floor and not self._to_aim.walled_off
            movers = (
                world.level.movers_near(player.x, player.y, 7 * TILE, 7 * TILE) if may_wait else []
            )
            effort = _NEAR_MOVERS if movers else _ON_GROUND if player.floor else _IN_AIR
            distance = self._to_aim.distance(player.x, player.y)
            if distance < self._nearest:
                self._nearest, self._nearer_at = distance, self.ticks
            self._met.add(world.gate)
            self._places[key] = _Place(world.copy(), route, merit, effort, distance, movers)
            self._enqueue(self._places[key])
        elif merit > known.merit + 2:
            known.world = world.copy()
            known.route = route
            known.merit = merit
            if not player.floor and known.tries >= known.effort.tries:
                known.tries -= 2  # A faster or higher pass through here deserves another look.
                self._enqueue(known)

    def _enqueue(self, place: _Place) -> None:
        # Places in the air are many and brief, so ground that is a little farther comes first.
        airborne = 3 * TILE if place.effort is _IN_AIR else 0
        # A lift may be the only way on, so a good place to wait for one gets its turn early.
        stop = 8 * TILE if place.movers and place.tries < 5 and can_fast_forward(place.world) else 0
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
    """Of two states in one place, the one with more merit is kept.

    On the ground that is the earlier one. In the air it is the one that will go higher and farther.
    """
    if player.floor:
        return -player.tick
    tuning = player.tuning
    vy = 0.0 if isinstance(player.state, Dash) else player.vy
    height = -player.y - vy * abs(vy) / (2 * tuning.gravity.rising)
    speed = min(player.vx * player.facing / tuning.max_speed, 1.0)
    return height + 24 * speed - tuning.jump_height * player.air_jumps_used
