"""Random input that is likely to get somewhere. A stretch is one input, held for some ticks."""

import math
from random import Random

from game.sim.intent import Intent
from game.sim.player import Player
from game.sim.player.states import Jump
from game.sim.player.vertical import Arc
from game.sim.shapes import Kind
from game.sim.units import ticks

# The fewest ticks for which an input is held, so that a person can play the route.
SHORTEST_HOLD = 4


class RandomPlay:
    """Only `random()` is used, because Python keeps its sequence the same in every version."""

    def __init__(self) -> None:
        self.roll = Random(0).random

    def chance(self, share: float) -> bool:
        return self.roll() < share

    def steer(self, toward: int, tries: int) -> int:
        """The first try from a place goes straight for the goal, which keeps routes tidy."""
        roll = self.roll() if tries > 1 else 0.0
        return toward if roll < 0.62 else -toward if roll < 0.9 else 0

    def stretch(self, player: Player, push: int) -> tuple[int, Intent]:
        count = SHORTEST_HOLD + int(self.roll() * 5)
        tuning = player.tuning
        floor = player.floor
        rising = player.vy < 0
        jumping = isinstance(player.state, Jump) and player.state.arc is Arc.HELD
        if player.held.jump and jumping and self.chance(0.9):
            return count, Intent(push, jump=True)
        if (
            player.has_dash
            and not player.held.dash
            and self.chance(0.1 if floor else 0.04 if rising else 0.22)
        ):
            roll = self.roll()
            length = tuning.dash_ticks + ticks(tuning.dash_windup)
            y = -1 if roll < 0.45 else 1 if roll > 0.88 else 0
            # A dash along the ground, or down into it, goes farthest if a jump follows.
            jump = y > 0 or (y == 0 and floor is not None and self.chance(0.7))
            return max(SHORTEST_HOLD, length), Intent(push, y, jump, dash=True)
        if not player.held.jump and self.chance(self._jump_chance(player)):
            drop = floor is not None and floor.kind is Kind.ONE_WAY and self.chance(0.3)
            return count, Intent(push, float(drop), jump=True)
        if player.held.jump:
            return SHORTEST_HOLD, Intent(push)
        # A slow walker needs longer to get anywhere new.
        return count * (math.ceil(120 / tuning.max_speed) if floor else 1), Intent(push)

    def tapping(self, player: Player, push: int) -> tuple[int, Intent]:
        """Mostly quick taps of jump. The lowest hop of all is a tap just before landing."""
        if self.chance(0.7):
            return SHORTEST_HOLD, Intent(push, jump=not player.held.jump)
        return self.stretch(player, push)

    def _jump_chance(self, player: Player) -> float:
        if player.floor:
            return 0.3
        if player.in_coyote_time or player.wall:
            return 0.75
        return (0.1 if player.vy < 0 else 0.35) if player.has_air_jump else 0.0
