"""A preset gives a jump's height and times, and gravity is whatever delivers them."""

from dataclasses import dataclass
from typing import NamedTuple, Self


class Hang(NamedTuple):
    """Under `zone` of its full speed, a held jump feels only `share` of gravity.

    That stretches the time of a plain parabola by `slower` and its height by `higher`. Dividing
    those out leaves the hang free to change the arc's shape and nothing else.
    """

    zone: float
    share: float

    @property
    def slower(self) -> float:
        return 1 - self.zone + self.zone / self.share

    @property
    def higher(self) -> float:
        return 1 - self.zone**2 + self.zone**2 / self.share

    def speed(self, height: float, time: float) -> float:
        """The speed at the low end of half a jump, if nothing caps it."""
        return 2 * height * self.slower / (time * self.higher)

    def fall_time(self, height: float, landing: float, cap: float) -> float:
        """How long a fall takes that would end at the speed `landing`, but for the `cap`."""
        pull = landing**2 * self.higher / (2 * height)
        top = min(cap, landing)
        edge = min(cap, landing * self.zone)
        time = (edge / self.share + top - edge) / pull
        covered = (edge**2 / self.share + top**2 - edge**2) / (2 * pull)
        return time + (height - covered) / top


@dataclass(frozen=True, slots=True)
class Gravity:
    rising: float
    falling: float
    launch: float  # the take-off speed of a full jump
    hang_rising: float  # a held jump hangs from this speed on the way up
    hang_falling: float  # to this speed on the way down

    @classmethod
    def solve(
        cls, height: float, up: float, down: float, hang: Hang, cap: float, hold: float
    ) -> Self:
        """For the first `hold` seconds, the rise is at a steady speed."""
        if hang.speed(height, down) > cap > height / down:
            down = _time_without_cap(height, down, hang, cap)
        slowing = up - hold
        launch = hang.speed(height, slowing + 2 * hold * hang.slower / hang.higher)
        landing = hang.speed(height, down)
        rising = launch * hang.slower / slowing
        falling = landing * hang.slower / down
        return cls(rising, falling, launch, launch * hang.zone, landing * hang.zone)


def _time_without_cap(height: float, wanted: float, hang: Hang, cap: float) -> float:
    """The cap slows the end of the fall, so its start must be quicker. Found by bisection."""
    low, high = 0.0, wanted
    for _ in range(64):
        middle = (low + high) / 2
        too_slow = hang.fall_time(height, hang.speed(height, middle), cap) > wanted
        low, high = (low, middle) if too_slow else (middle, high)
    return high
