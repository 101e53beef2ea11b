import math
from itertools import pairwise

import pytest
from pytest import approx

from game.sim.polygons import cut_polygon
from game.sim.shapes import Kind
from tests.plays import block, field, level, play

FAST = {"max_speed": 6000, "accel": 100_000}
HILLS = r"""
.            /\
         /#####\      abcd
P    ab#########\ /\ab####cd/\/\                                        .
#########################################################################
"""


def ramp(degrees):
    top = -200 * math.tan(math.radians(degrees))
    return cut_polygon([(520, 0), (720, top), (720, 0)])


def test_nothing_tunnels_at_the_highest_speed():
    trace = play("P" + " " * 20 + "|   \n" + "#" * 25, "60 right", **FAST)
    assert trace[-1].x == 21 * 32 + 15 - 10
    sky = field(block(400, -500, 200, 1), spawn=(500.0, -2000.0))
    assert play(sky, "60", max_fall_speed=6000, jump_time_down=0.1)[-1].y == -500


def test_seams_never_catch():
    # Overlapping pieces of different depths cannot be merged into one.
    floor = [block(x, -64, 33, 10 + x % 7) for x in range(400, 1400, 32)]
    assert {row.vx for row in play(field(*floor, spawn=(420.0, -64.0)), "150 right")[10:]} == {320}
    wall = [block(510, y, 10 + y % 7, 33) for y in range(-1000, -300, 32)]
    slide = play(field(*wall, spawn=(500.0, -900.0)), "150 right")
    assert {row.vy for row in slide[10:]} == {140}


@pytest.mark.parametrize("speed", [40, 320, 777.7, 6000])
@pytest.mark.parametrize("way", ["right", "left"])
def test_hills_are_run_at_full_speed_and_never_left(speed, way):
    hills = level(HILLS, spawn=(16.0 if way == "right" else 1100.0, 96.0))
    trace = play(hills, f"{int(1050 / speed * 60)} {way}", max_speed=speed, accel=100_000)
    assert all(row.on_ground and not row.events for row in trace)
    assert min(row.y for row in trace) < 32
    for before, after in pairwise(trace[5:]):
        assert abs(after.x - before.x) == approx(speed / 60)


def test_a_jump_is_never_swallowed_on_a_slope():
    for wait in range(1, 190, 3):
        trace = play(HILLS, f"{wait} right, 2 right jump", coyote_time=0)
        assert trace.jumps == [(wait + 1, "jump")]
        assert not trace[-1].on_ground


def test_standing_on_a_slope_does_not_creep():
    trace = play(field(*ramp(46), spawn=(600.0, -200.0)), "200")
    assert {(row.x, row.y, row.state) for row in trace[30:]} == {(600, trace[30].y, "idle")}


@pytest.mark.parametrize("held", ["", "right", "left"])
def test_a_steep_slope_is_not_stood_or_hung_on(held):
    trace = play(field(*ramp(50), spawn=(650.0, -200.0)), f"150 {held}")
    assert trace.first(lambda row: row.on_ground).y == 0
    assert trace[-1].y == 0


def test_a_player_wedged_between_steep_slopes_stands_and_can_jump():
    vee = cut_polygon([(400, -300), (500, -50), (600, -300), (600, 0), (400, 0)])
    trace = play(field(*vee, spawn=(480.0, -280.0)), "60, 20 right, 10 jump")
    assert all(row.on_ground for row in trace[50:81])
    assert trace.jumps == [(81, "jump")]
    assert trace[-1].y < trace[80].y - 40


def test_shapes_that_meet_only_roughly_are_run_over():
    steps = [block(520, -2, 40, 2), block(560, -3.5, 40, 3), block(600, -1.5, 40, 1)]
    trace = play(field(*steps, spawn=(400.0, 0.0)), "70 right", ledge_assist=0)
    assert all(row.on_ground and row.vx == 320 for row in trace[10:])


def test_a_half_tile_is_a_wall_and_a_floor():
    assert play("P _\n###", "30 right")[-1].x == 54
    assert play("P _\n###", "5 right jump, 50 right")[-1].y == 16


ONE_WAY = " - \n\n P\n###"


def test_one_way_ground_is_passed_from_below_and_dropped_through():
    trace = play(ONE_WAY, "40 jump, 1, 30 down jump", jump_height=110)
    assert (trace[40].y, trace[40].on_ground) == (0, True)
    assert trace[-1].y == 96
    assert trace.jumps == [(1, "jump")]


@pytest.mark.parametrize("x", range(530, 600, 7))
def test_a_one_way_slope_is_walked_on_and_dropped_through_at_once(x):
    corners = [(500 + 32 * n, -100 - 32 * n) for n in range(8)]
    pieces = [[(a, b), (a + 32, b - 32), (a + 32, b)] for a, b in corners]
    stairs = field(*(cut_polygon(each, Kind.ONE_WAY)[0] for each in pieces), spawn=(x, -400.0))
    assert all(row.on_ground for row in play(stairs, "40, 20 right")[40:])
    assert play(stairs, "40, 1 down jump, 60")[-1].y == 0


def test_one_way_ground_is_passed_from_the_side():
    assert play("P-- \n####", "40 right")[-1].x == 118


def test_down_and_jump_with_a_foot_on_solid_ground_jumps():
    ledge = level("\n.\n#-\n\n##", spawn=(38.0, 32.0))
    assert play(ledge, "1 down jump").jumps == [(1, "jump")]


def test_dropping_through_beside_a_steep_slope_slides_down_it():
    where = field(*ramp(60), block(500, -100, 100, 8, Kind.ONE_WAY), spawn=(540.0, -100.0))
    end = play(where, "30 right, 1 down jump, 40")[-1]
    assert (end.y, end.x <= 510) == (0, True)


def test_the_top_is_open_and_the_bottom_respawns_at_the_checkpoint():
    trace = play("P C   \n###   ", "60 right, 40")
    [died], [back] = trace.ticks("die"), trace.ticks("respawn")
    assert len(trace.ticks("checkpoint")) == 1
    assert back - died <= 30
    assert (trace[back].x, trace[back].y, trace[back].on_ground) == (80, 32, True)
    assert play("P\n#", "40 jump").rise == approx(96)


def test_a_gem_is_taken_once_and_the_goal_ends_the_trace():
    trace = play("P* G  \n######", "10 right, 10 left, 99 right")
    assert len(trace.ticks("gem")) == 1
    assert trace[-1].events == ["goal"]
