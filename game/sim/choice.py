"""The preset that the player chose, and what a level's gates make of it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from .built_in import CLASSICS, SHIPPED
from .errors import UserError, suggest
from .preset import Preset
from .rates import with_changes
from .setting import Value
from .tuning import Tuning


class GateSetting(NamedTuple):
    """What a gate holds: a preset's name, or "" for the chosen one, and changes on top of it."""

    preset: str = ""
    changes: tuple[tuple[str, Value], ...] = ()


NO_GATE = GateSetting()


@dataclass(frozen=True)
class Choice:
    """The player's choice of preset, with all that a level's gates need to change it.

    In a level with no gates, `Choice(preset)` is the whole of it.
    """

    preset: Preset
    named: Mapping[str, Preset] = field(default_factory=dict)  # for gates, before the built-in ones
    overrides: Mapping[str, Value] = field(default_factory=dict)  # on top of every gate
    swaps: int = 0  # goes up when the player picks a preset, which then wins over the gate's

    @classmethod
    def of(cls, value: "Choice | Preset | Tuning") -> "Choice":
        if isinstance(value, Tuning):
            preset = Preset().changed(asdict(value))
            vars(preset)["tuning"] = value  # Its caches are warm already.
            return cls(preset)
        return value if isinstance(value, Choice) else cls(value)

    def overridden(self, values: Mapping[str, Value]) -> "Choice":
        """With `values` on top, behind every gate too."""
        overrides = with_changes(self.overrides, values)
        return replace(self, preset=self.preset.changed(values), overrides=overrides)

    def preset_named(self, name: str) -> Preset:
        known = {**SHIPPED, **CLASSICS, **self.named}
        if name not in known:
            raise UserError(f"preset: there is no preset {name!r}. {suggest(name, known)}")
        return known[name]

    def under(self, gate: GateSetting) -> Preset:
        if gate not in self._under_gates:
            base = self.preset_named(gate.preset) if gate.preset else self.preset
            self._under_gates[gate] = base.changed(dict(gate.changes)).changed(self.overrides)
        return self._under_gates[gate]

    @cached_property
    def _under_gates(self) -> dict[GateSetting, Preset]:
        return {NO_GATE: self.preset}
