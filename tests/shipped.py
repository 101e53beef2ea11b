"""The shipped levels and their routes.

Those in tests/routes were found by `hangtime check --route`. Those in tests/routes/par are the fast
ones that medal times are set from.
"""

from functools import cache
from pathlib import Path

from game.storage.places import shipped_levels
from game.tiled.stage import load_stage

COURSES = ["canyon", "ledges", "walls", "slopes", "lifts", "summit"]
ROUTES = Path(__file__).parent / "routes"


@cache
def stage(name):
    return load_stage(shipped_levels()[name])


def shipped(name):
    return stage(name).level
