"""Rounding the view to whole pixels, so that nothing on the screen trembles."""

import math

_STILL = 1e-6  # px a tick. Less than this is only the error in floats.


class SteadyRounding:
    """Rounds one axis of the view, frame after frame.

    The hero is drawn at its pixel minus the view's. If each were rounded by itself, they would step
    on different frames, and the hero would go forward and back. So the view's step may come a
    little early or late, to keep both the level and the hero going the way that they really go.
    """

    def __init__(self, view: float, hero: float) -> None:
        self._view = round(view)
        self._hero = round(hero)

    def pixel(self, view: float, view_speed: float, hero: int, hero_speed: float) -> int:
        pixel = round(view)
        keeping_pace = self._view + hero - self._hero
        pixel = _not_back_from(keeping_pace, pixel, view_speed - hero_speed)
        pixel = _not_back_from(self._view, pixel, view_speed)
        if abs(pixel - view) > 2:  # Frames were skipped, so the last one is no guide.
            pixel = round(view)
        self._view = pixel
        self._hero = hero
        return pixel


def _not_back_from(start: int, pixel: int, speed: float) -> int:
    if math.isclose(speed, 0, abs_tol=_STILL):
        return start
    return max(pixel, start) if speed > 0 else min(pixel, start)
