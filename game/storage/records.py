"""Best times, each with all that its ghost needs."""

import hashlib
from collections.abc import Iterable, Mapping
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

    def ghost(self, key: str, guesses: Iterable[Preset]) -> Recording | None:
        """`guesses` are the presets that it may have been set with, if it does not say."""
        try:
            preset = _preset(self.tuning) if self.tuning else preset_of_record(key, guesses)
            named = {name: _preset(str(words)) for name, words in self.gates.items()}
            return Recording(Choice(preset, named), parse_script(self.inputs)) if preset else None
        except UserError:
            return None  # A damaged ghost must not take the time with it.


def record_key(level: str, fingerprint: str, preset_name: str, presets: Iterable[Preset]) -> str:
    """A record belongs to one layout and its movement tuning, so no edit can ever replace it."""
    tuning = hashlib.sha256("\n".join(map(_movement, presets)).encode()).hexdigest()[:12]
    return f"{level} {preset_name} {fingerprint} {tuning}"


def _preset(words: str) -> Preset:
    return Preset().changed(LATER_KEYS | parse_overrides(words.split()))


def _movement(preset: Preset) -> str:
    """A later key is left out while it is off, so adding one changes no record's key."""
    return " ".join(
        f"{key}={str(value).lower()}"
        for key, value in sorted(preset.values.items())
        if "." not in key and value != LATER_KEYS.get(key)
    )
