"""What one setting means in time and distance, given all the others."""

import math

from game.lab.card import ADVISED_FALL_RATIO, fall_ratio, in_tiles
from game.lab.flat_ground import TOO_SLOW, flight, is_quick_to_measure, running
from game.sim.preset import SETTINGS, Preset
from game.sim.tuning import Tuning
from game.sim.units import DT, HALF_WIDTH, HEIGHT, TICK_RATE, TILE, VIEW_WIDTH, ticks


def consequence(key: str, preset: Preset) -> str:
    if not is_quick_to_measure(preset.tuning):
        return _converted(key, preset) or TOO_SLOW
    return _measured(key, preset.tuning) or _converted(key, preset)


def _measured(key: str, tuning: Tuning) -> str:
    start, stop, turn = running(tuning)
    held = flight(tuning)
    match key:
        case "max_speed":
            speed = start.speeds[-1]
            return f"{in_tiles(speed)} a second, a screen in {VIEW_WIDTH / speed:.1f} s"
        case "accel" | "time_to_top_speed" | "run_curve":
            return f"top speed in {start.time:.2f} s and {start.distance:.0f} px"
        case "decel" | "stop_time" | "stop_distance":
            return f"stops in {stop.time:.2f} s and {stop.distance:.0f} px"
        case "run_jump_bonus":
            return f"a running jump rises {in_tiles(held.height)}"
        case "turn_boost":
            return f"turns round in {turn.time:.2f} s"
        case "jump_cut" | "jump_cut_gravity" | "jump_cut_cap" | "jump_hold_time":
            tap = flight(tuning, tapped=True)
            return f"a tap rises {tap.height:.0f} px, a hold {held.height:.0f} px"
        case "jump_time_down":
            low, high = ADVISED_FALL_RATIO
            return f"{fall_ratio(tuning):.2f}× rising gravity; advised {low:g} to {high:g}"
        case "apex_zone" | "apex_gravity" | "apex_accel":
            near = sum(-y > held.height * 0.9 for _, y in held.points)
            return f"{near * DT:.2f} s in the top tenth of a jump"
        case "max_fall_speed":
            return f"a jump comes down in {held.time_down:.2f} s"
        case "jump_height" | "jump_time_up" | "apex_speed" | "keep_momentum":
            length = held.points[-1][0]
            time = held.time_up + held.time_down
            return f"{held.height:.0f} px up, {length:.0f} px along, {time:.2f} s"
        case "air_jumps":
            rise = held.height * (1 + tuning.air_jumps * tuning.air_jump_scale)
            return f"up to {in_tiles(rise)} high in all"
        case "dash_distance" | "dash_time" | "air_dashes":
            return f"a dash is {in_tiles(tuning.dash_distance)} in {tuning.dash_ticks} ticks"
    return ""


def _converted(key: str, preset: Preset) -> str:
    """Most settings are already a time or a distance, and only need putting in other terms."""
    value = preset.value(key)
    unit = SETTINGS[key].unit
    tuning = preset.tuning
    if isinstance(value, bool | str):
        return ""
    match key:
        case "air_accel":
            return _push(value * tuning.accel)
        case "air_decel":
            return _push(value * tuning.decel)
        case "air_turn":
            return _push(tuning.accel * tuning.turn_boost * tuning.air_accel * value)
        case "fast_fall_gravity":
            speed = min(tuning.fast_fall_speed, value * tuning.gravity.falling * 0.25)
            return f"{speed:.0f} px/s after 0.25 s of falling"
        case "slope_pull":
            speed = math.sqrt(tuning.max_speed**2 + 2 * value * 4 * TILE)
            return f"{speed:.0f} px/s after 4 tiles of icy hill"
        case "ramp_launch":
            rise = (value * 1.5 * tuning.max_speed) ** 2 / (2 * tuning.gravity.rising)
            return f"{rise:.0f} px off a 45° ramp at 1.5× top speed"
        case "wall_jump_control":
            return (
                f"{value * tuning.air_accel * tuning.accel:.0f} px/s² for {tuning.lock_ticks} ticks"
            )
        case "effects.stretch":
            return f"the {HEIGHT:g} px body is drawn {HEIGHT * (1 + value):.0f} px high"
        case "effects.squash":
            width = 2 * HALF_WIDTH
            return f"the {width:g} px body is drawn {width * (1 + value):.0f} px wide"
        case "effects.lean":
            return f"the head leads by {HEIGHT * math.tan(math.radians(value)):.0f} px"
    if key.endswith("_scale"):
        return f"rises {in_tiles(value * tuning.jump_height)}"
    match unit:
        case "s":
            count = ticks(value)
            return f"{count} ticks, {tuning.max_speed * count / TICK_RATE:.0f} px at top speed"
        case "px":
            return f"{in_tiles(value)}, {value / tuning.max_speed:.2f} s at top speed"
        case "px/s":
            return f"{in_tiles(value)} a second"
        case "1/s" if value:
            return f"follows {1 / value:.2f} s behind a steady aim"
    return ""


def _push(rate: float) -> str:
    return f"{rate:.0f} px/s², or {rate * 0.25:.0f} px/s in 0.25 s"
