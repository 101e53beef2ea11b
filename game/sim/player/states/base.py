"""What every state can do."""

from dataclasses import dataclass
from typing import ClassVar

from ...intent import Intent
from ..character import Character


@dataclass(frozen=True)
class State:
    """A state holds its own data and never changes, so copies of a player can share it.

    To change its data, return a new state of the same class. That calls no `exit` or `enter`.
    """

    name: ClassVar[str] = "fall"  # in the trace; the hero is drawn in the pose of this name

    def enter(self, player: Character) -> None:
        """Called once, when it becomes the player's state."""

    def update(self, player: Character, intent: Intent) -> "State":
        """Move the player for one tick. Return the next state: itself, or `free_state(player)`."""
        raise NotImplementedError

    def exit(self, player: Character) -> None:
        """Called once when it ends, for whatever reason."""

    def prepare(self, player: Character, intent: Intent) -> "State":
        """Called at the start of a tick, before any move can start. Returns the next state."""
        return self
