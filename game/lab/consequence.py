"""What one setting means in time and distance, given all the others."""

from game.lab.card import ADVISED_FALL_RATIO, fall_ratio, in_ticks, in_tiles
from game.lab.flat_ground import TOO_SLOW, flight, is_quick_to_measure, running
from game.sim.preset import SETTINGS, Preset
from game.sim.tuning import Tuning
from game.sim.units import DT, TILE, VIEW_WIDTH, ticks

# Settings whose names start like these do nothing while the setting on the left is off.
_DEPENDENTS = {
    "dash_distance": ("dash_", "air_dashes", "effects.dash_shake"),
    "dash_jump_speed": ("dash_jump_",),
    "wall_moves": ("wall_", "ledge_first"),
    "wall_jump_lock": ("wall_jump_control",),
    "air_jumps": ("air_jump",),
    "air_accel": ("air_turn",),
    "apex_zone": ("apex_",),
    "effects.shake_time": ("effects.land_shake", "effects.hit_shake", "effects.dash_shake"),
}
_AT_ZERO = {
    "air_accel": "you cannot steer in the air",
    "air_decel": "letting go does not slow a jump",
    "air_dashes": "you can dash only from the ground",
    "wall_slide_speed": "you hold on to a wall without sliding",
    "wall_jump_speed": "a wall jump goes straight up",
    "wall_reach": "you must touch the wall",
    "wall_jump_control": "you cannot steer during the lock",
    "knockback_speed": "a hit does not throw you",
    "camera.follow_rate": "the view is locked to the player",
    "camera.settle_rate": "the view is locked to the player",
}


def consequence(key: str, preset: Preset) -> str:
    """One short line. It is empty for a plain multiplier, and for what the effect demo shows."""
    for needed, dependents in _DEPENDENTS.items():
        if key != needed and key.startswith(dependents) and not preset.value(needed):
            return f"unused: {needed.removeprefix('effects.')} is off"
    value = preset.value(key)
    if isinstance(value, bool):
        return ""
    # These two cut a jump most at 0.
    if not value and key not in ("jump_cut", "jump_cut_cap"):
        return _AT_ZERO.get(key, "off")
    if not is_quick_to_measure(preset.tuning):
        is_movement = "." not in key
        return _converted(key, preset) or (TOO_SLOW if is_movement else "")
    return _measured(key, preset.tuning) or _converted(key, preset)


def _measured(key: str, tuning: Tuning) -> str:
    start, stop, turn = running(tuning)
    held = flight(tuning)
    match key:
        case "max_speed":
            speed = start.speeds[-1]
            return f"{speed / TILE:.3g} tiles a second, a screen in {VIEW_WIDTH / speed:.2g} s"
        case "accel" | "time_to_top_speed" | "run_curve":
            return f"top speed in {start.time:.3g} s and {start.distance:.0f} px"
        case "decel" | "stop_time" | "stop_distance":
            return f"stops in {stop.time:.3g} s and {stop.distance:.0f} px"
        case "air_accel":
            return f"top speed in {start.time / tuning.air_accel:.3g} s in the air"
        case "air_decel":
            return f"stops in {stop.time / tuning.air_decel:.3g} s in the air"
        case "run_jump_bonus":
            return f"a running jump rises {in_tiles(held.height)}"
        case "turn_boost":
            return f"turns round in {turn.time:.3g} s"
        case "jump_cut" | "jump_cut_gravity" | "jump_cut_cap" | "jump_hold_time":
            tap = flight(tuning, tapped=True)
            return f"a tap rises {tap.height:.0f} px, a hold {held.height:.0f} px"
        case "jump_time_down":
            low, high = ADVISED_FALL_RATIO
            return f"{fall_ratio(tuning):.2f}× rising gravity; try {low:g} to {high:g}"
        case "apex_zone" | "apex_gravity":
            near = sum(-y > held.height * 0.9 for _, y in held.points)
            return f"{near * DT:.2f} s in the top tenth of a jump"
        case "max_fall_speed":
            return f"a jump comes down in {held.time_down:.2f} s"
        case "jump_height" | "jump_time_up" | "apex_speed":
            length = held.points[-1][0]
            time = held.time_up + held.time_down
            return f"{held.height:.0f} px up, {length:.0f} px along, {time:.2f} s"
        case "air_jumps":
            rise = held.height * (1 + tuning.air_jumps * tuning.air_jump_scale)
            return f"up to {in_tiles(rise)} high in all"
    return ""


def _converted(key: str, preset: Preset) -> str:
    """Most settings are already a time or a distance, and only need putting in other terms."""
    value = preset.value(key)
    unit = SETTINGS[key].unit
    tuning = preset.tuning
    if isinstance(value, str):
        return ""
    match key:
        case "dash_distance" | "dash_time":
            return f"a dash is {in_tiles(tuning.dash_distance)} in {in_ticks(tuning.dash_ticks)}"
        case "effects.land_shake":
            return f"{value / 4:g} px after a full jump"
        case "effects.hit_shake" | "effects.dash_shake":
            return f"fades from {value:g} px in {preset.effects.shake_time:g} s"
        case "camera.jump_zone":
            moves = "moves" if tuning.jump_height > value else "does not move"
            return f"a full jump {moves} the view"
        case "coyote_time":
            run = tuning.max_speed * ticks(value) * DT
            return f"{in_ticks(ticks(value))}, or {run:.0f} px past the ledge"

    if key.endswith("_scale"):
        return f"rises {in_tiles(value * tuning.jump_height)}"
    match unit:
        case "s":
            return in_ticks(ticks(value))
        case "px":
            return in_tiles(value) if value >= TILE else f"{value / TILE:.0%} of a tile"
        case "px/s":
            return f"{in_tiles(value)} a second"
        case "1/s":
            return f"follows {1 / value:.2f} s behind a steady aim"
    return ""
