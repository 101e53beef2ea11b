"""Every number that shapes movement, with those that matter most first."""

from dataclasses import dataclass, replace
from functools import cached_property

from .bug_fixes import LATEST, BugFixes
from .gravity import Gravity, Hang
from .setting import Checked, setting
from .units import DT, ticks

MAIN = "Start here"
MOVES = "Moves"
RUNNING = "Fine points: running"
JUMPING = "Fine points: jumping"
WALLS = "Fine points: walls"
DASH = "Fine points: dash and hits"
FORGIVENESS = "Fine points: forgiveness"
OLD_RULES = "For old input scripts"  # These have no slider: see bug_fixes.py.

SPEEDS = (10, 6000)
RATES = (50, 100_000)
WINDOW = (0, 1)
_HIGHEST_JUMP = 1000


# fmt: off
@dataclass(frozen=True)
class Tuning(Checked):
    """The defaults are the standard preset."""

    max_speed: float = setting(
        320.0, MAIN, "Top running speed.", "px/s", SPEEDS)
    accel: float = setting(
        2000.0, MAIN, "How fast you speed up.", "px/s²", RATES)
    decel: float = setting(
        2600.0, MAIN, "How fast you slow down after letting go.", "px/s²", RATES)
    jump_height: float = setting(
        96.0, MAIN, "Height of a jump with the button held.", "px", (1, _HIGHEST_JUMP))
    jump_time_up: float = setting(
        0.35, MAIN, "Time from take-off to the top.", "s", (0.1, 2))
    jump_time_down: float = setting(
        0.28, MAIN, "Time from the top back to take-off height.", "s", (0.1, 4))
    coyote_time: float = setting(
        0.1, MAIN, "A jump still works this long after leaving a ledge.", "s", WINDOW,
        advice=(0.08, 0.12))
    jump_buffer: float = setting(
        0.12, MAIN, "A press this long before landing still jumps.", "s", WINDOW,
        advice=(0.1, 0.2))

    jump_cut: float = setting(
        0.45, MOVES, "Letting go of jump multiplies the rising speed by this.", "×",
        advice=(0.4, 0.5))
    air_jumps: int = setting(
        1, MOVES, "Jumps in mid-air; 1 is a double jump.", "", (0, 100))
    wall_moves: bool = setting(
        True, MOVES, "Whether walls can be slid down and jumped from.")
    dash_distance: float = setting(
        128.0, MOVES, "Length of a dash; 0 turns the dash off.", "px", (0, 1000))
    dash_jump_speed: float = setting(
        520.0, MOVES, "Speed of a jump out of a dash; 0 turns that off.", "px/s", (0, 6000),
        off=0.0)
    weight: float = setting(
        1.0, MOVES, "Breaks cracked blocks, and hurries crumbling ones.", "×", (0.1, 10), off=1.0)

    run_curve: str = setting(
        "linear", RUNNING, "Speed rises steadily, or more slowly near the top.",
        choices=("linear", "exponential"))
    turn_boost: float = setting(
        1.5, RUNNING, "Multiplies accel while you turn around.", "×", (0.1, 10))
    air_accel: float = setting(
        0.65, RUNNING, "Multiplies accel in the air.", "×", (0, 2))
    air_turn: float = setting(
        1.0, RUNNING, "Multiplies turn_boost in the air.", "×", (0.05, 4), off=1.0)
    air_decel: float = setting(
        0.65, RUNNING, "Multiplies decel in the air.", "×", (0, 2))
    keep_momentum: bool = setting(
        True, RUNNING, "In the air, you keep extra speed while you push that way.")
    slope_pull: float = setting(
        1400.0, RUNNING, "How fast a slippery 45° slope speeds the player downhill.",
        "px/s²", (0, 20_000), off=0.0)
    ramp_launch: float = setting(
        1.0, RUNNING, "How strongly a ramp throws you when you are very fast.", "×", (0, 2),
        off=0.0)

    jump_cut_gravity: float = setting(
        1.0, JUMPING, "Multiplies gravity after you let go of jump, until the top.", "×", (1, 10))
    jump_cut_cap: float = setting(
        1.0, JUMPING, "After letting go, you rise at most this × launch speed.", "×", off=1.0)
    jump_hold_time: float = setting(
        0.0, JUMPING, "A held jump rises at a steady speed for this long.", "s", WINDOW, off=0.0)
    run_jump_bonus: float = setting(
        0.0, JUMPING, "At top speed, a jump is this much higher; 0.5 is 50%.", "×", (0, 2), off=0.0)
    apex_zone: float = setting(
        0.15, JUMPING, "A jump hangs while slower than this × launch speed; 0 is off.", "×",
        (0, 0.9))
    apex_gravity: float = setting(
        0.5, JUMPING, "Multiplies gravity in the hang.", "×", (0.05, 1))
    apex_accel: float = setting(
        1.1, JUMPING, "Multiplies steering in the hang.", "×", (0.1, 4))
    apex_speed: float = setting(
        1.1, JUMPING, "Multiplies top speed in the hang.", "×", (0.1, 4))
    max_fall_speed: float = setting(
        900.0, JUMPING, "A fall never gets faster than this.", "px/s", SPEEDS)
    fast_fall_gravity: float = setting(
        1.5, JUMPING, "Multiplies gravity while you fall and hold down.", "×", (1, 10))
    fast_fall_speed: float = setting(
        1200.0, JUMPING, "Top falling speed while you hold down.", "px/s", SPEEDS)
    air_jump_scale: float = setting(
        1.0, JUMPING, "Height of an air jump, as a share of jump_height.", "×", (0.05, 4))

    wall_slide_speed: float = setting(
        140.0, WALLS, "Top falling speed while you push into a wall.", "px/s", (0, 6000))
    wall_reach: float = setting(
        6.0, WALLS, "A wall jump works this far from the wall.", "px", (0, 32))
    wall_jump_speed: float = setting(
        420.0, WALLS, "Speed away from the wall.", "px/s", (0, 6000))
    wall_jump_scale: float = setting(
        0.875, WALLS, "Height of a wall jump, as a share of jump_height.", "×", (0.05, 4))
    wall_jump_lock: float = setting(
        0.12, WALLS, "Steering is reduced this long after a wall jump.", "s", WINDOW,
        advice=(0.08, 0.15))
    wall_jump_control: float = setting(
        0.0, WALLS, "Multiplies steering during wall_jump_lock.", "×")
    wall_regrab_time: float = setting(
        0.2, WALLS, "After a wall jump, that wall is ignored this long.", "s", WINDOW)

    dash_time: float = setting(
        0.15, DASH, "How long a dash lasts.", "s", (0.01, 1))
    dash_windup: float = setting(
        0.05, DASH, "The pause after pressing dash, in which it is aimed.", "s", WINDOW, off=0.0)
    dash_cooldown: float = setting(
        0.25, DASH, "The wait from the end of one dash to the next.", "s", WINDOW)
    air_dashes: int = setting(
        1, DASH, "Dashes in mid-air, refilled on landing.", "", (0, 100))
    knockback_speed: float = setting(
        360.0, DASH, "Speed at which a hazard throws the player, away and up.", "px/s", (0, 6000))
    stun_time: float = setting(
        0.25, DASH, "Time without control after a hit.", "s", WINDOW)
    hit_grace: float = setting(
        0.35, DASH, "After stun_time, you are safe from hits this long.", "s", (0, 5), off=0.0)

    corner_correction: float = setting(
        8.0, FORGIVENESS, "How far you slide past a corner that your head hits.", "px", (0, 16))
    ledge_assist: float = setting(
        6.0, FORGIVENESS, "How far feet that just miss a ledge are lifted onto it.", "px", (0, 16))
    wall_coyote_time: float = setting(
        0.1, FORGIVENESS, "A wall jump still works this long after touching the wall.", "s", WINDOW)
    dash_buffer: float = setting(
        0.1, FORGIVENESS, "A dash that is pressed this much too early still works.", "s", WINDOW,
        off=0.0)
    dash_jump_window: float = setting(
        0.05, FORGIVENESS, "A jump this long before or after a dash is a dash jump too.",
        "s", WINDOW, off=0.0)
    landing_wait: float = setting(
        0.2, FORGIVENESS, "This near to landing, jump waits and keeps your air jump.",
        "s", WINDOW, off=0.05)
    keep_rise: bool = setting(
        True, FORGIVENESS, "A jump while you rise never lowers the height you reach.", off=False)
    ledge_first: bool = setting(
        True, FORGIVENESS,
        "Just below a ledge, jump gives an air jump and not a wall jump.", off=False)
    crush_slip: float = setting(
        8.0, FORGIVENESS, "If you are crushed by less than this, you slide free.", "px", (0, 16),
        off=0.0)
    lift_grace: float = setting(
        0.1, FORGIVENESS, "A jump this long after a lift stops or turns still gets its speed.",
        "s", WINDOW, off=0.0)

    avoid_traps: bool = setting(
        True, OLD_RULES, "For old replays and input scripts. Leave it true.", off=False)
    bug_fixes: int = setting(
        LATEST, OLD_RULES, "For old replays and input scripts. Leave it at its default.",
        "", (0, LATEST), off=0)
    # fmt: on

    @cached_property
    def has_fix(self) -> BugFixes:
        return BugFixes.after(self.bug_fixes, self.avoid_traps)

    @cached_property
    def gravity(self) -> Gravity:
        jump = self.jump_height, self.jump_time_up, self.jump_time_down
        return Gravity.solve(*jump, self.hang, self.max_fall_speed, self.hold_ticks * DT)

    @cached_property
    def hold_ticks(self) -> int:
        """Some of the way up is always left for slowing down."""
        return min(ticks(self.jump_hold_time), ticks(self.jump_time_up) - 2)

    def with_bonus(self, bonus: float) -> "Tuning":
        """The tuning of a jump that is higher by the share `bonus`, and takes the same time."""
        if bonus not in self._higher:
            height = min(self.jump_height * (1 + bonus), _HIGHEST_JUMP)
            self._higher[bonus] = replace(self, jump_height=height)
        return self._higher[bonus]

    @cached_property
    def _higher(self) -> dict[float, "Tuning"]:
        return {0.0: self}

    @property
    def hang(self) -> Hang:
        return Hang(self.apex_zone, self.apex_gravity)

    @property
    def conflict(self) -> str:
        """Words for the one case in which two settings cannot both be true, or else ""."""
        if self.jump_height < self.max_fall_speed * self.jump_time_down:
            return ""
        height = self.jump_height
        cap = self.max_fall_speed
        hang = self.hang
        real = hang.fall_time(height, hang.speed(height, self.jump_time_down), cap)
        return (
            f"jump_time_down is {self.jump_time_down:g} s, but at max_fall_speed {cap:g}"
            f" a jump of {height:g} px takes {real:.2f} s to fall. Raise one of the two."
        )

    @cached_property
    def dash_ticks(self) -> int:
        return max(1, ticks(self.dash_time))

    @cached_property
    def lock_ticks(self) -> int:
        return ticks(self.wall_jump_lock)

    @cached_property
    def regrab_ticks(self) -> int:
        return ticks(self.wall_regrab_time)
