"""Moving a number toward a target."""

import math

from .units import DT


def approach(value: float, target: float, rate: float) -> float:
    """One tick of closing a gap at `rate` per second. A rate of 0 closes it at once."""
    return value + (target - value) * (1 - math.exp(-rate * DT)) if rate else target
