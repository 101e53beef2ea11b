"""Whether a preset can finish a level, found a little at a time while the game goes on."""

from collections.abc import Iterator

from game.lab.check.search import Search
from game.sim.objects import Goal
from game.sim.units import TILE
from game.sim.world import World

_BUDGET = 200_000
_LARGEST = 60_000 * TILE**2  # A larger map would stall a frame as the search sets out.


class FinishCheck:
    def __init__(self, start: World) -> None:
        level = start.level
        self.applies = (
            bool(level.all(Goal))
            and level.uses_chosen_preset
            and level.width * level.height <= _LARGEST
        )
        self.verdict: bool | None = None  # None while it is not known
        self._start = start
        self._running: tuple[Search, Iterator[None]] | None = None

    def work(self, ticks: int) -> bool:
        """Search for about `ticks`. True once, when the verdict comes."""
        if self.verdict is not None or not self.applies:
            return False
        if self._running is None:
            search = Search(self._start)
            self._running = search, search.to_goal(_BUDGET)
        search, tries = self._running
        until = search.ticks + ticks
        for _ in tries:
            if search.ticks >= until:
                return False
        self.verdict, self._running = search.found, None
        return True
