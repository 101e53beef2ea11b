"""Moves that once went wrong. Each is tried on both sides, with every preset, and the old way."""

from itertools import permutations

import pytest
from pytest import approx

from game.lab.attempt import Attempt
from game.paths import ROOT
from game.sim import Choice, Intent, Level, Tuning
from game.sim.intent import REST
from game.sim.objects import Checkpoint, Gate, Goal, Spring
from game.sim.recording import Recording
from game.sim.shapes import Box, Kind
from game.tiled.stage import load_stage
from tests.plays import PRESETS, block, box, field, platform, play

MIDDLE = 5000


@pytest.fixture(params=[1, -1], ids=["right", "left"])
def side(request):
    return request.param


@pytest.fixture(params=PRESETS)
def tuning(request):
    return PRESETS[request.param]


def ahead(side, gap, width):
    """The left edge of something that is `gap` from the player's side."""
    return MIDDLE + 10 + gap if side > 0 else MIDDLE - 10 - gap - width


def in_air(*parts):
    return field(*parts, spawn=(MIDDLE, -1000.0))


@pytest.mark.parametrize("speed", [5, 30, 200])
def test_a_wall_that_moves_away_can_be_slid_down_and_jumped_from(side, tuning, speed):
    wall = platform(ahead(side, 0, 32), -2000, 32, (side * 900, 0), speed, thickness=1900)
    script = f"60 x={side}, 1 x={side} jump"
    trace = play(in_air(wall), script, **tuning)
    assert {(row.state, row.vy) for row in trace[30:61]} == {("wall_slide", 140)}
    assert trace.jumps == [(61, "wall_jump")]
    if speed > 5:
        assert play(in_air(wall), script, **tuning | {"bug_fixes": 0})[60].vy > 140


def test_a_wall_does_not_drag_a_player_who_lets_go(side):
    wall = platform(ahead(side, 0, 32), -2000, 32, (side * 900, 0), 30, thickness=1900)
    trace = play(in_air(wall), f"20 x={side}, 20")
    assert trace[40].x == trace[21].x


@pytest.mark.parametrize(("clip", "slips"), [(1, True), (8, True), (8.5, False)])
def test_a_dash_slips_under_a_corner(side, tuning, clip, slips):
    roof = block(ahead(side, 30, 300), -1230 + clip, 300, 200)
    script = f"12 x={side} dash"
    end = play(in_air(roof), script, **tuning)[-1]
    far, low = (tuning["dash_distance"], clip) if slips else (30, 0)
    assert ((end.x - MIDDLE) * side, end.y) == approx((far, -1000 + low))
    assert play(in_air(roof), script, **tuning | {"bug_fixes": 0})[-1].x == MIDDLE + 30 * side


@pytest.mark.parametrize("low", [0.5, 2, 5.5, 6.5])
@pytest.mark.parametrize("script", ["14 x={} dash, 4", "12 x={}"], ids=["dash", "fall"])
def test_ledge_assist_is_the_same_at_a_one_way_ledge(side, tuning, low, script):
    def end(kind, **more):
        ledge = block(ahead(side, 0.05, 400), -1000 - low, 400, 16, kind)
        row = play(in_air(ledge), script.format(side), **tuning | more)[-1]
        return (row.x, row.y) if row.on_ground else None

    assert end(Kind.ONE_WAY) == approx(end(Kind.SOLID))
    assert (end(Kind.ONE_WAY) is not None) == (low < 6)
    assert end(Kind.ONE_WAY, bug_fixes=0) is None


@pytest.mark.parametrize(("late", "kept"), [(0, True), (1, True), (6, True), (7, False)])
def test_a_jump_just_after_a_lift_turns_gets_its_speed(side, tuning, late, kept):
    lift = field(platform(MIDDLE - 50, -500, 100, (side * 180, -240), 300), spawn=(MIDDLE, -500.0))

    def take_off(tick, **more):
        row = play(lift, f"{tick - 1}, 1 jump", **tuning | {"air_decel": 0} | more)[-1]
        return row.vx, row.vy

    boosted = take_off(30)
    assert boosted[0] == approx(side * 180)
    assert (take_off(60 + late) == approx(boosted)) is kept
    assert (take_off(60 + late, lift_grace=0) == approx(boosted)) is (late == 0)


def test_a_lifts_old_speed_never_fights_the_stick(side):
    lift = field(platform(MIDDLE - 50, -500, 100, (side * 300, 0), 300), spawn=(MIDDLE, -500.0))
    assert play(lift, f"62, 1 x={-side} jump")[-1].vx * side < -300


@pytest.mark.parametrize("late", [1, 2, 3])
def test_a_dash_just_after_a_spring_is_one_throw_and_the_dash(side, tuning, late):
    level = field(Spring(box(ahead(side, 40, 32), -32, 32, 32)), spawn=(MIDDLE, 0.0))
    thrown = play(level, f"60 x={side}", **tuning).ticks("spring")[0]
    trace = play(level, f"{thrown + late - 1} x={side}, 12 x={side} dash", **tuning)
    assert trace.ticks("spring") == [thrown]
    assert (trace[-1].x - trace[-13].x) * side == approx(tuning["dash_distance"])


def nested(side, *more):
    outer = Gate(box(ahead(side, 20, 600), -200, 600, 200), preset="nimble")
    inner = Gate(box(ahead(side, 200, 32), -200, 32, 200), preset="heavy")
    return field(outer, inner, *more, spawn=(MIDDLE, 0.0))


def test_a_gate_inside_a_gate_fires_once_and_holds(side, tuning):
    trace = play(nested(side), f"100 x={side}", **tuning)
    assert (len(trace.ticks("gate")), trace[-1].vx) == (2, side * 240)


def test_the_inner_gate_still_holds_after_a_respawn_inside_the_outer(side):
    level = nested(side, Checkpoint(box(ahead(side, 300, 32), -200, 32, 200)))
    trace = play(level, f"240 x={side}, 1 retry, 30, 40 x={side}")
    assert (len(trace.ticks("respawn")), trace[-1].vx) == (1, side * 240)


@pytest.mark.parametrize("start_gate", [None, 0, 1, 2])
@pytest.mark.parametrize("left", [0, 200], ids=["at the start", "on the way"])
def test_the_order_of_gates_in_the_map_changes_no_replay(start_gate, left):
    gates = [Gate(box(left, 0, 64, 64), preset=name) for name in ("heavy", "nimble")]
    gates.append(Gate(box(2000, 0, 32, 64), preset="mario"))
    recording = Recording(Choice.of(Tuning()), [(90, Intent(1))], start_gate=start_gate)
    levels = [
        Level(3000, 96, [Box(0, 64, 3000, 96)], (32, 64), each) for each in permutations(gates)
    ]
    assert len({(level.fingerprint, recording.play(level).player.x) for level in levels}) == 1


def test_a_campfire_that_cannot_light_has_a_notice():
    [notice] = load_stage(ROOT / "tests/cases/fire-on-crumble.tmx").notices
    assert "object 138" in notice and "will not light" in notice


def test_a_goal_over_a_pit_ends_in_a_cheer_and_one_over_ground_in_a_landing(side, tuning):
    for width, state in ((10, "cheer"), (2000, "idle")):
        goal = Goal(box(ahead(side, 60, 32), 0, 32, 400))
        ground = Box(MIDDLE - width, 100, MIDDLE + width, 132)
        level = Level(2 * MIDDLE, 500, [ground], (MIDDLE, 100), [goal])
        attempt = Attempt(level, Choice.of(Tuning(**tuning)))
        for _ in range(300):
            attempt.step(REST if attempt.final else Intent(side))
        assert (attempt.world.player.state.name, attempt.world.deaths) == (state, 0)
