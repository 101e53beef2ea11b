"""A preset is the whole feel: movement, camera and effects.

The rules read only `Tuning`. The other two are plain data for the view, declared here so that
files, sliders and drawing can all stand on them.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from .errors import UserError
from .rates import OTHER_FORMS, convert, forms_of, with_changes
from .setting import Checked, Setting, Solved, Value, setting, settings_of
from .tuning import Tuning
from .units import TILE

CAMERA = "Camera"
EFFECTS = "Effects"
HEROES = ("nimble", "standard", "heavy")
SCARVES = ("red", "teal", "violet", "gold", "green", "white")


# fmt: off
@dataclass(frozen=True)
class CameraTuning(Checked):
    follow_rate: float = setting(
        8.0, CAMERA, "How fast the view catches up sideways; 0 locks it on.", "1/s", (0, 60))
    settle_rate: float = setting(
        5.0, CAMERA, "How fast it settles on a new height; 0 locks it on.", "1/s", (0, 60))
    dead_zone: float = setting(
        24.0, CAMERA, "How far the player moves each way, from the zone's middle, before the view"
        " does.", "px", (0, 200))
    jump_zone: float = setting(
        128.0, CAMERA, "A rise smaller than this does not move the view.", "px", (0, 240))
    look_ahead: float = setting(
        150.0, CAMERA, "How far ahead of the player the view aims at top speed; 0 is off.",
        "px", (0, 300))
    look_down: float = setting(
        220.0, CAMERA, "How much lower it aims at top falling speed; lifts and climbs use a share.",
        "px", (0, 400))


@dataclass(frozen=True)
class Effects(Checked):
    land_shake: float = setting(
        8.0, EFFECTS, "Shake on the hardest landing, or a broken block. A full jump gives a"
        " quarter.", "px", (0, 40))
    hit_shake: float = setting(
        12.0, EFFECTS, "Shake on a hit; a death gives half.", "px", (0, 40))
    dash_shake: float = setting(
        3.0, EFFECTS, "Shake as a dash sets off.", "px", (0, 40))
    shake_time: float = setting(
        0.15, EFFECTS, "How long a shake lasts.", "s")
    stretch: float = setting(
        0.3, EFFECTS, "How much taller and thinner a jump draws the hero.", "×", (0, 0.8))
    squash: float = setting(
        0.5, EFFECTS, "How much wider the hardest landing draws the hero. A stop gives less, and a"
        " wall narrows the hero.", "×")
    lean: float = setting(
        8.0, EFFECTS, "How far the hero leans into acceleration.", "°", (0, 30))
    dust: float = setting(
        1.0, EFFECTS, "Amount of dust from jumps, landings, skids and slides.", "×", (0, 4))
    dash_trail: float = setting(
        0.2, EFFECTS, "How long the after-images of a dash, or of high speed, last.", "s")
    hit_freeze: float = setting(
        0.07, EFFECTS, "How long the game holds still on a hit.", "s", (0, 0.5))
    rumble: float = setting(
        0.6, EFFECTS, "Strength of the pad's rumble on a hit or the hardest landing.", "×")
    hero: str = setting(
        "standard", EFFECTS, "The hero's shape, and the sound of its steps.", choices=HEROES)
    scarf: str = setting(
        "teal", EFFECTS, "The colour that shows this preset.", choices=SCARVES)
# fmt: on


_PARTS = {"": Tuning, "camera.": CameraTuning, "effects.": Effects}


def _all_settings() -> dict[str, Setting]:
    settings = {}
    for prefix, part in _PARTS.items():
        for key, about in settings_of(part, prefix).items():
            settings[key] = about
            settings |= OTHER_FORMS.get(key, {})
    return settings


# Every key that can be written, such as "accel" or "camera.look_ahead".
SETTINGS = _all_settings()
DEFAULTS = {key: about.default for key, about in SETTINGS.items() if key == forms_of(key)[0]}
EFFECTS_OFF: dict[str, Value] = {
    key: 0.0 for key, about in SETTINGS.items() if about.group == EFFECTS and not about.choices
}


@dataclass(frozen=True)
class Preset:
    """A value for every setting, in the form in which it was written, and typed views of them."""

    values: Mapping[str, Value] = field(default_factory=DEFAULTS.copy)

    def changed(self, changes: Mapping[str, Value]) -> Self:
        if not changes:
            return self
        typed = {key: _typed(key, value) for key, value in changes.items()}
        return type(self)(with_changes(self.values, typed))

    def scaled(self, tile: float) -> Self:
        """This preset, which suits 32 px tiles, for tiles of another size.

        Lengths, speeds and rates change with the tile. Times and shares stay as they are.
        """
        if not 0 < tile < math.inf:
            raise UserError(f"tile must be a size in px above 0, not {tile}.")
        changes = {
            key: Solved(float(value) * tile / TILE)
            for key, value in self.values.items()
            if SETTINGS[key].unit.startswith("px")
        }
        return self.changed(changes)

    def differences(self, other: "Preset") -> dict[str, Value]:
        """The changes that turn `other` into this preset."""
        if self is other:
            return {}
        return {key: value for key, value in self.values.items() if value != other.values.get(key)}

    def form_of(self, key: str) -> str:
        """The key under which this preset has that setting."""
        return next(form for form in forms_of(key) if form in self.values)

    def value(self, key: str) -> Value:
        """Any setting, in any form."""
        if key in self.values:
            return self.values[key]
        form = self.form_of(key)
        top_speed = float(self.values["max_speed"])
        curve = str(self.values["run_curve"])
        return convert(float(self.values[form]), form, key, top_speed, curve)

    @cached_property
    def tuning(self) -> Tuning:
        return Tuning(**self._part(""))

    @cached_property
    def camera(self) -> CameraTuning:
        return CameraTuning(**self._part("camera."))

    @cached_property
    def effects(self) -> Effects:
        return Effects(**self._part("effects."))

    def _part(self, prefix: str) -> dict[str, Any]:
        return {name: self.value(prefix + name) for name in settings_of(_PARTS[prefix])}


def _typed(key: str, value: Value) -> Value:
    """People write 320 for 320.0."""
    kind = type(SETTINGS[key].default)
    return value if isinstance(value, kind) else kind(value)
