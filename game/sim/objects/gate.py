"""The gate, which changes the player's preset in mid-run."""

import re
from functools import cached_property

from ..choice import GateSetting
from ..events import EventKind
from ..preset_text import parse_overrides
from ..shapes import Box
from .base import LevelObject, WorldLike, prop


class Gate(LevelObject):
    """Changes the preset from here on, and then applies `set`. A gate with neither brings back the
    player's own preset. A respawn brings back the gate that the player had at the checkpoint.
    """

    preset: str = prop("", "A preset of the settings file, or else a shipped one.")
    set: str = prop("", "Settings, as in `coyote_time=0 jump_buffer=0`.")
    label: str = prop("", "Words to show over it, in place of the preset's name.")

    not_in_fingerprint = ("label",)
    order = -1  # A checkpoint in the same place must remember this gate.

    def __post_init__(self) -> None:
        super().__post_init__()
        _ = self.setting  # A bad `set` is refused now, and not when it is touched.

    @cached_property
    def setting(self) -> GateSetting:
        # A comma before a digit is a decimal comma, and is better refused as part of its value.
        spaced = re.sub(r";|,(?!\d)", " ", self.set)
        changes = parse_overrides(re.sub(r"\s*=\s*", "=", spaced).split(), "set:")
        return GateSetting(self.preset.strip(), tuple(changes.items()))

    def rank(self) -> tuple[float, Box, str, str]:
        """Of gates that are entered together, the lowest wins: the smallest, which is the inner."""
        left, top, right, bottom = self.box
        return (right - left) * (bottom - top), self.box, self.preset, self.set

    def touch(self, world: WorldLike) -> None:
        if self._fires(world):
            world.enter_gate(self, self.setting)
            world.player.report(EventKind.GATE, source=self)

    def _fires(self, world: WorldLike) -> bool:
        """Only on the way in, so that two which overlap do not take turns."""
        if not world.player.tuning.has_fix.gate_in_gate:
            return world.gate not in world.touching
        gates = (each for each in world.touching if isinstance(each, Gate))
        entered = [gate for gate in gates if gate not in world.touched_before]
        return self is min(entered, key=Gate.rank, default=None) and self is not world.gate
