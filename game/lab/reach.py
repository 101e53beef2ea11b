"""How high and how far the moves can take a player with perfect timing."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from game.lab.flat_ground import RIGHT, START, flight, running
from game.sim.intent import Intent
from game.sim.level import Level
from game.sim.player.states import Fall, Free
from game.sim.shapes import Box, Shape
from game.sim.tuning import Tuning
from game.sim.units import HALF_WIDTH, TICK_RATE, ticks
from game.sim.world import World

JUMP = Intent(1.0, jump=True)
DASH = Intent(1.0, dash=True)
RISING_DASH = Intent(1.0, -1.0, dash=True)

_DEEP = 1e6
_GROUND = Shape.from_box(Box(START - 200, 0, START, 1))
_CLIFF = Level(1e7, _DEEP, [_GROUND], (START + HALF_WIDTH - 0.001, 0.0))
_TRIES = 16  # timings tried for each move in each round


def widest_gap(tuning: Tuning, extra: Sequence[Intent] = ()) -> float:
    """Between two floors of one height, with a running jump and then the `extra` moves."""
    held = flight(tuning)
    tuning = replace(tuning, wall_moves=False)  # A slow player could kick off the cliff itself.
    longest = round(min(held.time_up + held.time_down + tuning.dash_time, 5) * TICK_RATE) + 8
    options = [range(ticks(tuning.coyote_time) + 1)]
    options += [range(2, longest, max(1, longest // _TRIES))] * len(extra)
    moves, waits = [JUMP, *extra], [each[len(each) // 2] for each in options]
    # Improve one wait at a time. Twice round is enough, since each barely moves the others' best.
    for _ in range(2):
        for index, choices in enumerate(options):
            tries = [[*waits[:index], wait, *waits[index + 1 :]] for wait in choices]
            waits = max(tries, key=lambda each: _carry(tuning, moves, each))
    return _carry(tuning, moves, waits)


def _carry(tuning: Tuning, moves: Sequence[Intent], waits: Sequence[int]) -> float:
    """The farthest from the edge that the player is still high enough to get onto a floor."""
    world = World.start(_CLIFF, tuning)
    player, low = world.player, tuning.ledge_assist
    player.vx = running(tuning).start.speeds[-1]
    plan: list[Intent] = [RIGHT] * waits[0] + [JUMP]
    for move, wait in zip(moves[1:], waits[1:], strict=True):
        plan += [JUMP] * (wait - 2) + [RIGHT if move.jump else JUMP, move._replace(jump=True)]
    farthest = player.x
    for tick in count():
        x, y, vx, vy = player.x, player.y, player.vx, player.vy
        world.step(plan[tick] if tick < len(plan) else JUMP)
        if y <= low < player.y:
            farthest = x + (player.x - x) * (low - y) / (player.y - y)
        steady = isinstance(player.state, Fall) and (vx, vy) == (player.vx, player.vy)
        if steady and tick > len(plan) and player.y < low:
            # A slow glide can last minutes, and its end is in plain sight.
            return player.x + vx * (low - player.y) / vy + HALF_WIDTH - START
        sunk = player.y > low and player.vy >= 0 and isinstance(player.state, Free)
        if player.floor and tick > waits[0]:  # With no speed at all, it came down where it began.
            break
        if sunk and tick >= len(plan):
            break
    return farthest + HALF_WIDTH - START


def highest_ledge(tuning: Tuning, air_jump: bool = False) -> float:
    """Found by halving: put up a ledge, and see whether a jump from beside it gets on."""
    low, high = 0.0, flight(tuning).height * 6 + 20
    while high - low > 0.05:
        middle = (low + high) / 2
        low, high = (middle, high) if _mounts(tuning, middle, air_jump) else (low, middle)
    return low


def _mounts(tuning: Tuning, height: float, air_jump: bool) -> bool:
    ledge = Shape.from_box(Box(START + HALF_WIDTH, -height, START + 200, 0))
    level = Level(START + 200, _DEEP, [_GROUND, ledge], (START, 0.0))
    world = World.start(level, replace(tuning, wall_moves=False))
    for _ in range(1 + air_jump):
        world.player.held = RIGHT
        world.step(JUMP)
        while world.player.vy < 0:
            world.step(JUMP)
    world.step(JUMP)
    return world.player.x > START and world.player.y <= -height + 1e-6
