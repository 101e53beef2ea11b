"""The classics, against figures worked out from each game's published rules. Lengths are tiles."""

from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.sim import read_preset
from game.sim.built_in import CLASSICS
from game.sim.preset_text import read_settings
from tests.plays import FIELD, play

RUN = 140  # ticks in which each reaches its top speed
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


def figures_of(name):
    def go(script):
        return play(FIELD, script, **asdict(CLASSICS[name].tuning))

    def length(trace, start):
        return (trace[trace.ticks("land")[0]].x - trace[start].x) / 32

    run, leap = go(f"{RUN} right, 200"), go(f"{RUN} right, 90 right jump")
    top = min(leap, key=lambda row: row.y).tick
    return {
        "top speed": run[RUN].vx / 32,
        "ticks to top speed": run.first(lambda row: row.vx == run[RUN].vx).tick,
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
    }


@pytest.mark.parametrize("figure", FIGURES)
@pytest.mark.parametrize(("column", "name"), [*enumerate(CLASSICS)])
def test_a_classic_matches_its_figure(column, name, figure):
    slack = {"abs": 2} if figure.startswith("ticks") else {"rel": 0.1, "abs": 0.2}
    assert figures_of(name)[figure] == approx(FIGURES[figure][column], **slack)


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
