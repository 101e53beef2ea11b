"""What a player has earned: medals, gems, and the trials that gems open."""

from enum import IntEnum
from typing import NamedTuple

from game.sim.units import TICK_RATE
from game.storage import places
from game.storage.profile import Profile
from game.storage.records import Finish
from game.tiled.properties import as_number
from game.tiled.stage import Stage

_FREE_TRIALS = 4
_GEMS_A_TRIAL = 3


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
    def of(cls, stage: Stage, preset_name: str) -> "MedalTimes":
        """From the map's property `par`, or `par_PRESET` where presets differ."""
        own = stage.map.properties
        par = as_number(own.get(f"par_{preset_name}", own.get("par")))
        if not isinstance(par, float) or not 0 < par < 1e6:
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


def gems_short_of(trial: str, profile: Profile) -> int:
    """How many more gems open it. 0 if it is open."""
    if profile.options.all_trials_open or profile.has_finished(trial):
        return 0
    needed = (places.trials().index(trial) + 1 - _FREE_TRIALS) * _GEMS_A_TRIAL
    return max(needed - totals(profile, list(places.shipped_levels())).gems, 0)
