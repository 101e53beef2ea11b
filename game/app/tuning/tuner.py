"""The present tuning, and every way to change it.

One rule keeps tuning from being lost. Whenever values that a person set would be dropped, for any
reason, the whole preset is first added to the history: see `_set_state`.
"""

import time
from dataclasses import replace

from game.app.tuning.news import changes_between, news_of
from game.app.tuning.reload import reloaded, renames
from game.app.tuning.state import Layer, TuningState, Values
from game.app.tuning.undo import Step, Steps
from game.sim.choice import NO_GATE, GateSetting
from game.sim.errors import UserError
from game.sim.preset_text import BUILT_IN, Settings
from game.sim.rates import only_settings
from game.storage.history import Entry, History
from game.storage.profile import Profile
from game.storage.settings import append_preset, load_settings, update_preset

_REST_SECONDS = 2  # A slider value that is unchanged for this long can go into the history.


class Tuner:
    def __init__(self, state: TuningState, profile: Profile) -> None:
        self.now = state
        self.history = History(profile.path.parent, state.settings.source)
        self._profile = profile
        self._steps = Steps()
        self._challenge_steps = Steps()
        self._gesture: object = None
        self._sliding_until = 0.0

    def _set_state(self, state: TuningState) -> None:
        """Each preset that the file or the panel would lose goes into the history first."""
        old = self.now.settings
        rewritten = [
            self.now.entry(name, preset, {})
            for name, preset in old.presets.items()
            if old.lines.get(name) != state.settings.lines.get(name)
            and (preset != BUILT_IN.get(name) or name not in state.settings.presets)
        ]
        kept = [(entry.name, entry.values) for entry in state.unsaved]
        dropped = [entry for entry in self.now.unsaved if (entry.name, entry.values) not in kept]
        self.history.unwritten += rewritten + dropped
        self._sliding_until = 0.0
        self.now = state if state.has(state.name) else replace(state, name=state.settings.start)

    def back_up(self) -> None:
        self.history.write(self.now.unsaved)

    # Changes that can be undone

    @property
    def steps(self) -> Steps:
        return self._challenge_steps if self.now.challenge else self._steps

    def change(self, state: TuningState) -> None:
        self._add_undo_step(state)
        self._set_state(state)

    def slide(self, state: TuningState, gesture: object) -> None:
        """One `gesture`, a drag or a held arrow key, is one step of undo.

        The values that a slider only passes through do not go into the history.
        """
        if gesture is not self._gesture and self._add_undo_step(state):
            self._gesture = gesture
        if time.monotonic() > self._sliding_until:
            self._set_state(state)
        self.now = state
        self._sliding_until = time.monotonic() + _REST_SECONDS

    def _add_undo_step(self, state: TuningState) -> bool:
        step = Step.between(state, self.now)
        is_change = step != Step.between(state, state)
        if is_change:
            self.steps.add(step)
        return is_change

    def undo(self, back: bool = True) -> Step | None:
        """Take one step back, or else forward again. None if there is none."""
        steps = self.steps
        source, target = (steps.undos, steps.redos) if back else (steps.redos, steps.undos)
        if not source:
            return None
        state = source.pop().applied_to(self.now)
        step = Step.between(self.now, state)
        target.append(Step.between(state, self.now))
        self._set_state(state)
        return step

    def left_over(self) -> list[Entry]:
        """Unsaved tuning from earlier sessions. For a preset in the file, only its edits."""
        now = self.now
        entries = [
            entry if now.is_in_no_file(entry.name) else entry._replace(values=entry.unsaved)
            for entry in self.history.tidy()
        ]
        return [entry for entry in entries if now.not_in_file(entry.name, entry.values)]

    def bring_back(self, entry: Entry) -> None:
        """The entry's values become unsaved edits."""
        self.change(self.now.brought_back(entry))

    # Changes that cannot be undone

    def enter_level(self, challenge: bool) -> None:
        self._set_state(self.now.entering(challenge))
        self._challenge_steps = Steps()

    def swap(self, name: str, gate_preset: str = "") -> None:
        self.now = self.now.swapped(name, gate_preset)
        self._profile.remember_preset(name, self.now.settings)

    def compare(self, comparing: bool) -> None:
        if comparing != self.now.comparing:
            self.now = replace(self.now, comparing=comparing)

    def drop_unsaved(self) -> None:
        self._set_state(replace(self.now, edits={}, challenge_edits={}))

    # The settings file

    def reload(self, gate: GateSetting = NO_GATE) -> str:
        """Read the file again, and say what changed. If it is broken, nothing changes."""
        before = self.now
        replaced = self._apply_file(load_settings(before.settings.source))
        return news_of(before, self.now, replaced, gate)

    def _apply_file(self, settings: Settings) -> Layer:
        """Returns the panel's edits that the file's new values replace. Undo brings them back."""
        before = self.now
        names = renames(before.settings, settings)
        self._steps.rename(names)
        self._challenge_steps.rename(names)
        self._set_state(reloaded(before, settings))
        replaced = {}
        for name in changes_between(before.settings, settings):
            lost = before.tuned(name).differences(self.now.tuned(name))
            if mine := only_settings(lost, self.steps.keys(name)):
                replaced[name] = mine
        if replaced or before.overrides != self.now.overrides:
            self.steps.add(Step.between(self.now, before)._replace(values=replaced))
        if self.now.name != before.name:
            self._profile.remember_preset(self.now.name, settings)
        return replaced

    def save(self, name: str) -> Values:
        """Write the edits into the preset's table. A preset that the file lacks is added to it."""
        settings = self.now.settings
        values = self.now.unsaved_values(name)
        if name in settings.presets:
            self._apply_file(update_preset(settings.source, name, values))
        elif parent := self.now.parent_of(name):
            whole = self.now.saved(name).changed(values)
            self._append(name, parent, self.now.not_in_file(parent, whole.values))
        else:
            self._append(name, name, values)
        return values

    def save_as(self, name: str, parent: str, as_played: bool = False) -> Values:
        """Add a preset that extends `parent`, and move the edits of `parent` to it.

        With `as_played`, a challenge saves the values that the player has there.
        """
        now = self.now
        if now.unsaved_values(name) and name != parent:
            raise UserError(f"{name!r} has unsaved tuning of its own. Choose another name.")
        values = now.unsaved_values(parent)
        if as_played:
            values = now.not_in_file(parent, now.tuned(parent).values)
        self._append(name, parent, {"effects.scarf": now.spare_scarf(parent), **values})
        # The undo steps move to the new preset, together with the edits.
        self.steps.rename({parent: name})
        moved = self.now.without_edits([parent])
        self._set_state(
            replace(moved, edits=self.now.edits) if as_played and now.challenge else moved
        )
        # Add it to the history too: an open text editor may later overwrite the settings file.
        self.history.unwritten.append(self.now.entry(name, self.now.saved(name), {}))
        return values

    def _append(self, name: str, parent: str, values: Values) -> None:
        extends = None if self.now.is_in_no_file(parent) else parent
        self._apply_file(append_preset(self.now.settings.source, name, extends, values))
