import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from tests.plays import FIELD, play

SPEEDS, RATES = st.floats(10, 6000), st.floats(1000, 100_000)


@given(SPEEDS, RATES, RATES)
def test_top_speed_and_stopping_are_what_the_settings_say(speed, accel, decel):
    run = math.ceil(speed / accel * 60) + 2
    trace = play(FIELD, f"{run} right, 370", max_speed=speed, accel=accel, decel=decel)
    assert trace.first(lambda row: row.vx == speed).tick == approx(speed / accel * 60, abs=1)
    stop = trace.first(lambda row: row.tick > run and row.vx == 0)
    assert stop.tick - run == approx(speed / decel * 60, abs=1)
    assert stop.x - trace[run].x == approx(speed**2 / (2 * decel), abs=1e-6)


def test_a_press_moves_on_the_tick_that_reads_it():
    assert play(FIELD, "1 right")[1].x - 50_000 == approx(2000 / 2 / 60**2)


def test_a_stick_at_a_fifth_runs_at_a_fifth():
    assert play(FIELD, "30 right, 30 x=0.2")[-1].vx == approx(64)


def test_a_turn_is_boosted_down_to_zero_and_no_further():
    trace = play(FIELD, "30 right, 12 left")
    assert trace[-1].vx == approx(-2000 * (0.2 - 320 / 3000))


def test_the_exponential_curve_closes_the_gap_at_its_rate_and_arrives():
    trace = play(FIELD, "90 right, 90", run_curve="exponential")
    assert trace[12].vx == approx(320 * (1 - math.exp(-2000 / 320 * 0.2)))
    assert trace.first(lambda row: row.vx == 320).tick == math.ceil(math.log(320) / 6.25 * 60)
    assert trace[-1].x - trace[90].x == approx(319 / (2600 / 320))


@pytest.mark.parametrize("curve", ["linear", "exponential"])
def test_left_mirrors_right(curve):
    script = "20 right, 9 right jump, 14 left, 30"
    swapped = script.replace("right", "R").replace("left", "right").replace("R", "left")
    one, other = play(FIELD, script, run_curve=curve), play(FIELD, swapped, run_curve=curve)
    assert [row.vx for row in one] == [-row.vx for row in other]


def test_the_air_leaves_a_share_of_the_rates():
    trace = play(FIELD, "6 right jump, 2 jump", air_accel=0.5, air_decel=0.25)
    assert trace[6].vx == approx(100)
    assert trace[8].vx == approx(100 - 650 / 30)


@pytest.mark.parametrize(("keep", "speed"), [(True, 320), (False, 160)])
def test_momentum_stays_in_the_air_while_the_input_points_along_it(keep, speed):
    assert play(FIELD, "30 right, 12 x=0.5 jump", keep_momentum=keep)[-1].vx == approx(speed)


def test_ice_scales_stopping_and_turning_but_not_starting():
    rink = "P" + " " * 30 + "\n" + "=" * 31
    trace = play(rink, "10 right, 90")
    assert trace[10].vx == 320
    assert trace[-1].x - trace[10].x == approx(320**2 / (2 * 260))
    assert play(rink, "10 right, 6 left")[-1].vx == approx(320 - 30)
