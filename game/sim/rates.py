"""`accel` and `decel` can also be written as a time or a distance, as designers think of them.

A preset keeps each rate in the one *form* in which it was written. So a time stays true when the
top speed changes.
"""

import math
from collections.abc import Iterable, Mapping

from .setting import Setting, Solved, Value
from .tuning import MAIN
from .units import ARRIVED

# fmt: off
OTHER_FORMS = {
    "accel": {
        "time_to_top_speed": Setting(
            0.16, MAIN, "Time from standing to top speed. In place of accel.", "s", (0.001, 10)),
    },
    "decel": {
        "stop_time": Setting(
            0.1231, MAIN, "Time to stop from top speed. In place of decel.", "s", (0.001, 10)),
        "stop_distance": Setting(
            19.69, MAIN, "Length of a stop from top speed. In place of decel.", "px", (0.1, 2000)),
    },
}
# fmt: on
_RATE_OF = {form: rate for rate, forms in OTHER_FORMS.items() for form in forms}


def forms_of(key: str) -> tuple[str, ...]:
    """Every way to write the same setting, with its usual key first. Most have only one."""
    usual = _RATE_OF.get(key, key)
    return usual, *OTHER_FORMS.get(usual, ())


def without_settings(values: Mapping[str, Value], keys: Iterable[str]) -> dict[str, Value]:
    """`values` less those settings, in whichever form it has them."""
    gone = {form for key in keys for form in forms_of(key)}
    return {key: value for key, value in values.items() if key not in gone}


def only_settings(values: Mapping[str, Value], keys: Iterable[str]) -> dict[str, Value]:
    """The part of `values` that `without_settings` would take away."""
    return without_settings(values, without_settings(values, keys))


def with_changes(values: Mapping[str, Value], changes: Mapping[str, Value]) -> dict[str, Value]:
    """`values` with `changes` on top. A change also takes the place of its other forms."""
    other_forms = {form for key in changes for form in forms_of(key) if form not in changes}
    kept = {key: value for key, value in values.items() if key not in other_forms}
    return kept | dict(changes)


def convert(value: float, form: str, wanted: str, top_speed: float, curve: str) -> float:
    """One form of a rate, as the form `wanted`."""
    rate = _product(form, top_speed, curve) / value if form in _RATE_OF else value
    result = _product(wanted, top_speed, curve) / rate if wanted in _RATE_OF else rate
    return Solved(f"{result:.12g}")  # Rounded, so that 320 / 0.16 is exactly 2000.


def _product(form: str, top_speed: float, curve: str) -> float:
    """A time or a distance, times its rate. Twice the rate is half the time, so this is fixed."""
    if curve == "linear":
        return top_speed**2 / 2 if form == "stop_distance" else top_speed
    if form == "stop_distance":
        return top_speed * (top_speed - ARRIVED)
    return top_speed * math.log(top_speed / ARRIVED)
