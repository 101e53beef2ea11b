"""What the jump button can start: a wall jump, a drop, a ground jump or an air jump."""

from ..events import EventKind
from ..intent import Intent
from ..shapes import Kind
from ..units import TICK_RATE
from . import jumping
from .character import Character
from .jumping import Arc
from .states import Fall, Jump, State, WallSlide

# A press this many ticks before a landing was meant for the ground, so it spends no air jump.
LANDING_SOON = 3
# Far enough into one-way ground to be past its surface, and too little to see.
_DROP = 0.01


def wall_jump(player: Character, _: Intent, state: State) -> State | None:
    # Just off a ledge, its own side is within reach; but the jump was meant for its top.
    if not player.wants_jump or (player.in_coyote_time and not isinstance(state, WallSlide)):
        return None
    tuning, wall_coyote = player.tuning, player.forgiveness.wall_coyote
    side, late = player.wall_within(tuning.wall_reach), 0
    if not side:
        if not wall_coyote.is_open(player.tick):
            return None
        side, late = player.last_wall, wall_coyote.age(player.tick)
    player.vx, player.facing = -side * tuning.wall_jump_speed, -side
    player.kicked_wall, player.kicked_at = side, player.tick
    player.air_jumps_used = 0
    return _take_off(player, EventKind.WALL_JUMP, tuning.wall_jump_scale, late)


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


def ground_jump(player: Character, _: Intent, __: State) -> State | None:
    if not (player.wants_jump and player.in_coyote_time):
        return None
    carried_x, carried_y = player.carried
    player.vx += carried_x * TICK_RATE
    boost = min(0.0, carried_y * TICK_RATE)
    return _take_off(player, EventKind.JUMP, 1.0, player.forgiveness.coyote.age(player.tick), boost)


def air_jump(player: Character, intent: Intent, state: State) -> State | None:
    if not player.wants_jump or player.air_jumps_used >= player.tuning.air_jumps:
        return None
    if _buffer_reaches_ground(player, intent, state):
        return None
    player.air_jumps_used += 1
    return _take_off(player, EventKind.AIR_JUMP, player.tuning.air_jump_scale)


def _take_off(
    player: Character, kind: EventKind, scale: float, late: int = 0, boost: float = 0.0
) -> State:
    """Every jump sets the vertical speed, so its height never depends on the fall before it."""
    tuning, forgiveness = player.tuning, player.forgiveness
    player.report(kind, late=late, early=forgiveness.jump_buffer.age(player.tick))
    player.vy = boost - jumping.launch_speed(tuning.jump_height * scale, Arc.HELD, tuning)
    forgiveness.jump_buffer.close()
    forgiveness.wall_coyote.close()
    player.leave_ground()
    return Jump(Arc.HELD, boost)


def _buffer_reaches_ground(player: Character, intent: Intent, state: State) -> bool:
    buffer = player.forgiveness.jump_buffer
    future = player.copy()
    future.tick, future.held = player.tick - 1, intent
    for _ in range(min(LANDING_SOON, buffer.length - buffer.age(player.tick))):
        future.start_tick(intent)
        state.turn(future, intent)
        state = state.update(future, intent)
        if future.floor or future.crushed:
            return not future.crushed
    return False
