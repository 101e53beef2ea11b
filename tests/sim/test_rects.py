"""In another game, objects are made from pygame's Rects and from lists of points."""

import pytest
from pygame import FRect, Rect, Vector2

from game.sim import Box, Intent, Level, Tuning, World
from game.sim.errors import UserError
from game.sim.objects import KINDS, Link, Platform, Spring

FLOOR = Rect(0, 516, 800, 32)
WAY = [(0, 0), (300, 0)]


def make(name, box):
    kind = KINDS[name]
    return kind(box, path=WAY) if kind is Platform else kind(box)


def level_with(item):
    return Level(800, 600, [FLOOR], (150, 480), [item])


@pytest.mark.parametrize("rect", [Rect, FRect])
@pytest.mark.parametrize("name", list(KINDS))
def test_a_rect_is_the_same_as_its_box(name, rect):
    given = rect(100, 500, 100, 16)
    item = make(name, given)
    given.x += 50  # The object has its own copy.
    twin = make(name, Box(100, 500, 200, 516))
    assert item.box == twin.box
    assert level_with(item).fingerprint == level_with(twin).fingerprint


def test_a_spring_from_a_rect_throws():
    world = World.start(level_with(Spring(Rect(100, 500, 100, 16))), Tuning())
    assert "spring" in [event.kind for _ in range(30) for event in world.step(Intent())]


@pytest.mark.parametrize("path", [WAY, tuple(WAY), [Vector2(9, 9), Vector2(309, 9)], Link(WAY)])
def test_a_lift_carries_the_player_along_a_list_of_points(path):
    world = World.start(
        level_with(Platform(Rect(100, 500, 100, 16), path=path, speed=60)), Tuning()
    )
    places = []
    for _ in range(120):
        world.step(Intent())
        places.append((world.player.x, world.player.y))
    assert places[-1] == pytest.approx((places[-61][0] + 60, 500))


@pytest.mark.parametrize("box", [Box(100, 500, 100, 16), Box(300, 10, 32, 32)])
def test_a_box_in_a_rects_order_is_refused(box):
    message = "left, top, right and bottom.*pygame.Rect"
    for name in KINDS:
        with pytest.raises(UserError, match=message):
            make(name, box)
    with pytest.raises(UserError, match=message):
        Level(800, 600, [box], (150, 480))
