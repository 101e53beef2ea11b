"""The two states in which the player has no control."""

from dataclasses import dataclass
from typing import ClassVar

from ...events import EventKind
from ...intent import REST, Intent
from ..character import Character
from .base import State
from .free import IDLE, Airborne, free_state


class _Tumble(Airborne):
    def control(self, player: Character) -> float:
        return 0.0


@dataclass(frozen=True)
class Stunned(State):
    """After a hit. The player moves as if nothing were held, and cannot steer in the air."""

    ends: int
    name = "stunned"

    def update(self, player: Character, intent: Intent) -> State:
        # It borrows the motion of the free states, and not their choice of the next one.
        motion = IDLE if player.floor else _Tumble()
        motion.update(player, REST)
        return free_state(player) if player.tick >= self.ends else self


@dataclass(frozen=True)
class Dead(State):
    """When it ends, the world puts a fresh player at the checkpoint."""

    began: int
    ends: int  # The world puts it off, if a danger must pass first.
    name = "dead"
    TICKS: ClassVar[int] = 24

    def enter(self, player: Character) -> None:
        player.vx = player.vy = 0.0
        player.leave_ground()
        player.report(EventKind.DIE)

    def update(self, player: Character, intent: Intent) -> State:
        return self
