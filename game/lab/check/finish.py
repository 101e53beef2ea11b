"""Whether a preset can finish a level, found a little at a time while the game goes on."""

import gc
from collections.abc import Iterator
from itertools import chain

from game.lab.check.search import Search
from game.sim.objects import Goal
from game.sim.units import TILE
from game.sim.world import World

_BUDGET = 200_000
_LARGEST = 60_000 * TILE**2  # On a larger map, the verdict would be too long in coming.


class FinishCheck:
    def __init__(self, start: World) -> None:
        level = start.level
        self.applies = (
            bool(level.all(Goal))
            and level.uses_chosen_preset
            and level.width * level.height <= _LARGEST
        )
        self.verdict: bool | None = None  # None while it is not known
        self.work = self._find_verdict(start)  # a generator; each step does a little searching

    def _find_verdict(self, start: World) -> Iterator[None]:
        search = Search(start)
        for _ in chain(search.to_goal(_BUDGET), search.forget()):
            # On a large map, a full garbage collection takes more than two frames.
            # Collecting the young generations after each step keeps Python from starting one.
            gc.collect(generation=1)
            yield
        self.verdict = search.found
