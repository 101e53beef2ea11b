"""A run at a level that records itself and can be wound back."""

from collections import deque

from game.sim.events import Event
from game.sim.intent import REST, Intent, extend
from game.sim.level import Level
from game.sim.preset import Preset
from game.sim.recording import Recording
from game.sim.shapes import Point
from game.sim.units import TICK_RATE
from game.sim.world import World

REWIND_TICKS = 10 * TICK_RATE


class Attempt:
    def __init__(self, level: Level, preset: Preset, start: Point | None = None) -> None:
        self.recording = Recording(preset, start=start)
        self.world = self.recording.begin(level)
        self.history: deque[World] = deque(maxlen=REWIND_TICKS)
        # Why this run cannot set a record, if it cannot.
        self.help_used = "the level was edited" if start else ""

    @property
    def preset(self) -> Preset:
        changes = self.recording.changes
        return changes[-1][1] if changes else self.recording.preset

    @property
    def untouched(self) -> bool:
        script = self.recording.script
        return len(script) <= 1 and all(intent == REST for _, intent in script)

    def step(self, intent: Intent) -> list[Event]:
        self.history.append(self.world.copy())
        if not self.world.finished:
            extend(self.recording.script, intent)
        return self.world.step(intent)

    def retune(self, preset: Preset) -> None:
        if preset == self.preset:
            return
        if preset.tuning != self.preset.tuning:
            self.help_used = "the tuning changed on the way"
        self.world.player.retune(preset.tuning)
        self.recording.changes.append((self.world.tick, preset))

    def rewind(self) -> bool:
        """Go back one tick, keeping today's tuning. The recording forgets the tick too."""
        if not self.history or self.world.finished:
            return False
        preset, recording = self.preset, self.recording
        self.world = self.history.pop()
        count, intent = recording.script.pop()
        if count > 1:
            recording.script.append((count - 1, intent))
        while recording.changes and recording.changes[-1][0] > self.world.tick:
            recording.changes.pop()
        self.retune(preset)
        self.help_used = "rewind was used"
        return True
