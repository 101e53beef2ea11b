"""The assists: rules that do what the player meant, where a press could mean two things.

They stand beside the state machine, so no move or state needs to know of them. Most of them hold
a move back before it starts: `HELD_BACK_BY` lists those. `jump_keeps_rise` acts after a jump.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ..intent import Intent
from ..units import DT
from . import dash_jump, vertical
from .character import Character
from .forgiveness import Rescue
from .jump_moves import air_jump, ground_jump, wall_jump, wall_to_jump_from
from .look_ahead import way_to_landing
from .states import Airborne, Jump, State, WallSlide
from .vertical import Arc


def coyote_time_beats_wall(player: Character, intent: Intent, state: State) -> bool:
    """Just off a ledge, its own side is within reach. But the jump was meant for its top."""
    return player.in_coyote_time and not isinstance(state, WallSlide)


def ledge_beats_wall(player: Character, intent: Intent, state: State) -> bool:
    """Pushing at a wall that an air jump would clear, the player wants its top, and no kick."""
    tuning = player.tuning
    if not (tuning.ledge_first and player.has_air_jump):
        return False
    side, _ = wall_to_jump_from(player)
    is_pushing = (intent.x or player.facing) * side > 0
    rise = tuning.jump_height * tuning.air_jump_scale + tuning.ledge_assist
    if not (is_pushing and player.can_clear_wall(side, rise)):
        return False
    player.rescue = Rescue.LEDGE_FIRST
    return True


def rise_beats_air_jump(player: Character, intent: Intent, state: State) -> bool:
    """Just off a spring, an air jump would add no height. The press is dropped to save it."""
    if not (player.wants_jump and player.has_air_jump):
        return False
    height = player.tuning.jump_height * player.tuning.air_jump_scale
    if _rise_earned(player, player.vy, state) < height:
        return False
    player.forgiveness.jump_buffer.close()
    player.rescue = Rescue.RISE_KEPT
    return True


def landing_beats_air_jump(player: Character, intent: Intent, state: State) -> bool:
    """A press just above the ground is an early ground jump, so it waits in the buffer."""
    if not (player.wants_jump and player.has_air_jump):
        return False
    player.awaited_landing = way_to_landing(player, intent, state)
    if not player.awaited_landing:
        return False
    player.rescue = Rescue.LANDING_WAIT
    return True


def jump_keeps_rise(player: Character, old_vy: float, old_state: State, jump: State) -> State:
    """A jump during a rise goes at least as high as the rise would have, even if it is a tap."""
    earned = _rise_earned(player, old_vy, old_state)
    if not (earned and isinstance(jump, Jump)):
        return jump
    tuning = jump.tuning(player)
    needed = vertical.launch_speed(earned, Arc.HELD, tuning, tuning.hold_ticks * DT)
    player.vy = min(player.vy, jump.boost - needed)
    return _JumpToPeak(jump.arc, jump.bonus, jump.boost, jump.steady_until, player.y - earned)


@dataclass(frozen=True)
class _JumpToPeak(Jump):
    peak: float = 0.0  # the y that was earned before this jump, which no cut takes away

    def cut(self, player: Character) -> Jump:
        jump = super().cut(player)
        tuning = self.tuning(player)
        to_peak = player.y - self.peak
        if vertical.rise_after_cut(player.vy, jump.arc, tuning) >= to_peak:
            return jump
        player.vy = -vertical.launch_speed(to_peak, Arc.FREE, tuning)
        player.rescue = Rescue.PEAK_KEPT
        return replace(jump, arc=Arc.FREE)


def _rise_earned(player: Character, vy: float, state: State) -> float:
    """How much higher the player gets with no further press, where `keep_rise` protects that."""
    if player.tuning.keep_rise and vy < 0 and isinstance(state, Airborne):
        return vertical.rise_after_cut(vy, state.arc, state.tuning(player))
    return 0.0


# A move does not start while one of its assists answers True.
HELD_BACK_BY: dict[object, list[Callable[[Character, Intent, State], bool]]] = {
    wall_jump: [coyote_time_beats_wall, ledge_beats_wall],
    air_jump: [rise_beats_air_jump, landing_beats_air_jump],
}
_JUMPS = (ground_jump, air_jump, wall_jump, dash_jump.jump_out_of_dash)


def start(
    move: Callable[[Character, Intent, Any], State | None],
    player: Character,
    intent: Intent,
    state: State,
) -> State | None:
    """Try `move`, with its assists."""
    for holds_back in HELD_BACK_BY.get(move, ()):
        if holds_back(player, intent, state):
            return None
    old_vy = player.vy
    started = move(player, intent, state)
    if started and move in _JUMPS:
        return jump_keeps_rise(player, old_vy, state, started)
    return started
