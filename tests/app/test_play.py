"""Whole stories, through the real screens."""

import shutil

import pygame
import pytest
from pytest import approx

from game.app import launch
from game.app.play.records import Records
from game.cli import main
from game.paths import ROOT
from game.sim import Tuning
from game.sim.objects import Goal
from game.storage.medals import Award, Medal
from game.storage.places import find_level, shipped_levels
from game.storage.profile import Profile
from game.storage.replay import load_replay
from game.storage.settings import load_settings
from game.view.ui import text
from tests.app.actions import HALF_A_SECOND, edit
from tests.app.cards import select_card
from tests.app.small_levels import finish
from tests.maps import noise, write_course
from tests.plays import HEAVY
from tests.shipped import as_it_was


def test_title_to_playing_takes_one_press(start):
    game = start(level=None)
    game.tap("SPACE")
    assert (game.screen, game.play.session.level.name, game.player.state.name) == (
        "Play",
        "canyon",
        "idle",
    )


def test_a_swap_applies_at_once_and_is_remembered(start):
    game = start()
    game.hold("SPACE", 5)
    game.tap("ESCAPE")
    game.choose("heavy", "Resume")
    assert (game.player.tuning.max_speed, game.player.floor) == (240, None)
    assert start().player.tuning.max_speed == 240


def test_an_edit_that_misses_the_chosen_preset_says_so(start, settings):
    game = start(preset="nimble")
    edit(settings, "[presets.nimble]", "[presets.nimble]\nstun_time = 0.5")
    game.wait(HALF_A_SECOND, each=5)
    assert "nimble: stun_time" in game.notices and "does not change" not in game.notices
    edit(settings, "[presets.standard]", "[presets.standard]\njump_height = 200")
    game.wait(HALF_A_SECOND, each=5)
    assert "96 → 200\nThis does not change nimble" in game.notices


def test_a_saved_edit_applies_and_a_broken_one_shows_until_fixed(game, settings):
    edit(settings, "[presets.standard]", "[presets.standard]\naccel = 900")
    game.wait(HALF_A_SECOND, each=5)
    assert game.player.tuning.accel == 900
    assert "accel 2000 → 900" in game.notices
    edit(settings, "accel = 900", "acel = 500")
    game.wait(900, each=15)
    assert game.player.tuning.accel == 900
    assert "Did you mean 'accel'" in game.notices
    edit(settings, "acel", "accel")
    game.wait(HALF_A_SECOND, each=5)
    assert game.player.tuning.accel == 500
    assert "Did you mean" not in game.notices


def test_a_saved_map_reloads_around_the_player(game, course, tmp_path):
    game.hold("RIGHT", 20)
    game.wait(20, each=5)
    stood = game.player.x
    edit(course, "</map>", "")
    game.wait(HALF_A_SECOND, each=5)
    assert "cut off" in game.notices
    write_course(tmp_path, length=70)
    game.wait(HALF_A_SECOND, each=5)
    assert (game.player.x, game.level.width) == (stood, 70 * 32)
    assert "cut off" not in game.notices
    (tmp_path / "t.png").unlink()
    game.wait(HALF_A_SECOND, each=5)
    assert "t.png is missing" in game.notices


def test_the_panel_tunes_while_play_goes_on_and_saves_a_preset(game, settings):
    before = settings.read_bytes()
    game.tap("TAB", "RIGHT", "RIGHT")
    game.hold("D", 20)
    assert game.player.vx == 340
    game.choose("Switch: coyote", "Save as")
    game.post(pygame.TEXTINPUT, text="내 것")
    game.tap("RETURN")
    assert settings.read_bytes().startswith(before)
    saved = load_settings(settings).presets["내 것"].tuning
    assert (saved.max_speed, saved.coyote_time) == (340, 0.1)
    game.tap("ESCAPE")
    assert game.playing_card == "내 것"


def test_unsaved_tuning_outlasts_a_swap_and_a_refused_save_and_is_asked_about(game, settings):
    game.tap("TAB", "RIGHT", "ESCAPE")
    game.choose("heavy", "standard", "Quit")
    assert (game.screen, game.app.running) == ("ConfirmQuit", True)
    assert game.app.top.menu.current().label == "Keep playing"
    edit(settings, "# mine", "oops")
    game.choose("Save standard as", "Save")
    assert "Not saved" in game.notices
    assert game.preset.tuning.max_speed == 330
    game.choose("Cancel", "Quit without")
    assert not game.app.running


def test_a_changed_value_can_be_reset(game):
    game.tap("TAB", "LEFT")
    assert game.changes == {"max_speed": 310}
    game.tap("DELETE")
    assert (game.changes, game.unsaved) == ({}, [])


def test_side_by_side_runs_three_presets_from_one_input(game):
    game.tap("F4")
    game.hold("RIGHT", 30, each=5)
    speeds = {rival.name: rival.world.player.vx for rival in game.play.view.rivals}
    assert (speeds, game.player.vx) == ({"nimble": 380, "heavy": 240}, 320)
    game.tap("F5")
    assert [r.world.player.x for r in game.play.view.rivals] == approx([game.player.x] * 2, abs=1)


def test_freeze_step_slow_and_rewind(game):
    game.hold("RIGHT", 40, each=5)
    game.tap("F6")
    game.wait(5)
    assert game.player.tick == 40
    game.tap("F7", "F7")
    assert game.player.tick == 42
    game.hold("BACKSPACE", 13)
    assert game.player.tick == 29
    game.tap("F8", "F6")
    game.wait(39, each=3)
    assert game.player.tick == 39


def test_a_record_is_kept_and_raced_but_not_replaced_by_a_helped_run(start):
    game = start()
    game.hold("LEFT", 10)
    first = finish(game)
    assert "New best!" in first
    game.choose("Play again")
    assert game.play.view.ghost
    game.hold("RIGHT", 3)
    game.hold("BACKSPACE", 1)
    assert finish(game)["No record"] == "rewind was used"
    assert "not saved" in finish(start(overrides={"max_speed": 900}))["No record"]
    assert finish(start())["New best!"] == f"was {first['Time as standard']}"


def test_a_replay_plays_back_whatever_the_settings_now_say(
    start, settings, course, data_folder, capsys
):
    game = start()
    game.hold("RIGHT", 20)
    game.tap("SPACE", "TAB", "RIGHT", "TAB")
    finish(game)
    game.tap("F9")
    [path] = (data_folder / "replays").iterdir()
    assert str(path) in game.notices
    settings.write_text("broken")
    assert main(["replay", str(path), "--verify"]) == 0

    viewer = start(launch.build(settings, level=path))
    viewer.wait(400, each=10)
    assert viewer.play.attempt.final.player.x == game.play.attempt.final.player.x
    assert viewer.app.top.title == "End of the replay"

    edit(course, 'x="640"', 'x="320"')
    assert main(["replay", str(path), "--verify"]) == 1
    assert "has changed" in capsys.readouterr().out


def test_half_speed_halves_the_ticks_and_a_damaged_profile_is_only_a_notice(start, data_folder):
    data_folder.mkdir()
    (data_folder / "profile.toml").write_text("format = 99")
    game = start()
    assert "newer" in game.notices
    game.tap("ESCAPE")
    game.choose("Options")
    game.select("Game speed")
    game.tap(*["LEFT"] * 12, "ESCAPE", "ESCAPE")
    before = game.player.tick
    game.hold("LEFT", 60, each=10)
    assert game.player.tick - before == 30


@pytest.mark.parametrize("name", ["", "{jump}\n\0", "긴 이름 " * 40, "\u0301", "🦊"])
def test_any_preset_name_can_be_shown(game, name):
    game.app.tuner.save_as(name, "standard")
    game.app.tuner.swap(name)
    game.tap("F4", "TAB", "ESCAPE")
    assert game.playing_card == name
    game.choose("Levels")
    label = select_card(game, "Preset").label
    assert label.startswith(f"Preset: {name[:7]}") and label.endswith("▶")
    assert text.fit(label, 224) == label


def test_the_clock_waits_for_the_first_input(game):
    game.wait(60, each=10)
    assert game.player.tick == 0
    game.hold("RIGHT", 5)
    assert game.player.tick == 5


def test_looking_at_another_preset_or_saving_the_art_costs_no_record(game, tmp_path):
    game.hold("RIGHT", 10)
    game.tap("ESCAPE")
    game.choose("heavy", "standard", "Resume")
    noise(tmp_path / "t.png", 32, 33)
    game.wait(HALF_A_SECOND, each=5)
    assert "Reloaded" in game.notices
    assert game.player.tick > 40
    assert "New best!" in finish(game)


def test_a_finished_run_outlasts_a_map_save_and_a_swap(game, tmp_path, data_folder):
    finish(game)
    write_course(tmp_path, length=70)
    game.wait(HALF_A_SECOND, each=5)
    game.app.tuner.swap("heavy")
    game.tap("F9")
    replay = load_replay(next(data_folder.glob("replays/*.toml")))
    assert (replay.outcome["goal"], replay.preset_name) == (True, "standard")
    game.tap("R")
    assert (game.level.width, game.player.tuning.max_speed) == (70 * 32, 240)


def test_two_copies_keep_each_others_bindings(start):
    games = start(), start()
    for game, action, name in zip(games, ("Jump", "Dash"), "JK", strict=True):
        game.tap("ESCAPE")
        game.choose("Options", "Keyboard", action)
        game.tap(name)
    names = start().app.devices.names
    assert (names["jump"], names["dash"]) == (["J"], ["K"])


def test_the_wait_before_the_first_input_is_no_part_of_the_time(start, course):
    edit(course, 'y="272"><point/>', 'y="200"><point/>')
    times = []
    for wait in (60, 600):
        game = start()
        game.wait(wait, each=10)
        assert game.play.attempt.world.clock == 0
        times.append(finish(game)["Time as standard"])
    assert times[0] == times[1] == "0:03.55"


def test_a_moment_of_freeze_bars_the_record(game):
    game.hold("RIGHT", 10)
    game.tap("F6", "F6")
    assert "froze" in finish(game)["No record"]


def test_two_settings_that_cannot_both_hold_are_named_on_the_screen(start):
    notices = start(overrides={"jump_height": 400}).notices
    assert "jump_time_down" in notices and "max_fall_speed" in notices


def test_a_record_from_release_1_is_shown_raced_and_kept(start, data_folder, monkeypatch):
    data_folder.mkdir()
    shutil.copy(ROOT / "tests/formats/release-1/profile.toml", data_folder)
    key, *_ = Profile(data_folder / "profile.toml").records("canyon")
    monkeypatch.setitem(shipped_levels(), "canyon", as_it_was("canyon", key.layout).map.path)
    game = start(level=find_level("canyon"), preset="heavy")
    before = dict(game.app.profile.section("records"))
    game.tap("ESCAPE")
    game.choose("standard", "Levels")
    row = select_card(game, "Last Light Run")
    assert (row.gems_found, row.time) == (3, "0:41.36*")  # The most gems of any preset's record.
    assert row.help.endswith("* Other tuning, map or version: 0:41.36")
    game.tap("ESCAPE", "ESCAPE")
    ghost = game.play.view.ghost
    game.hold("LEFT", 2480, each=40)
    assert ghost.world.player.x > game.level.all(Goal)[0].box.left - 40
    assert Profile(data_folder / "profile.toml").section("records") == before


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["nimble", "standard", "heavy"])
def test_the_records_of_release_3_keep_their_medals_and_ghosts(start, data_folder, preset):
    data_folder.mkdir()
    shutil.copy(ROOT / "tests/formats/release-3/profile.toml", data_folder)
    app = start(preset=preset).app
    for name in shipped_levels():
        for layout in {key.layout for key in app.profile.records(name)}:
            stage = as_it_was(name, layout)
            records = Records(
                app.profile, name, stage, app.tuner.now.entering(stage.shipped_presets)
            )
            assert app.profile.award(name, [records.key.preset]) == Award(Medal.GOLD), name
            assert records.best and records.ghost(), name


def test_a_new_ghost_keeps_its_own_tuning(start, course, data_folder):
    finish(start(preset="heavy"))
    profile = Profile(data_folder / "profile.toml")
    [(key, record)] = profile.records(str(course.resolve())).items()
    assert record.ghost(key, []).choice.preset.tuning == Tuning(**HEAVY)
