"""What the jump button can start: a jump from the ground, the air or a wall, or a drop.

Each returns the new state, or None if it does not start now.
"""

from ..events import EventKind
from ..intent import Intent
from ..shapes import Kind, Point
from ..units import DT, ticks
from . import vertical
from .character import Character, LastJump
from .states import Fall, Jump, State
from .vertical import Arc

# Far enough into one-way ground to be past its surface, and too little to see.
_DROP = 0.01


def ground_jump(player: Character, intent: Intent, _: State) -> Jump | None:
    if not (player.wants_jump and player.in_coyote_time):
        return None
    floor_vx, floor_vy = _floor_velocity(player, intent)
    player.vx += floor_vx
    boost = min(0.0, floor_vy)  # A lift that goes down takes nothing away.
    pace = min(abs(player.vx) / player.tuning.max_speed, 1)
    bonus = round(player.tuning.run_jump_bonus * pace, 3)
    late = player.forgiveness.coyote.age(player.tick)
    return _take_off(player, EventKind.JUMP, late=late, boost=boost, bonus=bonus)


def _take_off(
    player: Character,
    kind: EventKind,
    scale: float = 1.0,
    late: int = 0,
    boost: float = 0.0,
    bonus: float = 0.0,
) -> Jump:
    """Every jump sets the vertical speed, so its height never depends on the fall before it."""
    tuning = player.tuning.with_bonus(bonus)
    height = tuning.jump_height * scale
    player.vy = boost - vertical.launch_speed(height, Arc.HELD, tuning, tuning.hold_ticks * DT)

    jump_buffer = player.forgiveness.jump_buffer
    player.report(kind, late=late, early=jump_buffer.age(player.tick))
    player.last_jump = LastJump(kind, player.tick)

    # One press, one ledge or one wall never gives two jumps.
    jump_buffer.close()
    player.forgiveness.wall_coyote.close()
    player.leave_ground()
    return Jump(Arc.HELD, bonus, boost, steady_until=player.tick + tuning.hold_ticks)


def air_jump(player: Character, intent: Intent, _: State) -> Jump | None:
    if not (player.wants_jump and player.has_air_jump):
        return None
    player.air_jumps_used += 1
    return _take_off(player, EventKind.AIR_JUMP, player.tuning.air_jump_scale)


def wall_jump(player: Character, intent: Intent, _: State) -> Jump | None:
    side, late = wall_to_jump_from(player)
    if not side:
        return None
    player.vx = -side * player.tuning.wall_jump_speed
    player.facing = -side
    player.kicked_wall = side
    player.kicked_at = player.tick
    player.air_jumps_used = 0
    return _take_off(player, EventKind.WALL_JUMP, player.tuning.wall_jump_scale, late)


def wall_to_jump_from(player: Character) -> tuple[int, int]:
    """Its side, or 0 for none, and how many ticks ago the player left it."""
    if not player.wants_jump:
        return 0, 0
    side = player.wall_within(player.tuning.wall_reach)
    wall_coyote = player.forgiveness.wall_coyote
    if not side and wall_coyote.is_open(player.tick):
        return player.last_wall, wall_coyote.age(player.tick)
    return side, 0


def drop_through(player: Character, intent: Intent, _: State) -> State | None:
    is_on_one_way = player.floor and player.floor.kind is Kind.ONE_WAY
    if not (player.wants_jump and intent.down and is_on_one_way):
        return None
    if player.sink(_DROP, player.tick - 1, through=Kind.ONE_WAY):  # One foot is on solid ground.
        return None
    player.forgiveness.jump_buffer.close()
    player.leave_ground()
    # Starting from rest, a descending lift would catch the player again.
    player.vy = max(0.0, player.ride.platform.velocity(player.tick)[1]) if player.ride else 0.0
    return Fall()


def _floor_velocity(player: Character, intent: Intent) -> Point:
    if player.ride is None:
        return 0.0, 0.0
    return player.ride.velocity_for_jump(ticks(player.tuning.lift_grace), intent.x)
