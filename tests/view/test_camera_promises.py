"""Each row under Camera in the manual, held to its words for any tuning and map."""

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pytest import approx

from game.paths import ROOT
from game.sim.built_in import CLASSICS, SHIPPED
from game.tiled.stage import load_stage
from tests.plays import platform
from tests.view.promises import HALLS, LARGE, PRESETS, any_value, film, film_level

some = settings(max_examples=settings().max_examples // 3)
STANDARD = SHIPPED["standard"]
LEFT, RIGHT = ("left", -1), ("right", 1)
WAYS = st.sampled_from([LEFT, RIGHT])
CAMERAS = st.fixed_dictionaries(
    {f"camera__{key}": any_value(f"camera.{key}") for key in vars(STANDARD.camera)}
)
SLUGGISH = {"camera__follow_rate": 0.1, "camera__settle_rate": 0.1, "max_speed": 900}
QUICK_START = {"time_to_top_speed": 0.1, "run_curve": "linear"}


def promise(*strategies, case):
    """Make a quick test of the one `case`, and a slow test of many from the `strategies`."""

    def make_tests(check):
        @pytest.mark.parametrize("cases", ["one", pytest.param("many", marks=pytest.mark.slow)])
        def test(cases):
            if cases == "many":
                some(given(*strategies)(check))()
            else:
                check(*case)

        return test

    return make_tests


@promise(PRESETS, any_value("camera.follow_rate", 3) | st.just(0), WAYS, case=(STANDARD, 6, RIGHT))
def test_the_view_follows_its_aim_by_one_over_the_rate(preset, rate, way):
    *_, tick = film(preset, f"300 {way[0]}", camera__follow_rate=rate, **QUICK_START)
    seconds = (tick.aim[0] - tick.middle[0]) / tick.player.vx
    # The view brakes in time for its aim, which holds a very tight one back by under a tick.
    assert seconds == approx(1 / rate if rate else 0, abs=1 / 60)


@promise(
    PRESETS,
    any_value("camera.settle_rate", 2) | st.just(0),
    st.floats(20, 200),
    case=(STANDARD, 5, 100),
)
def test_the_view_settles_by_one_over_the_rate(preset, rate, speed):
    lift = platform(19_900, 3000, 200, (0, -2500), speed)
    *_, tick = film(preset, "300", lift, drop=1000, camera__settle_rate=rate, camera__look_down=0)
    assert (tick.middle[1] - tick.aim[1]) / speed == approx(1 / rate if rate else 0, abs=1 / 60)


@promise(
    PRESETS,
    any_value("camera.dead_zone"),
    any_value("camera.look_ahead"),
    WAYS,
    case=(STANDARD, 40, 80, LEFT),
)
def test_the_view_starts_to_move_as_the_player_leaves_the_dead_zone(preset, zone, ahead, way):
    changes = {"camera__dead_zone": zone, "camera__look_ahead": ahead}
    for tick in film(preset, f"150 {way[0]}", **changes):
        gone = abs(tick.player.x - 20_000)
        if gone <= zone:
            assert tick.middle[0] == 20_000
        elif gone > zone + 1:
            assert way[1] * (tick.middle[0] - 20_000) > 0


@promise(
    PRESETS,
    HALLS,
    any_value("camera.jump_zone", 21),
    st.floats(0.05, 0.99),
    case=(SHIPPED["nimble"], LARGE, 240, 0.99),
)
def test_a_rise_within_the_jump_zone_leaves_the_view_still(preset, hall, zone, share):
    changes = {"camera__jump_zone": zone, "jump_height": zone * share}
    assert len({tick.view for tick in film(preset, "1, 90 jump", hall=hall, **changes)}) == 1


@promise(PRESETS, any_value("camera.jump_zone"), case=(STANDARD, 100))
def test_a_rise_past_the_jump_zone_moves_it(preset, zone):
    standing, *seen = film(preset, "1, 60 jump", camera__jump_zone=zone, jump_height=zone + 10)
    assert min(tick.view[1] for tick in seen) < standing.view[1]


@promise(
    PRESETS,
    any_value("camera.dead_zone"),
    any_value("camera.look_ahead", 0.1),
    WAYS,
    case=(STANDARD, 40, 120, LEFT),
)
def test_at_top_speed_the_view_aims_look_ahead_in_front(preset, zone, ahead, way):
    changes = {"camera__dead_zone": zone, "camera__look_ahead": ahead}
    *_, tick = film(preset, f"480 {way[0]}", **changes, **QUICK_START)
    assert way[1] * (tick.aim[0] - tick.player.x) == approx(ahead, abs=0.1)


@promise(PRESETS, any_value("camera.look_down"), case=(STANDARD, 90))
def test_at_top_falling_speed_it_aims_look_down_lower(preset, down):
    standing = next(film(preset, "1"))
    falling = film(preset, "600", drop=3900, camera__look_down=down)
    tick = next((each for each in falling if each.player.vy == preset.tuning.max_fall_speed), None)
    if not tick:  # The hall is not high enough for this preset to reach that speed.
        reject()
    assert tick.aim[1] - tick.player.y == approx(standing.aim[1] - standing.player.y + down)


@promise(PRESETS, HALLS, CAMERAS, case=(STANDARD, (1000, 4032, 4000), SLUGGISH))
def test_no_camera_loses_the_hero_or_leaves_the_map(preset, hall, camera):
    width, height, _ = hall
    for tick in film(preset, "40 right jump, 9 dash, 60 left, 30 down", hall=hall, **camera):
        for place, view, size, screen in zip(
            (tick.player.x, tick.player.y), tick.view, (width, height), (960, 540), strict=True
        ):
            assert size < screen or 0 <= view <= size - screen
            assert view <= place <= view + screen or not 0 <= place <= size


@pytest.mark.parametrize("name", [*SHIPPED, *CLASSICS])
def test_a_rider_sees_more_ahead_than_behind(name):
    preset = {**SHIPPED, **CLASSICS}[name]
    *_, tick = film_level(load_stage(ROOT / "tests/cases/ride-a-lift.tmx").level, preset, "300")
    assert tick.player.x - tick.view[0] > 480 + 30


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("to", [(0, 1500), (0, -1500), (1500, 0), (-1200, 1200)])
def test_so_does_one_who_rides_any_other_way(name, to):
    *_, tick = film(SHIPPED[name], "200", platform(19_900, 2000, 200, to, 224), drop=2000)
    for way, middle, place in zip(to, tick.middle, (tick.player.x, tick.player.y), strict=True):
        assert way * (middle - place) > 0 or not way


def test_a_slow_lift_does_not_sway_the_view():
    seen = film(SHIPPED["standard"], "900", platform(19_900, 2000, 200, (0, 224), 100), drop=2000)
    heights = [tick.view[1] for tick in seen]
    assert max(heights) - min(heights) < 1.15 * 224
