"""How the player's time at each campfire compares with that of the ghost in the race."""

from itertools import islice

from game.sim.intent import each_tick
from game.sim.level import Level
from game.sim.recording import Recording
from game.sim.shapes import Box
from game.sim.units import TICK_RATE
from game.sim.world import World

_SHOWN_TICKS = 5 * TICK_RATE // 2
# The recorded run is played this many times as fast as the player's, so it gets to each campfire
# first. To play all of it at the start would take several frames.
_PACE = 12


class Splits:
    def __init__(self, level: Level, recording: Recording) -> None:
        self._ghost_world = recording.begin(level)
        self._intents = each_tick(recording.script)
        # The clock when each campfire was first lit. By its box, since a ghost from an earlier
        # release runs in its own copy of the level.
        self._ghost_times: dict[Box, int] = {}
        self._own_times: dict[Box, int] = {}

    def follow(self, world: World) -> None:
        """Call after each step of the world."""
        _note(self._own_times, world)
        for intent in islice(self._intents, _PACE):
            self._ghost_world.step(intent)
            _note(self._ghost_times, self._ghost_world)

    def lead(self, world: World) -> int | None:
        """The ticks by which the player is ahead, for a moment after each campfire."""
        for campfire, time in reversed(self._own_times.items()):
            if world.clock - time < _SHOWN_TICKS and campfire in self._ghost_times:
                return self._ghost_times[campfire] - time
        return None


def _note(times: dict[Box, int], world: World) -> None:
    if world.checkpoint:
        times.setdefault(world.checkpoint.box, world.clock)
