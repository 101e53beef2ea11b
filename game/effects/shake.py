"""Screen shake: a few jolts that fade. It moves the picture, and never the camera's aim."""

import math

from .units import TICK_RATE, Point

# Each jolt turns most of the way round from the one before, in radians, so no pattern shows.
_TURN = 2.7
# A shake is mostly up and down, like a weight that hits the ground. Sideways, it would tire.
_SIDEWAYS = 0.3


class Shake:
    def __init__(self) -> None:
        self._size = 0.0
        self._length = 1
        self._left = 0

    def start(self, size: float, seconds: float) -> None:
        """A weaker shake never cuts a stronger one short."""
        ticks = round(seconds * TICK_RATE)
        if size > self.strength and ticks:
            self._size = size
            self._length = self._left = ticks

    def tick(self) -> None:
        self._left = max(0, self._left - 1)

    @property
    def strength(self) -> float:
        return self._size * self._left / self._length

    @property
    def offset(self) -> Point:
        """The first jolt is straight down at full size."""
        angle = (self._length - self._left) * _TURN
        return _SIDEWAYS * self.strength * math.sin(angle), -self.strength * math.cos(angle)
