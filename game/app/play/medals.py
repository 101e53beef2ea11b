"""What a player has earned: medals and gems."""

from enum import IntEnum
from typing import NamedTuple

from game.app.play.summary import Summary
from game.sim.units import TICK_RATE
from game.storage.older_levels import PARS_OF_RELEASE_2
from game.storage.profile import Profile
from game.storage.records import Finish, RecordKey
from game.tiled.stage import Stage


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


# For a map that gives only a par: the time of a fast route, which nobody has to match.
_TIMES_PAR = {Medal.GOLD: 1.25, Medal.SILVER: 1.6, Medal.BRONZE: 2.2}
_SPARE_SECONDS = 0.5  # for short trials, where a share alone would be a few ticks


class MedalTimes(NamedTuple):
    ticks: dict[Medal, int]

    @classmethod
    def of(cls, stage: Stage | Summary, preset_name: str) -> "MedalTimes":
        stated = stage.times(preset_name)
        seconds = _from_par(stated["par"]) if "par" in stated else {}
        for medal in Medal:
            if medal.name.lower() in stated:
                seconds[medal] = stated[medal.name.lower()]
        return cls._in_ticks(seconds)

    @classmethod
    def of_release_2(cls, key: RecordKey, preset_name: str) -> "MedalTimes":
        """A medal that was won then is kept, though the level or its times have changed."""
        pars = PARS_OF_RELEASE_2.get(key.level, {})
        par = pars.get(preset_name, pars.get("gates"))
        return cls._in_ticks(_from_par(par) if par else {})

    @classmethod
    def _in_ticks(cls, seconds: dict[Medal, float]) -> "MedalTimes":
        return cls({medal: round(each * TICK_RATE) for medal, each in seconds.items()})

    def won(self, ticks: int) -> Medal | None:
        return max((medal for medal, most in self.ticks.items() if ticks <= most), default=None)

    def next_after(self, won: Medal | None) -> Medal | None:
        return min((medal for medal in self.ticks if medal > (won or 0)), default=None)


def _from_par(par: float) -> dict[Medal, float]:
    return {
        medal: round((par * share + _SPARE_SECONDS) * 10) / 10
        for medal, share in _TIMES_PAR.items()
    }


def totals(profile: Profile, names: list[str]) -> Finish:
    finishes = [Finish(0, 0), *filter(None, map(profile.finish, names))]
    return Finish(*map(sum, zip(*finishes, strict=True)))
