"""The modelled player makes the errors that it says, and no fewer."""

from statistics import mean, pstdev

import pytest
from pytest import approx

from game.sim import Tuning, World
from game.sim.intent import each_tick
from game.sim.objects import Checkpoint, Goal
from game.sim.shapes import Kind
from tests.hands.player import FLAWLESS, NEWCOMER, PRACTISED, play
from tests.hands.way import parse_way
from tests.plays import block, box, field

START = 100.0


def tries(way, hands, *parts, count=200, lives=1):
    level = field(Goal(box(900, -400, 32, 400)), *parts, spawn=(START, 0.0))
    world = World.start(level, Tuning())
    way = parse_way(way.replace(";", "\n"))
    return world, [play(world, way, hands, seed, lives) for seed in range(count)]


def jump_ticks(one):
    return [tick for tick, intent in enumerate(each_tick(one.script)) if intent.jump]


@pytest.mark.parametrize("hands", [PRACTISED, NEWCOMER])
@pytest.mark.slow
def test_a_press_and_a_release_each_miss_by_the_stated_error(hands):
    _, played = tries("now: right; x>400: jump 20", hands)
    starts = [next(t for t, i in enumerate(each_tick(each.script)) if i.x) for each in played]
    presses = [jump_ticks(each)[0] - start for each, start in zip(played, starts, strict=True)]
    [flawless] = tries("now: right; x>400: jump 20", FLAWLESS, count=1)[1]
    assert mean(presses) == approx(jump_ticks(flawless)[0], abs=0.6)
    assert pstdev(presses) == approx(hands.error, rel=0.15)
    assert pstdev(len(jump_ticks(each)) for each in played) == approx(hands.error, rel=0.15)


def test_a_tap_lasts_four_to_eight_ticks():
    _, played = tries("now: right; x>400: tap", NEWCOMER, count=60)
    assert {len(jump_ticks(each)) for each in played} == {4, 5, 6, 7, 8}


def test_steering_waits_to_see_the_jump_and_then_comes_down_near_its_mark():
    world, [one] = tries("now: right; x>300: jump; now: to 420,0", FLAWLESS, count=1)
    intents = list(each_tick(one.script))
    assert all(each.x == 1 for each in intents[: jump_ticks(one)[0] + 12])
    for intent in intents:
        if any(event.kind == "land" for event in world.step(intent)):
            break
    assert world.player.x == approx(420, abs=8)


def test_a_try_is_a_real_route_that_goes_on_from_the_campfire():
    parts = Checkpoint(box(300, -99, 32, 99)), block(500, -8, 165, 8, Kind.DEADLY)
    way = "now: right; campfire 316,0; now: right look; x>474: jump"
    world, played = tries(way, NEWCOMER, *parts, count=20, lives=20)
    worst = max(played, key=lambda each: each.deaths)
    for intent in each_tick(worst.script):
        world.step(intent)
    assert (world.finished, world.clock, world.deaths > 0) == (True, worst.ticks, True)
