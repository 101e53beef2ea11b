"""The shipped levels show a danger before it kills, and a sign for long enough to read it."""

import math
from collections import Counter, deque
from functools import cache
from itertools import combinations

import pytest

from game.effects import Camera2D
from game.sim.built_in import SHIPPED
from game.sim.intent import Intent, each_tick
from game.sim.objects import CameraHint, CameraRoom, Checkpoint, Sign
from game.sim.shapes import Box, Kind
from game.sim.units import HEIGHT, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.storage.places import trials
from game.storage.script import load_script
from game.view.ui.signs import SignReader, reading_ticks
from tests.plays import PRESETS
from tests.shipped import COURSES, ROUTES, shipped

WARNING, MEMORY = 30, 120  # ticks: half a second on screen, within the last two
WINDING = ("walls", "slopes", "summit")  # Their way leads left too.
NEAR = 32  # px; a route passes this close to what would have killed a clumsier player


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


@cache
def beds(level):
    """Each spike, with its unbroken bed. To see a part of one is a warning of it all."""
    spikes = [each.box for each in level.shapes if each.kind is Kind.DEADLY]
    bed_of = {each: each for each in spikes}
    for one, other in [*(pairs := list(combinations(sorted(spikes), 2))), *reversed(pairs)]:
        if math.dist(one[:2], other[:2]) < 50:
            lefts, tops, rights, bottoms = zip(bed_of[one], bed_of[other], strict=True)
            bed_of[one] = bed_of[other] = Box(min(lefts), min(tops), max(rights), max(bottoms))
    return bed_of


def surprises(world, intents):
    """Deadly shapes that came near after less than the warning on screen."""
    regions = world.level.all(CameraHint), world.level.all(CameraRoom)
    view = VIEW_WIDTH, VIEW_HEIGHT
    camera = Camera2D(world.level, world.player, world.preset.camera, view, *regions)
    views, found = deque(maxlen=MEMORY), set()
    for intent in intents:
        world.step(intent)
        player = world.player
        camera.follow(player, world.preset.camera)
        views.append(Box(camera.x, camera.y, camera.x + VIEW_WIDTH, camera.y + VIEW_HEIGHT))
        reach = Box(player.x - NEAR, player.y - HEIGHT - 16, player.x + NEAR, player.y + NEAR)
        for shape, bed in beds(world.level).items():
            shown = (overlap(bed, view) for view in views)
            if overlap(shape, reach) and sum(shown) < min(WARNING, len(views)):
                found.add((round(shape.left), round(shape.top)))
        if player.is_dead or world.finished:
            break
    return found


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
