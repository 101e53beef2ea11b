"""Every number that shapes movement, in the order in which to tune them."""

from dataclasses import dataclass
from functools import cached_property

from .gravity import Gravity
from .setting import Checked, setting
from .units import ticks

SPEED, START, BRAKE = "Top speed", "Acceleration", "Braking"
JUMP, FORGIVE, WALLS = "Jump", "Forgiveness", "Walls and dash"

SPEEDS = (10, 6000)
RATES = (50, 100_000)
JUMP_TIMES = (0.1, 2)
WINDOW = (0, 1)


# fmt: off
@dataclass(frozen=True)
class Tuning(Checked):
    """The defaults are the standard preset."""

    max_speed: float = setting(
        320.0, SPEED, "Top running speed.", "px/s", SPEEDS)

    accel: float = setting(
        2000.0, START, "How fast running speed builds.", "px/s²", RATES)
    run_curve: str = setting(
        "linear", START, "A steady push, or one that eases off near the target speed.",
        choices=("linear", "exponential"))
    air_accel: float = setting(
        0.65, START, "Share of accel that is left in the air.", "×", (0, 2))

    decel: float = setting(
        2600.0, BRAKE, "How fast running speed drains on letting go.", "px/s²", RATES)
    turn_boost: float = setting(
        1.5, BRAKE, "Times accel while the input opposes the motion.", "×", (0.1, 10))
    air_decel: float = setting(
        0.65, BRAKE, "Share of decel that is left in the air.", "×", (0, 2))
    keep_momentum: bool = setting(
        True, BRAKE, "In the air, extra speed stays while the input points along it.")

    jump_height: float = setting(
        96.0, JUMP, "Height of a jump with the button held.", "px", (1, 1000))
    jump_time_up: float = setting(
        0.35, JUMP, "Time from take-off to the top.", "s", JUMP_TIMES)
    jump_time_down: float = setting(
        0.28, JUMP, "Time from the top back to take-off height.", "s", JUMP_TIMES)
    jump_cut: float = setting(
        0.45, JUMP, "Share of the rising speed kept on letting go of jump.", "×",
        advice=(0.4, 0.5))
    jump_cut_gravity: float = setting(
        1.0, JUMP, "Times gravity for the rest of a cut rise.", "×", (1, 10))
    apex_zone: float = setting(
        0.15, JUMP, "Share of launch speed under which a held jump hangs; 0 is no hang.", "×",
        (0, 0.9))
    apex_gravity: float = setting(
        0.5, JUMP, "Times gravity while hanging.", "×", (0.05, 1))
    apex_accel: float = setting(
        1.1, JUMP, "Times the air rates while hanging.", "×", (0.1, 4))
    apex_speed: float = setting(
        1.1, JUMP, "Times top speed while hanging.", "×", (0.1, 4))
    max_fall_speed: float = setting(
        900.0, JUMP, "A fall never gets faster than this.", "px/s", SPEEDS)
    fast_fall_gravity: float = setting(
        1.5, JUMP, "Times gravity while falling with down held.", "×", (1, 10))
    fast_fall_speed: float = setting(
        1200.0, JUMP, "The fall cap while down is held.", "px/s", SPEEDS)
    air_jumps: int = setting(
        1, JUMP, "Jumps in mid-air; 1 is a double jump.", "", (0, 100))
    air_jump_scale: float = setting(
        1.0, JUMP, "Height of an air jump, as a share of jump_height.", "×", (0.05, 4))

    coyote_time: float = setting(
        0.1, FORGIVE, "A jump still works this long after leaving a ledge.", "s", WINDOW,
        advice=(0.08, 0.12))
    jump_buffer: float = setting(
        0.12, FORGIVE, "A press this long before landing still jumps.", "s", WINDOW,
        advice=(0.1, 0.2))
    corner_correction: float = setting(
        8.0, FORGIVE, "How far a rising head is slid around a ceiling corner.", "px", (0, 16))
    ledge_assist: float = setting(
        6.0, FORGIVE, "How far feet that just miss a ledge are lifted onto it.", "px", (0, 16))

    wall_moves: bool = setting(
        True, WALLS, "Whether walls can be slid down and jumped from.")
    wall_slide_speed: float = setting(
        140.0, WALLS, "The fall cap while pushing into a wall.", "px/s", (0, 6000))
    wall_reach: float = setting(
        6.0, WALLS, "A wall jump works this far from the wall.", "px", (0, 32))
    wall_coyote_time: float = setting(
        0.1, WALLS, "A wall jump still works this long after touching the wall.", "s", WINDOW)
    wall_jump_speed: float = setting(
        420.0, WALLS, "Speed away from the wall.", "px/s", (0, 6000))
    wall_jump_scale: float = setting(
        0.875, WALLS, "Height of a wall jump, as a share of jump_height.", "×", (0.05, 4))
    wall_jump_lock: float = setting(
        0.12, WALLS, "Steering is reduced this long after a wall jump.", "s", WINDOW,
        advice=(0.08, 0.15))
    wall_jump_control: float = setting(
        0.0, WALLS, "Share of the steering left during that lock.", "×")
    wall_regrab_time: float = setting(
        0.2, WALLS, "The wall just jumped from is ignored this long.", "s", WINDOW)
    dash_distance: float = setting(
        128.0, WALLS, "Length of a dash; 0 turns the dash off.", "px", (0, 1000))
    dash_time: float = setting(
        0.15, WALLS, "How long a dash lasts.", "s", (0.01, 1))
    dash_cooldown: float = setting(
        0.25, WALLS, "The wait from the end of one dash to the next.", "s", WINDOW)
    air_dashes: int = setting(
        1, WALLS, "Dashes in mid-air, refilled on landing.", "", (0, 100))
    knockback_speed: float = setting(
        360.0, WALLS, "Speed at which a hazard throws the player, away and up.", "px/s", (0, 6000))
    stun_time: float = setting(
        0.25, WALLS, "Time without control after a hit.", "s", WINDOW)
    # fmt: on

    @cached_property
    def gravity(self) -> Gravity:
        times = self.jump_time_up, self.jump_time_down
        return Gravity.solve(self.jump_height, *times, self.apex_zone, self.apex_gravity)

    @cached_property
    def dash_ticks(self) -> int:
        return max(1, ticks(self.dash_time))

    @cached_property
    def lock_ticks(self) -> int:
        return ticks(self.wall_jump_lock)

    @cached_property
    def regrab_ticks(self) -> int:
        return ticks(self.wall_regrab_time)
