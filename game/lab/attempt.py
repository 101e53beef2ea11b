"""An attempt at a level that records itself and can be wound back."""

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
    """Set `preset` to retune it. That applies only from the next tick on."""

    def __init__(self, level: Level, preset: Preset, start: Point | None = None) -> None:
        self.preset = preset
        self.recording = Recording(preset, start=start)
        self.world = self.recording.begin(level)
        self.history: deque[World] = deque(maxlen=REWIND_TICKS)
        self.final: World | None = None  # as it was on reaching the goal
        self.rewound = self.slowed = False

    @property
    def untouched(self) -> bool:
        at_rest = all(intent == REST for _, intent in self.recording.script)
        return at_rest and not self.recording.start

    def step(self, intent: Intent) -> list[Event]:
        self.history.append(self.world.copy())
        if not self.world.finished:
            self._take_up_preset()
            extend(self.recording.script, intent)
        events = self.world.step(intent)
        if self.world.finished and not self.final:
            self.final = self.world.copy()
        return events

    def _take_up_preset(self) -> None:
        changes = self.recording.changes
        last = changes[-1][1] if changes else self.recording.preset
        if self.preset is not last and self.preset != last:
            self.world.player.retune(self.preset.tuning)
            changes.append((self.world.tick, self.preset))

    def rewind(self) -> bool:
        """Go back one tick. The recording forgets it too."""
        if not self.history or self.world.finished:
            return False
        self.world, recording = self.history.pop(), self.recording
        count, intent = recording.script.pop()
        if count > 1:
            recording.script.append((count - 1, intent))
        if recording.changes and recording.changes[-1][0] == self.world.tick:
            recording.changes.pop()
        self.rewound = True
        return True

    def played_again(self, level: Level) -> "Attempt":
        """The same attempt on another copy of its level."""
        twin = Attempt(level, self.recording.preset, self.recording.start)
        for preset, intent in self.recording.steps():
            twin.preset = preset
            twin.step(intent)
        twin.preset, twin.rewound, twin.slowed = self.preset, self.rewound, self.slowed
        return twin
