"""Time: the fixed step that the rules run on, and the pace at which frames are drawn."""

import time
from collections.abc import Callable

from game.sim.units import DT

# A longer gap is a stall, such as a dragged window. Catching up would run the player into a pit.
STALL = 0.25


class FixedStep:
    """The accumulator. Frames of any length go in, and whole ticks come out."""

    def __init__(self) -> None:
        self._spare = 0.0

    def ticks_in(self, seconds: float) -> int:
        self._spare += seconds
        ticks = int(self._spare / DT + 1e-9)
        self._spare -= ticks * DT
        return ticks

    @property
    def alpha(self) -> float:
        """How far the present is into the next tick, for drawing between two."""
        return max(self._spare / DT, 0.0)


class Pacer:
    """Sleeps to a deadline. pygame's Clock rounds to milliseconds, which makes 60 Hz into 62."""

    def __init__(
        self,
        now: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._now, self._sleep = now, sleep
        self._last = self._deadline = now()

    def wait(self, rate: float) -> float:
        """Wait for the next frame. Returns the time since the last, less any stall."""
        self._deadline = max(self._deadline + 1 / rate, self._now())
        self._sleep(max(self._deadline - self._now(), 0.0))
        before, self._last = self._last, self._now()
        return self._last - before if self._last - before < STALL else DT
