"""Applying a settings file that was saved. Its changes replace the panel's edits of those keys."""

from collections.abc import Mapping
from dataclasses import replace

from game.app.tuning.state import Layer, TuningState
from game.sim.preset_text import Settings
from game.sim.rates import without_settings


def renames(old: Settings, new: Settings) -> dict[str, str]:
    """Each old name with its new one. A preset was renamed if a new one has all of its values."""
    added = [name for name in new.presets if name not in old.presets]
    found = {}
    for name, preset in old.presets.items():
        twin = next((each for each in added if new.presets[each] == preset), None)
        if twin and name not in new.presets:
            added.remove(twin)
            found[name] = twin
    return found


def renamed(layer: Layer, names: Mapping[str, str]) -> Layer:
    return {names.get(name, name): values for name, values in layer.items()}


def reloaded(before: TuningState, settings: Settings) -> TuningState:
    names = renames(before.settings, settings)
    removed = before.settings.presets.keys() - settings.presets.keys() - names.keys()
    is_moved = before.name in removed or settings.start != before.settings.start
    state = replace(
        before.without_edits(removed),
        settings=settings,
        name=settings.start if is_moved else names.get(before.name, before.name),
    )
    state = replace(
        state,
        edits=renamed(state.edits, names),
        challenge_edits=renamed(state.challenge_edits, names),
    )
    for name, preset in settings.presets.items():
        changes = preset.differences(before.saved(name))
        if changes and name not in names.values():
            edits = without_settings(state.edits.get(name, {}), changes)
            state = replace(state, edits={**state.edits, name: edits})
            state = state.with_values(name, changes)  # In a challenge, they become edits.
            if name == state.name:
                state = replace(state, overrides=without_settings(state.overrides, changes))
    return state
