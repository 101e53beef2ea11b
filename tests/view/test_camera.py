"""The view moves smoothly, keeps the hero in sight, and nothing on it trembles."""

import math
import re
from itertools import pairwise

import pygame
import pytest
from pytest import approx

from game.effects import Camera2D
from game.lab.consequence import consequence
from game.sim.built_in import SHIPPED
from game.sim.intent import each_tick
from game.sim.level import Level
from game.sim.objects import CameraHint, CameraRoom, Spring
from game.sim.preset import Preset
from game.sim.shapes import Box
from game.sim.units import HALF_WIDTH, HEIGHT, TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.storage.script import load_script, parse_script
from game.view.interpolation import TickPair
from tests.plays import block, platform
from tests.shipped import ROUTES, shipped

# In px a tick, each tick. The speed of a long fall, 18, then takes a fifth of a second to gain or
# lose, which the eye reads as easing. In a tenth of a second it reads as a bump.
SMOOTH = 1.5 + 1e-6
# To keep its headroom, the view may set off upward more briskly, as the hero just did.
BRISK = 3
HEADROOM = 3 * 32
EVERY_ROUTE = sorted(path.relative_to(ROUTES).as_posix() for path in ROUTES.rglob("*.txt"))


def film(world, script):
    """The camera, and the player before and after, on each tick."""
    tuning = world.preset.camera
    regions = world.level.all(CameraHint), world.level.all(CameraRoom)
    camera = Camera2D(world.level, world.player, tuning, (VIEW_WIDTH, VIEW_HEIGHT), *regions)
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
            across, down = (c - 2 * b + a for a, b, c in zip(*places[-3:], strict=True))
            assert abs(across) <= SMOOTH, now.tick
            assert -(BRISK if now.y < before.y else SMOOTH) <= down <= SMOOTH, now.tick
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


def headroom_on_rises(ticks):
    """Near the top of the map or of a room, the view brakes instead."""
    for camera, (before, now) in ticks:
        if now.y < before.y and not before.is_dead and now.y > 400:
            yield now.y - HEIGHT - camera.y


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("throw", [192, 320, 640])
@pytest.mark.parametrize("drop", [20, 300, 900])
def test_a_spring_never_throws_the_hero_into_the_unseen(name, throw, drop):
    spring = Spring(Box(1984, 1984, 2016, 2000), throw=throw)
    level = Level(9000, 2600, [block(0, 2000, 9000, 32)], (2000, 2000 - drop), [spring])
    ticks = film(World.start(level, SHIPPED[name]), parse_script("160"))
    assert min(headroom_on_rises(ticks)) >= HEADROOM


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("level", ["ledges", "walls", "lifts", "summit"])
def test_three_tiles_show_above_the_head_on_every_climb(level, name):
    script = load_script(ROUTES / "par" / f"{level}-{name}.txt")
    ticks = film(World.start(shipped(level), SHIPPED[name]), script)
    assert min(headroom_on_rises(ticks)) >= HEADROOM


def views(ticks):
    return [(camera.x, camera.y) for camera, _ in ticks]


def test_the_view_stays_inside_a_room_and_centres_a_small_one():
    large = CameraRoom(Box(1800, 1400, 3000, 2010))
    seen = views(in_hall("20 left, 170 right, 40 jump, 60 down", things=[large]))
    assert (min(seen)[0], max(seen)[0]) == approx((1800, 3000 - VIEW_WIDTH))
    assert max(y for _, y in seen) == approx(2010 - VIEW_HEIGHT)
    small = CameraRoom(Box(1900, 1800, 2300, 2000))
    assert set(views(in_hall("30 right jump", things=[large, small]))) == {(1620, 1630)}


def test_a_room_at_the_edge_of_the_map_shows_no_outside():
    room = CameraRoom(Box(0, 1800, 300, 2000))
    assert views(in_hall("1", spawn=(100.0, 2000.0), things=[room])) == [(0, 1630)]


@pytest.mark.parametrize("width", [700, 960])
def test_the_view_glides_from_one_room_to_the_next(width):
    rooms = [CameraRoom(Box(x, 1500, x + width, 2040)) for x in (2100 - width, 2100)]
    lefts = []
    for camera, (_, now) in in_hall("90 right", things=rooms):
        lefts.append(camera.x)
        assert -HALF_WIDTH <= now.x - camera.x <= VIEW_WIDTH + HALF_WIDTH
    assert (lefts[0], lefts[-1]) == approx([room.box.centre[0] - 480 for room in rooms], abs=4)
    steps = [b - a for a, b in pairwise(lefts)]
    # Where the hero is at the very edge, the view sets off at its speed, so as not to lose it.
    assert max(abs(b - a) for a, b in pairwise(steps)) <= (SMOOTH if width < 960 else 5.4)


def test_the_view_glides_into_limits_of_any_rectangle():
    seen = []
    for camera, _ in in_hall("200", spawn=(100.0, 2000.0)):
        camera.limits = pygame.Rect(-700, 1900, 960, 540)
        seen.append((camera.x, camera.y))
    assert seen[-1] == approx((-700, 1900), abs=0.01)
    assert max(math.dist(*pair) for pair in pairwise(seen)) < 40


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
