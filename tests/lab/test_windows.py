"""Timing windows, against counting by brute force."""

import re
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from game.lab.reach import widest_gap, widest_gap_to_wall
from game.lab.take_off import find_zone
from game.sim import Intent, Level, Tuning, World
from game.sim.built_in import CLASSICS
from game.sim.objects import Goal, Spring
from game.sim.shapes import Kind
from game.storage.older_presets import OFF
from game.storage.script import parse_script
from game.tiled.stage import load_stage
from tests.plays import PRESETS, block, box, checked, find_route, level, platform, play
from tests.shipped import shipped

pytestmark = pytest.mark.slow  # Each of these searches.

PLAIN = {"air_jumps": 0, "dash_distance": 0, "wall_moves": False}


def gap_level(gap, rise=0, depth=8):
    floors = [block(0, 400, 640, depth), block(640 + gap, 400 - rise, 1200, depth)]
    return Level(1840 + gap, 800, floors, (40.0, 400.0), [Goal(box(1400 + gap, 0, 32, 400 - rise))])


def surveyed(where, tuning, budget=300_000):
    return checked(World.start(where, tuning), budget)


def counted(where, tuning):
    runs = (play(where, f"{wait} right, 80 right jump", **tuning) for wait in range(40, 200))
    return sum(any(r.on_ground and r.x > 650 for r in trace) for trace in runs)


@pytest.mark.parametrize(
    "name",
    ["standard", "nimble", "heavy", "mario"],
)
@pytest.mark.parametrize(
    ("gap", "rise"), [(96, 0), (160, 0), (192, 32), (224, 0), (246, 0), (256, -64)]
)
def test_a_window_is_the_count_of_presses_that_land(name, gap, rise):
    tuning = (PRESETS.get(name) or asdict(CLASSICS[name].tuning)) | PLAIN
    where = gap_level(gap, rise)
    [leap] = surveyed(where, Tuning(**tuning)).leaps
    assert leap.window == approx(min(counted(where, tuning), 30), abs=1)
    assert leap.ends == ((640, 400), (640 + gap, 400 - rise))


def air_jumps_that_land(world, gap):
    """For a jump that starts now: on how many ticks a second press gets over the gap."""
    count = 0
    rising = world.copy()
    rising.step(Intent(1, jump=True))
    while not rising.player.floor and rising.player.y < 500:
        trying = rising.copy()
        for _ in range(4):
            trying.step(Intent(1))
        while not trying.player.floor and trying.player.y < 500:
            trying.step(Intent(1, jump=True))
        if trying.player.floor and trying.player.x > 620 + gap:
            count += 1
        rising.step(Intent(1, jump=True))
    return count


@pytest.mark.parametrize(
    ("gap", "rise"),
    [
        pytest.param(430, 0, id="the first is tight"),
        pytest.param(200, 170, id="the second is tight"),
    ],
)
def test_a_leap_of_two_presses_has_the_window_of_the_tighter(gap, rise):
    where = gap_level(gap, rise)
    # With a buffer, a hop before the edge would widen the first window.
    tuning = Tuning(**PLAIN | {"air_jumps": 1, "jump_buffer": 0})
    world = World.start(where, tuning)
    counts = []
    while world.player.y < 430:
        if world.player.x > 490:
            counts.append(air_jumps_that_land(world, gap))
        world.step(Intent(1))
    first = len([count for count in counts if count])
    second = max(counts)
    [leap] = surveyed(where, tuning).leaps
    assert abs(first - second) > 8
    assert leap.window == approx(min(first, second), abs=2)


@pytest.mark.parametrize(
    "hazard", [(736, 384, 32, 16), (760, 330, 16, 16), (700, 250, 32, 32), (660, 290, 16, 16)]
)
def test_a_press_that_gets_across_with_a_hit_is_outside_the_window(hazard):
    shapes = [block(0, 400, 640, 8), block(736, 400, 1200, 8), block(*hazard, Kind.HAZARD)]
    where = Level(2000, 800, shapes, (40.0, 400.0), [Goal(box(1500, 0, 32, 400))])
    tuning = PLAIN | {"jump_cut": 1}  # Every jump has one height, so only its start matters.
    outcomes = ""
    for wait in range(85, 130):
        trace = play(where, f"{wait} right, 80 right jump", **tuning)
        if not any(row.on_ground and row.x > 650 for row in trace):
            outcomes += " "
        else:
            outcomes += "h" if trace.ticks("hit") else "o"
    clean_windows = [len(run) for run in re.findall("o+", outcomes)]
    [leap] = surveyed(where, Tuning(**tuning)).leaps
    assert "h" in outcomes
    assert leap.window in [approx(window, abs=1) for window in clean_windows]


def case(name):
    return load_stage(Path(__file__).parent.parent / f"cases/{name}.tmx").level


def roofed_gap(clearance):
    shapes = [block(0, 400, 640, 8), block(704, 400, 1200, 8)]
    roof = block(300, 384 - clearance, 700, 16, Kind.DEADLY)
    return Level(2000, 800, [*shapes, roof], (40.0, 400.0), [Goal(box(1500, 0, 32, 400))])


def test_a_roof_that_kills_a_tap_of_five_ticks_leaves_one_tick_to_let_go():
    [leap] = surveyed(case("low-roof"), Tuning(**PLAIN)).leaps
    assert (leap.window, leap.by_release) == (1, True)


def zone_ahead(world):
    work = find_zone(world)
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


@pytest.mark.parametrize("clearance", [80, 92, 104, 116])
def test_a_release_is_timed_from_a_hold_of_four_ticks_and_the_zone_agrees(clearance):
    where = roofed_gap(clearance)
    runs = (play(where, f"115 right, {n} right jump, 60 right", **PLAIN) for n in range(4, 34))
    holds = sum(trace[-1].x > 720 and not trace.ticks("die") for trace in runs)
    [leap] = surveyed(where, Tuning(**PLAIN)).leaps
    zone = zone_ahead(World.start(where, Tuning(**PLAIN)))
    assert leap.window == zone.release == holds


def test_no_jump_starts_from_the_last_pixel_of_a_pillar():
    [with_a_run_up] = surveyed(gap_level(192), Tuning(**PLAIN)).leaps
    _, from_the_pillar = surveyed(case("pillar"), Tuning(**PLAIN)).leaps
    assert 8 <= from_the_pillar.window <= with_a_run_up.window + 1 <= 16


def test_a_gap_has_the_same_window_after_other_gaps_as_alone():
    tuning = Tuning(**PLAIN, max_speed=340)
    alone = [surveyed(gap_level(32 * n), tuning).leaps[0].window for n in (7, 8, 6)]
    assert [leap.window for leap in surveyed(case("three-gaps"), tuning).leaps] == alone
    assert alone[-1] == 16


def test_hops_on_the_way_to_a_gap_do_not_change_its_window():
    start = World.start(gap_level(192), Tuning(**PLAIN))
    windows = []
    for wait in range(56, 80):
        script = f"{wait} right\n30 right jump\n{86 - wait} right\n60 right jump"
        windows += [leap.window for leap in checked(start, route=parse_script(script)).leaps]
    assert len(windows) > 12
    assert set(windows) == {min(counted(start.level, PLAIN), 30)}


def test_a_jump_into_a_goal_in_mid_air_is_timed():
    where = Level(1200, 800, [block(0, 400, 640, 8)], (40.0, 400.0), [Goal(box(830, 340, 32, 32))])
    runs = (play(where, f"{wait} right, 80 right jump", **PLAIN) for wait in range(80, 140))
    [leap] = surveyed(where, Tuning(**PLAIN)).leaps
    assert leap.window == approx(sum(bool(trace.ticks("goal")) for trace in runs), abs=1)
    assert leap.window < 30


def test_a_spring_on_the_far_side_is_a_landing():
    bare = gap_level(192)
    spring = Spring(box(860, 384, 200, 16), throw=150)
    sprung = Level(bare.width, bare.height, bare.shapes, bare.spawn, [*bare.objects, spring])
    windows = [surveyed(each, Tuning(**PLAIN)).leaps[0].window for each in (bare, sprung)]
    assert windows[0] == windows[1]


def test_the_most_forgiving_way_counts():
    [leap] = surveyed(gap_level(256), Tuning()).leaps
    assert (leap.window, leap.outcome.moves) == (30, ["jump", "air_jump"])


def test_each_stepping_stone_is_a_leap_and_a_walk_is_none():
    art = ".\n" * 5 + "P\n#####\n     ######  ##  ##  ###   G\n" + " " * 22 + "######"
    leaps = surveyed(level(art), Tuning()).leaps
    assert [leap.ends[1][0] / 32 for leap in leaps] == [13, 17, 21]


def test_a_block_that_the_search_flies_over_is_walked_across():
    leaps = surveyed(case("wide-step"), Tuning()).leaps
    assert [(leap.ends, leap.window) for leap in leaps] == [(((288, 448), (288, 320)), 30)]


def easy_course(seed):
    """Blocks and dry pits. Each step up is one that is easy when it stands alone."""
    dice = Random(seed)
    shapes, left, top = [], 0, 640
    for _ in range(7):
        width = 32 * dice.randint(3, 10)
        shapes.append(block(left, top, width, 1200 - top))
        left += width
        top += 32 * dice.choice([-4, -3, -2, 2, 3, 4])
        top = min(max(top, 256), 1000)
    goal = Goal(box(left - 32, shapes[-1].box.top - 32, 32, 32))
    return Level(left, 1200, shapes, (40.0, 640.0), [goal])


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("seed", range(8))
def test_a_course_is_no_harder_than_its_hardest_step_alone(name, seed):
    tuning, where = Tuning(**PRESETS[name]), easy_course(seed)
    [alone] = surveyed(gap_level(0, 128, depth=400), tuning).leaps
    report = surveyed(where, tuning)
    assert report.result.found
    assert min((leap.window for leap in report.leaps), default=30) >= alone.window


@pytest.mark.parametrize("seed", range(124, 130))
def test_the_speed_that_is_advised_is_enough(seed):
    dice = Random(seed)
    values = dice.choice([*PRESETS.values()]) | PLAIN | {"max_speed": dice.randint(120, 220)}
    where = gap_level(dice.randint(260, 340), dice.choice([-32, 0, 32]))
    speed = surveyed(where, Tuning(**values), 15_000).miss.max_speed
    assert find_route(where, Tuning(**values | {"max_speed": speed})).found


def test_spikes_part_a_floor_and_a_lift_is_a_footing():
    ferry = platform(420, 192, 96, (500, 0), 100, Kind.ONE_WAY)
    where = level(".\n" * 5 + "P    ^" + " " * 30 + "G\n" + "#" * 11 + " " * 23 + "###", ferry)
    leaps = surveyed(where, Tuning(**PLAIN)).leaps
    assert [bool(leap.target.track) for leap in leaps] == [False, True, False]


def test_the_costliest_shipped_level_takes_under_a_million_ticks():
    report = surveyed(shipped("walls"), Tuning())
    assert (report.ticks < 1_000_000, report.missed_gems, len(report.leaps) > 12) == (
        True,
        [],
        True,
    )


@pytest.mark.parametrize("values", [{}, OFF])
def test_measure_is_an_upper_bound_that_the_search_comes_near(values):
    tuning = Tuning(**values | {"wall_moves": False})
    reach = widest_gap(tuning, True, True)
    assert not surveyed(gap_level(reach + 8), tuning, 150_000).result.found
    assert surveyed(gap_level(reach * 0.85), tuning).result.found


def test_measure_covers_the_gap_that_a_far_wall_makes_possible():
    assert widest_gap(Tuning(**OFF), True, True) >= 736
    assert widest_gap_to_wall(Tuning(**OFF)) >= 768


@pytest.mark.parametrize("coyote", [0, 0.1, 0.2])
def test_the_zone_on_the_ground_is_the_window_and_runs_past_the_edge(coyote):
    where, tuning = gap_level(200), PLAIN | {"coyote_time": coyote}
    world = World.start(where, Tuning(**tuning))
    zone = zone_ahead(world)
    assert len(zone.feet) == approx(counted(where, tuning), abs=1)
    assert max(x for x, _ in zone.feet) == approx(650 + 320 * coyote - 2.7, abs=2.7)


def test_a_run_up_that_never_reaches_top_speed_is_no_longer_than_it_takes(monkeypatch):
    where = Level(2000, 800, [block(0, 400, 640, 400), block(640, 340, 900, 400)], (40.0, 400.0))
    world = World.start(where, Tuning(max_speed=4000, accel=50))
    steps, step = [], World.step
    monkeypatch.setattr(World, "step", lambda *args: steps.append(1) or step(*args))
    zone = zone_ahead(world)
    assert zone and 500 < max(x for x, _ in zone.feet) <= 630
    assert len(steps) < 20_000
