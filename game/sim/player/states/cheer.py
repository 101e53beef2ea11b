"""The state after a goal that has nowhere safe to land."""

from ...intent import Intent
from ..character import Character
from .base import State


class Cheer(State):
    """The player stays where the goal was reached, even in mid-air."""

    name = "cheer"

    def enter(self, player: Character) -> None:
        player.vx = 0.0
        player.vy = 0.0

    def update(self, player: Character, intent: Intent) -> State:
        return self
