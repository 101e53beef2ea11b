"""Help that the player is given: the jumps that forgiveness saved, and a lift's boost."""

import pytest
from pytest import approx

from game.sim.intent import each_tick
from game.sim.tuning import Tuning
from game.sim.world import World
from game.storage.script import parse_script
from tests.plays import FIELD, block, field, platform, play

LEDGE = field(block(400, -300, 100, 32), spawn=(480.0, -300.0))
DROP = field(spawn=(500.0, -100.0))
WINDOWS = {"coyote_time": 0.1, "jump_buffer": 0.1, "air_jumps": 0, "wall_moves": False}


def saves(level, script, **tuning):
    world = World.start(level, Tuning(**WINDOWS | tuning))
    for intent in each_tick(parse_script(script.replace(",", "\n"))):
        world.step(intent)
    return world.coyote_saves, world.buffer_saves


@pytest.mark.parametrize(("late", "count"), [(-1, 0), (0, 0), (1, 1), (6, 1), (7, 0)])
def test_a_coyote_save_is_a_jump_that_would_have_failed_without_it(late, count):
    def script(ticks):
        return f"{ticks} right, 1 right jump, 5"

    strict = WINDOWS | {"coyote_time": 0, "jump_buffer": 0}
    last = max(ticks for ticks in range(1, 30) if play(LEDGE, script(ticks), **strict).jumps)
    assert saves(LEDGE, script(last + late)) == (count, 0)


@pytest.mark.parametrize(("early", "count"), [(0, 0), (1, 1), (6, 1), (7, 0)])
def test_a_buffer_save_is_a_press_that_waited_for_the_ground(early, count):
    landing = play(DROP, "60").ticks("land")[0]
    assert saves(DROP, f"{landing - early}, 20 jump") == (0, count)


def test_plain_jumps_and_air_jumps_are_no_saves():
    assert saves(FIELD, "10 jump, 1, 10 jump, 90, 10 jump", air_jumps=1) == (0, 0)


def test_letting_go_cuts_the_jump_but_not_the_lifts_boost():
    lift = field(platform(470, -300, 64, (0, -400), 200), spawn=(500.0, -300.0))
    tap = "5, 2 jump, 1"
    assert play(lift, tap, jump_cut=0.4)[-1].vy == approx(
        play(FIELD, tap, jump_cut=0.4)[-1].vy - 200
    )
