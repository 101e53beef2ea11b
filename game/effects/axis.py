"""Axis: how the view moves in one direction, across or down. Its speed never jumps."""

import math
from typing import NamedTuple

from pygame.math import clamp, lerp

from .rounding import SteadyRounding
from .units import DT

# In px/s². The view takes a fifth of a second to reach the speed of a long fall, or to lose it.
_ACCELERATION = 5400
# A rate above this asks for a tight view more than a smooth one, so it may accelerate harder.
_TIGHT_RATE = 10
# A falling player may land and jump at once. The view keeps room for this share of its speed.
_REBOUND = 0.4


class Span(NamedTuple):
    low: float
    high: float

    def including(self, value: float) -> "Span":
        return Span(min(self.low, value), max(self.high, value))

    def within(self, other: "Span") -> "Span":
        return Span(clamp(self.low, *other), clamp(self.high, *other))


class Limits(NamedTuple):
    """Where the view may be."""

    comfortable: Span  # The player is well away from the screen's edges.
    visible: Span  # The player can just be seen.
    room: Span  # The view glides into this, and then stays in it. It lies within `outer`.
    outer: Span  # Nothing outside the camera's limits is shown.


class Axis:
    def __init__(self, aim: float, limits: Limits, scale: float, hero: float) -> None:
        self._scale = scale
        self.speed = 0.0
        self.position = _locked_on(aim, limits)
        self.before = self.position  # a tick ago
        self.outer = limits.outer
        self._rounding = SteadyRounding(self.position, hero)

    def follow(
        self, aim: float, rate: float, limits: Limits, player_speed: float, hurry: float = 0.0
    ) -> None:
        """One tick of following `aim`, 1 / `rate` seconds behind it. A rate of 0 locks on.

        `hurry` is an upward acceleration that the view may use, if it is more than its own.
        """
        self.before = self.position
        self.outer = limits.outer
        if not rate:
            self.speed = 0.0
            self.position = _locked_on(aim, limits)
            return
        acceleration = _ACCELERATION * self._scale * max(rate / _TIGHT_RATE, 1)
        gap = clamp(aim, *limits.room) - self.position
        speed = _spring(self.speed, gap, rate)

        # It brakes early for all that it must not pass. A later line overrules an earlier one.
        most = abs(_stopping_speed(gap, acceleration))
        speed = min(speed, most) if gap > 0 else max(speed, -most)
        speed = self._braked(speed, acceleration, limits.comfortable, -_REBOUND * player_speed)
        speed = self._braked(speed, acceleration, limits.comfortable, player_speed)
        speed = self._braked(speed, acceleration, limits.room, 0)

        self.speed += clamp(speed - self.speed, -max(acceleration, hurry) * DT, acceleration * DT)
        self._move(limits, player_speed)

    def pixel(self, alpha: float, hero: int, hero_step: float, jolt: float) -> int:
        """Where the view is drawn, `alpha` of the way through a tick, and shaken by `jolt`."""
        view = lerp(self.before, self.position, alpha)
        pixel = self._rounding.pixel(view, self.position - self.before, hero, hero_step)
        # A jolt that would show the outside goes the other way. It is never made smaller.
        if not self.outer.low <= pixel + jolt <= self.outer.high:
            jolt = -jolt
        return pixel + round(jolt)

    def _braked(self, speed: float, acceleration: float, span: Span, span_speed: float) -> float:
        """The nearest speed at which the view can stay inside `span`, which may be moving."""
        least = _stopping_speed(span.low - self.position, acceleration)
        most = _stopping_speed(span.high - self.position, acceleration)
        return clamp(speed, span_speed + least, span_speed + most)

    def _move(self, limits: Limits, player_speed: float) -> None:
        """If the player is too fast to follow smoothly, a jerk is better than losing it.

        A view that is outside a span already, as after a change of room, does not snap into it.
        It only goes no further out.
        """
        free = self.position + self.speed * DT
        visible = limits.visible.including(self.position + player_speed * DT)
        outer = limits.outer.including(self.position)
        self.position = clamp(clamp(free, *visible), *outer)
        held_back = (free - self.position) * self.speed > 0
        if held_back:
            self.speed = 0.0


def _locked_on(aim: float, limits: Limits) -> float:
    return clamp(clamp(aim, *limits.comfortable), *limits.room)


def _spring(speed: float, gap: float, rate: float) -> float:
    """The speed after a tick on a critically damped spring: the quickest that does not bounce."""
    frequency = 2 * rate
    pull = frequency**2 * gap * DT
    damping = (1 + frequency * DT) ** 2
    return (speed + pull) / damping


def _stopping_speed(distance: float, acceleration: float) -> float:
    """The speed from which braking takes just `distance`. Both have the same sign.

    It is close to v² = 2ad, but exact for braking in whole ticks.
    """
    step = acceleration * DT**2  # Each tick covers this much less than the one before.
    ticks = math.floor(0.5 + math.sqrt(0.25 + 2 * abs(distance) / step))
    first_tick = abs(distance) / ticks + step * (ticks - 1) / 2
    return math.copysign(first_tick / DT, distance)
