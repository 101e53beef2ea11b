"""The shipped levels and their routes.

Those in tests/routes were found by `hangtime check --route`. Those in tests/routes/par are the fast
ones that medal times are set from.
"""

from functools import cache
from itertools import chain
from pathlib import Path

from game.storage.places import retired_maps, shipped_levels
from game.tiled.stage import load_stage

COURSES = ["canyon", "ledges", "walls", "slopes", "lifts", "summit"]
ROUTES = Path(__file__).parent / "routes"


@cache
def stage(name):
    return load_stage(shipped_levels()[name])


def shipped(name):
    return stage(name).level


@cache
def as_it_was(name, fingerprint):
    """The stage that a record was set on, which is today's or a retired one."""
    for each in chain([stage(name)], map(load_stage, retired_maps(name))):
        if each.level.fingerprint == fingerprint:
            return each
    raise LookupError(f"{name} has lost its map {fingerprint}: run python -m tests.remake")
