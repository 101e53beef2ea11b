"""What the jump button can start: a drop, or a jump from a wall, a dash, the ground or the air."""

import math

from ..events import EventKind
from ..intent import Intent
from ..shapes import Kind
from ..units import DT, TICK_RATE, sign
from . import vertical
from .character import Character
from .forgiveness import Save
from .look_ahead import lands_in_time
from .states import Airborne, Fall, Jump, State, WallSlide
from .states.dash import dash_jump_speed
from .vertical import Arc

# Far enough into one-way ground to be past its surface, and too little to see.
_DROP = 0.01


def wall_jump(player: Character, intent: Intent, state: State) -> State | None:
    # Just off a ledge, its own side is within reach; but the jump was meant for its top.
    if not player.wants_jump or (player.in_coyote_time and not isinstance(state, WallSlide)):
        return None
    tuning, wall_coyote = player.tuning, player.forgiveness.wall_coyote
    side, late = player.wall_within(tuning.wall_reach), 0
    if not side:
        if not wall_coyote.is_open(player.tick):
            return None
        side, late = player.last_wall, wall_coyote.age(player.tick)
    if tuning.ledge_first and (intent.x or player.facing) * side > 0 and player.has_air_jump:
        rise = tuning.jump_height * tuning.air_jump_scale + tuning.ledge_assist
        if player.can_clear_wall(side, rise):
            player.save = Save.LEDGE_FIRST
            return None
    player.vx, player.facing = -side * tuning.wall_jump_speed, -side
    player.kicked_wall, player.kicked_at = side, player.tick
    player.air_jumps_used = 0
    return _take_off(player, state, EventKind.WALL_JUMP, tuning.wall_jump_scale, late)


def drop_through(player: Character, intent: Intent, _: State) -> State | None:
    floor = player.floor
    if not (player.wants_jump and intent.down and floor and floor.kind is Kind.ONE_WAY):
        return None
    if player.sink(_DROP, player.tick - 1, through=Kind.ONE_WAY):  # One foot is on solid ground.
        return None
    player.forgiveness.jump_buffer.close()
    player.leave_ground()
    # Starting from rest, a descending lift would catch the player again.
    player.vy = max(0.0, player.carried[1] * TICK_RATE)
    return Fall()


def dash_jump(player: Character, intent: Intent, state: State) -> State | None:
    """A ground jump that ends a dash, and keeps much of its speed."""
    if not (player.wants_jump and player.in_coyote_time and player.tuning.dash_jump_speed):
        return None
    player.vx = (player.dash_side or sign(intent.x)) * dash_jump_speed(player)
    player.air_dashes_used = 0
    player.forgiveness.after_dash.close()
    return ground_jump(player, intent, state)


def land_for_dash_jump(player: Character, intent: Intent, state: State) -> State | None:
    """Both buttons, just above the ground: they wait for it, as a dash jump needs it."""
    dash_buffer = player.forgiveness.dash_buffer
    if not (player.wants_jump and dash_buffer.is_open(player.tick) and intent.y >= 0):
        return None
    if not (player.tuning.dash_jump_speed and lands_in_time(player, intent, state)):
        return None
    dash_buffer.hold(player.tick)
    player.save = Save.LANDING_WAIT
    return state


def late_dash_jump(player: Character, intent: Intent, state: State) -> State | None:
    along = intent.x * player.dash_side >= 0
    if not (along and player.forgiveness.after_dash.is_open(player.tick)):
        return None
    if jump := dash_jump(player, intent, state):
        player.save = Save.LATE_DASH_JUMP
    return jump


def ground_jump(player: Character, _: Intent, state: State) -> State | None:
    if not (player.wants_jump and player.in_coyote_time):
        return None
    carried_x, carried_y = player.carried
    player.vx += carried_x * TICK_RATE
    late, boost = player.forgiveness.coyote.age(player.tick), min(0.0, carried_y * TICK_RATE)
    return _take_off(player, state, EventKind.JUMP, 1.0, late, boost)


def air_jump(player: Character, intent: Intent, state: State) -> State | None:
    if not (player.wants_jump and player.has_air_jump):
        return None
    tuning = player.tuning
    if _rise_earned(player, state) >= tuning.jump_height * tuning.air_jump_scale:
        player.forgiveness.jump_buffer.close()
        player.save = Save.RISE_KEPT
        return None
    if lands_in_time(player, intent, state):
        player.save = Save.LANDING_WAIT
        return None
    player.air_jumps_used += 1
    return _take_off(player, state, EventKind.AIR_JUMP, tuning.air_jump_scale)


def _take_off(
    player: Character,
    state: State,
    kind: EventKind,
    scale: float,
    late: int = 0,
    boost: float = 0.0,
) -> State:
    """Every jump sets the vertical speed, so its height never depends on the fall before it."""
    pace = min(abs(player.vx) / player.tuning.max_speed, 1) if kind is EventKind.JUMP else 0
    bonus = round(player.tuning.run_jump_bonus * pace, 3)
    tuning, forgiveness = player.tuning.with_bonus(bonus), player.forgiveness
    earned = _rise_earned(player, state)
    player.report(kind, late=late, early=forgiveness.jump_buffer.age(player.tick))
    height = max(tuning.jump_height * scale, earned)
    player.vy = boost - vertical.launch_speed(height, Arc.HELD, tuning, tuning.hold_ticks * DT)
    forgiveness.jump_buffer.close()
    forgiveness.wall_coyote.close()
    forgiveness.after_jump.open(player.tick)
    player.last_jump = kind
    player.leave_ground()
    peak = player.y - earned if earned else math.inf
    return Jump(Arc.HELD, boost, peak, bonus, player.tick + tuning.hold_ticks)


def _rise_earned(player: Character, state: State) -> float:
    """How much higher the player gets with no further press, where `keep_rise` protects that."""
    if player.tuning.keep_rise and player.vy < 0 and isinstance(state, Airborne):
        return vertical.rise_after_cut(player.vy, state.arc, player.tuning.with_bonus(state.bonus))
    return 0.0
