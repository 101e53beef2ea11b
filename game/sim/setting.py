"""How a setting is declared. Validation, sliders, `--set` and the reference all derive from it."""

import re
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from .errors import UserError
from .units import TICK_RATE, TILE

Value = float | int | bool | str
T = TypeVar("T", float, int, bool, str)

# What people write after a number: the unit of ours that it stands for, and how many of those.
_UNIT_WORDS = {
    r"px|pixels?": ("px", 1),
    r"tiles?": ("px", TILE),
    r"s|secs?|seconds?": ("s", 1),
    r"ms": ("s", 0.001),
    r"ticks?|frames?": ("s", 1 / TICK_RATE),
    r"(px|pixels?)/s": ("px/s", 1),
    r"tiles?/s": ("px/s", TILE),
    r"(px|pixels?)/s(²|\^?2)": ("px/s²", 1),
    r"/s": ("1/s", 1),
    r"[x×]": ("×", 1),
    r"%": ("×", 0.01),
    r"°|deg|degrees?": ("°", 1),
}


class Solved(float):
    """A number that was worked out from others. It is exact, so no limit applies to it."""


@dataclass(frozen=True)
class Setting:
    default: Value
    group: str
    help: str
    unit: str = ""
    limits: tuple[float, float] = (0, 1)
    advice: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    off: Value | None = None

    @property
    def allowed(self) -> str:
        """The values that are accepted, in words."""
        if isinstance(self.default, bool):
            return "true or false"
        if self.choices:
            return " or ".join(f'"{choice}"' for choice in self.choices)
        if isinstance(self.default, str):
            return "text"
        number = "a whole number" if isinstance(self.default, int) else "a number"
        return f"{number} from {self.limits[0]:g} to {self.limits[1]:g} {self.unit}".strip()

    def accepts(self, value: object) -> bool:
        if isinstance(self.default, bool):
            return isinstance(value, bool)
        if isinstance(self.default, str):
            return value in self.choices if self.choices else isinstance(value, str)
        if isinstance(value, bool) or not isinstance(value, int | float):
            return False
        if isinstance(value, Solved):
            return True
        low, high = self.limits
        needs_whole = isinstance(self.default, int)
        return low <= value <= high and not (needs_whole and value % 1)

    def check(self, key: str, value: object) -> None:
        if not self.accepts(value):
            meant = self.meant_by(value) if isinstance(value, str) else None
            hint = "" if meant is None else f" Write {show(meant)}."
            raise UserError(f"{key} must be {self.allowed}, not {show(value)}.{hint}")

    def meant_by(self, typed: str) -> Value | None:
        """The allowed value that `typed` spells in some other way, if there is one."""
        word = typed.strip().lower()
        readings = word, {"true": True, "false": False}.get(word), _number_in(self.unit, word)
        return next(filter(self.accepts, readings), None)


def _number_in(unit: str, typed: str) -> float | None:
    """From such as "2,000", "0,5" or "3 tiles". None if it measures something else."""
    typed = re.sub(r"^([1-9]\d{0,2}),(\d{3})(?!\d)", r"\1\2", typed).replace(",", ".")
    parts = re.fullmatch(r"([-+]?(?:\d+\.?\d*|\.\d+))\s*(.*?)\.?", typed[:40])
    if parts:
        for words, (measures, size) in (_UNIT_WORDS | {"": (unit, 1)}).items():
            if measures == unit and re.fullmatch(words, parts[2]):
                return float(parts[1]) * size
    return None


def setting(
    default: T,
    group: str,
    help: str,
    unit: str = "",
    limits: tuple[float, float] = (0, 1),
    *,
    advice: tuple[float, float] | None = None,
    choices: tuple[str, ...] = (),
    off: T | None = None,
) -> T:
    """A dataclass field that is also a setting.

    A new setting for movement needs `off`: the value that plays as the game did before it was
    added. Older replays and ghosts get that value.
    """
    about = Setting(default, group, help, unit, limits, advice, choices, off)
    return field(default=default, metadata={"setting": about})


def settings_of(cls: type[Any], prefix: str = "") -> dict[str, Setting]:
    declared = (each for each in fields(cls) if "setting" in each.metadata)
    return {prefix + each.name: each.metadata["setting"] for each in declared}


class Checked:
    """A base for a dataclass of settings, which then refuses a value that is not allowed."""

    def __post_init__(self) -> None:
        for key, about in settings_of(type(self)).items():
            about.check(key, getattr(self, key))


def show(value: object) -> str:
    """A value as it would be typed in settings.toml."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a number that long"
    if isinstance(value, float):
        return f"{value:.10g}"
    return f'"{value}"' if isinstance(value, str) else str(value)
