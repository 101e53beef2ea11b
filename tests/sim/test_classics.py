"""The classics, against figures worked out from published rules. Lengths are tiles."""

from dataclasses import asdict
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.sim import read_preset
from game.sim.built_in import CLASSICS
from game.sim.preset_text import read_settings
from tests.plays import FIELD, block, field, play

RUN = 140  # ticks in which each reaches its top speed
FIRST_THREE = ("celeste", "mario", "sonic")
FIGURES = {
    "top speed": (11.25, 9.38, 22.5),
    "ticks to top speed": (6, 45, 128),
    "stopping distance": (0.42, 3.58, 23.8),
    "standing jump": (3.34, 4.12, 6.24),
    "held for 12": (3.28, 3.01, 6.24),
    "held for 1": (0.88, 1.45, 2.82),
    "running jump": (3.34, 5.16, 6.24),
    "ticks up": (20, 32, 30),
    "ticks down": (19, 25, 31),
    "length": (7.74, 8.91, 21.35),
    "length, pushing back": (-2.43, 3.51, 7.63),
    "length from standing": (6.44, 2.95, 8.63),
}
DAWNOSAURS = ("knight", "meatboy")
DAWNOSAUR_FIGURES = {
    "top speed": (9.5, 25),
    "ticks to 90% of top speed": (1, 34),
    "stopping distance": (0, 0.75),
    "standing jump": (6.24, 4.3),
    "held for 12": (4.78, 3.42),
    "ticks up": (29, 26),
    "ticks down": (26, 20),
    "length": (8.74, 19.5),
    "length from standing": (8.74, 13.97),
    "length, letting go": (0, 19.5),
    "wall jump, sideways": (8.5, 20),
    "wall jump, up": (20, 20),
    "wall slide": (12, 15),
}


def cases(names, table):
    return [
        (name, figure, wanted)
        for figure, row in table.items()
        for name, wanted in zip(names, row, strict=True)
    ]


def play_as(name, script, where=FIELD):
    return play(where, script, **asdict(CLASSICS[name].tuning))


def wall_figures_of(name):
    beside_a_wall = field(block(510, -2000, 32, 2000), spawn=(500.0, -1500.0))
    trace = play_as(name, "60 right, 10 jump", beside_a_wall)
    if not trace.ticks("wall_jump"):
        return {}
    [kick] = trace.ticks("wall_jump")
    # A row shows the end of its tick, when gravity has already taken some of the speed.
    lost_in_a_tick = trace[kick + 1].vy - trace[kick].vy
    return {
        "wall slide": trace[kick - 1].vy / 32,
        "wall jump, sideways": -trace[kick].vx / 32,
        "wall jump, up": (lost_in_a_tick - trace[kick].vy) / 32,
    }


@cache
def figures_of(name):
    def go(script):
        return play_as(name, script)

    def length(trace, start):
        return (trace[trace.ticks("land")[0]].x - trace[start].x) / 32

    run, leap = go(f"{RUN} right, 200"), go(f"{RUN} right, 90 right jump")
    top = min(leap, key=lambda row: row.y).tick
    return {
        "top speed": run[RUN].vx / 32,
        "ticks to top speed": run.first(lambda row: row.vx == run[RUN].vx).tick,
        "ticks to 90% of top speed": run.first(lambda row: row.vx >= 0.9 * run[RUN].vx).tick,
        "stopping distance": (run[-1].x - run[RUN].x) / 32,
        "standing jump": go("90 jump").rise / 32,
        "held for 12": go("12 jump, 90").rise / 32,
        "held for 1": go("1 jump, 90").rise / 32,
        "running jump": leap.rise / 32,
        "ticks up": top - RUN,
        "ticks down": leap.ticks("land")[0] - top,
        "length": length(leap, RUN),
        "length, pushing back": length(go(f"{RUN} right, 1 right jump, 90 left jump"), RUN),
        "length from standing": length(go("1 jump, 90 right jump"), 0),
        "length, letting go": length(go(f"{RUN} right, 90 jump"), RUN),
        **wall_figures_of(name),
    }


def test_every_classic_has_figures():
    assert tuple(CLASSICS) == FIRST_THREE + DAWNOSAURS


@pytest.mark.parametrize(
    ("name", "figure", "wanted"), cases(FIRST_THREE, FIGURES) + cases(DAWNOSAURS, DAWNOSAUR_FIGURES)
)
def test_a_classic_matches_its_figure(name, figure, wanted):
    slack = {"abs": 2} if figure.startswith("ticks") else {"rel": 0.1, "abs": 0.2}
    assert figures_of(name)[figure] == approx(wanted, **slack)


def test_knight_runs_at_top_speed_from_the_first_tick():
    assert play_as("knight", "1 right")[1].vx / 32 == approx(9.5)


@pytest.mark.parametrize(("tick", "share"), [(17, 1 - 0.1**0.5), (34, 0.9), (68, 0.99)])
def test_meatboy_eases_into_top_speed(tick, share):
    assert play_as("meatboy", "68 right")[tick].vx / 32 == approx(25 * share, rel=0.01)


@pytest.mark.parametrize("name", DAWNOSAURS)
@pytest.mark.parametrize(("late", "jumps"), [(12, True), (13, False)])
def test_coyote_time_is_a_fifth_of_a_second(name, late, jumps):
    ledge = field(block(0, -2000, 200, 32), spawn=(100.0, -2000.0))
    off = play_as(name, "90 right", ledge).first(lambda row: row.tick and not row.on_ground).tick
    trace = play_as(name, f"{off + late - 1} right, 1 right jump", ledge)
    assert bool(trace.jumps) == jumps


@pytest.mark.parametrize("name", DAWNOSAURS)
@pytest.mark.parametrize(("early", "jumps"), [(12, True), (13, False)])
def test_the_buffer_is_a_fifth_of_a_second(name, early, jumps):
    drop = field(spawn=(100.0, -500.0))
    [landing] = play_as(name, "90", drop).ticks("land")
    trace = play_as(name, f"{landing - early}, 30 jump", drop)
    assert bool(trace.jumps) == jumps


@pytest.mark.parametrize("name", DAWNOSAURS)
def test_there_is_no_air_jump(name):
    assert play_as(name, "15 jump, 1, 5 jump").jumps == [(1, "jump")]


@pytest.mark.parametrize("name", DAWNOSAURS)
def test_there_is_no_dash(name):
    trace = play_as(name, "1 dash, 30")
    assert trace[-1].x == trace[0].x


def test_each_classic_has_its_own_scarf():
    assert len({preset.effects.scarf for preset in CLASSICS.values()}) == len(CLASSICS)


@given(st.floats(0, 1), st.floats(0, 2), st.floats(0.1, 1), st.floats(0.25, 2), st.floats(0, 0.5))
def test_a_standing_jump_is_exact_whatever_its_mechanism(hold, bonus, cap, scale, zone):
    tuning = {
        "jump_hold_time": hold,
        "run_jump_bonus": bonus,
        "jump_cut_cap": cap,
        "apex_zone": zone,
    }
    trace = play(FIELD, "21 jump, 1, 80 jump", **tuning, air_jump_scale=scale)
    assert (trace[21].y, trace[21].vy) == approx((-96, 0), abs=1e-6)
    assert trace[22].y - min(row.y for row in trace[22:]) == approx(96 * scale, rel=0.02)


def test_a_file_can_start_with_extend_or_replace_a_classic():
    text = 'preset = "sonic"\n[presets.a]\nextends = "mario"\nweight = 3\n[presets.celeste]'
    assert read_preset(text) == CLASSICS["sonic"]
    assert read_preset(text, "a") == CLASSICS["mario"].changed({"weight": 3})
    assert read_preset(text, "celeste").tuning.max_speed == 320
    assert list(read_settings(text).presets) == ["a", "celeste"]
    assert read_preset('[presets.mario]\nextends = "mario"') == CLASSICS["mario"]
