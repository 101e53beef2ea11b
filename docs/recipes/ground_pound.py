"""A new move: down and jump in the air slams the player to the ground."""

from dataclasses import dataclass
from typing import Self

from ...intent import Intent
from ...units import DT
from ..character import Character
from .base import State
from .free import free_state


@dataclass(frozen=True)
class GroundPound(State):
    speed: float = 1400.0
    name = "pound"

    @classmethod
    def start(cls, player: Character, intent: Intent, _: State) -> Self | None:
        return cls() if player.wants_jump and intent.down else None

    def enter(self, player: Character) -> None:
        player.forgiveness.jump_buffer.close()  # The press is used up.
        player.report("pound")

    def update(self, player: Character, intent: Intent) -> State:
        player.vx = 0.0
        player.vy = self.speed
        x_before = player.x
        player.move(0.0, self.speed * DT)
        is_turned_aside = player.x != x_before  # by a steep slope
        return free_state(player) if is_turned_aside or not player.vy else self
