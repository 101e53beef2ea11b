"""Whether a preset can finish a level, found a little at a time while the game goes on."""

import gc
from collections.abc import Callable, Iterator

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
        self._pieces = self._find_verdict(start)

    def work(self, has_time: Callable[[], bool]) -> None:
        """Do one small piece of the work, and then more for as long as `has_time()`."""
        if self.applies:
            for _ in self._pieces:
                # On a large map, a full garbage collection takes more than two frames.
                # Python starts none while we collect the few new objects after each piece.
                gc.collect(generation=1)
                if not has_time():
                    return

    def _find_verdict(self, start: World) -> Iterator[None]:
        search = Search(start)
        yield from search.to_goal(_BUDGET)
        # The verdict comes last, since a caller who has it may give no more time.
        yield from search.forget()
        self.verdict = search.found
