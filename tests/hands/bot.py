"""A player with no plan. A room that it passes asks for no thought."""

from typing import NamedTuple

from game.sim.intent import Intent
from game.sim.units import TICK_RATE

_PATIENCE = 20 * TICK_RATE


class Bot(NamedTuple):
    """It holds right, jumps at edges and walls, and jumps again when it falls."""

    early: int  # how many ticks before an edge it jumps
    drop: float  # how far it falls before it acts, in px
    dashes: str  # "never", or in a fall "first" or "last"; those two also dash at walls

    def finishes(self, world):
        world = world.copy()
        top = world.player.y
        for _ in range(_PATIENCE):
            player = world.player
            top = player.y if player.vy <= 0 else top
            world.step(self._intent(world, player.y - top > self.drop))
            if world.finished or player.is_dead:
                break
        return world.finished

    def _intent(self, world, is_falling):
        player = world.player
        has_dash = self.dashes != "never" and player.has_dash and not player.held.dash
        wants_dash = player.wall or (
            is_falling and (self.dashes == "first" or not player.has_air_jump)
        )
        if has_dash and wants_dash:
            return Intent(1, dash=True)
        wants_jump = self._sees_an_edge(world) if player.floor else is_falling
        if wants_jump:
            return Intent(1, jump=not player.held.jump)
        return Intent(1, jump=player.held.jump and not player.floor)

    def _sees_an_edge(self, world):
        ahead = world.copy()
        for _ in range(self.early):
            ahead.step(Intent(1))
        return not ahead.player.floor or ahead.player.wall or ahead.player.is_dead
