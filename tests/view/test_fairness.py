"""The shipped levels show a danger before it kills, and a sign for long enough to read it."""

import math
from collections import Counter

import pytest

from game.sim.built_in import SHIPPED
from game.sim.intent import Intent, each_tick
from game.sim.objects import Checkpoint, Sign
from game.sim.world import World
from game.storage.places import trials
from game.storage.script import load_script
from game.view.ui.signs import SignReader, reading_ticks
from tests.plays import PRESETS
from tests.shipped import COURSES, ROUTES, shipped
from tests.view.surprises import surprises

WINDING = ("walls", "slopes", "summit")  # Their way leads left too.


def route(name, preset):
    return each_tick(load_script(ROUTES / f"{name}-{preset}.txt"))


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", COURSES)
def test_what_kills_was_on_screen_for_half_a_second(name, preset):
    level = shipped(name)
    found = surprises(World.start(level, SHIPPED[preset]), route(name, preset))
    for fire in level.all(Checkpoint):
        for side in (1, -1) if name in WINDING else (1,):
            world = World.start(level, SHIPPED[preset])
            world.place(fire.box.feet)
            found |= surprises(world, [Intent(side)] * 400)
    assert sorted(found) == []


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", COURSES)
def test_every_sign_on_the_way_can_be_read_at_a_run(name, preset):
    world, reader, shown = World.start(shipped(name), SHIPPED[preset]), SignReader(), Counter()
    passed = set()
    for intent in [*route(name, preset), *[Intent()] * 200]:
        world.step(intent)
        reader.tick(world)
        shown[reader.showing] += 1
        feet = world.player.x, world.player.y
        passed |= {each for each in world.level.all(Sign) if math.dist(feet, each.box.feet) < 160}
    assert len(passed) >= len(world.level.all(Sign)) - 2  # A route may fly high over some.
    assert not {each.text for each in passed if shown[each] < reading_ticks(each)}


@pytest.mark.parametrize("name", [*COURSES, "tour", "scarves", *trials()])
def test_every_sign_shows_to_someone_who_stands_at_it(name):
    for sign in shipped(name).all(Sign):
        world, reader = World.start(shipped(name), SHIPPED["standard"]), SignReader()
        world.place(sign.box.feet)
        reader.tick(world)
        assert sign is reader.showing
