"""The trace: the state at the start and after every tick, one JSON object a line."""

from collections.abc import Iterator

from game.sim.intent import Script, each_tick
from game.sim.toml_text import Table
from game.sim.world import World


def trace(world: World, script: Script) -> Iterator[Table]:
    """Step `world` until the script ends or the goal is reached."""
    yield _row(world)
    for intent in each_tick(script):
        world.step(intent)
        yield _row(world)
        if world.finished:
            return


def _row(world: World) -> Table:
    player = world.player
    motion = {"x": player.x, "y": player.y, "vx": player.vx, "vy": player.vy}
    return {
        "tick": player.tick,
        **{name: value + 0.0 for name, value in motion.items()},  # Adding zero turns -0.0 into 0.0.
        "state": player.state.name,
        "on_ground": player.floor is not None,
        "events": [str(event.kind) for event in player.events],
    }
