"""The shipped levels and their routes.

Those in tests/routes were found by `hangtime check --route`. Those in tests/routes/par are the fast
ones that medal times are set from.
"""

from functools import cache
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
    """The level that a record was set on, which is today's or a retired one."""
    if shipped(name).fingerprint == fingerprint:
        return shipped(name)
    for path in retired_maps(name):
        level = load_stage(path).level
        if level.fingerprint == fingerprint:
            return level
    raise LookupError(f"{name} has lost its map {fingerprint}: run python -m tests.remake")
