"""Skipping leads along the way that a player would take, with what the next room expects."""

import pytest

from game.lab.attempt import Attempt
from game.lab.skip import DEATHS_TO_SKIP, can_skip, skip
from game.paths import ROOT
from game.sim import Level, Tuning, World
from game.sim.built_in import SHIPPED
from game.sim.intent import REST, Intent, each_tick
from game.sim.objects import Checkpoint, Gate, Goal
from game.sim.shapes import Box
from game.storage import places
from game.storage.script import load_script
from game.tiled.stage import load_stage
from tests.shipped import COURSES, ROUTES, shipped

# It goes right along the top, and back left underneath, so the goal is nearest to the start.
WINDING = """\
..............
P...C...a.C...
###########...
G..C..b....C..
##############"""
GATES = {
    "a": lambda box: Gate(box, set="air_jumps=0"),
    "b": lambda box: Gate(box, set="air_jumps=3"),
}


def winding():
    return Level.from_rows(WINDING, legend=GATES)


def come_back(runner):
    """`runner` is a world or an attempt."""
    while getattr(runner, "world", runner).player.is_dead:
        runner.step(REST)
    runner.step(REST)


def die(runner, times=1):
    for _ in range(times):
        runner.step(Intent(retry=True))
        come_back(runner)


def skipped(world):
    skip(world)
    come_back(world)
    return world


def test_it_follows_a_winding_way_to_the_goal_with_each_rooms_gate():
    world = World.start(winding(), Tuning(air_jumps=1))
    stops = []
    for _ in range(4):
        die(skipped(world))  # The new place and gate must outlast a death.
        stops.append((world.player.x // 32, world.player.y // 32, world.player.tuning.air_jumps))
    assert stops == [(4, 2, 1), (10, 2, 0), (11, 4, 0), (3, 4, 3)]
    assert not world.finished
    assert skipped(world).finished


def campfires_skipped_to(level):
    world = World.start(level, Tuning())
    stops = [skipped(world).checkpoint for _ in level.all(Checkpoint)]
    assert not world.finished
    assert skipped(world).finished
    return stops


def test_a_goal_just_over_the_start_comes_after_every_campfire():
    level = load_stage(ROOT / "tests/cases/skip-switchback.tmx").level
    assert [each.box.left for each in campfires_skipped_to(level)] == [640, 1120, 576]


@pytest.mark.parametrize("out", [(3, 9), (3, 27), (15, 27)])
@pytest.mark.parametrize("back", [(9, 3), (27, 3), (27, 15)])
def test_it_goes_out_along_the_ground_and_back_along_ledges_in_the_open_air(out, back):
    def row(first, campfires):
        return first + "".join("C" if x in campfires else "." for x in range(1, 32))

    ledges = row("#", back).replace("C", "#")
    rows = [row("G", back), ledges, *["." * 32] * 6, row("P", out), "#" * 32]
    stops = campfires_skipped_to(Level.from_rows(rows))
    assert [each.box.centre[0] // 32 for each in stops] == [*out, *back]


def test_a_gate_beside_a_campfire_counts_though_the_way_goes_back_through_it():
    rows = [
        "..................G.",
        "##########.#########",
        "P......a...b.C......",
        "####################",
    ]
    world = World.start(Level.from_rows(rows, legend=GATES), Tuning(air_jumps=1))
    assert skipped(world).player.tuning.air_jumps == 3


@pytest.mark.parametrize("order", [1, -1])
def test_within_a_gate_inside_a_gate_the_inner_one_still_holds(order):
    outer = Gate(Box(0, 0, 640, 64), set="air_jumps=0")
    inner = Gate(Box(64, 0, 400, 64), set="air_jumps=3")
    things = [
        *[outer, inner][::order],
        Checkpoint(Box(320, 0, 352, 64)),
        Goal(Box(600, 0, 632, 64)),
    ]
    world = World.start(Level(640, 96, [Box(0, 64, 640, 96)], (16, 64), things), Tuning())
    while world.player.x < 100:
        world.step(Intent(1))
    assert (skipped(world).player.x, world.player.tuning.air_jumps) == (336, 3)


def test_only_deaths_at_the_present_campfire_count():
    world = World.start(winding(), Tuning())
    die(world, DEATHS_TO_SKIP - 1)
    while not world.checkpoint:
        world.step(Intent(1))
    die(world, DEATHS_TO_SKIP - 1)
    assert not can_skip(world)
    die(world)
    assert can_skip(world)
    assert not can_skip(skipped(world))


def test_a_level_without_a_goal_has_nothing_to_skip():
    world = World.start(Level.from_rows("P..C\n####"), Tuning())
    die(world, DEATHS_TO_SKIP)
    assert not can_skip(world)


def test_a_campfire_over_a_pit_is_passed_over():
    world = World.start(Level.from_rows("P..C..C.G\n##...####"), Tuning())
    assert skipped(world).player.x // 32 == 6


@pytest.mark.parametrize(
    "goal",
    [Box(288, 0, 320, 32), Box(160, 0, 192, 160), Box(160, 60, 170, 70), Box(315, 0, 330, 64)],
    ids=["over a pit", "deep in the ground", "small", "at the edge"],
)
def test_it_reaches_any_goal(goal):
    level = Level(320, 160, [Box(0, 64, 224, 160)], (16, 64), [Goal(goal)])
    assert skipped(World.start(level, Tuning())).finished


def test_a_rewind_goes_back_through_a_skip():
    attempt = Attempt(winding(), SHIPPED["standard"])
    die(attempt, DEATHS_TO_SKIP)
    attempt.step(REST)
    before = attempt.world.tick - 1
    skip(attempt.world)
    come_back(attempt)
    assert attempt.world.checkpoint
    while attempt.world.tick > before:
        attempt.rewind()
    assert can_skip(attempt.world)
    die(attempt)
    assert (attempt.world.player.x, attempt.world.player.y) == attempt.world.level.spawn


def stop(world):
    """The campfire, and the gate that one has on walking on from it."""
    world = world.copy()
    for _ in range(12):
        world.step(Intent(1))
    return world.checkpoint, world.gate_setting


@pytest.mark.slow
@pytest.mark.parametrize("name", [places.TOUR, *places.courses()])
def test_in_a_shipped_level_it_stops_where_the_real_route_does(name):
    level = shipped(name)
    route = f"{name}-standard" if name in COURSES else name
    world = World.start(level, SHIPPED["standard"])
    expected = {}
    for intent in each_tick(load_script(ROUTES / "par" / f"{route}.txt")):
        world.step(intent)
        if world.checkpoint and world.checkpoint not in expected:
            respawned = world.copy()
            die(respawned)
            expected[world.checkpoint] = stop(respawned)
    assert len(expected) == len(level.all(Checkpoint))

    world = World.start(level, SHIPPED["standard"])
    assert [stop(skipped(world)) for _ in expected] == list(expected.values())
    assert skipped(world).finished
