"""The dash: a short wind-up to aim in, then a set distance in a set time, in one of eight ways."""

import math
from dataclasses import dataclass, replace

from ...events import EventKind
from ...intent import Intent
from ...units import DT, TICK_RATE, sign, ticks
from ..character import Character
from ..forgiveness import Rescue
from .base import State
from .free import free_state

Aim = tuple[int, int]
# A stick is in a straight direction's eighth of the circle while its other axis is under this.
_STRAIGHT = math.tan(math.pi / 8)


def can_dash(player: Character) -> bool:
    is_pressed = player.forgiveness.dash_buffer.is_open(player.tick)
    if not (is_pressed and player.has_dash):
        return False
    return player.tick - player.last_dash.ended >= ticks(player.tuning.dash_cooldown)


@dataclass(frozen=True)
class Dashing(State):
    """Either half of a dash."""

    ends: int
    name = "dash"

    def exit(self, player: Character) -> None:
        player.last_dash = player.last_dash._replace(ended=player.tick)

    def keep_jump_press(self, player: Character) -> None:
        """A jump that is pressed during a dash waits for its chance, however long the dash is."""
        if player.tuning.dash_jump_speed:
            player.forgiveness.jump_buffer.hold(player.tick)


@dataclass(frozen=True)
class WindUp(Dashing):
    """The player hangs still. A direction that comes a little after the button still counts."""

    aim: Aim

    @classmethod
    def start(cls, player: Character, intent: Intent, _: State) -> State | None:
        if not can_dash(player):
            return None
        if not player.floor:
            player.air_dashes_used += 1
        ends = player.tick + ticks(player.tuning.dash_windup)
        return cls(ends, first_aim(player, intent)).begin(player)

    def begin(self, player: Character) -> State:
        dash_buffer = player.forgiveness.dash_buffer
        player.report(EventKind.DASH, early=dash_buffer.age(player.tick))
        dash_buffer.close()
        return self if player.tick < self.ends else self.set_off(player)

    def prepare(self, player: Character, intent: Intent) -> State:
        aimed = replace(self, aim=_aim(intent) or self.aim)
        player.facing = aimed.aim[0] or player.facing
        if aimed.aim != self.aim:
            player.rescue = Rescue.LATE_AIM
        return aimed if player.tick < self.ends else aimed.set_off(player)

    def update(self, player: Character, intent: Intent) -> State:
        self.keep_jump_press(player)
        if not player.floor:
            player.forgiveness.coyote.hold(player.tick)
        player.vx = 0.0
        player.vy = 0.0
        player.move(0.0, 0.0)  # A platform still carries and pushes.
        return self

    def set_off(self, player: Character) -> State:
        x, y = self.aim
        tuning = player.tuning
        player.last_dash = player.last_dash._replace(side=x, began=player.tick)
        # From whole ticks, so that rounding the time never changes the distance.
        speed = tuning.dash_distance * TICK_RATE / tuning.dash_ticks / math.hypot(x, y)
        return Dash(player.tick + tuning.dash_ticks, x * speed, y * speed)


@dataclass(frozen=True)
class Dash(Dashing):
    vx: float
    vy: float

    def enter(self, player: Character) -> None:
        if self.vy < 0:
            player.leave_ground()

    def prepare(self, player: Character, intent: Intent) -> State:
        if player.tick < self.ends:
            return self
        player.last_dash = player.last_dash._replace(ran_out=player.tick - 1)
        if player.wants_jump and not player.in_coyote_time:
            player.rescue = Rescue.JUMP_KEPT
        return free_state(player).prepare(player, intent)

    def update(self, player: Character, intent: Intent) -> State:
        self.keep_jump_press(player)
        player.vx = self.vx
        player.vy = self.vy
        is_level = not self.vy
        ducks = is_level and player.tuning.has_fix.dash_under_corner
        player.move(self.vx * DT, self.vy * DT, ducks)
        return self

    def exit(self, player: Character) -> None:
        """However a dash ends, it gives up its speed."""
        super().exit(player)
        speed = math.hypot(player.vx, player.vy)
        top = player.tuning.max_speed
        if speed > top:
            player.vx = player.vx / speed * top
            player.vy = player.vy / speed * top


def first_aim(player: Character, intent: Intent) -> Aim:
    return _aim(intent) or (player.facing, 0)


def _aim(intent: Intent) -> Aim | None:
    x = sign(intent.x) if abs(intent.x) > abs(intent.y) * _STRAIGHT else 0
    y = sign(intent.y) if abs(intent.y) > abs(intent.x) * _STRAIGHT else 0
    return (x, y) if x or y else None
