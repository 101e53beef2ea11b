"""A preset gives a jump's height and times, and gravity is whatever delivers them."""

from typing import NamedTuple, Self


class Gravity(NamedTuple):
    rising: float
    falling: float
    launch: float  # the take-off speed of a full jump
    hang_rising: float  # a held jump hangs from this speed on the way up
    hang_falling: float  # to this speed on the way down

    @classmethod
    def solve(cls, height: float, up: float, down: float, zone: float, share: float) -> Self:
        """Solve each half of the jump for its height and time, hang included.

        Under `zone` of its full speed the jump hangs, at `share` of gravity. That stretches the
        time of a plain parabola by `slower` and its height by `higher`. Dividing those out leaves
        the hang free to change the arc's shape and nothing else.
        """
        slower = 1 - zone + zone / share
        higher = 1 - zone**2 + zone**2 / share
        launch = 2 * height * slower / (up * higher)
        landing = 2 * height * slower / (down * higher)
        return cls(
            launch * slower / up, landing * slower / down, launch, launch * zone, landing * zone
        )
