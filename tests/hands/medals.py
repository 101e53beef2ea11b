"""Medal times, from how the modelled players do.

Bronze  a newcomer's finish, the safe way
Silver  a practised player's clean run, the safe way
Gold    faster than any run the safe way, so it needs the bold one
"""

import math
from typing import NamedTuple

from game.sim.built_in import SHIPPED
from game.sim.units import TICK_RATE
from game.sim.world import World
from game.storage.places import trials
from tests.hands.player import FLAWLESS, NEWCOMER, PRACTISED, Try, play
from tests.hands.way import load_way
from tests.shipped import COURSES, shipped

_LIVES = 40  # in a level with campfires
# The model knows the way already, and a person does not.
_ROOM_FOR_BRONZE = 1.5
_ROOM_FOR_SILVER = 1.05
# A way that the search found gains a tick here and there, by hops that no person would think of.
_ROOM_OVER_A_FOUND_PAR = 1.03


class Course(NamedTuple):
    """A level, and the preset for it unless its gates decide that."""

    level: str
    preset: str = ""

    @property
    def name(self):
        return f"{self.level}-{self.preset}" if self.preset else self.level

    def tries(self, style, hands, count=1, first_seed=0) -> list[Try]:
        """`style` is "safe" or "bold"."""
        world = World.start(shipped(self.level), SHIPPED[self.preset or "standard"])
        way = load_way(f"{self.name}-{style}")
        lives = 1 if self.level in trials() else _LIVES
        seeds = range(first_seed, first_seed + count)
        return [play(world, way, hands, seed, lives) for seed in seeds]

    @property
    def enough(self):
        return 200 if self.level in trials() else 30


def seconds(tries, clean=False):
    """The times of those that finished, the fastest first."""
    finished = [each for each in tries if each.finished and not (clean and each.deaths)]
    return sorted(each.ticks / TICK_RATE for each in finished)


def within(times, share):
    """The time that this share of them reach."""
    return times[min(int(share * len(times)), len(times) - 1)]


def medal_times(course):
    count = course.enough
    newcomer = seconds(course.tries("safe", NEWCOMER, count))
    practised = course.tries("safe", PRACTISED, count) + course.tries("safe", FLAWLESS)
    safe = seconds(practised, clean=True)
    bold = seconds(course.tries("bold", PRACTISED, count))
    [par] = seconds(course.tries("bold", FLAWLESS), clean=True)

    tightest = par * _ROOM_OVER_A_FOUND_PAR if course.level in COURSES else 0
    gold = min(max(within(bold, 0.6), tightest), safe[0] - 0.1)
    gold = max(math.floor(gold * 10), math.ceil(par * 10)) / 10  # Par itself must win it.
    silver = within(safe, 0.95) * _ROOM_FOR_SILVER
    bronze = max(within(newcomer, 0.95), silver) * _ROOM_FOR_BRONZE
    return {
        "par": round(par, 2),
        "gold": gold,
        "silver": math.ceil(silver * 10) / 10,
        "bronze": float(math.ceil(bronze)),
    }
