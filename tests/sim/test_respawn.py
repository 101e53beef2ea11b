"""A respawn leaves time to act, and waits no longer than that takes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.paths import ROOT
from game.sim.objects import Critter, Deadly, Hazard, Link
from game.sim.shapes import Kind
from game.tiled.stage import load_stage
from tests.plays import PRESETS, block, box, field, platform, play

CASES = ROOT / "tests/cases"
MIDDLE = 5000
SECOND = 60
USUAL = 24  # ticks from a death to its respawn


def patrol(kind, speed, reach=150):
    """It starts on the left, and goes through the start and back."""
    return kind(box(MIDDLE - reach, -32, 32, 32), path=Link([(0, 0), (2 * reach, 0)]), speed=speed)


def crusher(speed):
    return platform(MIDDLE - 48, -200, 96, (0, 184), speed)


def retry(*parts, after=0, ticks=400, height=0, **tuning):
    where = field(*parts, spawn=(MIDDLE, -height))
    return play(where, f"{after + 1} retry, {ticks}", **tuning)


def safe_times(trace):
    """For each respawn that harm follows, the ticks until then."""
    harms = sorted(trace.ticks("die") + trace.ticks("hit"))
    respawns = [tick for tick in trace.ticks("respawn") if tick < harms[-1]]
    return [next(harm for harm in harms if harm > tick) - tick for tick in respawns]


def test_spikes_that_pass_through_the_campfire():
    where = load_stage(CASES / "respawn-in-spikes.tmx").level
    script = (CASES / "respawn-in-spikes.txt").read_text("utf-8") + "\n600"
    assert min(safe_times(play(where, script))) > SECOND
    assert min(safe_times(play(where, script, bug_fixes=1))) == 1


@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    kind=st.sampled_from([Deadly, Hazard, Critter, None]),
    speed=st.integers(40, 150),
    after=st.integers(0, 300),
    height=st.sampled_from([0, 60]),
    preset=st.sampled_from(list(PRESETS)),
)
def test_any_danger_leaves_a_second(kind, speed, after, height, preset):
    danger = patrol(kind, speed) if kind else crusher(speed)
    where = field(danger, spawn=(MIDDLE, -height))
    trace = play(where, f"{after + 1}, 1 retry, 300", **PRESETS[preset])
    back = next(tick for tick in trace.ticks("respawn") if tick > after + 2)
    assert not [
        tick for tick in trace.ticks("die") + trace.ticks("hit") if 0 < tick - back <= SECOND
    ]


def test_it_waits_only_until_the_danger_has_passed():
    trace = retry(patrol(Deadly, 60, reach=60))
    passed = 60 + 10  # At a pixel a tick, its back is then clear of the player.
    assert trace.ticks("respawn")[0] == pytest.approx(passed, abs=1)


@pytest.mark.parametrize(
    "parts",
    [[], [patrol(Deadly, 20)], [block(MIDDLE - 50, -32, 100, 32, Kind.DEADLY)]],
    ids=["nothing near", "danger still far", "waiting cannot help"],
)
def test_it_does_not_wait_for_nothing(parts):
    assert retry(*parts, ticks=30).ticks("respawn") == [1 + USUAL]


def test_a_danger_too_fast_to_leave_a_second_leaves_its_longest_gap():
    times = safe_times(retry(patrol(Deadly, 600), ticks=200))
    assert len(times) > 1 and min(times) >= 26  # Its gaps are 22 and 28 ticks.


def test_it_does_not_wait_for_ever_for_a_platform_that_never_leaves():
    lid = platform(MIDDLE - 100, -20, 200, (10, 0), 30)
    assert retry(lid, ticks=30).ticks("respawn")


def test_a_start_on_a_lift_waits_for_the_lift():
    trace = play(load_stage(CASES / "ghost-on-lift.tmx").level, "60, 1 retry, 600")
    assert (len(trace.ticks("die")), len(trace.ticks("respawn"))) == (1, 1)
