"""What to tell the player about a settings file that was saved."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.app.tuning.reload import Reload
from game.app.tuning.state import TuningState, Values
from game.sim.choice import GateSetting
from game.sim.rates import only, without
from game.sim.setting import show

_MOST_LINES = 3
_MOST_VALUES = 3


class _Line(NamedTuple):
    names: list[str]  # of the presets that it is about
    words: str


def news_of(reload: Reload, before: TuningState, now: TuningState, gate: GateSetting) -> str:
    playing = now.name_at(gate.preset)
    lines = [
        *_pushed_out(reload.pushed_out(before)),
        *_presets(reload, now),
        *_values(reload, playing),
    ]
    news = [line.words for line in lines[:_MOST_LINES]]
    rest = lines[_MOST_LINES:]
    if rest:
        names = dict.fromkeys(name for line in rest for name in line.names)
        news.append(f"and {len(rest)} more, in {', '.join(names)}")
    if now.name != reload.renamed.get(before.name, before.name):
        news.insert(0, f"Your preset is now {now.name}.")
    elif any(reload.changes.values()) and not reload.changes.get(playing):
        news.append(f"This does not change {playing}, the preset that you are playing.")
    overridden = only(reload.changes.get(playing, {}), dict(gate.changes))
    if overridden:
        news.append(f"But here a gate sets {', '.join(overridden)}.")
    return "\n".join(news)


def _pushed_out(lost: Mapping[str, Values]) -> Iterator[_Line]:
    for name, values in lost.items():
        yield _Line([name], f"{name}: this replaces your {listed(values)}. Undo brings it back.")


def listed(values: Values) -> str:
    words = [f"{key} {show(value)}" for key, value in values.items()]
    if len(words) > _MOST_VALUES:
        words[_MOST_VALUES - 1 :] = [f"and {len(words) - _MOST_VALUES + 1} more"]
    return ", ".join(words)


def _presets(reload: Reload, now: TuningState) -> Iterator[_Line]:
    for name in reload.removed:
        if name in reload.renamed:
            yield _Line([name], f"{name} is now {reload.renamed[name]}")
        elif name in now.unsaved:
            yield _Line([name], f"{name} is gone from the file. The panel can save it again.")
        else:
            yield _Line([name], f"{name} is gone")
    for name in reload.added:
        if name not in reload.renamed.values():
            yield _Line([name], f"new preset {name}")


def _values(reload: Reload, first: str) -> Iterator[_Line]:
    """One edit can change many presets through `extends`, so those share a line."""
    names_by_words: dict[str, list[str]] = {}
    for name in sorted(reload.changes, key=lambda name: name != first):
        old = reload.old.presets[name]
        new = reload.new.presets[name]
        deleted = without(reload.old.lines[name], reload.new.lines[name])
        for key in deleted:
            parent = reload.new.parents.get(name)
            source = f"the value in {parent}" if parent else "the default"
            words = f"{key} is now {show(new.value(key))}. A deleted line means {source}."
            names_by_words.setdefault(words, []).append(name)
        for key, value in without(reload.changes[name], deleted).items():
            words = f"{key} {show(old.value(key))} → {show(value)}"
            names_by_words.setdefault(words, []).append(name)
    for words, names in names_by_words.items():
        yield _Line(names, f"{', '.join(names)}: {words}")
