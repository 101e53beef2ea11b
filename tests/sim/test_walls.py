import pytest
from pytest import approx

from tests.plays import block, field, play


def beside_wall(gap=0.0, *more):
    return field(block(510 + gap, -2000, 32, 2000), *more, spawn=(500.0, -1000.0))


WALL = beside_wall()


def test_a_slide_needs_a_push_and_only_lowers_the_cap():
    sliding, falling = play(WALL, "30 right"), play(WALL, "30")
    assert (sliding[-1].state, sliding[-1].vy) == ("wall_slide", 140)
    assert (falling[-1].state, falling[-1].vy) == ("fall", 900)
    assert sliding[2].vy == falling[2].vy


def test_a_wall_jump_leaves_along_the_normal_at_its_height():
    trace = play(WALL, "5, 30 jump")
    assert trace.jumps == [(6, "wall_jump")]
    assert trace[6].vx == -420
    assert trace[5].y - min(row.y for row in trace) == approx(84, rel=0.005)


@pytest.mark.parametrize(("gap", "kind"), [(6, "wall_jump"), (6.1, "air_jump")])
def test_wall_reach(gap, kind):
    assert play(beside_wall(gap), "5, 1 jump").jumps == [(6, kind)]


def test_the_lock_holds_off_steering_to_the_tick():
    trace = play(WALL, "5 right, 12 right jump")
    assert [row.tick for row in trace if row.vx == -420] == list(range(6, 13))


def test_wall_coyote_time_lasts_to_the_tick():
    for late in range(1, 10):
        trace = play(WALL, f"5 right, {late} left, 1 left jump", wall_reach=0)
        assert trace.jumps == [(6 + late, "wall_jump" if late <= 6 else "air_jump")]


def test_the_wall_just_left_is_ignored_to_the_tick():
    tuning = {"wall_jump_speed": 0, "air_jumps": 0, "jump_buffer": 0}
    assert len(play(WALL, "1 jump, 11, 1 jump", **tuning).jumps) == 1
    assert len(play(WALL, "1 jump, 12, 1 jump", **tuning).jumps) == 2


def test_the_opposite_wall_works_at_once():
    shaft = beside_wall(0, block(440, -2000, 32, 2000))
    assert play(shaft, "2 jump, 1, 1 jump").jumps == [(1, "wall_jump"), (4, "wall_jump")]


def test_a_wall_jump_refills_the_air_jump():
    trace = play(beside_wall(20), "1 jump, 12 right, 5 jump, 1, 1 jump")
    assert [kind for _, kind in trace.jumps] == ["air_jump", "wall_jump", "air_jump"]


def test_on_the_ground_beside_a_wall_a_jump_goes_straight_up():
    assert play("P#\n##", "10 right, 1 right jump").jumps == [(11, "jump")]


@pytest.mark.parametrize(
    ("where", "tuning"), [(WALL, {"wall_moves": False}), (field(spawn=(99_990.0, -999.0)), {})]
)
def test_no_wall_moves_when_off_or_at_the_maps_edge(where, tuning):
    trace = play(where, "20 right, 1 right jump", **tuning)
    assert trace[20].state == "fall"
    assert trace[20].x == trace[0].x
    assert trace.jumps == [(21, "air_jump")]
