"""Sideways motion: the speed moves toward a target, and the distance is its exact integral."""

import math
from dataclasses import dataclass

from ..shapes import Point
from ..tuning import Tuning
from ..units import ARRIVED, DT, sign


@dataclass(slots=True)
class Grip:
    """What the surroundings leave of the preset's rates and top speed."""

    accel: float = 1.0
    turn: float = 1.0
    decel: float = 1.0
    speed: float = 1.0
    coasts: bool = False


FULL_GRIP = Grip()


def on_ground(friction: float) -> Grip:
    return FULL_GRIP if friction == 1 else Grip(1.0, friction, friction)


def in_air(tuning: Tuning, hanging: bool, control: float) -> Grip:
    share = control * tuning.apex_accel if hanging else control
    accel = tuning.air_accel * share
    speed = tuning.apex_speed if hanging else 1.0
    return Grip(
        accel, accel * tuning.air_turn, tuning.air_decel * share, speed, tuning.keep_momentum
    )


def run(vx: float, push: float, grip: Grip, tuning: Tuning) -> tuple[float, float]:
    """The speed after one tick with the stick at `push`, and the distance covered."""
    target = push * tuning.max_speed * grip.speed
    if vx == target:
        return vx, vx * DT
    approach = _linear if tuning.run_curve == "linear" else _exponential
    left = DT
    distance = 0.0
    # Each pass is one stretch at one rate: a turn down to zero, then the run up to the target.
    while left > 0.0 and vx != target:
        goal = target
        if vx * target < 0.0:
            rate = tuning.accel * tuning.turn_boost * grip.turn
            goal = 0.0
        elif abs(vx) < abs(target):
            rate = tuning.accel * grip.accel
        else:
            rate = 0.0 if grip.coasts and push else tuning.decel * grip.decel
        if rate < _NO_PUSH:
            break
        vx, covered, spent = approach(vx, goal, target, rate, tuning.max_speed, left)
        distance += covered
        left -= spent
    return vx, distance + vx * left


def slide(vx: float, push: float, friction: float, slope: float, tuning: Tuning) -> Point:
    """The same on a slippery slope, which pulls the player downhill."""
    pull = tuning.slope_pull * slope
    if push * slope < 0:
        # Pushing uphill always gets there in the end, however weak the preset's acceleration is.
        speed = 1 - min(abs(slope) * _UPHILL_LOSS, abs(pull) / tuning.accel)
        return run(vx, push, Grip(1.0, friction, abs(pull) / tuning.decel, speed), tuning)
    vx, distance = run(vx, push, Grip(1.0, friction, friction, coasts=True), tuning)
    room = max(_FASTEST_SLIDE * tuning.max_speed - vx * sign(slope), 0.0)
    gain = math.copysign(min(abs(pull) * DT, room), slope)
    return vx + gain, distance + gain * DT / 2


_FASTEST_SLIDE = 2.5  # times top speed
_UPHILL_LOSS = 0.25  # of top speed, on a slippery 45° slope
_NO_PUSH = 1e-6
_Stretch = tuple[float, float, float]  # the speed reached, the distance covered, the time spent


def _linear(vx: float, goal: float, _: float, rate: float, __: float, time: float) -> _Stretch:
    needed = abs(goal - vx) / rate
    if needed <= time + 1e-12:
        return goal, (vx + goal) / 2 * needed, needed
    reached = vx + math.copysign(rate * time, goal - vx)
    return reached, (vx + reached) / 2 * time, time


def _exponential(
    vx: float, goal: float, target: float, rate: float, top: float, time: float
) -> _Stretch:
    closing = rate / top
    gap = target - vx
    last_gap = ARRIVED if goal == target else abs(target)
    needed = math.log(max(abs(gap) / last_gap, 1.0)) / closing
    spent = min(needed, time)
    closed = -gap * math.expm1(-closing * spent)
    return goal if needed <= time else vx + closed, target * spent - closed / closing, spent
