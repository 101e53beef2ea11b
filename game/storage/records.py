"""Best times, each with all that its ghost needs."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from types import MappingProxyType
from typing import NamedTuple

from game.sim.choice import Choice
from game.sim.errors import UserError
from game.sim.preset import Preset
from game.sim.preset_text import parse_overrides
from game.sim.recording import Recording
from game.storage.release_1 import LATER_KEYS, preset_of_record
from game.storage.script import format_script, parse_script

# Raise this when a shipped preset plays differently. Older records are then marked as such.
RULES = 2


class Finish(NamedTuple):
    """The latest time through a level, record or not, and the most gems of any time."""

    ticks: int
    gems: int
    deaths: int = 0
    saves: int = 0  # jumps that coyote time or the buffer saved


class RecordKey(NamedTuple):
    level: str
    preset: str
    layout: str  # the level's fingerprint
    tuning: str  # a hash of the presets' movement

    @classmethod
    def of(cls, level: str, preset: str, layout: str, presets: Iterable[Preset]) -> "RecordKey":
        # In their usual forms, so that two ways to write one tuning share a record.
        movements = (_movement(Preset().changed(asdict(each.tuning))) for each in presets)
        tuning = hashlib.sha256("\n".join(movements).encode()).hexdigest()[:12]
        return cls(level, preset, layout, tuning)

    @classmethod
    def read(cls, level: str, text: str) -> "RecordKey | None":
        """None if it is the key of another level. A preset's name may have spaces in it."""
        words = text.removeprefix(f"{level} ").rsplit(" ", 2)
        return cls(level, *words) if text.startswith(f"{level} ") and len(words) == 3 else None

    def __str__(self) -> str:
        return " ".join(self)


class Record(NamedTuple):
    ticks: int
    gems: int
    inputs: str  # an input script, for the ghost
    tuning: str = ""  # the ghost's own, as KEY=VALUE words; release 1 stored none
    rules: int = 1
    gates: Mapping[str, str] = MappingProxyType({})  # the same, for the presets that gates name

    @classmethod
    def of(cls, ticks: int, gems: int, recording: Recording) -> "Record":
        choice, inputs = recording.choice, format_script(recording.script)
        gates = {name: _movement(preset) for name, preset in choice.named.items()}
        return cls(ticks, gems, inputs, _movement(choice.preset), RULES, gates)

    def ghost(self, key: RecordKey, guesses: Iterable[Preset]) -> Recording | None:
        """`guesses` are the presets that it may have been set with, if it does not say."""
        try:
            preset = _preset(self.tuning) if self.tuning else preset_of_record(key.tuning, guesses)
            named = {name: _preset(str(words)) for name, words in self.gates.items()}
            return Recording(Choice(preset, named), parse_script(self.inputs)) if preset else None
        except UserError:
            return None  # A damaged ghost must not take the time with it.


def _preset(words: str) -> Preset:
    return Preset().changed(LATER_KEYS | parse_overrides(words.split()))


def _movement(preset: Preset) -> str:
    """A later key is left out while it is off, so adding one changes no record's key."""
    return " ".join(
        f"{key}={str(value).lower()}"
        for key, value in sorted(preset.values.items())
        if "." not in key and value != LATER_KEYS.get(key)
    )
