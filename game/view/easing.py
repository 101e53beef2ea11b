"""Two small ways of moving a number."""

import math

from game.sim.units import DT


def approach(value: float, target: float, rate: float) -> float:
    """One tick of closing a gap at `rate` per second. A rate of 0 closes it at once."""
    return value + (target - value) * (1 - math.exp(-rate * DT)) if rate else target


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
