import math

import pytest
from pytest import approx

from game.sim.objects import Hazard, Link
from tests.plays import FIELD, PRESETS, box, field, level, play

SKY = field(spawn=(5000.0, -1500.0))
WAYS = ["", "left", "right", "up", "down", "left up", "right up", "left down", "x=0.4 y=0.5"]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("distance", "time"), [(128, 0.15), (1000, 0.01), (77, 0.21)])
def test_a_dash_covers_its_distance_in_its_time_in_any_direction(way, distance, time):
    trace = play(SKY, f"1 dash {way}, 20", dash_distance=distance, dash_time=time)
    rows = [row for row in trace[4:] if row.state == "dash"]
    assert len(rows) == max(1, round(time * 60))
    assert math.dist((rows[-1].x, rows[-1].y), (5000, -1500)) == approx(distance)
    assert abs(trace[len(rows) + 4].vx) <= 320


def test_with_no_input_a_dash_goes_the_way_faced():
    assert play(FIELD, "1 left, 4 dash")[-1].vx < -800


def test_the_cooldown_lasts_to_the_tick():
    assert play(FIELD, "1 dash, 25, 1 dash").ticks("dash") == [1]
    assert play(FIELD, "1 dash, 26, 1 dash").ticks("dash") == [1, 28]


@pytest.mark.parametrize("count", [0, 1, 2])
def test_air_dashes_are_counted_and_refilled_on_landing(count):
    trace = play(SKY, "1 dash, 28," * 3 + "150, 5 jump, 1 dash", air_dashes=count)
    assert len(trace.ticks("dash")) == count + (count > 0)


def test_a_distance_of_zero_turns_the_dash_off():
    assert play(FIELD, "5 dash", dash_distance=0).ticks("dash") == []


def test_a_dash_passes_no_thin_wall_and_no_spike():
    lane = "P    {}" + " " * 40 + "\n" + "#" * 46
    tuning = {"dash_distance": 1000, "dash_time": 0.01}
    assert play(lane.format("|"), "5 dash", **tuning)[-1].x == 165
    assert play(lane.format("^"), "5 dash", **tuning).ticks("die") == [4]


def test_a_dash_goes_on_up_a_slope():
    trace = play("   /###\nP /####\n#######", "12 dash")
    assert (trace[-1].x, trace[-1].y) == approx((16 + 128, 0))


THORNS = "      P  x      \n################"


def test_a_hazard_hits_once_throws_away_and_up_and_stuns_to_the_tick():
    trace = play(THORNS, "45 right", jump_time_up=0.6)
    [hit] = trace.ticks("hit")
    assert trace[hit].vx == trace[hit].vy == approx(-360 / math.sqrt(2))
    assert [row.tick for row in trace if row.state == "stunned"] == list(range(hit, hit + 15))
    assert trace[hit + 15].vx == trace[hit].vx != trace[hit + 16].vx


def test_standing_in_a_hazard_is_not_a_hit_on_every_tick():
    trace = play(level("xxx\n###", spawn=(40.0, 32.0)), "60", knockback_speed=0, stun_time=0)
    assert trace.ticks("hit") == [1, 23, 45]


def test_a_wall_of_hazards_cannot_be_walked_through():
    trace = play("      x   \n" * 4 + "P     x   \n##########", "400 right")
    assert max(row.x for row in trace) < 6 * 32


def test_a_fast_hazard_does_not_pass_through_a_standing_player():
    bullet = Hazard(box(340, -20, 4, 4), path=Link([(0, 0), (900, 0)]), speed=6000)
    trace = play(field(bullet, spawn=(500.0, 0.0)), "3")
    assert trace.ticks("hit") == [2]
    assert trace[2].vx > 0


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("spawn", [(16.0, 32.0), (80.0, -20.0), (80.0, -400.0)])
def test_a_spring_throws_to_its_height_and_is_never_cut(name, spawn):
    script = "22 right, 60" if spawn[0] == 16 else "1 jump, 130"
    trace = play(level("  S   \n######", spawn=spawn), script, **PRESETS[name] | {"air_jumps": 0})
    thrown = trace.ticks("spring")[0]
    assert 32 - min(row.y for row in trace[thrown:]) == approx(150, rel=0.005)
