"""Waiting for something that moves, without simulating every tick of it."""

import math

from game.sim.hitbox import Hitbox
from game.sim.player import Player
from game.sim.player.states import Idle
from game.sim.world import World


def can_fast_forward(world: World) -> bool:
    """Whether standing still changes nothing but the tick, however long it lasts."""
    player = world.player
    level = world.level
    floor = player.floor
    if not isinstance(player.state, Idle) or not floor or floor.hitbox or world.states:
        return False
    if player.wants_jump or player.forgiveness.dash_buffer.is_open(player.tick) or world.touching:
        return False
    movers = level.movers_near(player.x, player.y, 0, 0)
    return not any(player.overlaps(each.range.grown(4)) for each in movers)


def nearest_pass(mover: Hitbox, player: Player, within: float) -> float:
    """In how many ticks, up to `within`, the `mover` comes nearest to the player."""
    x, y = mover.shapes_at(0)[0].shape.box.centre

    def distance(wait: float) -> float:
        dx, dy = mover.track.offset(player.tick + wait)
        return math.hypot(x + dx - player.x, y + dy - player.y)

    return min((within * step / 100 for step in range(100)), key=distance)
