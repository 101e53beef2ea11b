"""The presets in replays, records and drafts from earlier versions, in today's terms.

A setting that came later is not in them, and gets its `off` value: see `setting` in sim/setting.py.
So adding a setting needs no change here.
"""

import hashlib
from collections.abc import Iterable, Mapping

from game.sim.preset import SETTINGS, Preset
from game.sim.preset_text import BUILT_IN
from game.sim.setting import Value

OFF = {key: about.off for key, about in SETTINGS.items() if about.off is not None}

# Release 2 knew these keys, but left them out of a record while they were off.
LEFT_OUT_BY_RELEASE_2 = (
    *("dash_windup", "dash_buffer", "dash_jump_speed", "dash_jump_window", "landing_wait"),
    *("keep_rise", "ledge_first", "hit_grace", "crush_slip", "avoid_traps", "slope_pull"),
    *("ramp_launch", "weight", "air_turn", "jump_cut_cap", "jump_hold_time", "run_jump_bonus"),
)
# Keys that a shipped preset has changed since release 1, with the value that they had.
_RETUNED: dict[str, Value] = {"wall_jump_speed": 420}


def with_hero(values: Mapping[str, Value]) -> dict[str, Value]:
    """Older values name no hero. They get the hero of the built-in preset most like them."""

    def likeness(preset: Preset) -> int:
        return len(preset.values.items() & values.items())

    nearest = max(BUILT_IN.values(), key=likeness)
    return {"effects.hero": nearest.effects.hero, **values}


def stored_preset(values: Mapping[str, Value]) -> Preset:
    return Preset().changed(OFF).changed(with_hero(values))


def from_release_1(values: Mapping[str, Value]) -> Preset:
    """The preset that moves today as `values` did in release 1."""
    preset = Preset().changed(with_hero(values)).changed(OFF)
    # Release 1's gravity ignored the fall cap. The fall's real time gives that gravity today.
    tuning = preset.tuning
    height = tuning.jump_height
    cap = tuning.max_fall_speed
    landing = tuning.hang.speed(height, tuning.jump_time_down)
    if landing > cap and not tuning.conflict:
        return preset.changed({"jump_time_down": tuning.hang.fall_time(height, landing, cap)})
    return preset


def preset_of_record(tuning_hash: str, guesses: Iterable[Preset]) -> Preset | None:
    """Release 1 stored only a hash of a ghost's tuning, so find the preset that has that hash."""
    for guess in guesses:
        for preset in (guess, guess.changed(_RETUNED)):
            own = preset.differences(Preset()).items()
            movement = sorted((k, v) for k, v in own if "." not in k and k not in OFF)
            if tuning_hash == hashlib.sha256(repr(movement).encode()).hexdigest()[:12]:
                return from_release_1(preset.values)
    return None
