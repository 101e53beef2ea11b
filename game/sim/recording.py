"""All that it takes to play an attempt again: where it began, its tuning and its input."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from .choice import Choice
from .intent import Intent, Script, each_tick
from .level import Level
from .shapes import Point
from .world import World


@dataclass
class Recording:
    choice: Choice
    script: Script = field(default_factory=list)
    changes: list[tuple[int, Choice]] = field(default_factory=list)  # each made after its tick
    start: Point | None = None  # if not the spawn
    start_gate: int | None = None  # which of the level's gates is in force at `start`

    def begin(self, level: Level) -> World:
        world = World.start(level, self.choice)
        if self.start:
            world.place(self.start)
        for index, gate in enumerate(level.numbered_gates(self.choice.preset.tuning)):
            if index == self.start_gate:
                world.enter_gate(gate, gate.setting)
        return world

    def steps(self) -> Iterator[tuple[Choice, Intent]]:
        """For each tick, the choice of preset and the input."""
        choice = self.choice
        changes = deque(self.changes)
        for tick, intent in enumerate(each_tick(self.script)):
            while changes and changes[0][0] <= tick:
                choice = changes.popleft()[1]
            yield choice, intent

    def play(self, level: Level) -> World:
        world = self.begin(level)
        for choice, intent in self.steps():
            if choice is not world.choice:
                world.choose(choice)
            world.step(intent)
            if world.finished:
                break
        return world
