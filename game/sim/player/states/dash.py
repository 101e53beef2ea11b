"""The dash: a set distance in a set time, in one of eight directions."""

import math
from dataclasses import dataclass
from typing import Self

from ...events import EventKind
from ...intent import Intent
from ...units import DT, TICK_RATE, sign, ticks
from ..character import Character
from .base import State

# A stick is in a straight direction's eighth of the circle while its other axis is under this.
_STRAIGHT = math.tan(math.pi / 8)


@dataclass(frozen=True)
class Dash(State):
    vx: float
    vy: float
    ends: int
    name = "dash"

    @classmethod
    def start(cls, player: Character, intent: Intent, _: State) -> Self | None:
        tuning = player.tuning
        if not intent.dash or player.held.dash or not tuning.dash_distance:
            return None
        if player.tick - player.dash_ended < ticks(tuning.dash_cooldown):
            return None
        if not player.floor and player.air_dashes_used >= tuning.air_dashes:
            return None
        x, y = _aim(intent, player.facing)
        # From whole ticks, so that rounding the time never changes the distance.
        speed = tuning.dash_distance * TICK_RATE / tuning.dash_ticks / math.hypot(x, y)
        return cls(x * speed, y * speed, player.tick + tuning.dash_ticks)

    def enter(self, player: Character) -> None:
        player.air_dashes_used += not player.floor
        if self.vy < 0:
            player.leave_ground()
        player.report(EventKind.DASH)

    def update(self, player: Character, intent: Intent) -> State:
        player.vx, player.vy = self.vx, self.vy
        player.move(self.vx * DT, self.vy * DT)
        return self

    def is_over(self, player: Character) -> bool:
        return player.tick >= self.ends

    def exit(self, player: Character) -> None:
        """However a dash ends, it gives up its speed."""
        speed, top = math.hypot(player.vx, player.vy), player.tuning.max_speed
        if speed > top:
            player.vx, player.vy = player.vx / speed * top, player.vy / speed * top
        player.dash_ended = player.tick


def _aim(intent: Intent, facing: int) -> tuple[int, int]:
    x = sign(intent.x) if abs(intent.x) > abs(intent.y) * _STRAIGHT else 0
    y = sign(intent.y) if abs(intent.y) > abs(intent.x) * _STRAIGHT else 0
    return (x, y) if x or y else (facing, 0)
