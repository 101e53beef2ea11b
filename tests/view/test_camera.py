"""The view moves smoothly, keeps the hero in sight, and nothing on it trembles."""

import re
from itertools import pairwise

import pytest
from pytest import approx

from game.effects import Camera2D
from game.lab.consequence import consequence
from game.sim.built_in import SHIPPED
from game.sim.intent import each_tick
from game.sim.level import Level
from game.sim.objects import CameraHint
from game.sim.preset import Preset
from game.sim.units import HALF_WIDTH, HEIGHT, TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.storage.script import load_script, parse_script
from game.view.interpolation import TickPair
from tests.plays import block, platform
from tests.shipped import ROUTES, shipped

# In px a tick, each tick. The speed of a long fall, 18, then takes a fifth of a second to gain or
# lose, which the eye reads as easing. In a tenth of a second it reads as a bump.
SMOOTH = 1.5 + 1e-6
EVERY_ROUTE = sorted(path.relative_to(ROUTES).as_posix() for path in ROUTES.rglob("*.txt"))


def film(world, script):
    """The camera, and the player before and after, on each tick."""
    tuning = world.preset.camera
    hints = world.level.all(CameraHint)
    camera = Camera2D(world.level, world.player, tuning, (VIEW_WIDTH, VIEW_HEIGHT), hints)
    for intent in each_tick(script):
        before = world.player.copy()
        world.step(intent)
        camera.follow(world.player, tuning)
        yield camera, TickPair(before, world.player)


def in_hall(script, changes=None, spawn=(2000.3, 2000.0), things=(), size=(9000, 2600)):
    level = Level(*size, [block(0, 2000, 9000, 32)], spawn, list(things))
    world = World.start(level, Preset().changed(changes or {}))
    return film(world, parse_script(script.replace(",", "\n")))


def assert_smooth_and_in_view(ticks, level_height):
    places = []
    for camera, (before, now) in ticks:
        if before.is_dead and not now.is_dead:
            places = []  # a cut
        places.append((camera.x, camera.y))
        if len(places) >= 3:
            for first, second, third in zip(*places[-3:], strict=True):
                assert abs((third - second) - (second - first)) <= SMOOTH, now.tick
        assert HALF_WIDTH <= round(now.x - camera.x) <= VIEW_WIDTH - HALF_WIDTH
        if HEIGHT <= now.y <= level_height:
            assert HEIGHT <= round(now.y - camera.y) <= VIEW_HEIGHT


@pytest.mark.slow
@pytest.mark.parametrize("route", EVERY_ROUTE)
def test_the_view_is_smooth_on_every_shipped_route(route):
    path = ROUTES / route
    name, _, preset = path.stem.removesuffix("-low").rpartition("-")
    if preset not in SHIPPED:
        name = path.stem
        preset = "standard"
    world = World.start(shipped(name), SHIPPED[preset])
    assert_smooth_and_in_view(film(world, load_script(path)), world.level.height)


@pytest.mark.parametrize("rate", [0.1, 2, 5, 10])
@pytest.mark.parametrize("height", [2032, 2600], ids=["at the edge", "in the middle"])
@pytest.mark.parametrize("drop", [192, 1500])
def test_neither_a_margin_nor_the_edge_of_the_map_jerks_the_view(rate, height, drop):
    changes = {"camera.follow_rate": rate, "camera.settle_rate": rate, "air_jumps": 1}
    script = "130, 20 jump, 1, 30 jump, 200 left, 20 right, 9 right dash, 200 right, 1 retry, 60"
    ticks = in_hall(script, changes, spawn=(900.0, 2000.0 - drop), size=(9000, height))
    assert_smooth_and_in_view(ticks, height)


def test_a_rate_of_0_locks_the_view_on():
    changes = {f"camera.{name}": 0 for name in vars(Preset().camera)}
    for camera, pair in in_hall("30 right jump, 9 left dash, 40", changes):
        assert (pair.now.x - camera.x, pair.now.y - camera.y) == approx((480, 320))


@pytest.mark.parametrize("rate", [2, 8, 25, 60])
def test_the_panel_tells_how_far_behind_the_view_follows(rate):
    changes = {"camera.follow_rate": rate}
    *_, (camera, pair) = in_hall("400 right", changes)
    seconds = (camera.aim[0] - camera.x - VIEW_WIDTH / 2) / pair.now.vx
    words = consequence("camera.follow_rate", Preset().changed(changes))
    assert float(re.search(r"(\S+) s behind", words)[1]) == approx(seconds, abs=0.006)


def frames(ticks, hertz):
    """On each frame: the pixels of the hero on the screen and of the view, and their speeds."""
    frame = 0
    last = None
    for tick, (camera, pair) in enumerate(ticks):
        now = pair.now.x, pair.now.y, camera.x, camera.y
        while frame * TICK_RATE / hertz < tick + 1:
            alpha = frame * TICK_RATE / hertz - tick
            frame += 1
            feet = pair.feet(alpha)
            left, top = camera.corner(alpha, (feet, feet))
            if last:
                x, y, view_x, view_y = (b - a for a, b in zip(last, now, strict=True))
                yield (
                    (feet[0] - left, feet[1] - top, left, top),
                    (x - view_x, y - view_y, view_x, view_y),
                )
        last = now


@pytest.mark.parametrize("hertz", [60, 75, 144, 240])
@pytest.mark.parametrize("to", [(300, -200), (-250, -330), (400, 90), (0, -300)])
@pytest.mark.parametrize("script", ["600", "60, 50 right, 90, 40 left jump, 200"])
@pytest.mark.slow
def test_neither_the_hero_nor_the_level_steps_back_a_pixel(hertz, to, script):
    lift = platform(1700, 1800, 640, to, 77.7)
    seen = frames(in_hall(script, spawn=(2000.3, 1800.0), things=[lift]), hertz)
    for (before, speeds_before), (after, speeds) in pairwise(seen):
        for index in range(4):
            step = after[index] - before[index]
            if step:
                assert max(step * speeds[index], step * speeds_before[index]) > 0, index
