"""The dash: a short wind-up to aim in, then a set distance in a set time, in one of eight ways."""

import math
from dataclasses import dataclass, replace

from ...events import EventKind
from ...intent import Intent
from ...units import DT, TICK_RATE, sign, ticks
from ..character import Character
from ..forgiveness import Save
from .base import State
from .free import Jump, free_state

Aim = tuple[int, int]
# A stick is in a straight direction's eighth of the circle while its other axis is under this.
_STRAIGHT = math.tan(math.pi / 8)


@dataclass(frozen=True)
class WindUp(State):
    """The player hangs still. A direction that comes a little after the button still counts."""

    aim: Aim
    ends: int
    jump: tuple[Jump, float] | None  # a ground jump that had only just begun, and its speed
    name = "dash"

    @classmethod
    def start(cls, player: Character, intent: Intent, state: State) -> State | None:
        tuning, forgiveness = player.tuning, player.forgiveness
        if not (forgiveness.dash_buffer.is_open(player.tick) and player.has_dash):
            return None
        if player.tick - player.dash_ended < ticks(tuning.dash_cooldown):
            return None
        player.report(EventKind.DASH, early=forgiveness.dash_buffer.age(player.tick))
        forgiveness.dash_buffer.close()
        jump = None
        just_jumped = tuning.dash_jump_speed and forgiveness.after_jump.is_open(player.tick)
        if just_jumped and isinstance(state, Jump):
            # The two presses were meant together, so the jump is taken back and pressed again.
            forgiveness.jump_buffer.open(player.tick)
            player.air_jumps_used -= player.last_jump is EventKind.AIR_JUMP
            jump = (state, player.vy) if player.last_jump is EventKind.JUMP else None
        player.air_dashes_used += not (player.floor or jump)
        aim = _aim(intent) or (player.facing, 0)
        wind_up = cls(aim, player.tick + ticks(tuning.dash_windup), jump)
        return wind_up if wind_up.ends > player.tick else wind_up.set_off(player)

    def prepare(self, player: Character, intent: Intent) -> State:
        aimed = replace(self, aim=_aim(intent) or self.aim)
        player.facing = aimed.aim[0] or player.facing
        if aimed.aim != self.aim:
            player.save = Save.LATE_AIM
        return aimed.set_off(player) if player.tick >= self.ends else aimed

    def update(self, player: Character, intent: Intent) -> State:
        _keep_jump_press(player)
        if not player.floor:
            player.forgiveness.coyote.hold(player.tick)
        player.vx = player.vy = 0.0
        player.move(0.0, 0.0)  # A platform still carries and pushes.
        return self

    def exit(self, player: Character) -> None:
        player.dash_ended = player.tick

    def set_off(self, player: Character) -> State:
        (x, y), tuning = self.aim, player.tuning
        player.dash_side = x
        if self.jump and y >= 0:  # The feet have left the ground, but it is a dash jump.
            player.forgiveness.jump_buffer.close()
            jump, player.vy = self.jump
            player.vx, player.dash_ended = x * dash_jump_speed(player), player.tick
            player.air_dashes_used, player.save = 0, Save.EARLY_DASH_JUMP
            player.leave_ground()
            return replace(jump, steady_until=jump.steady_until + ticks(tuning.dash_windup))
        # From whole ticks, so that rounding the time never changes the distance.
        speed = tuning.dash_distance * TICK_RATE / tuning.dash_ticks / math.hypot(x, y)
        return Dash(x * speed, y * speed, player.tick + tuning.dash_ticks)


@dataclass(frozen=True)
class Dash(State):
    vx: float
    vy: float
    ends: int
    name = "dash"

    def enter(self, player: Character) -> None:
        if self.vy < 0:
            player.leave_ground()

    def prepare(self, player: Character, intent: Intent) -> State:
        if player.tick < self.ends:
            return self
        player.forgiveness.after_dash.open(player.tick - 1)
        if player.wants_jump and not player.in_coyote_time:
            player.save = Save.JUMP_KEPT
        return free_state(player).prepare(player, intent)

    def update(self, player: Character, intent: Intent) -> State:
        _keep_jump_press(player)
        player.vx, player.vy = self.vx, self.vy
        player.move(self.vx * DT, self.vy * DT)
        return self

    def exit(self, player: Character) -> None:
        """However a dash ends, it gives up its speed. Only a dash jump keeps its own."""
        speed, top = math.hypot(player.vx, player.vy), player.tuning.max_speed
        if speed > top and player.forgiveness.after_jump.opened != player.tick:
            player.vx, player.vy = player.vx / speed * top, player.vy / speed * top
        player.dash_ended = player.tick


def dash_jump_speed(player: Character) -> float:
    """It is never slower than a running jump."""
    return max(player.tuning.dash_jump_speed, player.tuning.max_speed)


def _keep_jump_press(player: Character) -> None:
    if player.tuning.dash_jump_speed:
        player.forgiveness.jump_buffer.hold(player.tick)


def _aim(intent: Intent) -> Aim | None:
    x = sign(intent.x) if abs(intent.x) > abs(intent.y) * _STRAIGHT else 0
    y = sign(intent.y) if abs(intent.y) > abs(intent.x) * _STRAIGHT else 0
    return (x, y) if x or y else None
