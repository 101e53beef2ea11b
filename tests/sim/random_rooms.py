"""Random rooms and random input, and what must hold in any of them."""

import math

from hypothesis import strategies as st

from game.sim.intent import Intent
from game.sim.shapes import Kind

WIDTH, HEIGHT = 16, 12
SEEDS = st.integers(0, 2**32)


def random_room(dice):
    letters = " " * dice.choice([12, 30, 70]) + "####=-_/\\abcdJL7F|x^S*C"
    rows = [["#", *dice.choices(letters, k=WIDTH - 2), "#"] for _ in range(HEIGHT - 2)]
    rows[4][7] = "P"
    return ["#" * WIDTH, *map("".join, rows), "#" * WIDTH]


def random_intents(dice, ticks):
    while ticks > 0:
        x, y = dice.choice([-1, -1, 0, 1, 1, 0.37]), dice.choice([0, 0, 0, -1, 1])
        count = dice.randint(1, 20)
        yield from [Intent(x, y, dice.random() < 0.4, dice.random() < 0.15)] * count
        ticks -= count


def depth_inside(shape, x, y):
    """By separating axes on the real corners, so that it shares no code with the collider."""
    box = [(x - 10, y - 30), (x + 10, y - 30), (x + 10, y), (x - 10, y)]
    corners = shape.shape.corners
    sides = [(b[1] - a[1], a[0] - b[0]) for a, b in (corners[:2], corners[2:])]
    overlaps = []
    for nx, ny in [(1, 0), (0, 1), *sides]:
        one, other = ([px * nx + py * ny for px, py in points] for points in (box, corners))
        overlaps.append(min(max(one) - min(other), max(other) - min(one)) / math.hypot(nx, ny))
    return min(overlaps)


def assert_sound(world):
    player, where = world.player, world.player.solids
    assert all(map(math.isfinite, (player.x, player.y, player.vx, player.vy)))
    shapes = list(where.ground.near(player.x, player.y, 0))
    if not player.is_dead:  # The crushed are in what crushed them.
        for lift in where.objects.near(player.x, player.y, 0):
            shapes += [] if lift.owner in where.gone else lift.shapes_at(world.tick)
    for shape in shapes:
        if shape.kind is Kind.SOLID and shape.x0 < player.x < shape.x1:
            assert depth_inside(shape, player.x, player.y) < 1e-4, (world.tick, shape)
