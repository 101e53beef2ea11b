"""Best times, each with all that its ghost needs."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple

from game.sim.bug_fixes import LAST_TO_CHANGE_TIMES
from game.sim.choice import Choice
from game.sim.errors import UserError
from game.sim.preset import DEFAULTS, Preset
from game.sim.preset_text import BUILT_IN, parse_overrides
from game.sim.rates import without_settings
from game.sim.recording import Recording
from game.sim.setting import Value
from game.sim.tuning import Tuning
from game.storage.older_presets import LEFT_OUT_BY_RELEASE_2, OFF, preset_of_record, stored_preset
from game.storage.script import format_script, parse_script

GATES = "gates"  # stands for the preset in a key, if the level's gates choose every preset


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
        # A later key is left out while it is off, so adding one changes no record's key.
        usual = (_as_timed(each.tuning) for each in presets)
        movements = (_words(each, leaving_out=OFF) for each in usual)
        tuning = hashlib.sha256("\n".join(movements).encode()).hexdigest()[:12]
        return cls(level, preset, layout, tuning)

    def __str__(self) -> str:
        return " ".join(self)


class Record(NamedTuple):
    ticks: int
    gems: int
    inputs: str  # an input script, for the ghost
    tuning: str = ""  # the ghost's own, as KEY=VALUE words; release 1 stored none
    gates: Mapping[str, str] = {}  # the same, for the presets that gates name

    @classmethod
    def of(cls, ticks: int, gems: int, recording: Recording) -> "Record":
        choice = recording.choice
        gates = {name: _ghost_words(preset) for name, preset in choice.named.items()}
        return cls(ticks, gems, format_script(recording.script), _ghost_words(choice.preset), gates)

    @property
    def is_earlier(self) -> bool:
        """Whether the record is older than some rule that today's presets have by default."""
        values = _values(self.tuning)
        is_new_rule = (key not in values and OFF[key] != DEFAULTS[key] for key in OFF)
        return any(is_new_rule) or int(values.get("bug_fixes", 0)) < LAST_TO_CHANGE_TIMES

    @property
    def release(self) -> int:
        """The oldest release that can have set the record. From 3 on, each raised `bug_fixes`."""
        fixes = _values(self.tuning).get("bug_fixes")
        if fixes is None:
            return 2 if self.tuning else 1
        return max(3, int(fixes) + 2)

    def had_tuning_of(self, choice: Choice, key: RecordKey) -> bool:
        """Whether it was set with these values, in every setting that the game had at the time."""
        known = {**BUILT_IN, **choice.named}
        if not self.gates.keys() <= known.keys():
            return False
        pairs = [(words, known[name]) for name, words in self.gates.items()]
        if key.preset != GATES:
            pairs.append((self.tuning, choice.preset))
        for words, preset in pairs:
            values = without_settings(_values(str(words)), ["bug_fixes"])
            if not values or preset.changed(values).tuning != preset.tuning:
                return False
        return True

    def ghost(self, key: RecordKey, guesses: Iterable[Preset]) -> Recording | None:
        """Release 1 stored no tuning. `guesses` are the presets to try for such a record."""
        values = _values(self.tuning)
        preset = stored_preset(values) if values else preset_of_record(key.tuning, guesses)
        named = {name: _values(str(words)) for name, words in self.gates.items()}
        if preset is None or not all(named.values()):
            return None
        try:
            script = parse_script(self.inputs)
        except UserError:
            return None  # A damaged ghost must not take the time with it.
        presets = {name: stored_preset(each) for name, each in named.items()}
        return Recording(Choice(preset, presets), script)


def _as_timed(tuning: Tuning) -> Preset:
    """Without the bug fixes that change no time, so that they start no new record."""
    rounds = min(tuning.bug_fixes, LAST_TO_CHANGE_TIMES)
    return Preset().changed(asdict(tuning) | {"bug_fixes": rounds})


def _words(preset: Preset, leaving_out: Mapping[str, Value]) -> str:
    """Its movement, as KEY=VALUE words."""
    return " ".join(
        f"{key}={str(value).lower()}"
        for key, value in sorted(preset.values.items())
        if "." not in key and value != leaving_out.get(key)
    )


def _ghost_words(preset: Preset) -> str:
    return f"{_words(preset, leaving_out={})} effects.hero={preset.effects.hero}"


@lru_cache(maxsize=256)
def _values(words: str) -> Mapping[str, Value]:
    """Empty if there are no words, or they are damaged."""
    try:
        values = parse_overrides(words.split())
    except UserError:
        return {}
    return {key: OFF[key] for key in LEFT_OUT_BY_RELEASE_2} | values if values else {}
