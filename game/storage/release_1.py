"""What release 1 stored, in today's terms. No old rule is kept: each new one has an "off" value."""

import hashlib
from collections.abc import Iterable, Mapping

from game.sim.preset import Preset
from game.sim.setting import Value

# Each movement key that came later, with the value that plays as release 1 did.
LATER_KEYS: dict[str, Value] = {
    **{"dash_windup": 0, "dash_buffer": 0, "dash_jump_speed": 0, "dash_jump_window": 0},
    **{"landing_wait": 0.05, "keep_rise": False, "ledge_first": False, "hit_grace": 0},
    **{"crush_slip": 0, "avoid_traps": False, "slope_pull": 0, "ramp_launch": 0, "weight": 1},
    **{"air_turn": 1, "jump_cut_cap": 1, "jump_hold_time": 0, "run_jump_bonus": 0},
}
# Older keys that a shipped preset has changed since, with the value that they had.
_RETUNED: dict[str, Value] = {"wall_jump_speed": 420}


def migrated(values: Mapping[str, Value]) -> Preset:
    """The preset that moves today as `values` did in release 1."""
    preset = Preset().changed({**values, **LATER_KEYS})
    # Its gravity ignored the fall cap. The time that the fall really took gives the same gravity.
    tuning = preset.tuning
    height, cap = tuning.jump_height, tuning.max_fall_speed
    landing = tuning.hang.speed(height, tuning.jump_time_down)
    if landing > cap and not tuning.conflict:
        return preset.changed({"jump_time_down": tuning.hang.fall_time(height, landing, cap)})
    return preset


def preset_of_record(tuning_hash: str, guesses: Iterable[Preset]) -> Preset | None:
    """Release 1 stored only a hash of a ghost's tuning, so find the preset that has that hash."""
    for guess in guesses:
        for preset in (guess, guess.changed(_RETUNED)):
            own = preset.differences(Preset()).items()
            movement = sorted((k, v) for k, v in own if "." not in k and k not in LATER_KEYS)
            if tuning_hash == hashlib.sha256(repr(movement).encode()).hexdigest()[:12]:
                return migrated(preset.values)
    return None
