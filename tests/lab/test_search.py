from pathlib import Path

import pytest

from game.lab.check.goal_distance import GoalDistance
from game.lab.check.search import SearchEnd
from game.sim.objects import Goal
from game.sim.shapes import Kind
from game.sim.tuning import Tuning
from game.storage.script import format_script
from game.tiled.stage import load_stage
from tests.plays import PRESETS, block, find_route, level, platform, play

PLAIN = {"air_jumps": 0, "dash_distance": 0, "wall_moves": False}
SHAFT = "#G  #\n" + "#   #\n" * 12 + "#P  #\n#####"
GAP = ".\n" * 4 + " P " + " " * 11 + " G\n###" + " " * 11 + "##"
SPRING = "G.\n##\n.\n.\nP  S.\n#####"
DETOUR = "#" * 40 + "\n  P#G" + " " * 35 + "\n  " + "#" * 36 + "  \n" + " " * 40 + "\n" + "#" * 40
FERRY = ".\n" * 3 + "P" + " " * 30 + "G\n##" + " " * 28 + "##"
HIGH_JUMP = {"jump_height": 700, "jump_time_up": 1.5, "jump_time_down": 1.3}
CASES = {
    "wall jumps": (level(SHAFT), {"wall_moves": True}),
    "a dash": (level(GAP), {"dash_distance": 128}),
    "a spring": (level(SPRING), {}),
    "over the top": (level("   #   \nP  #  G\n#######", block(96, -500, 32, 500)), HIGH_JUMP),
    "a slow walk": (level("P      G\n########"), {"max_speed": 10}),
    "a detour": (level(DETOUR), {}),
    "a ferry": (level(FERRY, platform(860, 128, 64, (-780, 0), 130, Kind.ONE_WAY)), {}),
}


@pytest.mark.parametrize("name", CASES)
def test_a_route_is_found_and_reaches_the_goal_at_a_human_pace(name):
    where, tuning = CASES[name][0], PLAIN | CASES[name][1]
    result = find_route(where, Tuning(**tuning), budget=300_000)
    assert result.ending is SearchEnd.FOUND
    assert min(count for count, _ in result.route) >= 4
    assert "goal" in play(where, format_script(result.route), **tuning)[-1].events


@pytest.mark.slow
@pytest.mark.parametrize("art", [SHAFT, GAP])
def test_without_the_move_it_soon_runs_out_of_places(art):
    result = find_route(level(art), Tuning(**PLAIN))
    assert result.ending is SearchEnd.PLACES
    assert result.ticks < 250_000
    assert result.shortfall > 32


@pytest.mark.slow
def test_it_goes_far_from_the_goal_for_a_gate_that_opens_the_way():
    where = load_stage(Path(__file__).parent.parent / "cases/check-detour-gate.tmx").level
    result = find_route(where, Tuning(), budget=200_000)
    assert "goal" in play(where, format_script(result.route))[-1].events


@pytest.mark.slow
def test_it_finds_a_way_that_only_a_short_hop_fits_through():
    where = load_stage(Path(__file__).parent.parent / "cases/goal-in-mid-air.tmx").level
    heavy = PRESETS["heavy"] | PLAIN
    result = find_route(where, Tuning(**heavy))
    assert "goal" in play(where, format_script(result.route), **heavy)[-1].events


def test_a_wall_above_the_map_steers_it_the_long_way_round_but_is_no_dead_end():
    def distances(art):
        where = level(art, block(32, -500, 96, 500))
        to_goal = GoalDistance(where, [goal.box for goal in where.all(Goal)])
        list(to_goal.measure())
        return to_goal

    wall = "P###G\n" + " ### \n" * 10
    with_tunnel = distances(wall + "     \n#####")
    assert with_tunnel.distance(16, 96) < with_tunnel.distance(16, 32)
    assert not distances(wall + "#####").walled_off


def test_it_stops_at_its_budget_and_is_deterministic():
    one, other = (find_route(level(SHAFT), Tuning(**PLAIN), budget=900) for _ in range(2))
    assert one == other
    assert one.ending is SearchEnd.BUDGET


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.slow
def test_a_slow_lift_costs_no_more_than_a_shipped_level(name):
    lift = load_stage(Path(__file__).parent.parent / "cases/lift.tmx").level
    result = find_route(lift, Tuning(**PRESETS[name]))
    assert result.ticks < 40_000
    assert "goal" in play(lift, format_script(result.route), **PRESETS[name])[-1].events
