"""Medals, and the times that win them."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from game.sim.units import TICK_RATE


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Award(NamedTuple):
    """A medal that was won. Of two, the better one compares as greater."""

    medal: Medal
    as_shipped: bool = True  # If not, it has a star.

    def __str__(self) -> str:
        return self.medal.name.lower() + ("" if self.as_shipped else "*")


# By how the profile writes them.
AWARDS = {str(each): each for medal in Medal for each in (Award(medal), Award(medal, False))}

# For a map that gives only a par: the time of a fast route, which nobody has to match.
_TIMES_PAR = {Medal.GOLD: 1.25, Medal.SILVER: 1.6, Medal.BRONZE: 2.2}
_SPARE_SECONDS = 0.5  # for short trials, where a share alone would be a few ticks


class MedalTimes(NamedTuple):
    ticks: dict[Medal, int]

    @classmethod
    def of(cls, stated: Mapping[str, float]) -> "MedalTimes":
        """From the seconds that a map states: see `Stage.times`."""
        par = stated.get("par")
        ticks = {}
        for medal, share in _TIMES_PAR.items():
            from_par = par and round((par * share + _SPARE_SECONDS) * 10) / 10
            seconds = stated.get(medal.name.lower(), from_par)
            if seconds:
                ticks[medal] = round(seconds * TICK_RATE)
        return cls(ticks)

    def won(self, ticks: int) -> Medal | None:
        return max((medal for medal, most in self.ticks.items() if ticks <= most), default=None)

    def next_after(self, won: int | None) -> Medal | None:
        return min((medal for medal in self.ticks if medal > (won or 0)), default=None)
