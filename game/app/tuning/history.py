"""The steps of tuning that can be undone and redone."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from game.sim.preset import Preset
from game.sim.setting import Value

_MOST_UNDOS = 200


class Step(NamedTuple):
    """A moment to go back to. It holds whole values, so it outlasts a save or a reload."""

    name: str
    preset: Preset  # with the panel's edits, and nothing temporary
    overrides: Mapping[str, Value]
    switched_off: frozenset[str]
    keys: frozenset[str] = frozenset()  # Only these go back: an editor may have changed the rest.


class History:
    def __init__(self) -> None:
        self.undos: deque[Step] = deque(maxlen=_MOST_UNDOS)
        self.redos: deque[Step] = deque()

    def add(self, before: Step, now: Step) -> None:
        if now != before and now.name == before.name:
            dropped = before.overrides.keys() - now.overrides
            keys = frozenset({*before.preset.differences(now.preset), *dropped})
            self.undos.append(before._replace(keys=keys))
            self.redos.clear()

    def rename(self, old: str, new: str) -> None:
        for steps in (self.undos, self.redos):
            for index, step in enumerate(list(steps)):
                if step.name == old:
                    steps[index] = step._replace(name=new)
