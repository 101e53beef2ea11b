"""The present tuning, the stack of earlier ones for undo, and the way to and from the file."""

from collections.abc import Callable
from dataclasses import replace

from game.app.tuning.news import news_of
from game.app.tuning.reload import Reload, on_file
from game.app.tuning.state import TuningState, Tweaks
from game.sim.choice import NO_GATE, GateSetting
from game.sim.errors import UserError
from game.sim.preset import Preset
from game.sim.preset_text import Settings
from game.sim.rates import overlay, without
from game.storage.drafts import Draft
from game.storage.profile import Profile
from game.storage.settings import append_preset, load_settings, update_preset

_MOST_UNDOS = 200


class Tuner:
    def __init__(self, state: TuningState, profile: Profile) -> None:
        self.now = state
        self.undos: list[TuningState] = []
        self.redos: list[TuningState] = []
        self._profile = profile

    # What can be undone

    def change(self, state: TuningState, same_step: bool = False) -> None:
        """With `same_step`, it goes on from the last change, as a dragged slider does."""
        if state.drafts == self.now.drafts and _plays_the_same(state, self.now):
            return
        if not same_step:
            self.undos = [*self.undos, self.now][-_MOST_UNDOS:]
        self.redos = []
        self.now = state

    def undo(self) -> None:
        self.redos.append(self.now)
        self.now = self.now.with_tuning_of(self.undos.pop())

    def redo(self) -> None:
        self.undos.append(self.now)
        self.now = self.now.with_tuning_of(self.redos.pop())

    def restore(self, draft: Draft) -> None:
        """Take up tuning from an earlier game, as unsaved tuning."""
        known = self.now.settings.known
        name = draft.name
        if name not in known and not draft.saved:
            renamed = (each for each, preset in known.items() if preset == draft.base)
            name = next(renamed, name)
        if name not in known:
            self._always(lambda state: _with_deleted(state, draft))
        self.swap(name)
        self.change(self.now.edited(name, draft.edits))

    # What cannot

    def _always(self, happen: Callable[[TuningState], TuningState]) -> None:
        """It happens to the earlier states too, so that no undo takes it back."""
        self.now = happen(self.now)
        self.undos = [happen(state) for state in self.undos]
        self.redos = [happen(state) for state in self.redos]

    def enter_level(self, challenge: bool) -> None:
        self._always(lambda state: state.entering(challenge))

    def swap(self, name: str, gate_preset: str = "") -> None:
        self._always(lambda state: state.swapped(name, gate_preset))
        self._profile.remember_preset(name, self.now.settings)

    def compare(self, comparing: bool) -> None:
        if comparing != self.now.comparing:
            self.now = replace(self.now, comparing=comparing)

    def drop_unsaved(self) -> None:
        self._always(TuningState.without_unsaved)

    # The file

    def reload(self, gate: GateSetting = NO_GATE) -> str:
        """Read the file again, and say what changed. If it is broken, nothing changes."""
        before = self.now
        reload = Reload(before, load_settings(before.settings.source))
        self._always(reload.applied_to)
        name = self.now.name

        # One step of undo brings back all that the file pushed out.
        earlier = replace(self.now, overrides=before.overrides)
        later = self.now
        for each, values in reload.pushed_out(before).items():
            earlier = earlier.edited(each, values)
            tweaks = later.tweaks_of(each)
            replaced = overlay(tweaks.replaced, values)
            later = later.with_tweaks(each, replace(tweaks, replaced=replaced))
        if earlier != self.now:
            self.now = earlier
            self.change(later)

        if name != before.name:
            self._profile.remember_preset(name, self.now.settings)
        return news_of(reload, before, self.now, gate)

    def present_name(self, name: str) -> str:
        """A preset may be renamed in the file while a menu is asking about it."""
        return self.now.renamed.get(name, name)

    def save(self, name: str) -> Draft:
        """Over the preset itself. One that the file lacks, such as a classic, is added to it."""
        self.reload()
        name = self.present_name(name)
        now = self.now
        if name not in now.settings.presets:
            return self.save_as(name, name)
        save = Draft(name, now.saved(name), now.in_form_of_file(name, now.tuned(name)), saved=True)
        settings = update_preset(now.settings.source, name, save.edits)
        self._take_up_save(settings, name, save, as_played=False)
        return save

    def save_as(self, name: str, parent: str, as_played: bool = False) -> Draft:
        """`as_played` matters in a challenge: save what the player has, and not the file's own."""
        self.reload()
        parent = self.present_name(parent)
        now = self.now
        if name != parent and name in now.unsaved:
            raise UserError(f"{name!r} has unsaved tuning of its own. Choose another name.")
        as_played = as_played and now.starts_as_shipped(parent)
        preset = now.lasting(parent) if as_played else now.tuned(parent)
        save = Draft(name, now.saved(parent), now.in_form_of_file(parent, preset), saved=True)
        if now.is_gone(parent):
            settings = append_preset(now.settings.source, name, None, preset.differences(Preset()))
        else:
            settings = append_preset(now.settings.source, name, parent, save.edits)
        self._take_up_save(settings, parent, save, as_played)
        return save

    def _take_up_save(self, settings: Settings, parent: str, save: Draft, as_played: bool) -> None:
        self._always(lambda state: _after_save(state, settings, parent, save, as_played))
        # The file may have them in another form, which would otherwise look like a change.
        self.now = self.now.with_tweaks(save.name, replace(self.now.tweaks_of(save.name), edits={}))


def _plays_the_same(one: TuningState, other: TuningState) -> bool:
    if (one.overrides, one.switched_off) != (other.overrides, other.switched_off):
        return False
    return all(one.preset(name) == other.preset(name) for name in {*one.tweaks, *other.tweaks})


def _with_deleted(state: TuningState, draft: Draft) -> TuningState:
    """The draft's preset is in no file, so the game keeps it until it is saved."""
    gone = {**state.gone, draft.name: draft.base}
    return replace(state, gone=gone, saves=(*state.saves, draft._replace(saved=True)))


def _after_save(
    state: TuningState, settings: Settings, parent: str, save: Draft, as_played: bool
) -> TuningState:
    """The tuning of `parent` is now that of `save.name`. An earlier state keeps its values."""
    values = (state.lasting(parent) if as_played else state.tuned(parent)).values
    old = state.tweaks_of(parent)
    was_gone = state.is_gone(parent)
    saves = [each for each in state.saves if not (was_gone and each.name == parent)]
    # An editor may hold the text from before any save, so each backup leads to the newest.
    saves = [each.followed_by(save) if each.name == save.name else each for each in saves]

    state = on_file(replace(state, saves=(*saves, save)), settings)
    if as_played:
        left_behind = Tweaks(without(old.edits, old.on_purpose), old.replaced)
        return state.with_tweaks(parent, left_behind).with_tweaks(save.name, Tweaks(values))
    return state.with_tweaks(parent, Tweaks()).with_tweaks(save.name, replace(old, edits=values))
