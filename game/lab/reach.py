"""How high and how far the moves can take a player with perfect timing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import groupby, pairwise

from game.lab.flat_ground import FLAT, RIGHT, START, flight, running
from game.sim.events import EventKind
from game.sim.intent import Intent
from game.sim.level import Level
from game.sim.player.states import Fall, Free
from game.sim.shapes import Box, Point
from game.sim.tuning import Tuning
from game.sim.units import HALF_WIDTH, HEIGHT, TICK_RATE, TILE, ticks
from game.sim.world import World

JUMP = Intent(1.0, jump=True)
DASH = Intent(1.0, jump=True, dash=True)
RISING_DASH = Intent(1.0, -1.0, jump=True, dash=True)
FAR_WALL_DEPTH = 4 * TILE

_DEEP = 1e6
_CLIFF = Level(1e7, _DEEP, [Box(0, 0, START, 1)], (START + HALF_WIDTH - 0.001, 0.0))
_WALL = Level(2 * START, _DEEP, [Box(START + HALF_WIDTH, -1e5, START + TILE, 1e5)], (START, 0.0))
_TRIES = 16  # timings of the air jump that are tried in a wall climb
_Stretches = tuple[tuple[int, Intent], ...]  # a script that can be the key of a cache


def widest_gap(
    tuning: Tuning, air_jumps: bool = False, dashes: bool = False, low: float = 0
) -> float:
    """The gap that a running jump and those moves can cross, to a floor `low` px lower."""
    tuning = replace(tuning, wall_moves=False)  # A slow player could kick off the cliff itself.
    dashes &= tuning.dash_distance > 0

    def gap(jumps: int, air_dashes: int) -> float:
        orders = _orders(jumps, air_dashes, dashes)
        only = replace(tuning, air_jumps=jumps, air_dashes=air_dashes)
        return max(_best_timing(only, moves, low) for moves in orders)

    return _for_counts(gap, tuning.air_jumps * air_jumps, tuning.air_dashes * dashes)


def _for_counts(reach: Callable[[int, int], float], jumps: int, dashes: int) -> float:
    """After the second, each further air jump or dash adds what the second did."""
    few = min(jumps, 2)
    some = min(dashes, 2)
    total = base = reach(few, some)
    if jumps > few:
        total += (jumps - few) * (base - reach(few - 1, some))
    if dashes > some:
        total += (dashes - some) * (base - reach(few, some - 1))
    return total


def _orders(jumps: int, air_dashes: int, ground_dash: bool) -> Iterator[tuple[Intent, ...]]:
    """A dash off the edge is free, and a jump soon after it is a dash jump."""
    starts: list[tuple[Intent, ...]] = [(JUMP,)]
    if ground_dash:
        starts += [(DASH, JUMP), (DASH,), (RISING_DASH,)]
    for start in starts:
        for aim in (DASH, RISING_DASH) if air_dashes else (DASH,):
            yield (*start, *[JUMP] * jumps, *[aim] * air_dashes)
            if jumps and air_dashes:
                yield (*start, *[aim] * air_dashes, *[JUMP] * jumps)


@lru_cache(maxsize=512)
def _best_timing(tuning: Tuning, moves: tuple[Intent, ...], low: float) -> float:
    """Improve one wait at a time, in steps that get finer. Each barely moves the others' best."""
    held = flight(tuning)
    coyote = ticks(tuning.coyote_time)
    wind_up = ticks(tuning.dash_windup)
    whole = round(min(held.time_up + held.time_down, 5) * TICK_RATE)
    # The player falls through coyote time, so its last tick can be too low to jump from.
    openings = [[late] for late in range(coyote + 1)] if moves[0] is JUMP else [[0]]
    if moves[:2] == (DASH, JUMP):
        # A dash does not fall: jump out of it as late as can be, as it ends, or on a tick after.
        early = max(tuning.dash_ticks - coyote, 0)
        lates = range(min(coyote, tuning.dash_ticks), coyote + 1)
        openings = [*([0, wind_up + late] for late in lates), [early, wind_up + tuning.dash_ticks]]
    carry = cache(partial(_carry, tuning, moves, low))
    waits = max(((*each, *[whole] * (len(moves) - len(each))) for each in openings), key=carry)
    for step in (max(whole // 4, 4), 3, 1):
        for index in range(len(openings[0]) * (step > 1), len(waits)):
            near = (max(waits[index] + step * n, bool(index)) for n in (0, -1, 1, -2, 2, -3))
            waits = max(((*waits[:index], wait, *waits[index + 1 :]) for wait in near), key=carry)
    while len(waits) > 1 and waits[0]:  # An earlier start leaves more time for the second move.
        earlier = (waits[0] - 1, waits[1] + 1, *waits[2:])
        if carry(earlier) <= carry(waits):
            break
        waits = earlier
    return carry(waits)


def _carry(tuning: Tuning, moves: Sequence[Intent], low: float, waits: Sequence[int]) -> float:
    """The farthest from the edge that the player is still high enough to get onto a floor."""
    low += tuning.ledge_assist
    behind = 0.0
    if moves[0].dash:  # Its wait is the part of the dash that comes before the edge.
        behind = waits[0] * tuning.dash_distance / tuning.dash_ticks
        waits = [0, *waits[1:]]
    script = _script(moves, waits)
    world, path = _off_the_cliff(tuning, behind, script)
    path = [*path, *_fall(world.copy(), script[-1][1]._replace(dash=False), low)]
    farthest = path[0][0]
    for (x, y), (next_x, next_y) in pairwise(path):
        if y <= low < next_y:
            farthest = x + (next_x - x) * (low - y) / (next_y - y)
    return farthest + HALF_WIDTH - START


def _script(moves: Sequence[Intent], waits: Sequence[int]) -> _Stretches:
    plan = list[Intent]()
    holding = RIGHT
    for move, wait in zip(moves, waits, strict=True):
        plan += [holding] * (wait - bool(plan))
        if move is JUMP:
            plan[-1:] = [each._replace(jump=False) for each in plan[-1:]]
        plan.append(move if move is JUMP else move._replace(jump=holding.jump))
        holding = plan[-1]._replace(dash=False)
    return tuple((len(list(same)), intent) for intent, same in groupby(plan))


@lru_cache(maxsize=4096)
def _off_the_cliff(tuning: Tuning, behind: float, script: _Stretches) -> tuple[World, list[Point]]:
    """The world after `script`, and the path. Scripts that begin alike share that work."""
    if not script:
        world = World.start(_CLIFF, tuning)
        world.player.vx = running(tuning).start.speeds[-1]
        world.player.x -= behind
        return world, [(world.player.x, world.player.y)]
    world, path = _off_the_cliff(tuning, behind, script[:-1])
    world = world.copy()
    path = path.copy()
    length, intent = script[-1]
    for _ in range(length):
        world.step(intent)
        path.append((world.player.x, world.player.y))
    return world, path


def _fall(world: World, intent: Intent, low: float) -> Iterator[Point]:
    """The path until the player has sunk below `low`."""
    player = world.player
    while True:
        velocity = player.vx, player.vy
        world.step(intent)
        yield player.x, player.y
        if not isinstance(player.state, Free):
            continue
        if player.floor or (player.y > low and player.vy >= 0):
            return
        if isinstance(player.state, Fall) and velocity == (player.vx, player.vy):
            # A slow glide can last minutes, and its end is in plain sight.
            seconds = (low + 1 - player.y) / player.vy
            yield player.x + player.vx * seconds, low + 1
            return


def widest_gap_to_wall(tuning: Tuning) -> float:
    """With every move, to a far side whose wall goes FAR_WALL_DEPTH down. A touch of it counts."""
    if not tuning.wall_moves:
        return widest_gap(tuning, True, True)
    return (
        widest_gap(tuning, True, True, FAR_WALL_DEPTH + HEIGHT - tuning.ledge_assist)
        + tuning.wall_reach
    )


def highest_ledge(tuning: Tuning, air_jumps: bool = False, dashes: bool = False) -> float:
    """Each move starts at the top of the one before. Ledge assist adds its bit at the end."""
    dashes &= tuning.dash_distance > 0

    def height(jumps: int, air_dashes: int) -> float:
        starts = [JUMP, _UP_DASH] if dashes else [JUMP]
        return max(
            _stacked(tuning, [start, *[JUMP] * jumps, *[_UP_DASH] * air_dashes]) for start in starts
        )

    rise = _for_counts(height, tuning.air_jumps * air_jumps, tuning.air_dashes * dashes)
    return rise + tuning.ledge_assist


_UP_DASH = Intent(0.0, -1.0, jump=True, dash=True)


def _stacked(tuning: Tuning, moves: Sequence[Intent]) -> float:
    world = World.start(FLAT, tuning)
    player = world.player
    top = 0.0
    if moves[0] is JUMP:
        player.vx = tuning.max_speed
    for move in moves:
        player.held = Intent(jump=move.dash)
        player.last_dash = player.last_dash._replace(ended=-TICK_RATE)
        world.step(move)
        while player.vy < 0 or not isinstance(player.state, Free):
            top = min(top, player.y)
            world.step(move._replace(dash=False))
        top = min(top, player.y)
    return -top


def wall_climb(tuning: Tuning) -> float:
    """The height gained from one touch of a single wall to the next. Above 0, any height goes."""
    if not tuning.wall_moves:
        return 0.0
    best = 0.0
    longest = ticks(tuning.jump_time_up + tuning.jump_time_down) + 8
    for air_jump in range(2, longest, max(1, longest // _TRIES)):
        world = World.start(_WALL, tuning)
        for tick in range(3 * longest + tuning.regrab_ticks):
            events = world.step(Intent(1.0, jump=tick != air_jump))
            if tick > air_jump and any(event.kind is EventKind.WALL_JUMP for event in events):
                break  # The second press was a second kick.
            if world.player.wall:
                best = max(best, -world.player.y)
    return best
