"""The panel's switches. Each turns something off, so that one can feel what it does."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.sim.preset import EFFECTS, EFFECTS_OFF, Preset
from game.sim.setting import Value
from game.sim.tuning import MAIN


class Switch(NamedTuple):
    group: str
    values: Callable[[Preset], Mapping[str, Value]]  # the values that turn the feature off
    rescues: Mapping[str, Value] = {}  # Moves that would make up for it are turned off too.
    help: str = "Turn it off for a while, to feel what it does."

    def changes(self, preset: Preset) -> Mapping[str, Value]:
        return {**self.values(preset), **self.rescues}


SWITCHES = {
    "Heavier fall": Switch(MAIN, lambda preset: {"jump_time_down": preset.tuning.jump_time_up}),
    "Coyote time": Switch(
        MAIN,
        lambda _: {"coyote_time": 0.0},
        {"air_jumps": 0, "wall_moves": False},
        "When off, a late jump fails. Air jumps and wall moves are off too, so you notice.",
    ),
    "Jump buffer": Switch(
        MAIN,
        lambda _: {"jump_buffer": 0.0},
        {"air_jumps": 0},
        "When off, an early jump fails. Air jumps are off too, so you notice.",
    ),
    "All effects": Switch(EFFECTS, lambda _: EFFECTS_OFF),
}
