"""What every state can do."""

from dataclasses import dataclass
from typing import ClassVar

from ...intent import Intent
from ..character import Character


@dataclass(frozen=True)
class State:
    """A state holds its own data and never changes, so copies of a player can share it."""

    name: ClassVar[str] = "fall"  # in the trace; the hero is drawn in the pose of this name

    def enter(self, player: Character) -> None:
        """Called once, when it becomes the player's state."""

    def update(self, player: Character, intent: Intent) -> "State":
        """Move the player for one tick. Return the next state: itself, or `free_state(player)`."""
        raise NotImplementedError

    def exit(self, player: Character) -> None:
        """Called once when it ends, for whatever reason."""

    def is_over(self, player: Character) -> bool:
        """Asked at the start of a tick. If so, that tick's buttons already work again."""
        return False

    def turn(self, player: Character, intent: Intent) -> None:
        """Choose the way to face, before any move starts."""
