"""What a player has earned: medals and gems."""

from enum import IntEnum
from typing import NamedTuple

from game.app.play.summary import Summary
from game.sim.units import TICK_RATE
from game.storage.profile import Profile
from game.storage.records import Finish
from game.tiled.stage import Stage


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


# Times a level's par. Par is the time of a route that a program found, so nobody has to match it.
_ALLOWED = {Medal.GOLD: 1.25, Medal.SILVER: 1.6, Medal.BRONZE: 2.2}
_SPARE_SECONDS = 0.5  # for short trials, where a share alone would be a few ticks


class MedalTimes(NamedTuple):
    ticks: dict[Medal, int]

    @classmethod
    def of(cls, stage: Stage | Summary, preset_name: str) -> "MedalTimes":
        par = stage.par(preset_name)
        if par is None:
            return cls({})
        tenths = {
            medal: round((par * share + _SPARE_SECONDS) * 10) for medal, share in _ALLOWED.items()
        }
        return cls({medal: count * TICK_RATE // 10 for medal, count in tenths.items()})

    def won(self, ticks: int) -> Medal | None:
        return max((medal for medal, most in self.ticks.items() if ticks <= most), default=None)

    def next_after(self, won: Medal | None) -> Medal | None:
        return min((medal for medal in self.ticks if medal > (won or 0)), default=None)


def totals(profile: Profile, names: list[str]) -> Finish:
    finishes = [Finish(0, 0), *filter(None, map(profile.finish, names))]
    return Finish(*map(sum, zip(*finishes, strict=True)))
