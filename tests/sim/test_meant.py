"""Where two moves meet, the game does what was meant."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.sim.objects import Spring
from game.sim.shapes import Kind
from game.sim.tuning import Tuning
from tests.plays import FIELD, PRESETS, block, box, field, play

SKY = field(spawn=(5000.0, -1500.0))
HIGH = field(spawn=(500.0, -200.0))
[LANDS] = play(HIGH, "60").ticks("land")


@pytest.mark.parametrize("late", range(6))
def test_the_aim_can_come_until_the_dash_sets_off(late):
    trace = play(SKY, f"{late} dash, 1 up dash, 14")
    assert {(row.x, row.y, row.state) for row in trace[1:4]} == {(5000, -1500, "dash")}
    assert (trace[12].x, trace[12].y) == approx((5000, -1628) if late <= 3 else (5128, -1500))


@pytest.mark.parametrize("early", range(9))
def test_a_dash_waits_for_the_cooldown_for_its_buffer(early):
    trace = play(FIELD, f"1 dash, {26 - early}, 1 dash, 20")
    assert trace.ticks("dash") == ([1, 28] if early <= 6 else [1])


def test_a_dash_waits_for_a_landing_and_for_the_end_of_a_stun():
    assert play(HIGH, f"{LANDS - 3}, 9 dash", air_dashes=0).ticks("dash") == [LANDS + 1]
    thorn = field(block(490, -20, 20, 20, Kind.HAZARD), spawn=(499.0, 0.0))
    assert play(thorn, "13, 9 dash").ticks("dash") == [17]


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("after", range(-3, 15))
def test_a_jump_with_a_dash_leaves_at_its_speed_with_full_height(name, after):
    tuning = PRESETS[name]
    first = f"{abs(after)} right {'jump' if after < 0 else 'dash'}"
    trace = play(FIELD, f"{first}, 70 right jump dash", **tuning)
    assert [kind for _, kind in trace.jumps] == ["jump"]
    assert trace.rise == approx(tuning["jump_height"], rel=0.005)
    assert min(trace, key=lambda row: row.y).vx == tuning["dash_jump_speed"]


@pytest.mark.parametrize("early", [1, 2, 3])
@pytest.mark.parametrize(
    ("where", "aim"), [(FIELD, "right down"), (FIELD, "right up"), (FIELD, "up"), (SKY, "right")]
)
def test_a_jump_just_before_a_dash_goes_as_high_as_the_two_together(where, aim, early):
    together = play(where, f"70 {aim} jump dash")
    apart = play(where, f"{early} {aim} jump, 70 {aim} jump dash")
    assert together.rise - 0.5 <= apart.rise <= together.rise + 11 * early


@pytest.mark.parametrize("early", range(4))
def test_both_buttons_just_before_a_landing_give_a_dash_jump(early):
    trace = play(HIGH, f"{LANDS - 1 - early}, 25 right jump dash")
    assert ([kind for _, kind in trace.jumps], trace[-1].vx) == (["jump"], 520)


def test_further_apart_they_are_two_moves():
    assert play(FIELD, "15 right dash, 9 right jump")[-1].vx == 320
    assert play(FIELD, "4 right jump, 9 right jump dash")[-1].state == "dash"
    assert play(FIELD, "5 right dash, 20 right jump", dash_jump_speed=0)[-1].vx <= 320


def test_a_dash_into_the_ground_or_off_a_ledge_gives_a_dash_jump():
    low = field(spawn=(500.0, -60.0))
    assert play(low, "5 right down dash, 15 right jump")[-1].vx == 520
    trace = play("P\n#" + " " * 30 + "\n" * 9 + "#", "7 right dash, 9 right jump")
    assert (trace[7].on_ground, trace.jumps, trace[-1].vx) == (False, [(8, "jump")], 520)


def test_in_the_air_a_jump_is_kept_until_the_dash_ends():
    assert play(SKY, "20 jump dash").jumps == [(13, "air_jump")]


@pytest.mark.parametrize(
    ("late", "speed"), [(-3, 520), (0, 520), (2, 520 - 2 * 2600 / 60), (9, 320)]
)
def test_earned_speed_lasts_through_well_timed_jumps(late, speed):
    [lands] = play(FIELD, "90 right jump dash").ticks("land")
    trace = play(FIELD, f"30 right jump dash, {lands - 30 + late} right, 8 right jump")
    assert ([kind for _, kind in trace.jumps], trace[-1].vx) == (["jump"] * 2, approx(speed))


@pytest.mark.parametrize("window", [0, 3, 7, 12])
def test_with_an_air_jump_in_hand_the_buffer_is_still_its_setting(window):
    for early in range(1, 15):
        trace = play(HIGH, f"{LANDS - early}, 20 jump", jump_buffer=window / 60)
        meant = (LANDS + 1, "jump") if early <= window else (LANDS - early + 1, "air_jump")
        assert trace.jumps == [meant]


@pytest.mark.parametrize("kind", [Kind.DEADLY, Kind.HAZARD])
@pytest.mark.parametrize("early", range(2, 8))
def test_a_press_does_not_wait_to_land_in_danger(kind, early):
    spikes = field(block(400, -8, 200, 8, kind), spawn=(500.0, -200.0))
    trace = play(spikes, f"{LANDS - early}, 9 jump")
    assert (trace.jumps, trace[-1].state) == ([(LANDS - early + 1, "air_jump")], "jump")


@given(st.floats(20, 600), st.integers(0, 40), st.integers(1, 30), st.booleans(), st.floats(1, 4))
def test_no_jump_lowers_a_throw(height, wait, held, beside_wall, cut_gravity):
    wall = [block(510, -2000, 32, 2000)] * beside_wall
    where = field(Spring(box(484, -32, 32, 32), throw=height), *wall, spawn=(500.0, 0.0))
    trace = play(where, f"{1 + wait}, {held} jump, 70", jump_cut_gravity=cut_gravity)
    assert trace.rise >= height - 0.2


def test_an_air_jump_that_would_add_nothing_is_kept_for_later():
    where = field(Spring(box(484, -32, 32, 32), throw=592), spawn=(500.0, 0.0))
    trace = play(where, "1, 10 jump, 42, 30 jump")
    assert (trace.jumps, trace.rise) == ([(54, "air_jump")], approx(96 - trace[53].y, abs=0.1))


@pytest.mark.parametrize(
    ("under", "held", "air_jumps", "kind"),
    [
        (20, "right", 1, "air_jump"),
        (99, "right", 1, "air_jump"),
        (104, "right", 1, "wall_jump"),
        (20, "", 1, "air_jump"),
        (20, "left", 1, "wall_jump"),
        (20, "right", 0, "wall_jump"),
    ],
)
def test_under_a_lip_a_jump_goes_for_the_top(under, held, air_jumps, kind):
    cliff = field(block(510, -1000, 900, 900), spawn=(500.0, under - 1000.0))
    trace = play(cliff, f"3 jump {held}, 47 jump {held or 'right'}", air_jumps=air_jumps)
    assert trace.jumps == [(1, kind)]
    assert (trace[-1].y == -1000) is (kind == "air_jump")


@given(st.floats(100, 500), st.floats(0.15, 0.6), st.floats(0, 0.9), st.floats(1.02, 3))
def test_the_fall_takes_its_time_with_the_cap_included(height, down, zone, spare):
    cap = min(height / down * spare, 6000)
    shape = {"jump_height": height, "jump_time_down": down, "apex_zone": zone}
    trace = play(FIELD, "70 jump", **shape, max_fall_speed=cap)
    assert trace.ticks("land") == [math.ceil((0.35 + down) * 60 - 1e-6)]
    assert max(row.vy for row in trace) <= cap


def test_where_both_cannot_hold_the_cap_wins_and_both_keys_are_named():
    assert Tuning(jump_height=192).conflict == ""
    words, trace = Tuning(jump_height=400).conflict, play(FIELD, "70 jump", jump_height=400)
    assert "jump_time_down" in words and "max_fall_speed" in words
    assert trace.ticks("land") == [math.ceil((0.35 + 0.51) * 60)] and "0.51 s" in words
    assert max(row.vy for row in trace) == 900
