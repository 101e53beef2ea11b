"""The routes in tests/routes were found by `hangtime check --route`."""

from functools import cache
from pathlib import Path

import pytest

from game.sim.objects import Checkpoint
from game.sim.tuning import Tuning
from game.sim.world import World
from game.storage.places import shipped_levels
from game.storage.script import load_script
from game.storage.trace import trace
from game.tiled.stage import load_stage
from tests.plays import PRESETS

COURSES = ["canyon", "ledges", "walls", "slopes", "lifts", "summit"]
ROUTES = Path(__file__).parent / "routes"


@cache
def shipped(name):
    return load_stage(shipped_levels()[name]).level


@pytest.mark.parametrize("low", [False, True], ids=["full", "90% jump"])
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", COURSES)
def test_every_preset_finishes_every_level(name, preset, low):
    height = round(Tuning(**PRESETS[preset]).jump_height * (0.9 if low else 1), 3)
    world = World.start(shipped(name), Tuning(**PRESETS[preset] | {"jump_height": height}))
    *_, last = trace(world, load_script(ROUTES / f"{name}-{preset}{'-low' * low}.txt"))
    assert "goal" in last["events"]
    assert world.deaths == 0


@pytest.mark.parametrize("name", [*COURSES, "playground"])
def test_every_checkpoint_is_a_safe_place_to_wait(name):
    level = shipped(name)
    for place in [level.spawn, *(each.box.feet for each in level.all(Checkpoint))]:
        world = World.start(level, Tuning())
        world.place(level.solids.free_place(*place, 32))
        rows = list(trace(world, [(400, world.player.held)]))
        assert not {"hit", "die"} & {event for row in rows for event in row["events"]}
        assert rows[-1]["on_ground"]
