"""The presets that come with the game, whatever settings.toml says. Standard is every default."""

from .preset import Preset

# fmt: off
SHIPPED = {
    "standard": Preset(),
    "nimble": Preset().changed({
        "max_speed": 380, "accel": 4000, "decel": 5000, "air_accel": 0.85, "air_decel": 0.85,
        "jump_height": 80, "jump_time_up": 0.28, "jump_time_down": 0.21, "jump_buffer": 0.1,
        "dash_distance": 144, "dash_jump_speed": 600, "weight": 0.6,
        "camera.follow_rate": 10, "camera.look_ahead": 170,
        "effects.land_shake": 4, "effects.squash": 0.35, "effects.lean": 11, "effects.dust": 0.7,
        "effects.rumble": 0.35, "effects.hero": "nimble", "effects.scarf": "gold",
    }),
    "heavy": Preset().changed({
        "max_speed": 240, "accel": 700, "decel": 900,
        "jump_height": 120, "jump_time_up": 0.5, "jump_time_down": 0.36, "jump_buffer": 0.15,
        "dash_distance": 112, "dash_jump_speed": 430, "weight": 2, "wall_jump_speed": 260,
        "camera.follow_rate": 6, "camera.jump_zone": 150, "camera.look_ahead": 130,
        "effects.land_shake": 13, "effects.dash_shake": 5, "effects.stretch": 0.22,
        "effects.squash": 0.65, "effects.lean": 6, "effects.dust": 1.7, "effects.rumble": 1.0,
        "effects.hero": "heavy", "effects.scarf": "violet",
    }),
}

# Approximations of three famous games, from their published constants. One tile there is one here.
_OLD_SCHOOL = Preset().changed({
    "coyote_time": 0, "jump_buffer": 0, "air_jumps": 0, "wall_moves": False, "dash_distance": 0,
    "jump_cut": 1, "apex_zone": 0, "fast_fall_gravity": 1, "air_decel": 0,
    "effects.land_shake": 0, "effects.stretch": 0.1, "effects.squash": 0.15,
})
# Two more follow the presets that Dawnosaur's platformer-movement project publishes in the style
# of Hollow Knight and Super Meat Boy. Those are that author's numbers, and not the games' own.
_DAWNOSAUR = Preset().changed({
    "coyote_time": 0.2, "jump_buffer": 0.2, "air_jumps": 0, "dash_distance": 0,
    "turn_boost": 1, "jump_cut": 1, "apex_zone": 0,
})
CLASSICS = {
    "celeste": Preset().changed({
        "max_speed": 360, "accel": 4000, "decel": 4500, "turn_boost": 1, "air_turn": 0.58,
        "jump_height": 107, "jump_time_up": 0.34, "jump_time_down": 0.32, "jump_hold_time": 0.2,
        "jump_cut": 1, "apex_zone": 0.3, "apex_accel": 1, "apex_speed": 1,
        "max_fall_speed": 640, "fast_fall_speed": 960, "fast_fall_gravity": 1,
        "jump_buffer": 0.08, "corner_correction": 16, "air_jumps": 0,
        "dash_distance": 144, "dash_cooldown": 0.05, "dash_jump_speed": 1040,
        "wall_jump_speed": 520, "wall_jump_scale": 1, "wall_reach": 12,
        "effects.scarf": "white",
    }),
    "mario": _OLD_SCHOOL.changed({
        "max_speed": 300, "accel": 400, "decel": 393, "turn_boost": 2,
        "air_accel": 0.57, "air_turn": 0.95,
        "jump_height": 132, "jump_time_up": 0.533, "jump_time_down": 0.39,
        "jump_cut_gravity": 3.4, "run_jump_bonus": 0.25,
        "max_fall_speed": 540, "fast_fall_speed": 540,
        "camera.jump_zone": 180, "effects.hero": "heavy", "effects.scarf": "red",
    }),
    "sonic": _OLD_SCHOOL.changed({
        "max_speed": 720, "accel": 338, "decel": 340, "turn_boost": 10,
        "air_accel": 1.65, "air_turn": 0.175,
        "jump_height": 200, "jump_time_up": 0.5, "jump_time_down": 0.505, "jump_cut_cap": 0.615,
        "max_fall_speed": 1920, "fast_fall_speed": 1920,
        "camera.follow_rate": 16, "camera.look_ahead": 240, "camera.jump_zone": 200,
        "effects.hero": "nimble", "effects.scarf": "green",
    }),
    "knight": _DAWNOSAUR.changed({
        "max_speed": 304, "accel": 100_000, "decel": 100_000, "air_accel": 1, "air_decel": 1,
        "jump_height": 199.7, "jump_time_up": 0.483, "jump_time_down": 0.433,
        "jump_cut_gravity": 3.13,
        "wall_jump_speed": 272, "wall_jump_scale": 0.599, "wall_slide_speed": 384,
        "camera.jump_zone": 220, "effects.scarf": "violet",
    }),
    "meatboy": _DAWNOSAUR.changed({
        "max_speed": 800, "run_curve": "exponential", "accel": 3260, "decel": 26_667,
        "air_accel": 1.27, "air_decel": 0,
        "jump_height": 137.6, "jump_time_up": 0.433, "jump_time_down": 0.333,
        "jump_cut_gravity": 3.39,
        "wall_jump_speed": 640, "wall_jump_scale": 1.014, "wall_slide_speed": 480,
        "camera.follow_rate": 16, "camera.look_ahead": 240, "camera.jump_zone": 160,
        "effects.hero": "nimble", "effects.scarf": "gold",
    }),
}
# fmt: on
