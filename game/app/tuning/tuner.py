"""The preset in play: one from the file, under `--set` and the panel's edits and switches."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain

from game.app.tuning.history import History, Step
from game.app.tuning.switches import SWITCHES
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.objects import Gate
from game.sim.preset import Preset
from game.sim.preset_text import Settings
from game.sim.setting import Value
from game.storage.drafts import Draft
from game.storage.profile import Profile
from game.storage.settings import append_preset, update_preset


class Tuner:
    def __init__(
        self, settings: Settings, profile: Profile, name: str | None, overrides: Mapping[str, Value]
    ) -> None:
        self.settings = settings
        self._profile, self.overrides = profile, dict(overrides)
        self.name = profile.preset_for(settings) if name is None else settings.choose(name)
        self.edits: dict[str, dict[str, Value]] = {}  # by preset, so that a swap drops none
        self.switched_off: set[str] = set()
        self.not_in_file: dict[str, Preset] = {}  # tuned presets that the file no longer has
        self.saves: dict[str, list[Draft]] = {}  # made since the game started, the oldest first
        self.showing_saved = False  # while the button to compare is held
        self.history = History()
        self.swaps = 0  # goes up when the player picks a preset
        self.revision = 0  # goes up with every change
        self.refresh()

    def refresh(self) -> None:
        self.revision += 1
        self.edited = self.preset_named(self.name)
        self.preset = self.in_file if self.showing_saved else self.edited
        self.changes = self.edited.differences(self.in_file)

    # What there is

    @property
    def own_names(self) -> list[str]:
        return list(dict.fromkeys([*self.settings.presets, *self.not_in_file]))

    def saved(self, name: str) -> Preset:
        return self.not_in_file.get(name) or self.settings.known[name]

    @property
    def in_file(self) -> Preset:
        return self.saved(self.name)

    def preset_named(self, name: str) -> Preset:
        changes = self.overrides | self.edits.get(name, {})
        preset = self.saved(name).changed(changes) if changes else self.saved(name)
        for switch in self.switched_off:
            preset = preset.changed(SWITCHES[switch].values(preset))
        return preset

    def _lasting(self, name: str) -> Preset:
        """Without `--set` and the switches, which are for this run only."""
        return self.saved(name).changed(self.edits.get(name, {}))

    def _overrides_of(self, name: str) -> dict[str, Value]:
        return {k: v for k, v in self.overrides.items() if k not in self.edits.get(name, ())}

    def to_save(self, name: str) -> dict[str, Value]:
        return self._lasting(name).differences(self.saved(name))

    def choice(self, level: Level, saved: bool = False) -> Choice:
        """The presets for `level` as they are now, or as they are `saved`."""
        saved |= self.showing_saved
        names = [n for n in level.gate_presets if n in self.settings.known or n in self.not_in_file]
        named = {name: self.saved(name) if saved else self.preset_named(name) for name in names}
        named = {name: SHIPPED[name] for name in level.gate_presets if name in SHIPPED} | named
        gated = bool(level.all(Gate))
        overrides = self._overrides_of(self.name)
        preset = self.in_file if saved else self.edited
        return Choice(preset, named, overrides if gated and not saved else {}, self.swaps * gated)

    def changes_of(self, name: str) -> dict[str, Value]:
        return self.preset_named(name).differences(self.saved(name))

    def caption(self, name: str) -> str:
        if name == self.name and self.showing_saved:
            return f"{name} (as saved)"
        changes = self.changes if name == self.name else self.changes_of(name)
        if name in self.not_in_file:
            return f"{name} (unsaved)"
        return f"{name} (tuned)" if changes else name

    @property
    def unsaved(self) -> list[str]:
        """The presets that quitting would lose something of."""
        edited = [name for name, edits in self.edits.items() if edits]
        return list(dict.fromkeys([*edited, *self.not_in_file]))

    @property
    def drafts(self) -> list[Draft]:
        unsaved = [Draft(name, self.saved(name), self.to_save(name)) for name in self.unsaved]
        return [*chain(*self.saves.values()), *unsaved]

    # Changing it

    def swap(self, name: str) -> None:
        """Choose it even over the preset of a gate."""
        self.swaps += 1
        self.choose(name)

    def choose(self, name: str) -> None:
        self.name = name
        self.refresh()
        self._profile.remember_preset(name, self.settings)

    def edit(self, key: str, value: Value) -> None:
        """Setting the file's own value resets the key."""
        self.switched_off -= {
            name for name in SWITCHES if key in SWITCHES[name].values(self.edited)
        }
        edits = self.edits.setdefault(self.name, {})
        edits[key] = value
        if value == self.in_file.values[key]:
            del edits[key]
            self.overrides.pop(key, None)
        self.refresh()

    def flip(self, switch: str) -> None:
        self.switched_off ^= {switch}
        self.refresh()

    def show_saved(self, showing: bool) -> None:
        if showing != self.showing_saved:
            self.showing_saved = showing
            self.refresh()

    def reset(self, name: str) -> None:
        self.edits.pop(name, None)
        self.overrides.clear()
        self.switched_off.clear()
        self.refresh()

    def drop_unsaved(self) -> None:
        if self.name in self.not_in_file:
            self.name = self.settings.start
        self.edits.clear()
        self.not_in_file.clear()
        self.reset(self.name)

    def rename(self, old: str, new: str) -> None:
        self.edits[new] = self.edits.pop(old, {})
        if old in self.saves:
            self.saves[new] = [save._replace(name=new) for save in self.saves.pop(old)]
        self.history.rename(old, new)
        if self.name == old:
            self.choose(new)

    def restore(self, draft: Draft) -> None:
        """Take up tuning from an earlier game, as unsaved tuning."""
        name, known = draft.name, self.settings.known
        if name not in known:
            renamed = (each for each, preset in known.items() if preset == draft.base)
            name = name if draft.saved else next(renamed, name)
        if name not in known:
            self.not_in_file[name] = draft.base
        self.choose(name)
        with self.undoable():
            for key, value in draft.edits.items():
                self.edit(key, value)

    # Undo

    @property
    def step(self) -> Step:
        return self.step_of(self.name)

    def step_of(self, name: str) -> Step:
        switched_off = frozenset(self.switched_off)
        return Step(name, self._lasting(name), self._overrides_of(name), switched_off)

    @contextmanager
    def undoable(self) -> Iterator[None]:
        """Whatever changes the values inside this is one step of undo."""
        before = self.step
        yield
        self.history.add(before, self.step)

    def undo(self) -> bool:
        return self._go(self.history.undos, self.history.redos)

    def redo(self) -> bool:
        return self._go(self.history.redos, self.history.undos)

    def _go(self, source: deque[Step], other: deque[Step]) -> bool:
        if not source:
            return False
        name, preset, overrides, switched_off, keys = source.pop()
        if name not in self.settings.known:
            self.not_in_file.setdefault(name, preset)
        if name != self.name:
            self.choose(name)
        other.append(self.step._replace(keys=keys))
        self.switched_off.clear()
        for key in keys:
            if key in overrides:
                self.edits.get(name, {}).pop(key, None)
                self.overrides[key] = overrides[key]
            else:
                self.edit(key, preset.values[key])
        self.switched_off = set(switched_off)
        self.refresh()
        return True

    # Saving

    def save(self, name: str) -> None:
        """Over the preset itself. One that the file lacks, such as a classic, is added to it."""
        if name not in self.settings.presets:
            self.save_as(name, name)
            return
        draft = Draft(name, self.saved(name), self.to_save(name), saved=True)
        self.settings = update_preset(self.settings.source, name, draft.edits)
        # An editor may hold the text from before any save, so each backup leads to the newest.
        saves = [each.followed_by(draft) for each in self.saves.get(name, [])]
        self.saves[name] = [*saves, draft] if draft.edits else saves
        self._drop_edits(name)
        self.refresh()

    def save_as(self, name: str, parent: str) -> None:
        draft = Draft(name, self.saved(parent), self.to_save(parent), saved=True)
        if parent in self.not_in_file:
            whole = self._lasting(parent).differences(Preset())
            self.settings = append_preset(self.settings.source, name, None, whole)
        else:
            self.settings = append_preset(self.settings.source, name, parent, draft.edits)
        self._drop_edits(parent)
        if self.not_in_file.pop(parent, None):
            self.rename(parent, name)
        self.not_in_file.pop(name, None)
        self.saves[name] = [draft]
        self.choose(name)

    def _drop_edits(self, name: str) -> None:
        """They are in the file, where `--set` would hide them."""
        for key in self.edits.pop(name, {}):
            self.overrides.pop(key, None)
