"""A new move: down and jump in the air slams the player to the ground."""

from dataclasses import dataclass
from typing import Self

from game.sim.intent import Intent
from game.sim.player.character import Character
from game.sim.player.states import Airborne, State, free_state
from game.sim.player.transitions import TRANSITIONS, Transition
from game.sim.units import DT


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
        player.vx, player.vy = 0.0, self.speed
        player.move(0.0, self.speed * DT)
        # It ends when the fall is stopped, and at a steep slope, which turns it aside.
        return self if player.vy and player.x == player.path[0][0] else free_state(player)


TRANSITIONS.insert(0, Transition(Airborne, GroundPound.start))
