"""The dash jump: a ground jump that takes much of a dash's speed with it.

It is two presses, and people never make them on the same tick. So all of these count:

    dash, then jump during the dash                 `jump_out_of_dash`
    dash, then jump just after it has ended         the same
    jump, then dash just after it                   `dash_just_after_jump`
    both, just before landing                       `waits_to_land`
"""

from dataclasses import dataclass, replace

from ..events import EventKind
from ..intent import Intent
from ..units import NEVER, sign, ticks
from .character import Character
from .forgiveness import Rescue
from .jump_moves import ground_jump
from .look_ahead import way_to_landing
from .states import Airborne, Dash, Jump, State, WindUp
from .states.dash import can_dash, first_aim


def jump_out_of_dash(player: Character, intent: Intent, state: State) -> State | None:
    if not (player.tuning.dash_jump_speed and player.wants_jump and player.in_coyote_time):
        return None
    dash = player.last_dash
    if not isinstance(state, Dash):
        has_turned_back = intent.x * dash.side < 0
        if has_turned_back or not _is_recent(player, dash.ran_out):
            return None
        player.rescue = Rescue.LATE_DASH_JUMP

    player.vx = (dash.side or sign(intent.x)) * _speed(player)
    player.air_dashes_used = 0
    player.last_dash = dash._replace(ran_out=NEVER)  # One dash gives one dash jump.
    jump = ground_jump(player, intent, state)
    assert jump
    return _LeaveDash(jump, player.vx, player.vy) if isinstance(state, Dash) else jump


@dataclass(frozen=True)
class _LeaveDash(State):
    """A dash gives up its speed as it ends. So this sets the jump's speed after that, and jumps."""

    jump: Jump
    vx: float
    vy: float

    def update(self, player: Character, intent: Intent) -> State:
        player.vx = self.vx
        player.vy = self.vy
        return self.jump.update(player, intent)


def dash_just_after_jump(player: Character, intent: Intent, jump: Jump) -> State | None:
    """The two presses were meant together, so the jump is taken back and pressed again."""
    kind, tick = player.last_jump
    if not (player.tuning.dash_jump_speed and can_dash(player) and _is_recent(player, tick)):
        return None
    player.forgiveness.jump_buffer.open(player.tick)
    if kind is EventKind.AIR_JUMP:
        player.air_jumps_used -= 1
    if kind is not EventKind.JUMP:
        return WindUp.start(player, intent, jump)
    ends = player.tick + ticks(player.tuning.dash_windup)
    return _WindUpAfterJump(ends, first_aim(player, intent), jump, player.vy).begin(player)


@dataclass(frozen=True)
class _WindUpAfterJump(WindUp):
    """The feet have just left the ground. Unless it is aimed up, the jump goes on, and faster."""

    jump: Jump
    vy: float

    def set_off(self, player: Character) -> State:
        side, down = self.aim
        if down < 0:
            return super().set_off(player)
        player.vx = side * _speed(player)
        player.vy = self.vy
        player.air_dashes_used = 0
        player.last_dash = player.last_dash._replace(
            side=side, began=player.tick, ended=player.tick
        )
        player.rescue = Rescue.EARLY_DASH_JUMP
        player.forgiveness.jump_buffer.close()
        player.leave_ground()
        paused = ticks(player.tuning.dash_windup)
        return replace(self.jump, steady_until=self.jump.steady_until + paused)


def waits_to_land(player: Character, intent: Intent, state: State) -> bool:
    """Both buttons, just above the ground: they wait for it, as a dash jump needs it."""
    dash_buffer = player.forgiveness.dash_buffer
    both_pressed = player.wants_jump and dash_buffer.is_open(player.tick)
    if not (both_pressed and player.tuning.dash_jump_speed and isinstance(state, Airborne)):
        return False
    if intent.y < 0 or not way_to_landing(player, intent, state):
        return False
    dash_buffer.hold(player.tick)
    player.rescue = Rescue.LANDING_WAIT
    return True


def _is_recent(player: Character, tick: int) -> bool:
    return player.tick - tick <= ticks(player.tuning.dash_jump_window)


def _speed(player: Character) -> float:
    """It is never slower than a running jump."""
    return max(player.tuning.dash_jump_speed, player.tuning.max_speed)
