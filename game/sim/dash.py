"""The dash: a set distance in a set time, in one of eight directions."""

import math

from game.sim.intent import Intent
from game.sim.tuning import Tuning
from game.sim.units import TICK_RATE, sign, ticks

# A stick is in a straight direction's eighth of the circle while its other axis is under this.
_STRAIGHT = math.tan(math.pi / 8)


def duration(tuning: Tuning) -> int:
    return max(1, ticks(tuning.dash_time))


def velocity(intent: Intent, facing: int, tuning: Tuning) -> tuple[float, float]:
    x = sign(intent.x) if abs(intent.x) > abs(intent.y) * _STRAIGHT else 0
    y = sign(intent.y) if abs(intent.y) > abs(intent.x) * _STRAIGHT else 0
    if not x and not y:
        x = facing
    # From whole ticks, so that rounding the time never changes the distance.
    speed = tuning.dash_distance * TICK_RATE / duration(tuning) / math.hypot(x, y)
    return x * speed, y * speed


def exit_velocity(vx: float, vy: float, tuning: Tuning) -> tuple[float, float]:
    speed = math.hypot(vx, vy)
    if speed <= tuning.max_speed:
        return vx, vy
    return vx / speed * tuning.max_speed, vy / speed * tuning.max_speed
