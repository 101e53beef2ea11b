"""All of the tuning, as one value that never changes. Each action returns a new one.

A preset in play is built in layers, each on top of the one before:

    saved    as the settings file has it
    tuned    with the panel's edits; this is what Save writes
    preset   with `--set` and the panel's switches, which last for this run only

A *challenge* is a level that starts from the shipped presets. There, a setting follows the layers
above only once the player has changed it on purpose.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from game.app.tuning.switches import SWITCHES
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.objects import Gate
from game.sim.preset import SETTINGS, Preset
from game.sim.preset_text import BUILT_IN, Settings
from game.sim.rates import forms_of, only, overlay, without
from game.sim.setting import Solved, Value
from game.storage.drafts import Draft

Values = Mapping[str, Value]


@dataclass(frozen=True)
class Tweaks:
    """What the player has done to one preset, and the file does not have."""

    edits: Values = field(default_factory=dict)
    replaced: Values = field(default_factory=dict)  # edits that the file or a challenge pushed out
    on_purpose: frozenset[str] = frozenset()  # the keys that were changed during this challenge


@dataclass(frozen=True)
class TuningState:
    settings: Settings
    name: str  # the preset that the player chose

    # Undo takes these back.
    overrides: Values = field(default_factory=dict)  # from --set
    tweaks: Mapping[str, Tweaks] = field(default_factory=dict)  # by preset, so a swap drops none
    switched_off: frozenset[str] = frozenset()

    # What has happened to the file since the game started.
    gone: Mapping[str, Preset] = field(default_factory=dict)  # An edit or a gate may need them.
    renamed: Mapping[str, str] = field(default_factory=dict)  # each old name, with its new one
    saves: tuple[Draft, ...] = ()  # An editor may yet write an older text over them.

    # The level in play.
    challenge: bool = False
    swapped_gate: str = ""  # in a challenge, the gates' preset that `name` takes the place of
    swaps: int = 0  # anywhere else, a swap lasts until the next gate: see `Choice`
    comparing: bool = False  # while the button that plays the usual preset is held

    # The layers

    def saved(self, name: str) -> Preset:
        return self.settings.presets.get(name) or self.gone.get(name) or BUILT_IN[name]

    def tweaks_of(self, name: str) -> Tweaks:
        return self.tweaks.get(name, Tweaks())

    def tuned(self, name: str) -> Preset:
        return self.saved(name).changed(self.tweaks_of(name).edits)

    def starts_as_shipped(self, name: str) -> bool:
        return self.challenge and name in SHIPPED

    def usual(self, name: str) -> Preset:
        """As it plays in this level before the player changes anything."""
        return SHIPPED[name] if self.starts_as_shipped(name) else self.saved(name)

    def lasting(self, name: str) -> Preset:
        """As it plays in this level, but for `--set` and the switches."""
        tuned = self.tuned(name)
        if not self.starts_as_shipped(name):
            return tuned
        keys = map(tuned.form_of, self.tweaks_of(name).on_purpose)
        return SHIPPED[name].changed({key: tuned.values[key] for key in keys})

    def preset(self, name: str) -> Preset:
        if self.comparing:
            return self.usual(name)
        preset = self.lasting(name).changed(self.overrides)
        for switch in self.switched_off:
            preset = preset.changed(SWITCHES[switch].values(preset))
        return preset

    def name_at(self, gate_preset: str) -> str:
        """The preset that the player has behind a gate which names `gate_preset`."""
        return self.name if gate_preset in ("", self.swapped_gate) else gate_preset

    def choice(self, level: Level) -> Choice:
        """All that the rules need to know of it."""
        if not level.all(Gate):
            return Choice(self.preset(self.name))
        named = {name: self.preset(self.name_at(name)) for name in level.gate_presets}
        overrides = {} if self.comparing else self.overrides
        return Choice(self.preset(self.name), named, overrides, self.swaps)

    @property
    def every_preset(self) -> Choice:
        """For a level that is not loaded yet, whose gates may name any of them."""
        return Choice(self.saved(self.name), {**self.gone, **self.settings.presets})

    def usual_choice(self, level: Level) -> Choice:
        """The one that a record needs."""
        return replace(self, comparing=True, swapped_gate="").choice(level)

    # What to tell the player

    @property
    def own_names(self) -> list[str]:
        return list(dict.fromkeys([*self.settings.presets, *filter(self.is_gone, self.unsaved)]))

    def is_gone(self, name: str) -> bool:
        return name in self.gone

    def changes(self, name: str) -> dict[str, Value]:
        return self.preset(name).differences(self.usual(name))

    def caption(self, name: str) -> str:
        if self.comparing:
            return f"{name} (as {'shipped' if self.starts_as_shipped(name) else 'saved'})"
        if self.is_gone(name):
            return f"{name} (unsaved)"
        return f"{name} (tuned)" if self.changes(name) else name

    def challenge_notice(self, level: Level) -> str:
        """Empty unless this level leaves out some of the player's own tuning."""
        for name in filter(self.starts_as_shipped, level.gate_presets):
            if self.tuned(name).differences(SHIPPED[name]):
                return "This level uses the shipped presets, not your changes to them."
        return ""

    @property
    def unsaved(self) -> list[str]:
        """The presets that quitting would lose something of."""
        tweaked = [name for name, each in self.tweaks.items() if each.edits or each.replaced]
        deleted = [save.name for save in self.saves if self.is_gone(save.name)]
        return list(dict.fromkeys([*tweaked, *deleted]))

    @property
    def drafts(self) -> list[Draft]:
        """What must be on disk for no tuning to be lost."""
        drafts = list(self.saves)
        for name, each in self.tweaks.items():
            drafts += [Draft(name, self.saved(name), v) for v in (each.replaced, each.edits) if v]
        return drafts

    # Choosing

    def entering(self, challenge: bool) -> Self:
        """At the start of a level."""
        tweaks = {name: replace(each, on_purpose=frozenset()) for name, each in self.tweaks.items()}
        return replace(self, challenge=challenge, tweaks=tweaks, swapped_gate="", comparing=False)

    def swapped(self, name: str, gate_preset: str = "") -> Self:
        """Choose `name`, even behind a gate that names `gate_preset`."""
        if self.challenge:
            return replace(self, name=name, swapped_gate="" if name == gate_preset else gate_preset)
        if name == self.name_at(gate_preset):
            return replace(self, name=name)  # It overrides no gate, so it must not bar a record.
        return replace(self, name=name, swaps=self.swaps + 1)

    # Tuning

    def with_tweaks(self, name: str, tweaks: Tweaks) -> Self:
        """An edit that only repeats the file is no edit."""
        saved = self.saved(name)
        edits = saved.changed(tweaks.edits).differences(saved)
        replaced = saved.changed(tweaks.replaced).differences(saved)
        tweaks = Tweaks(edits, replaced, tweaks.on_purpose)
        return replace(self, tweaks={**self.tweaks, name: tweaks})

    def edited(self, name: str, changes: Values) -> Self:
        state = self.reset(name, changes)
        old = state.tweaks_of(name)
        # In a challenge, an edit from another level is out of sight, and must not vanish unseen.
        replaced = overlay(old.replaced, only(old.edits, changes))
        tweaks = Tweaks(overlay(old.edits, changes), replaced, old.on_purpose.union(changes))
        return state.with_tweaks(name, tweaks)

    def slid(self, name: str, key: str, value: Value) -> Self:
        if self.comparing:
            return self  # The slider shows the usual value, and not the edit that it would replace.
        state = self.reset(name, [key])
        usual = state.preset(name).value(key)
        # A slider rounds a number that is worked out from another form.
        is_near = isinstance(usual, Solved) and math.isclose(usual, float(value), rel_tol=1e-4)
        return state if is_near or value == usual else self.edited(name, {key: value})

    def reset(self, name: str, keys: Iterable[str] = SETTINGS) -> Self:
        """These settings go back to their usual values, whichever layer has changed them."""
        keys = {form for key in keys for form in forms_of(key)}
        usual = self.usual(name)
        off = {each for each in self.switched_off if keys.isdisjoint(SWITCHES[each].values(usual))}
        state = replace(self, overrides=without(self.overrides, keys), switched_off=frozenset(off))

        old = self.tweaks_of(name)
        if self.starts_as_shipped(name):
            edits = without(old.edits, keys & old.on_purpose)
            return state.with_tweaks(name, Tweaks(edits, old.replaced, old.on_purpose - keys))
        tweaks = Tweaks(without(old.edits, keys), without(old.replaced, keys))
        return state.with_tweaks(name, tweaks)

    def brought_back(self, name: str) -> Self:
        replaced = self.tweaks_of(name).replaced
        state = self.edited(name, replaced)
        return state.with_tweaks(name, replace(state.tweaks_of(name), replaced={}))

    def in_form_of_file(self, name: str, preset: Preset) -> dict[str, Value]:
        """What turns the saved preset into `preset`, with each rate in the form that it has."""
        saved = self.saved(name)
        values: dict[str, Value] = {}
        for key in preset.differences(saved):
            form = saved.form_of(key)
            # As a plain number it must be within the limits, or else the file would be refused.
            if form != key and SETTINGS[form].accepts(float(preset.value(form))):
                values[form] = float(preset.value(form))
            else:
                values[key] = preset.values[key]
        return saved.changed(values).differences(saved)

    def as_shipped(self, name: str) -> Self:
        return self.edited(name, BUILT_IN[name].values)

    def flipped(self, switch: str) -> Self:
        return replace(self, switched_off=self.switched_off ^ {switch})

    def with_tuning_of(self, other: "TuningState") -> Self:
        """For undo, which leaves the file, the chosen preset and the level as they are."""
        return replace(
            self, overrides=other.overrides, tweaks=other.tweaks, switched_off=other.switched_off
        )

    def without_unsaved(self) -> Self:
        saves = tuple(save for save in self.saves if not self.is_gone(save.name))
        return replace(self, tweaks={}, saves=saves)
