"""What a button can start. Each move says whether it took this tick; the first that does wins."""

from typing import TYPE_CHECKING

from game.sim import dash, jump
from game.sim.events import Happened
from game.sim.intent import Intent
from game.sim.jump import Arc
from game.sim.shapes import Kind
from game.sim.states import State
from game.sim.units import NEVER, TICK_RATE, ticks

if TYPE_CHECKING:
    from game.sim.player import Player

# A press this many ticks before a landing was meant for the ground, so it spends no air jump.
LANDING_SOON = 3
# Far enough into one-way ground to be past its surface, and too little to see.
_DROP = 0.01


def try_dash(player: "Player", intent: Intent) -> bool:
    tuning = player.tuning
    if not intent.dash or player.held.dash or not tuning.dash_distance:
        return False
    if player.tick - player.dash_ended < ticks(tuning.dash_cooldown):
        return False
    if not player.floor:
        if player.air_dashes_used >= tuning.air_dashes:
            return False
        player.air_dashes_used += 1
    player.dash_velocity = vx, vy = dash.velocity(intent, player.facing, tuning)
    player.enter(State.DASH, dash.duration(tuning))
    player.vx, player.vy, player.arc = vx, vy, Arc.FREE
    if vy < 0:
        player.leave_ground()
    player.report(Happened.DASH)
    return True


def try_wall_jump(player: "Player", _: Intent) -> bool:
    # Just off a ledge, its own side is within reach; but the jump was meant for its top.
    ground_first = player.in_coyote_time and player.state is not State.WALL_SLIDE
    if not player.wants_jump or ground_first or player.floor:
        return False
    tuning = player.tuning
    side, late = player.wall_within(tuning.wall_reach), 0
    if not side:
        side, late = player.last_wall, player.tick - player.left_wall
        if late > ticks(tuning.wall_coyote_time):
            return False
    player.vx, player.facing = -side * tuning.wall_jump_speed, -side
    player.kicked_wall, player.kicked_at = side, player.tick
    player.air_jumps_used = 0
    _take_off(player, Happened.WALL_JUMP, tuning.wall_jump_scale, late)
    return True


def try_drop(player: "Player", intent: Intent) -> bool:
    floor = player.floor
    if not (player.wants_jump and intent.down and floor and floor.kind is Kind.ONE_WAY):
        return False
    if player.sink(_DROP, player.tick - 1, through=Kind.ONE_WAY):  # One foot is on solid ground.
        return False
    player.pressed_at = NEVER
    player.leave_ground()
    # Starting from rest, a descending lift would catch the player again.
    player.vy = max(0.0, player.carried[1] * TICK_RATE)
    return True


def try_ground_jump(player: "Player", _: Intent) -> bool:
    if not (player.wants_jump and player.in_coyote_time):
        return False
    carried_x, carried_y = player.carried
    player.vx += carried_x * TICK_RATE
    boost = min(0.0, carried_y * TICK_RATE)
    _take_off(player, Happened.JUMP, 1.0, player.tick - player.left_ground, boost)
    return True


def try_air_jump(player: "Player", intent: Intent) -> bool:
    if not player.wants_jump or player.air_jumps_used >= player.tuning.air_jumps:
        return False
    if _buffer_reaches_ground(player, intent):
        return False
    player.air_jumps_used += 1
    _take_off(player, Happened.AIR_JUMP, player.tuning.air_jump_scale)
    return True


MOVES = (try_dash, try_wall_jump, try_drop, try_ground_jump, try_air_jump)


def _take_off(
    player: "Player", kind: Happened, scale: float, late: int = 0, boost: float = 0.0
) -> None:
    """Every jump sets the vertical speed, so its height never depends on the fall before it."""
    tuning = player.tuning
    player.report(kind, late=late, early=player.tick - player.pressed_at)
    player.vy = boost - jump.launch_speed(tuning.jump_height * scale, Arc.HELD, tuning)
    player.arc, player.boost = Arc.HELD, boost
    player.pressed_at = player.left_wall = NEVER
    player.leave_ground()
    player.enter(State.JUMP)


def _buffer_reaches_ground(player: "Player", intent: Intent) -> bool:
    buffer_left = player.pressed_at + player.tuning.buffer_ticks - player.tick
    ghost = player.copy()
    ghost.tick, ghost.pressed_at, ghost.held = player.tick - 1, NEVER, intent
    for _ in range(min(LANDING_SOON, buffer_left)):
        ghost.step(intent)
        if ghost.floor:
            return True
    return False
