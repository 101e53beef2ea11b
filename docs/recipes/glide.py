"""A new move: holding jump during a fall slows it to `glide_speed`."""

from typing import Self

from ...intent import Intent
from ..character import Character
from .base import State
from .free import Airborne, Fall, free_state


class Glide(Airborne):
    name = "glide"

    @classmethod
    def start(cls, player: Character, intent: Intent, state: State) -> Self | None:
        is_wanted = intent.jump and player.tuning.glide_speed
        return cls() if is_wanted and isinstance(state, Fall) else None

    def fall_cap(self, player: Character, intent: Intent) -> float:
        return player.tuning.glide_speed

    def next_state(self, player: Character) -> State:
        goes_on = player.held.jump and not player.pushes_wall()
        return self if goes_on else free_state(player)
