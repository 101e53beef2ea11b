"""Taking up a saved settings file. The file wins, and undo brings back what it replaced."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.tuning.tuner import Tuner
from game.sim.preset_text import Settings
from game.sim.setting import Value, show
from game.storage.settings import load_settings

_MOST_LISTED = 4
_UNDO = "Undo in the panel brings it back."


def reload(tuner: Tuner) -> str:
    """Read the file again, and say what changed. If it is broken, nothing changes."""
    old, new = tuner.settings, load_settings(tuner.settings.source)
    before = {name: tuner.step_of(name) for name in old.presets}
    tuner.settings = new
    added = [name for name in new.presets if name not in old.presets]
    news = [_keep(tuner, old, name, added) for name in old.presets if name not in new.presets]
    for name in added:
        tuner.not_in_file.pop(name, None)
        news.append(f"new preset {name}")

    replaced: dict[str, set[str]] = {}
    edits = list(_edits_between(old, new, tuner.name))
    for edit in edits:
        words = f"{edit.name}: {edit.key} {show(edit.was)} → {show(edit.now)}"
        if (lost := _give_way(tuner, edit)) is not None:
            replaced.setdefault(edit.name, set()).add(edit.key)
            news.append(f"{words}, in place of your {show(lost)}. {_UNDO}")
        elif not edit.echo:
            news.append(words)
    for name, keys in replaced.items():
        tuner.history.undos.append(before[name]._replace(keys=frozenset(keys)))

    if new.start != old.start or not (tuner.name in new.known or tuner.name in tuner.not_in_file):
        tuner.choose(new.start)
        news.insert(0, f"now playing {tuner.name}")
    tuner.refresh()
    if len(news) > _MOST_LISTED:
        news[_MOST_LISTED - 1 :] = [f"and {len(news) - _MOST_LISTED + 1} more"]
    if edits and new.start == old.start and all(edit.name != tuner.name for edit in edits):
        news.append(f"This does not change {tuner.name}, the preset that you chose.")
    return "\n".join(news)


def _keep(tuner: Tuner, old: Settings, name: str, added: list[str]) -> str:
    """`name` is gone from the file. If it was renamed, the new name is taken out of `added`."""
    preset = old.presets[name]
    if twin := next((each for each in added if tuner.settings.presets[each] == preset), None):
        added.remove(twin)
        tuner.rename(name, twin)
        return f"{name} is now {twin}"
    if name in tuner.unsaved or tuner.saves.get(name):
        tuner.not_in_file[name] = preset
        tuner.saves.pop(name, None)
        return f"{name} is gone from the file. The game keeps it: save it again from the panel."
    return f"{name} is gone"


def _give_way(tuner: Tuner, edit: "_Edit") -> Value | None:
    """An edit to the file wins over tuning done in the game. Returns the value that it replaced."""
    lost = tuner.edits.get(edit.name, {}).pop(edit.key, None)
    if edit.name == tuner.name:
        lost = tuner.overrides.pop(edit.key, lost)
    saves = tuner.saves.get(edit.name, [])
    if any(edit.key in save.edits and edit.now == save.base.values[edit.key] for save in saves):
        return edit.was if lost is None else lost  # An editor has written its older text.
    return lost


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
