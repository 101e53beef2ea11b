"""Others who run along with the player: the rest of the presets, and a record's ghost."""

from collections import deque
from dataclasses import replace

from game.sim.intent import REST, Intent, each_tick
from game.sim.level import Level
from game.sim.player import Player
from game.sim.preset import Preset
from game.sim.recording import Recording
from game.sim.shapes import Point
from game.sim.world import World

TRAIL_TICKS = 90


class Rival:
    """Another preset, started from the player's state and given the player's input."""

    def __init__(self, name: str, preset: Preset, leader: World) -> None:
        self.name = name
        self.preset = preset
        self.world = leader.copy()
        self.world.choose(replace(leader.choice, preset=preset, swaps=-1))
        self.before = self.world.player.copy()
        self.trail: deque[Point] = deque(maxlen=TRAIL_TICKS)

    def step(self, intent: Intent) -> None:
        self.before = self.world.player.copy()
        self.trail.append((self.before.x, self.before.y))
        self.world.step(intent)


class Ghost:
    """A recorded attempt with its own tuning, played again tick for tick beside the present one."""

    def __init__(self, level: Level, recording: Recording, is_gold: bool = False) -> None:
        self.level = level
        self.recording = recording
        self.is_gold = is_gold
        self._world = recording.begin(level)
        self._intents = each_tick(recording.script)
        # Its wait before the first input was no part of its time.
        count, first = recording.script[0] if recording.script else (0, REST)
        for _ in range(count if first == REST else 0):
            self._world.step(next(self._intents))
        self.before = self._world.player.copy()

    @property
    def preset(self) -> Preset:
        return self._world.preset

    @property
    def player(self) -> Player | None:
        return None if self._world.finished else self._world.player

    def step(self) -> None:
        self.before = self._world.player.copy()
        intent = next(self._intents, None)
        if intent is None:
            self._world.finished = True
        else:
            self._world.step(intent)
