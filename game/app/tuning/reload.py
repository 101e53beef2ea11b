"""Taking up a settings file that was saved. The file wins, and what it pushes out is kept."""

from dataclasses import replace

from game.app.tuning.state import TuningState, Tweaks, Values
from game.sim.preset_text import BUILT_IN, Settings
from game.sim.rates import only, overlay, without


class Reload:
    """What an editor has done to the file since `state` read it."""

    def __init__(self, state: TuningState, new: Settings) -> None:
        self.old = old = state.settings
        self.new = new
        self.added = [name for name in new.presets if name not in old.presets]
        self.removed = [name for name in old.presets if name not in new.presets]
        self.renamed = self._find_renames(state)
        self.changes = {
            name: preset.differences(old.presets[name])
            for name, preset in new.presets.items()
            if name in old.presets
        }
        # The game has its own copy of a built-in preset, unless the player was still tuning it.
        tuned = [*state.unsaved, *(save.name for save in state.saves)]
        self._kept = {
            name: old.presets[name]
            for name in self.removed
            if name not in BUILT_IN or (name in tuned and name not in self.renamed)
        }

    def _find_renames(self, state: TuningState) -> dict[str, str]:
        """A preset was renamed if a new one has all of its values."""
        renamed: dict[str, str] = {}
        for old_name in self.removed:
            for name in self.added:
                is_free = name not in renamed.values() and name not in state.unsaved
                if is_free and self.new.presets[name] == self.old.presets[old_name]:
                    renamed[old_name] = name
                    break
        return renamed

    def applied_to(self, state: TuningState) -> TuningState:
        """The file's changes take the place of any tuning of the same settings."""
        for old_name, name in self.renamed.items():
            state = _renamed(state, old_name, name)
        state = on_file(replace(state, gone={**state.gone, **self._kept}), self.new)
        for name, changes in self.changes.items():
            if changes:
                state = _giving_way(state, name, changes)
        is_deleted = state.name in self.removed and state.name not in state.unsaved
        if is_deleted or self.new.start != self.old.start:
            state = replace(state, name=self.new.start)
        return state

    def pushed_out(self, state: TuningState) -> dict[str, Values]:
        """By preset, the values from the panel that the file's changes take the place of."""
        lost = {}
        for name, changes in self.changes.items():
            mine = overlay(_written_over(state, name, changes), state.tweaks_of(name).edits)
            touched = only(mine, changes).items()
            lost[name] = {key: value for key, value in touched if value != changes.get(key)}
        return {name: values for name, values in lost.items() if values}


def on_file(state: TuningState, settings: Settings) -> TuningState:
    """The same tweaks, on top of a newer text of the file."""
    state = replace(
        state,
        settings=settings,
        gone={name: each for name, each in state.gone.items() if name not in settings.presets},
        renamed={old: new for old, new in state.renamed.items() if old not in settings.presets},
    )
    for name, tweaks in state.tweaks.items():
        state = state.with_tweaks(name, tweaks)
    return state


def _renamed(state: TuningState, old: str, new: str) -> TuningState:
    def follow(name: str) -> str:
        return new if name == old else name

    tweaks = {name: each for name, each in state.tweaks.items() if name != old}
    return replace(
        state,
        name=follow(state.name),
        tweaks=tweaks | {new: state.tweaks_of(old)},
        renamed={first: follow(last) for first, last in state.renamed.items()} | {old: new},
        saves=tuple(save._replace(name=follow(save.name)) for save in state.saves),
    )


def _giving_way(state: TuningState, name: str, changes: Values) -> TuningState:
    old = state.tweaks_of(name)
    tweaks = Tweaks(without(old.edits, changes), old.replaced, old.on_purpose.union(changes))
    saves = tuple(
        save._replace(edits=without(save.edits, changes)) if save.name == name else save
        for save in state.saves
    )
    overrides = without(state.overrides, changes) if name == state.name else state.overrides
    return replace(state, saves=saves, overrides=overrides).with_tweaks(name, tweaks)


def _written_over(state: TuningState, name: str, changes: Values) -> Values:
    """What the game had saved, where an editor has put back the value from before that save."""
    values: Values = {}
    for save in state.saves:
        if save.name == name:
            older = [key for key, value in changes.items() if value == save.base.values.get(key)]
            values = overlay(values, only(save.edits, older))
    return values
