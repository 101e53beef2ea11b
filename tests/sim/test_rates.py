"""Acceleration and braking, written as a time or a distance."""

from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.lab.card import MEASURES
from game.sim import read_preset
from game.sim.built_in import CLASSICS, SHIPPED
from game.sim.choice import Choice
from game.sim.errors import UserError
from game.sim.objects import Gate
from game.sim.preset import SETTINGS, Preset
from game.sim.preset_text import parse_overrides
from game.sim.rates import forms_of
from tests.plays import FIELD, box, play

FORMS = ["time_to_top_speed", "stop_time", "stop_distance"]


@pytest.mark.parametrize("key", FORMS)
@given(st.floats(0, 1), st.floats(60, 6000), st.sampled_from(["linear", "exponential"]))
@pytest.mark.slow
def test_measure_reports_what_was_written(key, share, top, curve):
    low, high = SETTINGS[key].limits
    value = low * (high / low) ** share
    tuning = Preset().changed({key: value, "max_speed": top, "run_curve": curve}).tuning
    assert MEASURES[key].take(tuning) == approx(value, rel=1e-4, abs=1e-5)


def test_the_player_gets_the_time_and_the_distance():
    preset = Preset().changed({"time_to_top_speed": 0.25, "stop_distance": 48})
    trace = play(FIELD, "30 right, 60", **asdict(preset.tuning))
    assert trace.first(lambda row: row.vx == 320).tick == 15
    assert trace[-1].x - trace[30].x == approx(48)


@pytest.mark.parametrize("key", FORMS)
def test_the_reference_gives_the_standard_presets_figure(key):
    assert SETTINGS[key].default == approx(Preset().value(key), rel=1e-3)


def test_a_time_stays_true_in_a_faster_preset_and_the_nearest_form_wins():
    text = """
        [presets.a]
        time_to_top_speed = 0.25
        stop_time = 0.2
        [presets.b]
        extends = "a"
        max_speed = 500
        [presets.c]
        extends = "b"
        accel = 900
        stop_distance = 125
        [presets.d]
        extends = "c"
        time_to_top_speed = 1
    """
    tunings = [read_preset(text, name).tuning for name in "abcd"]
    rates = [(each.accel, each.decel) for each in tunings]
    assert rates == [(1280, 1600), (2000, 2500), (900, 1000), (500, 1000)]


def test_a_gate_goes_over_the_preset_and_set_over_the_gate():
    preset = Preset().changed({"time_to_top_speed": 0.5})
    gate = Gate(box(0, 0, 32, 32), set="max_speed=400 stop_time=0.1").setting
    tuning = Choice(preset).under(gate).tuning
    assert (tuning.accel, tuning.decel) == (800, 4000)
    assert Choice(preset, overrides={"decel": 700}).under(gate).tuning.decel == 700


@pytest.mark.parametrize("pair", [forms_of("accel"), forms_of("decel")[:2], forms_of("decel")[1:]])
def test_two_forms_in_one_place_are_refused_by_name(pair):
    values = [f"{key}={SETTINGS[key].default}" for key in pair]
    for read in (
        lambda: read_preset("\n".join(["[presets.a]", *values])),
        lambda: parse_overrides(values),
    ):
        with pytest.raises(UserError, match=" and ".join(pair)):
            read()


@pytest.mark.parametrize("name", [*SHIPPED, *CLASSICS])
def test_any_built_in_preset_can_be_extended_from_a_file_that_lacks_it(name):
    wanted = (SHIPPED | CLASSICS)[name].changed({"weight": 3})
    assert read_preset(f'[presets.a]\nextends = "{name}"\nweight = 3') == wanted
