"""Medals, and the times that win them."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from game.sim.par import medal_seconds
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


class MedalTimes(NamedTuple):
    ticks: dict[Medal, int]

    @classmethod
    def of(cls, stated: Mapping[str, float]) -> "MedalTimes":
        """From the seconds that a map states: see `Stage.times`."""
        seconds = medal_seconds(stated).items()
        return cls({Medal[name.upper()]: round(most * TICK_RATE) for name, most in seconds})

    def won(self, ticks: int) -> Medal | None:
        return max((medal for medal, most in self.ticks.items() if ticks <= most), default=None)

    def next_after(self, won: int | None) -> Medal | None:
        return min((medal for medal in self.ticks if medal > (won or 0)), default=None)
