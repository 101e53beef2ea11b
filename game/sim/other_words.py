"""What other platformer tutorials call our settings, and how to convert their numbers.

The key that looks most alike is often the wrong one: `gravity` is not `apex_gravity`.
"""

import re

# pygame tutorials count in pixels per frame, where we count in pixels per second.
_SPEED = "in px/s (px per frame times 60)"
_RATE = "in px/s² (px per frame² times 3600)"
# These formulas are those of a plain parabola. The hang and the cap on falling both bend it.
_EXACT = "For an exact match, set apex_zone to 0, and keep the fall under max_fall_speed."

# Other people's words, and then the advice for any of them.
# fmt: off
_ADVICE = {
    "speed move_speed movement_speed run_speed walk_speed player_speed top_speed max_run"
    " max_run_speed run_max_speed max_velocity":
        f"Use max_speed, {_SPEED}. A tile is 32 px.",
    "acceleration acc player_acc run_accel run_acceleration ground_acceleration max_acceleration":
        f"Use accel, {_RATE}, or time_to_top_speed, in s.",
    "accel_time acceleration_time time_to_max_speed time_to_full_speed":
        "Use time_to_top_speed, in s, in place of accel.",
    "deceleration decceleration deccel run_decceleration max_decceleration run_reduce braking":
        f"Use decel, {_RATE}, or stop_time, in s.",
    "friction fric player_friction ground_friction drag linear_drag damping":
        "Use decel, in px/s². If your number is a share of the speed, it does not carry over:"
        " give stop_time, in s, or stop_distance, in px.",
    "decel_time deceleration_time time_to_stop brake_time":
        "Use stop_time, in s, in place of decel.",
    "turn_speed max_turn_speed turn_acceleration":
        "Write turn_boost = turn_rate / accel, with both rates in px/s².",
    "air_control air_mult air_multiplier accel_in_air deccel_in_air":
        "Use air_accel and air_decel. Each is a share of the rate on the ground: 1 is all of it.",
    "air_acceleration max_air_acceleration":
        "Write air_accel = air_rate / accel, with both rates in px/s².",
    "air_friction air_resistance air_drag air_brake air_deceleration max_air_deceleration":
        "Write air_decel = air_rate / decel, with both rates in px/s².",

    "gravity grav player_grav jump_gravity gravity_strength":
        "Gravity follows from the jump: write jump_time_up = sqrt(2 * jump_height / gravity),"
        f" and the same for jump_time_down, with gravity {_RATE}. {_EXACT}",
    "gravity_scale":
        "Gravity follows from the jump: write jump_time_up = sqrt(2 * jump_height / (314 * scale)),"
        f" and the same for jump_time_down, if one Unity unit is a tile. {_EXACT}",
    "fall_gravity gravity_down":
        f"Write jump_time_down = sqrt(2 * jump_height / gravity), with gravity {_RATE}. {_EXACT}",
    "fall_multiplier fall_gravity_mult fall_gravity_multiplier downward_movement_multiplier":
        "Write jump_time_down = jump_time_up / sqrt(multiplier). It is exact while the fall stays"
        " under max_fall_speed.",
    "jump_force jump_speed jump_velocity jump_vel jump_power jump_strength jump_impulse":
        "A jump is a height and a time: write jump_height = speed * speed / (2 * gravity),"
        " and jump_time_up = speed / gravity, and the same for jump_time_down. Both are positive:"
        f" speed {_SPEED}, and gravity {_RATE}. {_EXACT}",
    "max_jump_height":
        "Use jump_height, in px. A tile is 32 px.",
    "time_to_apex time_to_jump_apex jump_time_to_apex time_to_peak jump_time_to_peak":
        "Use jump_time_up, in s.",
    "time_to_descent jump_time_to_descent time_to_fall fall_time":
        "Use jump_time_down, in s.",
    "jump_time jump_duration air_time":
        "Use jump_time_up and jump_time_down, in s. For a steady rise while the button is held,"
        " use jump_hold_time.",
    "var_jump_time max_jump_time":
        "Use jump_hold_time, in s.",
    "variable_jump variable_jump_height min_jump_height jump_cut_multiplier":
        "Use jump_cut, the share of the rising speed kept on letting go. 1 is a fixed jump.",
    "low_jump_multiplier jump_cut_off jump_cut_gravity_mult":
        "Use jump_cut_gravity with the same number, and set jump_cut to 1.",
    "hang_time jump_hang_time":
        "For a hang at the top of a jump, use apex_zone and apex_gravity. For a late jump off a"
        " ledge, use coyote_time, in s.",
    "apex_threshold half_grav_threshold jump_hang_time_threshold":
        "Write apex_zone = threshold / launch_speed, with both speeds in the same unit.",
    "jump_hang_gravity_mult hang_gravity":
        "Use apex_gravity, the share of gravity that is left at the top of a jump.",
    "terminal_velocity max_fall fall_speed max_fall_velocity speed_limit":
        f"Use max_fall_speed, {_SPEED}.",

    "double_jump can_double_jump extra_jumps max_air_jumps":
        "Use air_jumps: 1 is a double jump, and 0 is none.",
    "max_jumps jumps jump_count max_jump_count":
        "Write air_jumps = jumps - 1, since the jump from the ground is not counted.",
    "buffer_time buffer jump_buffer_time jump_input_buffer_time input_buffer jump_buffer_frames":
        "Use jump_buffer, in s (frames divided by 60).",
    "coyote coyote_frames grace_time jump_grace_time ledge_grace":
        "Use coyote_time, in s (frames divided by 60).",
    "wall_jump_force wall_jump_h_speed wall_jump_pushback":
        f"Use wall_jump_speed for the push away, {_SPEED}, and wall_jump_scale for the height,"
        " as a share of jump_height.",
    "wall_jump_time wall_jump_force_time":
        "Use wall_jump_lock, in s.",
    "slide_speed wall_sliding_speed wall_friction":
        f"Use wall_slide_speed, {_SPEED}.",
    "dash_speed dash_velocity dash_force dash_power dashing_power":
        f"Write dash_distance = speed * dash_time, with speed {_SPEED}.",
    "dash_duration dashing_time dash_length":
        "Use dash_time, in s, or dash_distance, in px.",
    "max_dashes dash_amount dash_count":
        "Use air_dashes, the number of dashes in mid-air.",
    "camera_speed camera_smoothing smooth_speed smooth_time":
        "Use follow_rate, in the preset's camera table. Higher catches up sooner.",
}
# fmt: on


def advice_for(key: str) -> str:
    """Which key to use in place of `key` and how to convert, or "" if the word is not known."""
    # A line at the end of a file falls under the last heading, and arrives as "effects.gravity".
    without_heading = key.rpartition(".")[2]
    for spelling in (key, without_heading):
        for words, advice in _ADVICE.items():
            if _plain(spelling) in map(_plain, words.split()):
                return advice
    return ""


def _plain(word: str) -> str:
    """One spelling for jump_force, JUMP_FORCE and jumpForce."""
    return re.sub(r"[-_. ]", "", word).lower()
