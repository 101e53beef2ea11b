"""Saves, undo and the editor each keep to the values that are theirs."""

import gc

import pytest

from game.app import launch
from game.cli import main
from tests.app.actions import bring_back, edit, in_file, offered, press, settle, speed, with_ctrl
from tests.app.panel_rows import go_to_row
from tests.app.small_levels import write_strip
from tests.maps import write_settings


def step_up(game, key):
    go_to_row(game, key)
    game.tap("RIGHT")


def save_over(game):
    press(game, "Save over")
    settle(game)


@pytest.mark.parametrize("second", ["accel", "max_speed", None])
@pytest.mark.parametrize("editor_has", [0, 1])
@pytest.mark.parametrize("while_running", [True, False])
@pytest.mark.slow
def test_two_saves_outlast_either_older_text(start, settings, second, editor_has, while_running):
    game, texts = start(), []
    game.tap("TAB")
    for key in ("max_speed", second):
        texts.append(settings.read_text())
        if key:
            step_up(game, key)
        save_over(game)
    wanted = in_file(settings)
    settings.write_text(texts[editor_has])
    lost = wanted != in_file(settings)
    if while_running:
        settle(game)
        if lost:
            with_ctrl(game, "Z")
    else:
        game = start()
        if lost:
            bring_back(game, "accel" if second == "accel" else "max_speed")
    assert game.preset == wanted


def test_saves_that_add_up_to_nothing_are_not_offered(start, settings):
    game = start()
    game.tap("TAB", "RIGHT")
    save_over(game)
    with_ctrl(game, "Z")
    save_over(game)
    save_over(game)
    edit(settings, "[presets.standard]", "[presets.standard]\njump_height = 128")
    assert offered(start()) == []


@pytest.mark.parametrize(("typed", "after_undo"), [("", 320), ("\nmax_speed = 321", 330)])
def test_undo_and_redo_leave_the_editors_other_values(game, settings, typed, after_undo):
    game.tap("TAB", "RIGHT")
    edit(settings, "[presets.standard]", "[presets.standard]\njump_height = 128" + typed)
    settle(game)
    assert ("replaces your max_speed 330" in game.notices) == bool(typed)
    with_ctrl(game, "Z")
    assert (speed(game), game.preset.tuning.jump_height) == (after_undo, 128)
    edit(settings, "jump_height = 128", "jump_height = 100")
    settle(game)
    with_ctrl(game, "Y")
    assert (speed(game), game.preset.tuning.jump_height) == (321 if typed else 330, 100)


@pytest.mark.parametrize(("way", "name"), [("Save over", "standard"), ("Save as", "standard-2")])
def test_switches_and_set_stay_in_play_and_out_of_the_file(start, settings, way, name):
    game, before = start(overrides={"air_jumps": 5}), in_file(settings)
    game.tap("TAB", "RIGHT")
    press(game, "Switch: coyote")
    playing = game.preset
    press(game, way)
    if way == "Save as":
        game.choose("Save")
    scarf = {"effects.scarf": "red"} if way == "Save as" else {}
    assert in_file(settings, name).differences(before) == {"max_speed": 330, **scarf}
    assert (game.preset, game.unsaved) == (playing.changed(scarf), [])
    assert "Left out" in game.notices


def test_a_switched_or_set_value_is_saved_once_its_slider_moves(start, settings):
    game, before = start(overrides={"air_jumps": 2}), in_file(settings)
    game.tap("TAB")
    press(game, "Switch: coyote")
    step_up(game, "coyote_time")
    step_up(game, "air_jumps")
    save_over(game)
    assert in_file(settings).differences(before).keys() == {"coyote_time", "air_jumps"}
    assert (game.changes, in_file(settings).tuning.air_jumps) == ({}, 3)


@pytest.mark.parametrize("reset", [False, True])
def test_undo_brings_a_set_value_back_as_temporary(start, reset):
    game = start(overrides={"air_jumps": 2})
    game.tap("TAB")
    if reset:
        game.choose("Undo, reset", "Reset all", "Back")
    else:
        step_up(game, "air_jumps")
    with_ctrl(game, "Z")
    assert (game.changes, game.unsaved) == ({"air_jumps": 2}, [])


def test_switches_and_set_stay_out_of_the_drafts(start):
    game = start(overrides={"air_jumps": 5})
    game.tap("TAB", "RIGHT")
    game.app.tuner.swap("heavy")
    press(game, "Switch: coyote")
    settle(game)
    assert offered(start()) == ["standard: max_speed 330"]


def test_undo_redo_and_saves_follow_a_renamed_preset(start, settings):
    game = start(preset="heavy")
    game.tap("TAB", "RIGHT", "RIGHT")
    with_ctrl(game, "Z")
    save_over(game)
    edit(settings, "presets.heavy", "presets.tank")
    settle(game)
    for letter, wanted in (("Z", 240), ("Y", 250), ("Y", 260)):
        with_ctrl(game, letter)
        assert (game.tuning.name, speed(game)) == ("tank", wanted)
    save_over(game)
    assert ("heavy" in game.tuning.own_names, offered(start())) == (False, [])


def test_a_deleted_preset_comes_back_whole_with_its_unsaved_tuning(start, settings):
    game = start(preset="heavy")
    game.tap("TAB", "RIGHT")
    tuned = game.preset
    settings.write_text('preset = "standard"\n[presets.standard]\n')
    settle(game)
    assert "Earlier tunings" in game.notices
    bring_back(game, "max_speed 250")
    assert (game.tuning.name, game.preset) == ("heavy", tuned)


def test_the_collector_skips_what_was_loaded_before_play(game, monkeypatch):
    monkeypatch.setattr("pygame.quit", lambda: None)
    with launch.running(game.app):
        frozen = gc.get_freeze_count()
    assert frozen > 10_000 > gc.get_freeze_count()


def test_a_preset_that_is_renamed_while_its_copy_is_being_named_is_still_saved(start, settings):
    game = start(preset="heavy")
    game.tap("TAB", "RIGHT")
    game.choose("Save as")
    edit(settings, "presets.heavy", "presets.tank")
    settle(game)
    game.choose("Save")
    assert in_file(settings, "heavy-2").differences(in_file(settings, "tank")) == {
        "max_speed": 250,
        "effects.scarf": "red",
    }


@pytest.mark.parametrize("crash", [False, True])
def test_a_sliders_value_that_the_file_replaced_is_kept(start, settings, crash):
    game = start()
    game.tap("TAB", "RIGHT")
    edit(settings, "[presets.standard]", "[presets.standard]\nmax_speed = 400")
    settle(game)
    assert speed(game) == 400
    game = start() if crash else game
    bring_back(game, "max_speed 330")
    assert speed(game) == 330


@pytest.mark.parametrize(
    ("line", "key", "saved"),
    [
        ("accel = 2000", "time_to_top_speed", "time_to_top_speed = 0.17"),
        ("time_to_top_speed = 0.2", "time_to_top_speed", "time_to_top_speed = 0.21"),
        ("time_to_top_speed = 0.2", "accel", "accel = 1650"),
        ("stop_distance = 32", "stop_time", "stop_time = 0.21"),
    ],
)
def test_either_form_can_be_slid_and_that_form_is_saved(start, settings, line, key, saved):
    edit(settings, "[presets.standard]", f"[presets.standard]\n{line}")
    game, before = start(), settings.read_text()
    game.tap("TAB")
    step_up(game, key)
    save_over(game)
    assert settings.read_text() == before.replace(line, saved)


def test_a_held_arrow_is_one_step_of_undo(game):
    game.tap("TAB")
    game.hold("RIGHT", 60, each=5)
    assert speed(game) > 350
    with_ctrl(game, "Z")
    assert speed(game) == 320


def test_a_reload_names_every_preset_and_explains_a_deleted_line(start, settings):
    text = '[presets.a]\naccel = 900\n[presets.b]\nextends = "a"\ndecel = 500\n[presets.c]\n'
    settings.write_text(text)
    game = start()
    steps = [
        ("accel = 900", "accel = 800", "a, b: accel 900 → 800"),
        ("accel = 800", "", "a: accel is now 2000. A deleted line means the default.\nb: accel"),
        ("decel = 500", "", "b: decel is now 2600. A deleted line means the value in a."),
        ("]\n\n[presets.b]", "]\nweight = 2\nair_jumps = 2\nstun_time = 1\n[presets.b]", "a, b: "),
    ]
    for old, new, words in steps:
        edit(settings, old, new)
        settle(game)
        assert words in game.notices
    settings.write_text("[presets.a]\n[presets.b]\n[presets.c]\nweight = 5")
    settle(game)
    assert "and 4 more" in game.notices


def test_a_replay_keeps_a_time_true_behind_a_gate(start, settings, tmp_path, data_folder):
    edit(settings, "[presets.standard]", "[presets.standard]\ntime_to_top_speed = 1")
    level = write_strip(tmp_path / "gate.tmx", "S.........G")
    edit(level, "air_jumps=0", "max_speed=600")
    game = start(level=level)
    game.hold("RIGHT", 10)
    edit(settings, "time_to_top_speed = 1", "accel = 100")
    game.hold("RIGHT", 30, each=5)
    game.tap("F9")
    assert main(["replay", str(*data_folder.glob("replays/*.toml")), "--verify"]) == 0


def test_drafts_are_offered_only_with_the_settings_file_that_they_were_made_for(
    start, tmp_path, course
):
    game = start()
    game.tap("TAB", "RIGHT")
    settle(game)
    (tmp_path / "other").mkdir()
    same_text = write_settings(tmp_path / "other")
    assert offered(start(launch.build(same_text, level=course))) == []
    assert len(offered(start())) == 1
