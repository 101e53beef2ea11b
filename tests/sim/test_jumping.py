import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.sim.intent import Intent
from game.sim.tuning import Tuning
from game.sim.world import World
from tests.plays import FIELD, HEAVY, NIMBLE, PRESETS, block, field, play

TIMES = st.floats(0.15, 2)
LEDGE = "P\n##          \n" + "\n" * 12 + "#" * 12
HIGH = field(spawn=(500.0, -200.0))


def assert_jump_equals_settings(tuning):
    trace, wanted = play(FIELD, "260 jump", **tuning), Tuning(**tuning)
    top = min(trace, key=lambda row: row.y).tick
    assert trace.rise == approx(wanted.jump_height, rel=0.005)
    assert top == approx(wanted.jump_time_up * 60, abs=1)
    whole = (wanted.jump_time_up + wanted.jump_time_down) * 60
    assert trace.ticks("land") == [approx(whole, abs=1)]


@pytest.mark.parametrize("name", PRESETS)
def test_the_presets_jump_as_set(name):
    assert_jump_equals_settings(PRESETS[name])


@given(st.floats(1, 200), TIMES, TIMES, st.floats(0, 0.9), st.floats(0.05, 1))
def test_any_jump_is_as_set_whatever_its_hang(height, up, down, zone, share):
    shape = {"apex_zone": zone, "apex_gravity": share, "max_fall_speed": 6000}
    assert_jump_equals_settings(
        {"jump_height": height, "jump_time_up": up, "jump_time_down": down, **shape}
    )


def test_hang_keeps_the_player_near_the_top_for_longer():
    def ticks_near_top(zone):
        return sum(row.y < -92 for row in play(FIELD, "60 jump", apex_zone=zone, apex_gravity=0.2))

    assert ticks_near_top(0.3) > ticks_near_top(0)


def test_the_cut_happens_once():
    trace = play(FIELD, "3 jump, 2", apex_zone=0)
    pull = 2 * 96 / 0.35**2 / 60
    assert trace[4].vy == approx(trace[3].vy * 0.45 + pull)
    assert trace[5].vy == approx(trace[4].vy + pull)


def test_a_cut_of_one_makes_every_jump_full():
    assert play(FIELD, "1 jump, 50", jump_cut=1).rise == approx(96)


def test_cut_gravity_shortens_a_hop():
    assert play(FIELD, "1 jump, 50", jump_cut_gravity=3).rise < play(FIELD, "1 jump, 50").rise - 8


def test_falls_are_capped_and_down_raises_the_cap():
    sky = field(spawn=(500.0, -2000.0))
    assert max(row.vy for row in play(sky, "90")) == 900
    assert max(row.vy for row in play(sky, "90 down")) == 1200
    assert play(sky, "5 down")[-1].vy == approx(play(sky, "5")[-1].vy * 1.5)


def test_the_fast_fall_cap_is_as_set_even_when_it_is_the_lower():
    assert play(HIGH, "20 down", fast_fall_speed=300)[-1].vy == 300


@pytest.mark.slow
def test_a_running_jump_that_clips_a_corner_keeps_its_height():
    def rises(**tuning):
        roofs = [field(block(500, -400, 64, 338), spawn=(float(x), 0.0)) for x in range(400, 440)]
        return [round(play(each, "15 right, 30 right jump", **tuning).rise) for each in roofs]

    assert set(rises()) == {32, 96}
    assert rises().count(96) == rises(corner_correction=0).count(96) + 8


def test_walking_off_a_ledge_has_no_hang():
    assert play(HIGH, "1")[1].vy == approx(Tuning().gravity.falling / 60)


@pytest.mark.parametrize("window", [0, 1, 6, 12])
def test_coyote_time_lasts_to_the_tick(window):
    tuning = {"coyote_time": window / 60, "wall_reach": 0}
    off = play(LEDGE, "60 right").first(lambda row: not row.on_ground).tick
    for late in range(1, 15):
        trace = play(LEDGE, f"{off + late - 1} right, 1 right jump", **tuning)
        assert trace.jumps == [(off + late, "jump" if late <= window else "air_jump")]


def test_just_off_a_ledge_its_side_does_not_steal_the_jump():
    off = play(LEDGE, "200 x=0.1").first(lambda row: not row.on_ground).tick
    assert play(LEDGE, f"{off + 3} x=0.1, 1 jump").jumps == [(off + 4, "jump")]


def test_jumping_spends_coyote_time():
    assert play(FIELD, "1 jump, 1, 1 jump, 5", air_jumps=0).jumps == [(1, "jump")]


@pytest.mark.parametrize("window", [0, 1, 7, 12])
def test_the_buffer_lasts_to_the_tick(window):
    [land] = play(HIGH, "60").ticks("land")
    for early in range(15):
        trace = play(HIGH, f"{land - early}, 20 jump", jump_buffer=window / 60, air_jumps=0)
        assert trace.jumps == ([(land + 1, "jump")] if early <= window else [])


def test_holding_the_button_never_jumps_again():
    assert play(FIELD, "200 jump").jumps == [(1, "jump")]


def test_a_buffered_tap_is_a_short_hop():
    [land] = play(HIGH, "60").ticks("land")
    trace = play(HIGH, f"{land - 2}, 1 jump, 40")
    assert 10 < -min(row.y for row in trace[land:]) < 30


@pytest.mark.parametrize("count", [0, 1, 3])
@pytest.mark.parametrize("start", [FIELD, HIGH])
def test_air_jumps_number_exactly_as_set(start, count):
    assert len(play(start, "2 jump, 1," * 6, air_jumps=count).ticks("air_jump")) == count


@pytest.mark.parametrize("wait", [1, 15])
@pytest.mark.parametrize("scale", [0.05, 0.5, 2])
def test_an_air_jump_has_its_height_however_fast_the_fall(wait, scale):
    trace = play(field(spawn=(500.0, -900.0)), f"{wait}, 50 jump", air_jump_scale=scale)
    assert trace[wait].y - min(row.y for row in trace[wait:]) == approx(96 * scale, abs=0.1)


@pytest.mark.parametrize(("overlap", "clears"), [(1, True), (8, True), (8.1, False)])
@pytest.mark.parametrize("side", [1, -1])
def test_a_rising_head_slides_round_a_corner(overlap, clears, side):
    left = 510 - overlap if side > 0 else 490 + overlap - 64
    trace = play(field(block(left, -92, 64, 32), spawn=(500.0, 0.0)), "40 jump")
    assert trace.rise == approx(96 if clears else 30, abs=0.01)
    assert trace[-1].x == approx(500 - side * overlap * clears)


@pytest.mark.parametrize(("offset", "end"), [(-1, 489), (0, 500), (1, 511)])
def test_a_head_under_a_thin_wall_favours_neither_side(offset, end):
    post = field(block(499, -92, 2, 32), spawn=(500.0 + offset, 0.0))
    assert play(post, "20 jump", corner_correction=16)[-1].x == end


@pytest.mark.parametrize(("miss", "lands"), [(0.5, True), (5.9, True), (6.1, False)])
def test_feet_that_just_miss_a_ledge_are_lifted_onto_it(miss, lands):
    trace = play(field(block(510, -96 - miss, 200, 90), spawn=(500.0, 0.0)), "45 right jump")
    assert (trace[-1].y == -96 - miss) is lands


@pytest.mark.parametrize(("before", "after"), [(NIMBLE, HEAVY), (HEAVY, NIMBLE)])
def test_a_swap_in_mid_air_keeps_the_height_of_the_jump(before, after):
    world, heights = World.start(FIELD, Tuning(**before)), []
    for tick in range(60):
        if tick == 3:
            world.player.retune(Tuning(**after))
        world.step(Intent(jump=True))
        heights.append(-world.player.y)
    assert max(heights) == approx(before["jump_height"], rel=0.005)
