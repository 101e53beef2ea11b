"""The feel in play: a preset from the file, under `--set` and the panel's edits and switches."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game.sim.preset import EFFECTS, EFFECTS_OFF, Preset
from game.sim.preset_text import Settings
from game.sim.setting import Value, show
from game.sim.tuning import MAIN
from game.storage.profile import Profile
from game.storage.settings import append_preset, load_settings


class Switch(NamedTuple):
    """What it takes to do without something, so that one can feel what it does."""

    group: str
    values: Callable[[Preset], Mapping[str, Value]]


SWITCHES = {
    "Heavier fall": Switch(MAIN, lambda preset: {"jump_time_down": preset.tuning.jump_time_up}),
    "Coyote time": Switch(MAIN, lambda _: {"coyote_time": 0.0, "wall_coyote_time": 0.0}),
    "Jump buffer": Switch(MAIN, lambda _: {"jump_buffer": 0.0}),
    "All effects": Switch(EFFECTS, lambda _: EFFECTS_OFF),
}
_MOST_LISTED = 4


class Tuner:
    def __init__(
        self, settings: Settings, profile: Profile, name: str | None, overrides: Mapping[str, Value]
    ) -> None:
        self.settings = settings
        self._profile, self._overrides = profile, dict(overrides)
        self.name = (
            profile.preset_for(self.settings) if name is None else self.settings.choose(name)
        )
        self.edits: dict[str, dict[str, Value]] = {}  # by preset, so that a swap drops none
        self.switched_off: set[str] = set()
        self.revision = 0  # goes up with every change
        self._refresh()

    def _refresh(self) -> None:
        self.revision += 1
        self.preset = self.preset_named(self.name)
        self.changes = self.preset.differences(self.in_file)

    def preset_named(self, name: str) -> Preset:
        preset = self.settings.presets[name].changed(self._overrides | self.edits.get(name, {}))
        for switch in self.switched_off:
            preset = preset.changed(SWITCHES[switch].values(preset))
        return preset

    @property
    def in_file(self) -> Preset:
        return self.settings.presets[self.name]

    def changes_of(self, name: str) -> dict[str, Value]:
        return self.preset_named(name).differences(self.settings.presets[name])

    def caption(self, name: str) -> str:
        changes = self.changes if name == self.name else self.changes_of(name)
        return f"{name} (tuned)" if changes else name

    @property
    def unsaved(self) -> list[str]:
        """The presets with changes made in the panel."""
        switched = [self.name] if self.switched_off else []
        return list(dict.fromkeys(switched + [name for name, edits in self.edits.items() if edits]))

    def choose(self, name: str) -> None:
        self.name = name
        self._refresh()
        self._profile.remember_preset(name, self.settings)

    def edit(self, key: str, value: Value) -> None:
        """Setting the file's own value resets the key."""
        self.switched_off -= {
            name for name in SWITCHES if key in SWITCHES[name].values(self.preset)
        }
        edits = self.edits.setdefault(self.name, {})
        edits[key] = value
        if value == self.in_file.values[key]:
            del edits[key]
            self._overrides.pop(key, None)
        self._refresh()

    def flip(self, switch: str) -> None:
        self.switched_off ^= {switch}
        self._refresh()

    def reset(self, name: str) -> None:
        self.edits.pop(name, None)
        self._overrides.clear()
        self.switched_off.clear()
        self._refresh()

    def save_as(self, name: str, parent: str) -> None:
        changes = self.changes_of(self.settings.choose(parent))
        self.settings = append_preset(self.settings.source, name, parent, changes)
        self.reset(parent)
        self.choose(name)

    def reload(self) -> str:
        """Read the file again, and say what changed. If it is broken, nothing changes."""
        old, self.settings = self.settings, load_settings(self.settings.source)
        edits, presets = _edits_between(old, self.settings, self.name), self.settings.presets
        news = [f"new preset {name}" for name in presets if name not in old.presets]
        news += [self._take_up(edit) for edit in edits]
        if self.settings.start != old.start or self.name not in presets:
            self.choose(self.settings.start)
            news.insert(0, f"now playing {self.name}")
        for name in old.presets.keys() - presets.keys():
            orphans = self.edits.pop(name, {})
            self.edits[self.name] = orphans | self.edits.get(self.name, {})
            moved = f"; its unsaved tuning is now on {self.name}" if orphans else ""
            news.insert(0, f"{name} is gone{moved}")
        self._refresh()
        news = [line for line in news if line]
        if len(news) > _MOST_LISTED:
            news[_MOST_LISTED - 1 :] = [f"and {len(news) - _MOST_LISTED + 1} more"]
        return "\n".join(news)

    def _take_up(self, edit: "_Edit") -> str:
        """Let an edit to the file win over any value laid on top of it, and put it in words."""
        dropped = self.edits.get(edit.name, {}).pop(edit.key, None)
        if edit.name == self.name:
            dropped = self._overrides.pop(edit.key, dropped)
        words = f"{edit.name}: {edit.key} {show(edit.was)} → {show(edit.now)}"
        if dropped is not None:
            return f"{words}, in place of your unsaved {show(dropped)}"
        return "" if edit.echo else words


class _Edit(NamedTuple):
    name: str
    key: str
    was: Value
    now: Value
    echo: bool  # Presets inherit, so one edit can change many. The first speaks for them all.


def _edits_between(old: Settings, new: Settings, first: str) -> Iterator[_Edit]:
    told = set()
    for name in sorted(new.presets.keys() & old.presets.keys(), key=lambda n: (n != first, n)):
        for key, value in new.presets[name].differences(old.presets[name]).items():
            yield _Edit(name, key, old.presets[name].values[key], value, (key, value) in told)
            told.add((key, value))
