"""All of the tuning, as one immutable value. Each action returns a new one.

A preset in play is built in layers, each on top of the one before:

    saved    as the settings file has it
    tuned    with the panel's edits; this is what Save writes
    preset   with `--set` and the panel's on/off switches, which are never saved

A *challenge* is a level that starts from the shipped presets. It has a layer of edits of its own,
which ends when the player leaves.
"""

import math
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from game.app.tuning.switches import SWITCHES
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.objects import Gate
from game.sim.preset import SCARVES, SETTINGS, Preset
from game.sim.preset_text import BUILT_IN, Settings
from game.sim.rates import only_settings, with_changes, without_settings
from game.sim.setting import Solved, Value
from game.storage.history import Entry

Values = Mapping[str, Value]
Layer = Mapping[str, Values]  # keyed by preset name, so that changing preset loses no edits


@dataclass(frozen=True)
class TuningState:
    settings: Settings
    name: str  # the preset that the player chose

    overrides: Values = field(default_factory=dict)  # from --set
    switched_off: frozenset[str] = frozenset()
    edits: Layer = field(default_factory=dict)
    challenge_edits: Layer = field(default_factory=dict)
    # What each deleted preset extended, once it has been brought back.
    old_parents: Mapping[str, str] = field(default_factory=dict)

    # The level in play.
    challenge: bool = False
    swapped_gate: str = ""  # in a challenge, the gates' preset that `name` takes the place of
    swaps: int = 0  # counts preset changes outside challenges; each lasts until the next gate
    comparing: bool = False  # while the button that plays the baseline preset is held

    # The layers

    def has(self, name: str) -> bool:
        return name in BUILT_IN or name in self.own_names

    def saved(self, name: str) -> Preset:
        """As the file has it. A preset that is in no file counts as the defaults plus edits."""
        return self.settings.presets.get(name) or BUILT_IN.get(name, SHIPPED["standard"])

    def parent_of(self, name: str) -> str:
        """The preset that it extends, or "" if there is none, or none any longer."""
        parents = self.settings.parents if name in self.settings.presets else self.old_parents
        parent = parents.get(name, "")
        return "" if self.is_in_no_file(parent) else parent

    def starts_as_shipped(self, name: str) -> bool:
        return self.challenge and name in SHIPPED

    def baseline(self, name: str) -> Preset:
        """The preset as it plays in this level before the player changes anything."""
        return SHIPPED[name] if self.starts_as_shipped(name) else self.saved(name)

    def tuned(self, name: str) -> Preset:
        edits = {} if self.starts_as_shipped(name) else self.edits.get(name, {})
        return self.baseline(name).changed(edits).changed(self.challenge_edits.get(name, {}))

    def preset(self, name: str) -> Preset:
        if self.comparing:
            return self.baseline(name)
        preset = self.tuned(name).changed(self.overrides)
        for switch in self.switched_off:
            preset = preset.changed(SWITCHES[switch].changes(preset))
        return preset

    def name_at(self, gate_preset: str) -> str:
        """The name of the player's preset after passing a gate that names `gate_preset`."""
        gives_its_own = gate_preset != self.swapped_gate and self.has(gate_preset)
        return gate_preset if gives_its_own else self.name

    def choice(self, level: Level) -> Choice:
        """The part of the tuning that the rules need in this level."""
        if not level.all(Gate):
            return Choice(self.preset(self.name))
        named = {name: self.preset(self.name_at(name)) for name in level.gate_presets}
        overrides = {} if self.comparing else self.overrides
        return Choice(self.preset(self.name), named, overrides, self.swaps)

    @property
    def every_preset(self) -> Choice:
        """A choice for a level that is not loaded yet, whose gates may name any preset."""
        return Choice(self.saved(self.name), self.settings.presets)

    def baseline_choice(self, level: Level) -> Choice:
        """The choice with which a run must be played, to count as a record."""
        return replace(self, comparing=True, swapped_gate="").choice(level)

    # What to tell the player

    @property
    def own_names(self) -> list[str]:
        """The file's presets, and any deleted ones that were brought back."""
        unsaved = (name for name in (*self.edits, *self.challenge_edits) if name not in BUILT_IN)
        return list(dict.fromkeys([*self.settings.presets, *unsaved]))

    def is_in_no_file(self, name: str) -> bool:
        return name not in self.settings.presets and name not in BUILT_IN

    def changes(self, name: str) -> dict[str, Value]:
        return self.preset(name).differences(self.baseline(name))

    def caption(self, name: str) -> str:
        if self.comparing:
            return f"{name} (as {'shipped' if self.starts_as_shipped(name) else 'saved'})"
        if self.is_in_no_file(name):
            return f"{name} (unsaved)"
        return f"{name} (tuned)" if self.changes(name) else name

    def spare_scarf(self, parent: str) -> str:
        """For a new preset: the colour that the fewest presets wear, and never its parent's."""
        worn = [preset.effects.scarf for preset in self.settings.presets.values()]
        others = (scarf for scarf in SCARVES if scarf != self.saved(parent).effects.scarf)
        return min(others, key=worn.count)

    def challenge_notice(self, level: Level) -> str:
        """Empty unless this level leaves out some of the player's own tuning."""
        for name in filter(self.starts_as_shipped, level.gate_presets):
            if self.saved(name).changed(self.edits.get(name, {})) != SHIPPED[name]:
                return "Here the heroes have their original moves, without your changes."
        return ""

    def unsaved_values(self, name: str) -> Values:
        edits = with_changes(self.edits.get(name, {}), self.challenge_edits.get(name, {}))
        return self.not_in_file(name, edits)

    def not_in_file(self, name: str, values: Values) -> Values:
        saved = self.saved(name)
        return saved.changed(values).differences(saved)

    @property
    def unsaved(self) -> list[Entry]:
        """An entry for each preset that has unsaved edits."""
        outside = [
            self.entry(name, self.saved(name).changed(edits), edits)
            for name, edits in self.edits.items()
            if edits
        ]
        inside = [
            self.entry(name, self.tuned(name), edits)
            for name, edits in self.challenge_edits.items()
            if self.not_in_file(name, edits)
        ]
        return outside + inside

    def entry(self, name: str, preset: Preset, edits: Values) -> Entry:
        """This preset as an entry for the history."""
        return Entry(name, preset.values, self.parent_of(name), edits)

    # Choosing

    def entering(self, challenge: bool) -> Self:
        """The state at the start of a level. The edits of the last challenge end here."""
        return replace(
            self, challenge=challenge, challenge_edits={}, swapped_gate="", comparing=False
        )

    def swapped(self, name: str, gate_preset: str = "") -> Self:
        """Switch to preset `name`, even if the last gate gave the player `gate_preset`."""
        if self.challenge:
            return replace(self, name=name, swapped_gate="" if name == gate_preset else gate_preset)
        if name == self.name_at(gate_preset):
            return replace(self, name=name)  # Not counted as a swap, so a record is possible.
        return replace(self, name=name, swaps=self.swaps + 1)

    # Tuning

    def with_values(self, name: str, values: Values) -> Self:
        """Set them in the top layer. A value that equals the layer below is not kept as an edit."""
        under = self.saved(name)
        if self.challenge:
            under = replace(self, challenge_edits={}).tuned(name)
        others = without_settings(self.top_layer.get(name, {}), values)
        return self._with_edits(name, others | under.changed(values).differences(under))

    @property
    def top_layer(self) -> Layer:
        return self.challenge_edits if self.challenge else self.edits

    def _with_edits(self, name: str, edits: Values) -> Self:
        layer = {**self.top_layer, name: edits}
        return (
            replace(self, challenge_edits=layer) if self.challenge else replace(self, edits=layer)
        )

    def brought_back(self, entry: Entry) -> Self:
        """Restore a history entry. Every value that differs from the file becomes an edit."""
        name = entry.name
        state = self.edited(name, entry.values)
        state = replace(state, old_parents={**self.old_parents, name: entry.parent})
        lacking = self.not_in_file(name, entry.values)
        return state._with_edits(name, with_changes(state.top_layer[name], lacking))

    def edited(self, name: str, values: Values) -> Self:
        """As `with_values`. It also drops any `--set` or switch that would hide these values."""
        baseline = self.baseline(name)
        off = {
            each
            for each in self.switched_off
            if not only_settings(SWITCHES[each].changes(baseline), values)
        }
        state = replace(
            self, overrides=without_settings(self.overrides, values), switched_off=frozenset(off)
        )
        return state.with_values(name, values)

    def with_slider_value(self, name: str, key: str, value: Value) -> Self:
        if self.comparing:
            return self  # The slider shows the baseline, and not the edit that it would replace.
        reset = self.reset(name, [key])
        baseline = reset.preset(name).value(key)
        # Sliders round derived values, such as a time computed from `accel`, so allow an error.
        is_baseline = isinstance(baseline, Solved) and math.isclose(
            baseline, float(value), rel_tol=1e-4
        )
        return reset if is_baseline else self.edited(name, {key: value})

    def reset(self, name: str, keys: Iterable[str] = SETTINGS) -> Self:
        return self.edited(name, only_settings(self.baseline(name).values, keys))

    def flipped(self, switch: str) -> Self:
        return replace(self, switched_off=self.switched_off ^ {switch})

    def without_edits(self, names: Container[str]) -> Self:
        def others(layer: Layer) -> Layer:
            return {name: edits for name, edits in layer.items() if name not in names}

        return replace(self, edits=others(self.edits), challenge_edits=others(self.challenge_edits))
