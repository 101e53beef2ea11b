"""All that it takes to play an attempt again: where it began, its tuning and its input."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.sim.intent import Intent, Script, each_tick
from game.sim.level import Level
from game.sim.preset import Preset
from game.sim.shapes import Point
from game.sim.world import World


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

    def steps(self) -> Iterator[Intent | Preset]:
        """The intent of each tick, and each change of preset, in the order they came."""
        changes = deque(self.changes)
        for tick, intent in enumerate(each_tick(self.script)):
            while changes and changes[0][0] <= tick:
                yield changes.popleft()[1]
            yield intent

    def play(self, level: Level) -> World:
        world = self.begin(level)
        for step in self.steps():
            if isinstance(step, Preset):
                world.player.retune(step.tuning)
            else:
                world.step(step)
            if world.finished:
                break
        return world
