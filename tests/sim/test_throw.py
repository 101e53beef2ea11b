"""A throw is a new start: nothing from before it turns a press into a jump that undoes it."""

import pytest

from game.sim.intent import REST, Intent
from game.sim.tuning import Tuning
from game.sim.world import World
from tests.plays import FIELD, block, field

JUMP = Intent(jump=True)
either_side = pytest.mark.parametrize("side", [-1, 1])
thrown_or_not = pytest.mark.parametrize("is_thrown", [False, True])


def start(level):
    windows = dict.fromkeys(["coyote_time", "wall_coyote_time", "jump_buffer"], 0.2)
    return World.start(level, Tuning(air_jumps=0, **windows))


def moves(world, *intents):
    kinds = []
    for intent in intents:
        world.step(intent)
        kinds += [event.kind for event in world.player.events if "jump" in event.kind]
    return kinds


def step_until(world, intent, claim):
    for _ in range(120):
        world.step(intent)
        if claim(world.player):
            return
    raise AssertionError("it did not happen in two seconds")


@thrown_or_not
@either_side
def test_it_ends_coyote_time(side, is_thrown):
    world = start(field(block(968, -300, 64, 8), spawn=(1000.0, -300.0)))
    step_until(world, Intent(side), lambda player: player.y > -290)
    if is_thrown:
        world.player.throw(side * 300, -200)
    assert moves(world, REST, JUMP) == ([] if is_thrown else ["jump"])


@thrown_or_not
@either_side
@pytest.mark.parametrize("vy", [-200, 0, 200])
def test_it_ends_wall_coyote_time(side, vy, is_thrown):
    world = start(field(block(984 + side * 40, -900, 32, 900), spawn=(1000.0, -600.0)))
    step_until(world, Intent(side), lambda player: player.state.name == "wall_slide")
    on_wall = world.player.x
    step_until(world, Intent(-side), lambda player: abs(player.x - on_wall) > 12)
    if is_thrown:
        world.player.throw(-side * 300, vy)
    assert moves(world, REST, JUMP) == ([] if is_thrown else ["wall_jump"])


@thrown_or_not
def test_it_drops_a_press_that_waits_for_the_ground(is_thrown):
    world = start(field(spawn=(1000.0, -100.0)))
    step_until(world, REST, lambda player: player.y > -30)
    world.step(JUMP)
    if is_thrown:
        world.player.throw(None, 600)
    assert moves(world, *[JUMP] * 10) == ([] if is_thrown else ["jump"])


@thrown_or_not
def test_a_dash_after_it_does_not_take_back_the_jump_before_it(is_thrown):
    world = start(FIELD)
    assert moves(world, REST, JUMP) == ["jump"]
    if is_thrown:
        world.player.throw(None, -400)
    step_until(world, Intent(1, jump=True, dash=True), lambda player: player.vx > 100)
    is_dash_jump = world.player.vy < 0
    assert is_dash_jump != is_thrown
