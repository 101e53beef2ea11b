"""The effects' measures, and how a number moves in a tick. As in the rules, y grows downward."""

import math

# Each `tick` and `follow` in this folder lets one tick pass.
TICK_RATE = 60
DT = 1 / TICK_RATE

Point = tuple[float, float]
Pixel = tuple[int, int]
Sides = tuple[float, float, float, float]  # left, top, right, bottom

# Directions, in degrees clockwise from the right.
RIGHT = 0
DOWN = 90
LEFT = 180
UP = -90


def approach(value: float, target: float, rate: float) -> float:
    """One tick of closing a gap at `rate` per second. A rate of 0 closes it at once."""
    return value + (target - value) * (1 - math.exp(-rate * DT)) if rate else target
