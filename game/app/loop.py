"""The main loop, and its fixed time step.

The rules always advance by exactly 1/60 s, so a jump is the same on every screen. Frames can take
any time. The accumulator joins the two: it collects the time that frames take, and pays it out in
whole ticks. What is left over, `alpha`, is how far to draw between the last two ticks.
"""

from time import perf_counter, sleep

from game.app.app import App
from game.sim.units import DT

# A longer gap is a stall, such as a dragged window. Catching up would run the player into a pit.
STALL = 0.25
_ROUNDING = 1e-11  # Six frames of 1/360 s must make a tick.


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.accumulator = 0.0

    def run(self) -> None:
        pacer = Pacer()
        seconds = 0.0
        while self.app.running:
            if self.frame(seconds):
                self.app.window.show()
            seconds = pacer.wait(self.app.frame_rate)

    def frame(self, seconds: float) -> bool:
        """Let `seconds` pass. True if a new picture was drawn."""
        app = self.app
        app.start_frame(seconds)

        self.accumulator += seconds * app.top.speed
        while self.accumulator >= DT - _ROUNDING:
            self.accumulator -= DT
            app.top.tick()

        return app.draw(alpha=max(self.accumulator / DT, 0.0))


class Pacer:
    """Sleeps to a deadline. pygame's Clock rounds to milliseconds, which makes 60 Hz into 62."""

    def __init__(self) -> None:
        self._last = self._deadline = perf_counter()

    def wait(self, rate: float) -> float:
        """Wait for the next frame. Returns the time since the last, less any stall."""
        self._deadline = max(self._deadline + 1 / rate, perf_counter())
        sleep(max(self._deadline - perf_counter(), 0.0))
        before = self._last
        self._last = perf_counter()
        return self._last - before if self._last - before < STALL else DT
