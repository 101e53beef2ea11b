"""An attempt at a level that records itself and can be wound back."""

from collections import deque

from game.sim.choice import Choice
from game.sim.events import Event
from game.sim.intent import REST, Intent, extend
from game.sim.level import Level
from game.sim.player.states import Cheer
from game.sim.preset import Preset
from game.sim.recording import Recording
from game.sim.shapes import Point
from game.sim.units import TICK_RATE
from game.sim.world import World

REWIND_TICKS = 10 * TICK_RATE
_CELEBRATION_TICKS = 4 * TICK_RATE


class Attempt:
    """Set `choice` to retune it. That applies only from the next tick on."""

    def __init__(
        self,
        level: Level,
        choice: Choice | Preset,
        start: Point | None = None,
        start_gate: int | None = None,
    ) -> None:
        self.choice = Choice.of(choice)
        self.recording = Recording(self.choice, start=start, start_gate=start_gate)
        self.world = self.recording.begin(level)
        self.history: deque[World] = deque(maxlen=REWIND_TICKS)
        self.final: World | None = None  # as it was on reaching the goal
        self.rewound = False
        self.slowed = False
        self.skipped = False  # A skip is not in the recording.
        self.retuned = False  # Some tick was played with other movement than the first.

    @property
    def untouched(self) -> bool:
        at_rest = all(intent == REST for _, intent in self.recording.script)
        return at_rest and not self.recording.start

    @property
    def next_world(self) -> World:
        """The world with the choice that its next tick will use."""
        if self.choice is self.world.choice or self.world.finished:
            return self.world
        world = self.world.copy()
        world.choose(self.choice)
        return world

    @property
    def preset(self) -> Preset:
        return self.next_world.preset

    def step(self, intent: Intent) -> list[Event]:
        self.history.append(self.world.copy())
        if not self.world.finished:
            self._apply_choice()
            extend(self.recording.script, intent)
        events = self.world.step(intent)
        if self.world.finished and not self.final:
            self.final = self.world.copy()
            if _would_die(self.world):
                self.world.player.change_state(Cheer())
        return events

    def _apply_choice(self) -> None:
        changes = self.recording.changes
        last = changes[-1][1] if changes else self.recording.choice
        if self.choice is self.world.choice:
            return
        if self.choice == last:
            self.world.choice = self.choice
        else:
            self.retuned |= not self.world.level.moves_alike(self.choice, self.recording.choice)
            self.world.choose(self.choice)
            changes.append((self.world.tick, self.choice))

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

    def replayed_on(self, level: Level) -> "Attempt":
        """The same attempt in another copy of the level, which has the same fingerprint."""
        recording = self.recording
        twin = Attempt(level, recording.choice, recording.start, recording.start_gate)
        for choice, intent in recording.steps():
            twin.choice = choice
            twin.step(intent)
        twin.choice = self.choice
        twin.rewound = self.rewound
        twin.slowed = self.slowed
        return twin


def _would_die(finished: World) -> bool:
    """Whether the player, left alone after the goal, would fall into a pit or be crushed."""
    world = finished.copy()
    for _ in range(_CELEBRATION_TICKS):
        world.step(REST)
    return world.deaths > finished.deaths
