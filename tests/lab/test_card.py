import pytest
from pytest import approx

from game.lab.card import MEASURES, feel_card, remarks, summary
from game.lab.consequence import consequence
from game.lab.take_off import jump_arc
from game.sim.built_in import CLASSICS
from game.sim.intent import Intent
from game.sim.level import Level
from game.sim.preset import SETTINGS, Preset
from game.sim.tuning import Tuning
from game.sim.world import World
from tests.plays import FIELD, PRESETS, block, play


def measure(name, **tuning):
    return MEASURES[name].take(Tuning(**tuning))


@pytest.mark.parametrize("name", PRESETS)
def test_the_card_finds_what_was_set(name):
    tuning = Tuning(**PRESETS[name])
    top = tuning.max_speed
    wanted = {
        "jump_height": tuning.jump_height,
        "jump_time_up": tuning.jump_time_up,
        "jump_time_down": tuning.jump_time_down,
        "time_to_top_speed": top / tuning.accel,
        "stop_time": top / tuning.decel,
        "stop_distance": top**2 / 2 / tuning.decel,
        "turn_time": top / tuning.accel * (1 + 1 / 1.5),
        "highest_ledge": tuning.jump_height + 6,
        "launch_speed": tuning.gravity.launch,
        "gravity_up": tuning.gravity.rising,
        "gravity_down": tuning.gravity.falling,
    }
    assert {key: MEASURES[key].take(tuning) for key in wanted} == approx(wanted, rel=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
def test_each_further_move_widens_the_gap(name):
    card = feel_card(Tuning(**PRESETS[name]))
    assert card["widest_gap"] < card["widest_gap_dash"] < card["widest_gap_both"]


@pytest.mark.parametrize("top", [320, 340, 351])
def test_the_run_up_ends_where_top_speed_is_reached(top):
    words = consequence("accel", Preset().changed({"max_speed": float(top), "accel": 2000.0}))
    assert words.endswith(f" {top**2 / 4000:.0f} px")


def test_it_is_measured_and_not_copied():
    assert measure("jump_time_down", max_fall_speed=100) == approx(0.98, abs=0.02)
    assert measure("time_to_top_speed", run_curve="exponential") == approx(0.92, abs=0.02)


@pytest.mark.parametrize(("extra", "cleared"), [(-6, True), (1, False)])
def test_the_widest_gap_can_be_jumped_and_no_wider(extra, cleared):
    gap = measure("widest_gap") + extra
    level = Level(2000, 99, [block(0, 0, 300, 9), block(300 + gap, 0, 900, 9)], (100.0, 0.0))
    tries = (play(level, f"{run} right, 45 right jump", air_jumps=0)[-1] for run in range(35, 60))
    assert any(end.on_ground and end.x > 300 for end in tries) is cleared


@pytest.mark.parametrize("tuning", [{"air_jump_scale": 4}, {"max_speed": 10}])
def test_the_plain_gap_owes_nothing_to_other_moves(tuning):
    plain = tuning | {"air_jumps": 0, "wall_moves": False}
    assert measure("widest_gap", **tuning) == measure("widest_gap", **plain)


@pytest.mark.parametrize(
    ("name", "tuning"),
    [
        *(("widest_gap", PRESETS[name]) for name in PRESETS),
        ("widest_gap_air_jump", {}),
        ("widest_gap_dash", {"dash_jump_speed": 0, "air_dashes": 0}),
    ],
)
@pytest.mark.slow
def test_more_coyote_time_never_gives_less_reach(name, tuning):
    gaps = [measure(name, **tuning | {"coyote_time": n / 20}) for n in range(11)]
    assert gaps == sorted(gaps)


@pytest.mark.parametrize("end", [0, 1])
def test_the_ends_of_every_range_can_be_described(end):
    for key, about in SETTINGS.items():
        if about.unit:
            preset = Preset().changed({key: about.limits[end]})
            assert "nan" not in summary(preset.tuning) + consequence(key, preset)


def test_every_time_distance_and_speed_has_a_consequence():
    keys = [key for key, about in SETTINGS.items() if about.unit in ("s", "px", "px/s", "1/s")]
    assert [key for key in keys if not consequence(key, Preset())] == []


def test_the_summary_and_remarks():
    assert summary(Tuning()) == "top speed in 0.16 s, stops in 20 px, jumps 3 tiles"
    assert remarks(Preset()) == []
    assert remarks(Preset().changed({"coyote_time": 0.3})) == [
        "coyote_time is 0.3, above the advised 0.08 to 0.12"
    ]


@pytest.mark.parametrize(
    ("tapped", "script"), [(False, "38 right jump"), (True, "1 right jump, 37 right")]
)
def test_a_predicted_arc_is_the_jump(tapped, script):
    world = World.start(FIELD, Tuning())
    arc = jump_arc(world, tapped)
    assert arc == [(row.x, row.y) for row in play(FIELD, script)][: len(arc)]
    assert (arc[-1][1], world.tick) == (0, 0)


@pytest.mark.parametrize(
    "slow", [{"max_speed": 2000, "decel": 100}, {"max_fall_speed": 50, "jump_height": 600}]
)
def test_the_panel_does_not_wait_for_a_tuning_that_takes_minutes(slow):
    assert "over 10 s" in summary(Preset().changed(slow).tuning)
    assert "over 10 s" not in summary(Preset().tuning)


@pytest.mark.parametrize("name", ["knight", "meatboy"])
def test_a_wall_climb_is_the_gain_of_one_kick_and_not_of_two(name):
    tuning = CLASSICS[name].tuning
    wall = Level(2000, 5000, [block(1010, 0, 64, 5000)], (1000.0, 4000.0))
    world = World.start(wall, tuning)
    highest = world.player.y
    for _ in range(200):
        world.step(Intent(1, jump=True))
        if world.player.wall:
            highest = min(highest, world.player.y)
    assert MEASURES["wall_climb"].take(tuning) == approx(4000 - highest, abs=1)
