"""Rows for settings, derived from how each is declared."""

import math
from collections.abc import Callable

from pygame.math import clamp

from game.app.widgets.menu import Row, Slider
from game.sim.setting import Setting, Value


def setting_row(
    label: str,
    about: Setting,
    value: Value,
    change: Callable[[Value], None],
    stops: set[float],
) -> Row:
    """Steps go to round numbers, and to the `stops`: values that the slider has had before."""
    if isinstance(value, bool | str):
        choices: tuple[Value, ...] = about.choices or (False, True)

        def cycle(step: int = 1) -> None:
            change(choices[(choices.index(value) + step) % len(choices)])

        return Row(label, shown_as(value), cycle, cycle, help=about.help)

    advised = about.advice and (_share(about, about.advice[0]), _share(about, about.advice[1]))
    gain = 1 / _curve(about)  # A wide range is dragged finely.
    slider = Slider(_share(about, value), lambda share: change(_at(about, share)), advised, gain)

    def nudge(step: int) -> None:
        stops.add(value)
        ahead = [stop for stop in stops if (stop - value) * step > 0]
        change(min([nudged(about, value, step), *ahead], key=lambda stop: stop * step))

    return Row(label, shown_as(value), adjust=nudge, slider=slider, help=about.help)


def shown_as(value: Value) -> str:
    """A number gets at most five letters, which is the room beside a slider."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "on" if value else "off"
    if value >= 1e6:
        return f"{value / 1e6:.3g}M"
    if value >= 1e5:
        return f"{value / 1e3:.0f}k"
    decimals = max(4 - len(str(int(value))), 0)
    return f"{round(value, decimals):g}"


def _curve(about: Setting) -> int:
    """Ranges are wide enough to experiment in, so most of a slider goes to the useful low end."""
    low, high = about.limits
    place = (float(about.default) - low) / (high - low)
    return 3 if 0 < place < 0.07 else 2 if 0 < place < 0.28 else 1


def _share(about: Setting, value: float) -> float:
    low, high = about.limits
    return math.pow(clamp((value - low) / (high - low), 0, 1), 1 / _curve(about))


def _at(about: Setting, share: float) -> float:
    low, high = about.limits
    value = low + (high - low) * share ** _curve(about)
    return _tidy(about, round(value / _step(about, value)) * _step(about, value))


def nudged(about: Setting, value: float, direction: int) -> float:
    step = _step(about, value + direction * 1e-9)
    whole = math.floor(value / step + 1e-6) if direction > 0 else math.ceil(value / step - 1e-6)
    return _tidy(about, (whole + direction) * step)


def _step(about: Setting, value: float) -> float:
    """A round step of a few percent of the value."""
    if about.unit == "s":
        return 0.01 if value < 0.5 else 0.05
    if about.unit in ("×", "") and isinstance(about.default, float):
        return 0.05 if value < 2 else 0.25
    power = 10.0 ** math.floor(math.log10(max(value, 1) / 20))
    return max(1.0, power * (5 if value >= 100 * power else 1))


def _tidy(about: Setting, value: float) -> float:
    value = clamp(round(value, 4), *about.limits)
    return int(value) if isinstance(about.default, int) else float(value)
