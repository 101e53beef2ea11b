"""All that it takes to play an attempt again: where it began, its tuning and its input."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from .intent import Intent, Script, each_tick
from .level import Level
from .preset import Preset
from .shapes import Point
from .world import World


@dataclass
class Recording:
    preset: Preset
    script: Script = field(default_factory=list)
    changes: list[tuple[int, Preset]] = field(default_factory=list)  # each made after its tick
    start: Point | None = None  # if not the spawn

    def begin(self, level: Level) -> World:
        world = World.start(level, self.preset.tuning)
        if self.start:
            world.place(self.start)
        return world

    def steps(self) -> Iterator[tuple[Preset, Intent]]:
        """For each tick, the preset in force and the input."""
        preset, changes = self.preset, deque(self.changes)
        for tick, intent in enumerate(each_tick(self.script)):
            while changes and changes[0][0] <= tick:
                preset = changes.popleft()[1]
            yield preset, intent

    def play(self, level: Level) -> World:
        world = self.begin(level)
        for preset, intent in self.steps():
            if preset.tuning is not world.player.tuning:
                world.player.retune(preset.tuning)
            world.step(intent)
            if world.finished:
                break
        return world
