"""Words from other tutorials. Each formula is read out of the advice itself, and then played."""

import math
import re
from collections import Counter

import pytest
from pytest import approx

from game.sim import read_preset
from game.sim.other_words import _ADVICE, advice_for
from game.sim.preset import SETTINGS
from game.sim.tuning import Tuning
from tests.plays import FIELD, play

WORDS = " ".join(_ADVICE).split()
STANDARD = Tuning()


def follow(word, **theirs):
    """The settings that the advice for `word` gives, from another game's numbers."""
    names = {"sqrt": math.sqrt, **vars(STANDARD), **theirs}
    formulas = re.findall(r"(\w+) = ([^,.]+)", advice_for(word))
    assert formulas
    return {key: eval(formula, names) for key, formula in formulas}


def gravity_at(trace, tick):
    return (trace[tick + 1].vy - trace[tick].vy) * 60


def gravity_rising(trace):
    return gravity_at(trace, 1)


def gravity_falling(trace):
    # Past the hang, if there is one, and before the cap on the falling speed.
    return gravity_at(trace, trace.first(lambda row: row.vy > 200).tick)


@pytest.mark.parametrize(
    ("word", "key"),
    [
        ("buffer_time", "jump_buffer"),
        ("jump_buffer_time", "jump_buffer"),
        ("gravity", "jump_time_up"),
        ("fall_gravity", "jump_time_down"),
        ("fall_multiplier", "jump_time_down"),
        ("jump_force", "jump_height"),
        ("jump_speed", "jump_height"),
        ("jump_velocity", "jump_height"),
        ("friction", "decel"),
        ("acceleration", "accel"),
        ("accel_time", "time_to_top_speed"),
        ("deceleration", "decel"),
        ("speed", "max_speed"),
        ("move_speed", "max_speed"),
        ("run_speed", "max_speed"),
        ("terminal_velocity", "max_fall_speed"),
        ("double_jump", "air_jumps"),
        ("max_jumps", "air_jumps"),
        ("dash_speed", "dash_distance"),
        ("air_control", "air_accel"),
        ("time_to_apex", "jump_time_up"),
        ("hang_time", "apex_zone"),
        ("hang_time", "coyote_time"),
        ("JumpGraceTime", "coyote_time"),
        ("effects.speed", "max_speed"),
        ("camera.speed", "follow_rate"),
    ],
)
def test_a_word_is_told_its_key(word, key):
    assert key in re.findall(r"\w+", advice_for(word))


@pytest.mark.parametrize(
    "word", ["JUMP_FORCE", "jumpForce", "JumpForce", "_jumpForce", "jump-force"]
)
def test_the_spelling_does_not_matter(word):
    assert advice_for(word) == advice_for("jump_force") != ""


@pytest.mark.parametrize("word", ["", ".", "_", "banana", "jump", "jump_hieght", "gravity.banana"])
def test_an_unknown_word_gets_no_advice(word):
    assert advice_for(word) == ""


def test_our_own_keys_get_no_advice():
    assert [key for key in SETTINGS if advice_for(key)] == []


def test_no_word_is_listed_twice():
    counts = Counter(word.replace("_", "") for word in WORDS)
    assert [word for word, count in counts.items() if count > 1] == []


def test_the_advice_names_only_keys_that_exist():
    keys = {key.rpartition(".")[2] for key in SETTINGS}
    keys |= {"time_to_top_speed", "stop_time", "stop_distance"}
    their_numbers = {"turn_rate", "air_rate", "launch_speed"}
    named = set(re.findall(r"\w+_\w+", " ".join(_ADVICE.values())))
    assert named - keys == their_numbers


@pytest.mark.parametrize(
    ("word", "theirs", "gravity"),
    [
        ("gravity", {"gravity": 980}, 980),
        ("gravity", {"gravity": 0.8 * 3600}, 2880),
        ("gravity_scale", {"scale": 3}, 3 * 9.81 * 32),
    ],
)
def test_converted_gravity_is_what_the_player_feels(word, theirs, gravity):
    time = follow(word, **theirs)["jump_time_up"]
    trace = play(FIELD, "90 jump", jump_time_up=time, jump_time_down=time, apex_zone=0)
    assert gravity_rising(trace) == approx(gravity, rel=0.001)
    assert gravity_falling(trace) == approx(gravity, rel=0.001)


def test_converted_fall_gravity_is_what_the_player_feels():
    trace = play(FIELD, "90 jump", **follow("fall_gravity", gravity=2000), apex_zone=0)
    assert gravity_falling(trace) == approx(2000)


@pytest.mark.parametrize("apex_zone", [0, STANDARD.apex_zone])
def test_a_fall_multiplier_converts_with_or_without_the_hang(apex_zone):
    converted = follow("fall_multiplier", multiplier=2.5)
    assert "under max_fall_speed" in advice_for("fall_multiplier")
    trace = play(FIELD, "90 jump", **converted, apex_zone=apex_zone, max_fall_speed=6000)
    assert gravity_falling(trace) == approx(2.5 * gravity_rising(trace))


@pytest.mark.parametrize(("speed", "gravity"), [(400, 980), (16 * 60, 0.8 * 3600)])
def test_a_converted_jump_force_gives_the_same_rise(speed, gravity):
    trace = play(
        FIELD, "15 jump", **follow("jump_force", speed=speed, gravity=gravity), apex_zone=0
    )
    for row in trace:
        time = row.tick / 60
        assert -row.y == approx(speed * time - gravity * time**2 / 2, abs=0.001)


@pytest.mark.parametrize("word", ["gravity", "gravity_scale", "fall_gravity", "jump_force"])
def test_a_formula_that_the_hang_spoils_says_so(word):
    assert "set apex_zone to 0" in advice_for(word)


def test_a_converted_dash_has_the_same_speed():
    trace = play(FIELD, "1 dash, 30", **follow("dash_speed", speed=600))
    assert max(row.vx for row in trace) == approx(600)


def test_max_jumps_counts_the_jump_from_the_ground():
    trace = play(FIELD, "15 jump, 1, " * 5 + "1", **follow("max_jumps", jumps=3))
    assert len(trace.jumps) == 3


@pytest.mark.parametrize(
    ("word", "script"),
    [
        ("turn_speed", "30 right, 2 left"),
        ("air_acceleration", "2 jump, 2 right jump"),
        ("air_friction", "30 right, 2 right jump, 2 jump"),
    ],
)
def test_a_converted_rate_is_what_the_player_feels(word, script):
    trace = play(FIELD, script, **follow(word, turn_rate=900, air_rate=900))
    assert abs(trace[-1].vx - trace[-2].vx) * 60 == approx(900)


def test_a_converted_threshold_is_where_the_hang_starts():
    zone = follow("apex_threshold", threshold=40, launch_speed=160)
    gravity = Tuning(**zone).gravity
    assert gravity.hang_rising / gravity.launch == approx(40 / 160)


@pytest.mark.parametrize(
    ("word", "key"), [("buffer_time", "jump_buffer"), ("gravity", "jump_time_up")]
)
def test_the_settings_file_gives_the_advice(word, key):
    with pytest.raises(ValueError, match=key):
        read_preset(f"[presets.a]\n{word} = 1")
