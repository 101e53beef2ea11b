"""Vertical motion, with the variable jump (`cut`) and the hang at the top."""

import math
from enum import Enum, auto

from ..tuning import Tuning
from ..units import DT


class Arc(Enum):
    """Why the player is in the air, which decides the rules for the rest of the flight."""

    HELD = auto()  # a jump with the button still down: it can be cut, and hangs at the top
    CUT = auto()  # a jump that was let go on the way up
    FREE = auto()  # a ledge, a spring or a hit: plain gravity


HELD = Arc.HELD  # It is asked for several times a tick, and an enum is slow to look into.


def launch_speed(height: float, arc: Arc, tuning: Tuning, hold: float = 0.0) -> float:
    """The upward speed that peaks exactly `height` higher, if it is kept up for `hold` seconds."""
    gravity = tuning.gravity
    edge = gravity.hang_rising if arc is HELD else 0.0
    hanging = gravity.rising * tuning.apex_gravity
    hang_height = edge**2 / (2 * hanging)
    # In either case, height = speed * hold + speed² / (2 * pull), solved for the speed.
    if height <= hang_height + edge * hold:
        return math.sqrt((hanging * hold) ** 2 + 2 * hanging * height) - hanging * hold
    squared = 2 * hanging * hang_height + 2 * gravity.rising * (height - hang_height)
    return math.sqrt((gravity.rising * hold) ** 2 + squared) - gravity.rising * hold


def rise_left(vy: float, arc: Arc, tuning: Tuning) -> float:
    """How much higher a rise at `vy` will get: the inverse of `launch_speed`."""
    gravity = tuning.gravity
    edge = min(-vy, gravity.hang_rising) if arc is HELD else 0.0
    return (vy**2 - edge**2 + edge**2 / tuning.apex_gravity) / (2 * gravity.rising)


def rise_after_cut(vy: float, arc: Arc, tuning: Tuning) -> float:
    """The same, with the extra gravity of a cut rise."""
    return rise_left(vy, arc, tuning) / (tuning.jump_cut_gravity if arc is Arc.CUT else 1)


def cut(vy: float, boost: float, tuning: Tuning) -> tuple[float, Arc]:
    """Let go of a rising jump. The share `boost` that a platform gave is not the jump's to cut."""
    if (
        tuning.jump_cut == tuning.jump_cut_gravity == tuning.jump_cut_cap == 1
        and not tuning.hold_ticks
    ):
        return vy, HELD  # Losing the hang would still shorten what is meant to be one height.
    own_speed = boost - vy  # upward, without the platform's share
    own_speed *= tuning.jump_cut
    if tuning.jump_cut_cap < 1:
        own_speed = min(own_speed, tuning.gravity.launch * tuning.jump_cut_cap)
    cut_vy = boost - own_speed
    return max(vy, cut_vy), Arc.CUT  # Up is negative, so this is the slower: a cut adds no speed.


def is_near_top(vy: float, tuning: Tuning) -> bool:
    """Whether a held jump hangs at this speed."""
    gravity = tuning.gravity
    return -gravity.hang_rising < vy < gravity.hang_falling


def fall(vy: float, arc: Arc, cap: float, fast: bool, tuning: Tuning) -> tuple[float, float]:
    """The vertical speed after one tick in the air, and the distance covered."""
    if vy >= cap:
        return cap, cap * DT
    left = DT
    distance = 0.0
    # Each pass is one stretch of constant gravity, so a tick is split wherever gravity changes.
    while left > 0.0 and vy < cap:
        pull, until = _rising(vy, arc, tuning) if vy < 0.0 else _falling(vy, arc, fast, tuning)
        if until > cap:
            until = cap
        needed = (until - vy) / pull
        spent, reached = (needed, until) if needed <= left + 1e-12 else (left, vy + pull * left)
        distance += (vy + reached) / 2.0 * spent
        vy = reached
        left -= spent
    return vy, distance + vy * left


def _rising(vy: float, arc: Arc, tuning: Tuning) -> tuple[float, float]:
    """The gravity that acts at `vy`, and the speed up to which it does."""
    gravity = tuning.gravity
    if arc is not HELD:
        return gravity.rising * (tuning.jump_cut_gravity if arc is Arc.CUT else 1), 0.0
    if vy < -gravity.hang_rising:
        return gravity.rising, -gravity.hang_rising
    return gravity.rising * tuning.apex_gravity, 0.0


def _falling(vy: float, arc: Arc, fast: bool, tuning: Tuning) -> tuple[float, float]:
    gravity = tuning.gravity
    pull = gravity.falling * tuning.fast_fall_gravity if fast else gravity.falling
    if arc is HELD and vy < gravity.hang_falling:
        return pull * tuning.apex_gravity, gravity.hang_falling
    return pull, math.inf
