"""The feel in play: a preset from the file, under `--set` and the panel's edits and switches."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.sim.preset import EFFECTS, EFFECTS_OFF, Preset
from game.sim.setting import Value, show
from game.sim.tuning import FORGIVE, JUMP
from game.storage.profile import Profile
from game.storage.settings import Settings, append_preset, load_settings
from game.storage.watch import Watch


class Switch(NamedTuple):
    """What it takes to do without something, so that one can feel what it does."""

    group: str
    values: Callable[[Preset], Mapping[str, Value]]


SWITCHES = {
    "Heavier fall": Switch(JUMP, lambda preset: {"jump_time_down": preset.tuning.jump_time_up}),
    "Coyote time": Switch(FORGIVE, lambda _: {"coyote_time": 0.0, "wall_coyote_time": 0.0}),
    "Jump buffer": Switch(FORGIVE, lambda _: {"jump_buffer": 0.0}),
    "All effects": Switch(EFFECTS, lambda _: EFFECTS_OFF),
}
_MOST_LISTED = 4


class Feel:
    def __init__(
        self, settings: Settings, profile: Profile, name: str | None, overrides: Mapping[str, Value]
    ) -> None:
        self.settings, self.watch = settings, Watch([settings.path])
        self._profile, self._overrides = profile, dict(overrides)
        self.name = (
            profile.preset_for(self.settings) if name is None else self.settings.choose(name)
        )
        self.edits: dict[str, dict[str, Value]] = {}  # by preset, so that a swap drops none
        self.switched_off: set[str] = set()
        self._refresh()

    def _refresh(self) -> None:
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

    @property
    def unsaved(self) -> dict[str, dict[str, Value]]:
        return {name: edits for name, edits in self.edits.items() if edits}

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

    def reset(self) -> None:
        self.edits.pop(self.name, None)
        self._overrides.clear()
        self.switched_off.clear()
        self._refresh()

    def save_as(self, name: str) -> None:
        self.settings = append_preset(self.settings.path, name, self.name, self.changes)
        self.reset()
        self.choose(name)

    def reload(self) -> str:
        """Read the file again, and say what changed. If it is broken, everything stays as it is."""
        old, self.settings = self.settings, load_settings(self.settings.path)
        news = [line for name in self.settings.presets for line in self._take_up(name, old)]
        news += [f"{name} is gone" for name in old.presets if name not in self.settings.presets]
        if self.settings.start != old.start or self.name not in self.settings.presets:
            self.choose(self.settings.start)
            news.insert(0, f"now playing {self.name}")
        self._refresh()
        if len(news) > _MOST_LISTED:
            news[_MOST_LISTED - 1 :] = [f"and {len(news) - _MOST_LISTED + 1} more"]
        return "\n".join(news)

    def _take_up(self, name: str, old: Settings) -> list[str]:
        """What the file now says differently of one preset. It wins over values laid on top."""
        if name not in old.presets:
            return [f"new preset {name}"]
        news, was = [], old.presets[name].values
        changed = self.settings.presets[name].differences(old.presets[name])
        for key, value in changed.items():
            dropped = self.edits.get(name, {}).pop(key, None)
            if name == self.name:
                dropped = self._overrides.pop(key, dropped)
            instead = "" if dropped is None else f", in place of your unsaved {show(dropped)}"
            if name == self.name or instead or not self._changed_here(key, old):
                news.append(f"{name}: {key} {show(was[key])} → {show(value)}{instead}")
        return news

    def _changed_here(self, key: str, old: Settings) -> bool:
        """Presets inherit, so one edit can change many. The one in play speaks for them."""
        before, after = old.presets.get(self.name), self.settings.presets.get(self.name)
        return bool(before and after and before.values[key] != after.values[key])
