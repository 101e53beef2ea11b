"""Where a jump from here would go."""

from game.sim.intent import REST, Intent
from game.sim.player.states import Free
from game.sim.shapes import Point
from game.sim.world import World

_LONGEST = 300


def jump_arc(world: World, tapped: bool) -> list[Point]:
    """The feet on each tick of a jump in the direction faced, until it comes down."""
    world = world.copy()
    world.player.held = REST
    push = world.player.facing
    points = [(world.player.x, world.player.y)]
    for tick in range(_LONGEST):
        world.step(Intent(push, jump=not (tapped and tick)))
        points.append((world.player.x, world.player.y))
        if world.player.floor or not isinstance(world.player.state, Free):
            break
    return points
