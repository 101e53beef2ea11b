"""The panel's switches. Each turns something off, so that one can feel what it does."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.sim.preset import EFFECTS, EFFECTS_OFF, Preset
from game.sim.setting import Value
from game.sim.tuning import MAIN


class Switch(NamedTuple):
    group: str
    values: Callable[[Preset], Mapping[str, Value]]  # what it takes to do without


SWITCHES = {
    "Heavier fall": Switch(MAIN, lambda preset: {"jump_time_down": preset.tuning.jump_time_up}),
    "Coyote time": Switch(MAIN, lambda _: {"coyote_time": 0.0, "wall_coyote_time": 0.0}),
    "Jump buffer": Switch(MAIN, lambda _: {"jump_buffer": 0.0}),
    "All effects": Switch(EFFECTS, lambda _: EFFECTS_OFF),
}
