"""How three recipes play. test_installed_recipes.py follows the manual's steps for them."""

from importlib.util import module_from_spec, spec_from_file_location
from itertools import pairwise
from unittest.mock import patch

import pytest
from pytest import approx

from game.paths import ROOT
from game.sim import Intent, Tuning, World
from game.sim.objects import KINDS
from tests.plays import PRESETS, block, box, field, find_route, level, platform, play


def load(name):
    spec = spec_from_file_location(f"game.sim.objects.{name}", ROOT / f"docs/recipes/{name}.py")
    module = module_from_spec(spec)
    with patch.dict(KINDS):
        spec.loader.exec_module(module)
    return module


Wind, Ladder, Conveyor = load("wind").Wind, load("ladder").Ladder, load("conveyor").Conveyor
each_preset = pytest.mark.parametrize("tuning", PRESETS.values(), ids=PRESETS)
MOVES = "5, 4 jump, 40, 20 right, 20 right jump, 1, 9 jump, 4 left dash, 60, 6 dash, 5 jump, 50"
HILL = """
    ...............
    ....../##\\.....
    .P.../####\\....
    ###############
"""


def wind(across=0.0, down=0.0):
    return Wind(box(0, -900, 100_000, 1200), across=across, down=down)


def test_a_wind_of_zero_changes_nothing():
    assert play(level(HILL, wind()), MOVES) == play(level(HILL), MOVES)


@each_preset
@pytest.mark.parametrize("speed", [-500.0, 90.0])
def test_a_wind_adds_its_way_and_leaves_every_move_as_it_was(tuning, speed):
    calm, windy = (play(field(*extra), MOVES, **tuning) for extra in ([], [wind(speed)]))
    for own, blown in zip(calm[1:], windy[1:], strict=True):
        assert blown.x - own.x == approx(speed * (own.tick - 1) / 60, abs=0.01)
        assert vars(blown) | {"x": own.x} == vars(own)


def test_winds_add_up_and_a_lift_carries_once():
    lift = platform(49_900, -100, 400, (600, 0), 60)
    calm, windy = (
        play(field(lift, *winds, spawn=(50_000.0, -100.0)), "61")[-1]
        for winds in ([], [wind(20.0), wind(10.0)])
    )
    assert (calm.x, windy.x) == approx((50_061, 50_091), abs=0.01)


def test_a_wind_takes_the_player_over_a_hill_on_foot():
    trace = play(level(HILL, wind(200.0, -300.0)), "130")
    assert (trace.rise, trace[-1].x, {row.state for row in trace}) == (64, 470, {"idle"})


@pytest.mark.parametrize(("speed", "keys"), [(2000.0, ""), (-150.0, "right")])
def test_the_player_rests_at_a_wall_with_the_wind_or_against_it(speed, keys):
    trace = play(field(block(50_040, -200, 2, 200), wind(speed)), f"90 {keys}")
    assert {row.x for row in trace[50:]} == {50_030}


def test_a_downdraft_adds_to_a_fall():
    calm, windy = (
        play(field(*extra, spawn=(50.0, -800.0)), "31")[-1] for extra in ([], [wind(down=120.0)])
    )
    assert (calm.y - windy.y, windy.vy) == approx((-60, calm.vy), abs=0.01)


@each_preset
@pytest.mark.parametrize("down", [-200.0, -600.0, -1200.0, -2000.0])
def test_an_updraft_lifts_steadily_and_the_player_rests_at_its_top(tuning, down):
    trace = play(field(wind(down=down), spawn=(50.0, -100.0)), "400", **tuning)
    rises = [a.y - b.y for a, b in pairwise(trace[2:])]
    assert rises[:10] == approx([-down / 60] * 10, abs=1)
    assert min(rises) > -0.01
    assert trace[-1].y == approx(-900, abs=8)


@each_preset
@pytest.mark.parametrize("down", [-600.0, -1200.0])
def test_a_fall_into_an_updraft_comes_to_rest(tuning, down):
    trace = play(field(wind(down=down), spawn=(50.0, -1400.0)), "180", **tuning)
    assert [row.y for row in trace[120:]] == approx([trace[-1].y] * len(trace[120:]), abs=0.01)
    assert trace[-1].y == approx(-900, abs=8)


def test_a_press_waits_for_a_landing_that_only_the_wind_brings():
    ledge = level("P.....\n" + "......\n" * 3 + "....##\n" + "......\n" * 4, wind(600.0))
    lands = play(ledge, "40").ticks("land")[0]
    assert play(ledge, f"{lands - 6}, 10 jump").jumps == [(lands + 1, "jump")]


def test_a_copy_for_rewind_has_the_push_too():
    world = World.start(field(wind(120.0)), Tuning())
    world.step(Intent())
    twin = world.copy()
    for each in (world, twin):
        each.step(Intent())
    assert world.player.x == twin.player.x == 50_002


def test_a_route_through_a_wind_plays_again():
    tunnel = level("P" + "." * 30 + "G\n" + "#" * 32, wind(60.0))
    result = find_route(tunnel, Tuning())
    world = World.start(tunnel, Tuning())
    for count, intent in result.route:
        for _ in range(count):
            world.step(intent)
    assert world.finished


def tower(x=112.0, y=256.0, floor="###.######", ground="#", extra=()):
    """A ladder at x = 112, from the ground at y = 256 through a floor at y = 64."""
    rows = ["." * 10] * 2 + [floor] + ["." * 10] * 5 + [ground * 10]
    return level("\n".join(rows), Ladder(box(96, 64, 32, 192)), *extra, spawn=(x, y))


def states(trace):
    return [trace[0].state] + [b.state for a, b in pairwise(trace) if a.state != b.state]


@each_preset
@pytest.mark.parametrize("floor", ["###.######", "-" * 10])
@pytest.mark.parametrize("x", [88.0, 112.0, 130.0])
def test_a_ladder_leads_up_and_down_from_any_touch(tuning, floor, x):
    up = play(tower(x, floor=floor), "110 up", **tuning)
    down = play(tower(x, 64.0, floor, ground="-"), "110 down", **tuning)
    assert (up[-1].y, down[-1].y) == (64, 256)
    assert states(up) == states(down) == ["idle", "climb", "idle"]


def test_the_player_hangs_still_and_can_step_off_sideways():
    trace = play(tower(), "31 up, 30, 3 right, 30, 35 right")
    assert {round(row.y, 6) for row in trace[31:94]} == {256 - 70}
    assert states(trace) == ["idle", "climb", "fall", "run"]


@pytest.mark.parametrize("blows", [(120.0, 0.0), (-2000.0, 0.0), (0.0, -600.0), (0.0, 600.0)])
def test_the_player_holds_on_to_a_ladder_in_any_wind(blows):
    gust = Wind(box(0, 0, 320, 200), across=blows[0], down=blows[1])
    keys = "41 up, 120, 10 up, 10 down"
    assert play(tower(extra=[gust]), keys) == play(tower(), keys)


def test_a_ladder_is_no_obstacle_at_its_foot_or_its_top():
    for y in (64.0, 256.0):
        assert states(play(tower(20.0, y), "40 right")) == ["idle", "run"]


@each_preset
@pytest.mark.parametrize("keys", ["", "up"])
@pytest.mark.parametrize("late", range(-3, 4))
def test_a_jump_leaves_the_ladder_though_the_side_comes_early_or_late(tuning, keys, late):
    first = f"{abs(late)} {keys} {'jump' if late > 0 else 'right'}," if late else ""
    trace = play(tower(), f"20 up, {first} 14 {keys} right jump, 50 {keys} right", **tuning)
    assert [kind for _, kind in trace.jumps] == ["jump"]
    flight = trace[trace.jumps[0][0] : trace.ticks("land")[0]]
    assert "climb" not in states(flight) and flight[-1].x > 128


@pytest.mark.parametrize("wait", range(8, 19, 2))
def test_a_ladder_is_caught_in_a_jump_with_up_held(wait):
    trace = play(tower(10.0), f"{wait} right, 18 right up jump, 10 up, 10")
    assert (trace[-1].state, trace[-1].x) == ("climb", 112)


def test_a_ladder_does_not_end_a_dash():
    trace = play(tower(60.0), "4 right dash, 8 right up")
    assert "climb" not in states(trace)


@each_preset
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(("tilt", "lead"), [(1, 10), (1, 80), (1, 400), (1, 1500), (0.3, 20)])
def test_a_belt_that_outruns_the_player_drops_them_off_its_end(tuning, side, tilt, lead):
    speed = Tuning(**tuning).max_speed * tilt + lead
    belt = Conveyor(box(49_960, -200, 80, 32), speed=-side * speed)
    trace = play(field(belt, spawn=(50_000.0, -200.0)), f"400 x={side * tilt}", **tuning)
    assert trace[-1].y == 0
    assert len(trace.ticks("land")) == 1


@pytest.mark.parametrize("speed", [-120.0, 120.0])
def test_ledge_assist_still_helps_onto_a_slow_belt(speed):
    belt = Conveyor(box(50_010.5, -200, 400, 32), speed=speed)
    assert play(field(belt, spawn=(50_000.0, -199.0)), "30 right")[-1].y == -200
