"""Best times, each with all that its ghost needs."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from game.sim.errors import UserError
from game.sim.preset import Preset
from game.sim.preset_text import parse_overrides
from game.sim.recording import Recording
from game.storage.release_1 import LATER_KEYS, preset_of_record
from game.storage.script import format_script, parse_script

# Raise this when a shipped preset plays differently. Older records are then marked as such.
RULES = 2


class Record(NamedTuple):
    ticks: int
    gems: int
    inputs: str  # an input script, for the ghost
    tuning: str = ""  # the ghost's own, as KEY=VALUE words; release 1 stored none
    rules: int = 1

    @classmethod
    def of(cls, ticks: int, gems: int, recording: Recording) -> "Record":
        return cls(ticks, gems, format_script(recording.script), _movement(recording.preset), RULES)

    def ghost(self, key: str, guesses: Iterable[Preset]) -> Recording | None:
        """`guesses` are the presets that it may have been set with, if it does not say."""
        try:
            if self.tuning:
                own = LATER_KEYS | parse_overrides(self.tuning.split())
                return Recording(Preset().changed(own), parse_script(self.inputs))
            preset = preset_of_record(key, guesses)
            return Recording(preset, parse_script(self.inputs)) if preset else None
        except UserError:
            return None  # A damaged ghost must not take the time with it.


def record_key(level: str, fingerprint: str, preset_name: str, preset: Preset) -> str:
    """A record belongs to one layout and one movement tuning, so no edit can ever replace it."""
    tuning = hashlib.sha256(_movement(preset).encode()).hexdigest()[:12]
    return f"{level} {preset_name} {fingerprint} {tuning}"


def _movement(preset: Preset) -> str:
    """A later key is left out while it is off, so adding one changes no record's key."""
    return " ".join(
        f"{key}={str(value).lower()}"
        for key, value in sorted(preset.values.items())
        if "." not in key and value != LATER_KEYS.get(key)
    )
