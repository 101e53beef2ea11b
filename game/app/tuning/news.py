"""What to tell the player about a settings file that was saved."""

from collections.abc import Iterator

from game.app.tuning.reload import renames
from game.app.tuning.state import Layer, TuningState, Values
from game.sim.choice import GateSetting
from game.sim.preset_text import Settings
from game.sim.rates import only_settings, without_settings
from game.sim.setting import show

_MOST_LINES = 3
_MOST_VALUES = 3


def news_of(before: TuningState, now: TuningState, replaced: Layer, gate: GateSetting) -> str:
    old = before.settings
    new = now.settings
    playing = now.name_at(gate.preset)
    changes = changes_between(old, new)
    news = [
        f"{name}: this replaces your {listed(values)}. Undo brings it back."
        for name, values in replaced.items()
    ]
    news += [*_presets(old, new), *_values(old, new, playing)]
    if rest := news[_MOST_LINES:]:
        news[_MOST_LINES:] = [f"and {len(rest)} more"]
    if now.name != before.name:
        news.insert(0, f"Your preset is now {now.name}.")
    elif changes and playing not in changes:
        news.append(f"This does not change {playing}, the preset that you are playing.")
    overridden = only_settings(changes.get(playing, {}), dict(gate.changes))
    if overridden:
        news.append(f"But here a gate sets {', '.join(overridden)}.")
    return "\n".join(news)


def changes_between(old: Settings, new: Settings) -> Layer:
    return {
        name: preset.differences(old.presets[name])
        for name, preset in new.presets.items()
        if preset != old.presets.get(name, preset)
    }


def listed(values: Values) -> str:
    words = [f"{key} {show(value)}" for key, value in values.items()]
    if len(words) > _MOST_VALUES:
        words[_MOST_VALUES - 1 :] = [f"and {len(words) - _MOST_VALUES + 1} more"]
    return ", ".join(words)


def _presets(old: Settings, new: Settings) -> Iterator[str]:
    names = renames(old, new)
    for name, new_name in names.items():
        yield f"{name} is now {new_name}"
    if gone := [name for name in old.presets if name not in new.presets and name not in names]:
        yield f"Deleted: {', '.join(gone)}. Earlier tunings, in the lab, has a copy."
    for name in new.presets:
        if name not in old.presets and name not in names.values():
            yield f"new preset {name}"


def _values(old: Settings, new: Settings, first: str) -> Iterator[str]:
    """One edit can change many presets through `extends`, so those share a line."""
    changes = changes_between(old, new)
    names_by_words: dict[str, list[str]] = {}
    for name in sorted(changes, key=lambda name: name != first):
        deleted = without_settings(old.lines[name], new.lines[name])
        for key, value in changes[name].items():
            words = f"{key} {show(old.presets[name].value(key))} → {show(value)}"
            if only_settings(deleted, [key]):
                parent = new.parents.get(name)
                source = f"the value in {parent}" if parent else "the default"
                words = f"{key} is now {show(value)}. A deleted line means {source}."
            names_by_words.setdefault(words, []).append(name)
    for words, names in names_by_words.items():
        yield f"{', '.join(names)}: {words}"
