"""Whatever drops a tuning, the list of earlier tunings brings it back."""

import errno
import os
import shutil
import time
import tomllib
from pathlib import Path

import pygame
import pytest
import tomli_w

from game.app import launch
from game.paths import ROOT
from game.sim.built_in import SHIPPED
from game.storage import history, places
from game.storage.history import Entry, History
from tests.app.actions import bring_back, edit, in_file, offered, press, settle, speed, with_ctrl
from tests.app.small_levels import write_strip


def type_value(game, key, value):
    press(game, key)
    game.post(pygame.TEXTINPUT, text=str(value))
    game.tap("RETURN")


def height(game):
    return game.player.tuning.jump_height


@pytest.fixture
def challenge(tmp_path):
    return write_strip(tmp_path / "challenge.tmx", "S......G", shipped_presets=True)


@pytest.fixture
def disk(monkeypatch):
    """Set `is_full`, and no file can be written."""

    class Disk:
        is_full = False

    def fsync(_):
        if Disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk


def test_each_challenge_has_edits_of_its_own_and_none_is_lost(game, start, course, challenge):
    game.tap("TAB")
    type_value(game, "jump_height", 160)
    for value in (110, 120):
        game.app.play(challenge, with_panel=True)
        assert height(game) == 96
        type_value(game, "jump_height", value)
        game.wait(1)
        assert height(game) == value
    game.app.play(course, with_panel=True)
    assert (height(game), "Earlier tunings" in game.notices) == (160, True)
    with_ctrl(game, "Z")
    assert height(game) == 96
    settle(game)

    game = start()
    for value in (110, 120, 160):
        bring_back(game, f"jump_height {value}")
        assert height(game) == value


def test_undo_in_a_challenge_leaves_the_other_levels_alone(game, course, challenge):
    game.tap("TAB", "RIGHT")
    game.app.play(challenge, with_panel=True)
    with_ctrl(game, "Z")
    game.app.play(course)
    assert speed(game) == 330


@pytest.mark.slow
def test_the_list_is_newest_first_with_times_and_what_differs(game, settings):
    text = settings.read_text()
    for value in (50, 60, 50, 70):
        edit(settings, settings.read_text(), text.replace("ard]", f"ard]\njump_height = {value}"))
        settle(game)
    game.tap("ESCAPE")
    game.choose("Feel lab", "Earlier tunings")
    game.wait(3)
    rows = game.app.top.rows()[:-1]
    assert [(row.label, row.note) for row in rows] == [
        ("jump_height 50", "standard: jump_height 50"),
        ("jump_height 60", "standard: jump_height 60"),
    ]
    assert abs(time.mktime(time.strptime(rows[0].value, "%Y-%m-%d %H:%M")) - time.time()) < 600


@pytest.mark.slow
def test_bringing_back_keeps_what_it_replaces_and_can_be_undone(game):
    game.tap("TAB")
    type_value(game, "jump_height", 160)
    type_value(game, "jump_height", 50)
    bring_back(game, "jump_height 160")
    with_ctrl(game, "Z")
    assert height(game) == 50
    bring_back(game, "jump_height 160")
    bring_back(game, "jump_height 50")
    assert height(game) == 50


def test_quitting_without_saving_keeps_a_copy(game, start):
    game.tap("TAB", "RIGHT", "ESCAPE")
    game.choose("Quit", "Quit without")
    game.app.back_up_tuning()
    game = start()
    bring_back(game, "max_speed 330")
    assert speed(game) == 330


def test_unsaved_tuning_is_offered_after_a_crash_though_a_second_game_declined_it(game, start):
    game.tap("TAB", "RIGHT")
    settle(game)
    start().choose("Not now")
    game.app.back_up_tuning()
    assert offered(start()) == ["standard: max_speed 330"]


def test_a_held_arrow_does_not_flood_the_history(game, data_folder):
    game.tap("TAB")
    game.hold("RIGHT", 90, each=5)
    assert len(list(data_folder.glob("*/*.toml"))) == 1


@pytest.mark.slow
def test_a_nudge_keeps_a_value_that_was_typed_or_rested_on(game, monkeypatch):
    game.tap("TAB")
    type_value(game, "jump_height", 163)
    game.tap("RIGHT")
    later = time.monotonic() + 3
    monkeypatch.setattr(time, "monotonic", lambda: later)
    game.tap("RIGHT")
    for value in (165, 163):
        bring_back(game, f"jump_height {value}")


@pytest.mark.slow
def test_rows_that_share_many_changes_can_be_told_apart(game):
    game.tap("TAB")
    for key in ("max_speed", "accel", "decel", "jump_height"):
        type_value(game, key, 333)
    for value in (100, 110, 120):
        type_value(game, "wall_slide_speed", value)
    settle(game)
    bring_back(game, "wall_slide_speed 100")
    assert game.preset.tuning.wall_slide_speed == 100


def test_each_row_leads_with_what_was_new_in_it(game):
    game.tap("TAB")
    keys = ["max_speed", "accel", "decel", "jump_height", "dash_distance", "wall_slide_speed"]
    for key in keys:
        type_value(game, key, 333)
    settle(game)
    game.choose("Undo, reset", "Reset all", "Earlier tunings")
    game.wait(3)
    assert [row.label for row in game.app.top.rows()[:-1]] == [f"{key} 333" for key in keys[::-1]]


def test_the_profile_is_tried_again_when_the_disk_has_room(game, start, disk):
    disk.is_full = True
    game.app.tuner.swap("heavy")
    disk.is_full = False
    game.tap("ESCAPE")
    assert start().tuning.name == "heavy"


@pytest.mark.slow
def test_on_a_full_disk_the_messages_stay_and_the_backup_is_tried_again(game, start, disk):
    disk.is_full = True
    game.tap("TAB", "RIGHT")
    press(game, "Save over")
    game.wait(120, each=5)
    assert "Not saved" in game.notices
    game.wait(1800, each=10)
    assert "no backup" in game.notices
    disk.is_full = False
    settle(game)
    assert game.notices == ""
    assert offered(start()) == ["standard: max_speed 330"]


def test_restoring_on_a_full_disk_loses_nothing(game, start, disk):
    game.tap("TAB", "RIGHT")
    settle(game)
    disk.is_full = True
    game = start()
    game.choose("Restore")
    settle(game)
    game = start()
    bring_back(game, "max_speed 330")
    assert speed(game) == 330


def test_quitting_asks_while_a_dropped_tuning_is_not_on_disk(game, course, challenge, disk):
    disk.is_full = True
    game.app.play(challenge, with_panel=True)
    game.tap("RIGHT")
    game.app.play(course)
    game.post(pygame.QUIT)
    game.wait(1)
    assert (game.screen, game.app.running) == ("ConfirmQuit", True)
    assert "lost" in game.select("Quit").help


def test_the_history_drops_only_what_is_both_old_and_far_down(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "KEPT_FILES", 3)
    kept = History(tmp_path, "settings.toml")
    kept.unwritten += [Entry(str(number), {"weight": 1}) for number in range(8)]
    kept.write([])
    files = sorted(tmp_path.glob("history/*.toml"))

    def names_after(days):
        for index, (path, age) in enumerate(zip(files, days, strict=False)):
            if path.exists():
                os.utime(path, (0, time.time() - age * 86_400 + index))
        kept.tidy()
        return "".join(entry.name for _, entry in kept.entries())

    assert names_after([6] * 8) == "76543210"
    assert names_after([8, 8] + [6] * 6) == "765432"
    assert names_after([400] * 8) == "765"


@pytest.mark.parametrize("text", ["oops", "format = 99", "format = 1\nsettings = 1\ndrafts = 2"])
def test_a_draft_that_cannot_be_read_is_left_as_it_is(start, data_folder, text):
    draft = data_folder / "drafts/other.toml"
    draft.parent.mkdir(parents=True)
    draft.write_text(text)
    game = start()
    game.tap("ESCAPE")
    game.choose("Feel lab", "Earlier tunings", "Back")
    assert draft.read_text() == text


@pytest.mark.parametrize(("release", "edits"), [(2, {"accel": 555}), (3, {"stop_distance": 41})])
def test_a_released_draft_is_offered_and_comes_back_whole(start, tmp_path, release, edits):
    samples = ROOT / f"tests/formats/release-{release}"
    settings = shutil.copy(samples / "settings.toml", tmp_path / "own.toml")
    text = (samples / "drafts/left-over.toml").read_text("utf-8")
    draft = places.data_folder() / "drafts/left-over.toml"
    draft.parent.mkdir(parents=True)
    draft.write_text(text.replace('"settings.toml"', f"'{os.path.realpath(settings)}'"), "utf-8")
    game = start(launch.build(settings))
    game.choose("Restore")
    assert (game.tuning.name, game.preset) == ("heavy", SHIPPED["heavy"].changed(edits))


def leave_draft(settings, release, **changes):
    samples = ROOT / f"tests/formats/release-{release}"
    shutil.copy(samples / "settings.toml", settings)
    document = tomllib.loads(next(samples.glob("drafts/*.toml")).read_text("utf-8"))
    document["settings"] = os.path.realpath(settings)
    document["drafts"][0] |= changes
    draft = places.data_folder() / "drafts/left-over.toml"
    draft.parent.mkdir(parents=True)
    draft.write_text(tomli_w.dumps(document), "utf-8")


@pytest.mark.parametrize("release", [2, 3])
def test_an_older_draft_that_was_saved_is_not_offered_but_is_kept(start, settings, release):
    leave_draft(settings, release, saved=True, edits={"accel": 555})
    game = start()
    assert game.screen == "Play"
    bring_back(game, "accel 555")
    assert game.preset.tuning.accel == 555


def test_a_draft_of_release_4_is_offered(start, settings):
    leave_draft(settings, 4)
    [line] = offered(start())
    assert line.startswith("heavy: ")


@pytest.mark.parametrize("in_challenge", [False, True])
def test_restoring_a_draft_keeps_later_edits_of_other_keys(
    game, start, settings, challenge, in_challenge
):
    edit(settings, "ard]", "ard]\nmax_speed = 350")
    settle(game)
    game.app.play(challenge if in_challenge else game.play.session.level.path, with_panel=True)
    type_value(game, "jump_height", 130)
    settle(game)
    edit(settings, "max_speed = 350", "max_speed = 400")
    game = start()
    assert offered(game) == ["standard: jump_height 130"]
    game.choose("Restore")
    assert (speed(game), height(game)) == (400, 130)


@pytest.mark.parametrize(
    ("then", "saved"), [("", (320, 130)), ("Z", (400, 96)), ("ZY", (320, 130))]
)
def test_a_tuning_that_is_brought_back_in_a_challenge_is_saved_whole(
    game, settings, challenge, then, saved
):
    game.tap("TAB")
    type_value(game, "jump_height", 130)
    game.tap("DELETE")
    edit(settings, "ard]", "ard]\nmax_speed = 400")
    settle(game)
    game.app.play(challenge, with_panel=True)
    bring_back(game, "jump_height 130")
    for letter in then:
        with_ctrl(game, letter)
    press(game, "Save over")
    tuning = in_file(settings).tuning
    assert (tuning.max_speed, tuning.jump_height) == saved


def test_saving_a_slider_in_a_challenge_leaves_the_files_other_values(start, settings, challenge):
    edit(settings, "ard]", "ard]\nmax_speed = 400")
    game = start(level=challenge)
    game.tap("TAB")
    type_value(game, "jump_height", 130)
    press(game, "Save over")
    tuning = in_file(settings).tuning
    assert (tuning.max_speed, tuning.jump_height) == (400, 130)


@pytest.mark.parametrize("parent_stays", [True, False])
def test_a_deleted_preset_comes_back_with_what_it_extends(start, settings, parent_stays):
    base = "[presets.standard]\n[presets.big]\nmax_speed = 500\n"
    settings.write_text(base + '[presets."my own"]\nextends = "big"\naccel = 777\n')
    game = start()
    settings.write_text(base if parent_stays else "[presets.standard]\n")
    settle(game)
    game = start()
    game.tap("TAB")
    bring_back(game, "accel 777")
    press(game, "Save over")
    first = {"extends": "big"} if parent_stays else {"max_speed": 500}
    assert tomllib.loads(settings.read_text())["presets"]["my own"] == first | {"accel": 777}


@pytest.mark.parametrize("folder", ["history", "drafts"])
def test_a_file_that_cannot_be_read_hides_no_other(game, start, data_folder, monkeypatch, folder):
    game.tap("TAB")
    for value in (111, 122):
        type_value(game, "jump_height", value)
    settle(game)
    (data_folder / folder / "bad.toml").touch()
    stat = Path.stat

    def broken(path, **options):
        if path.name == "bad.toml":
            raise OSError(errno.EIO, "Input/output error")
        return stat(path, **options)

    monkeypatch.setattr(Path, "stat", broken)
    game = start()
    assert offered(game) == ["standard: jump_height 122"]
    game.choose("Not now")
    bring_back(game, "jump_height 111")
    assert height(game) == 111


def test_quitting_on_a_full_disk_says_that_a_new_medal_would_be_lost(start, tmp_path, disk):
    game = start(level=write_strip(tmp_path / "short.tmx", "P..G", par=5.0))
    disk.is_full = True
    game.hold("RIGHT", 150, each=10)
    game.post(pygame.QUIT)
    game.wait(1)
    assert game.app.running
    assert "medals and times could not be saved" in game.app.top.rows()[0].label
    disk.is_full = False
    game.choose("Keep playing")
    game.post(pygame.QUIT)
    game.wait(1)
    assert not game.app.running


# Saving keeps what was meant


def test_a_new_preset_has_the_forms_that_were_typed(game, settings):
    game.tap("TAB")
    type_value(game, "time_to_top_speed", 0.04)
    type_value(game, "stop_distance", 4)
    press(game, "Save as")
    game.choose("Save")
    assert settings.read_text().count("\ntime_to_top_speed = 0.04\nstop_distance = 4\n") == 1


def test_undo_goes_on_in_the_preset_that_save_as_made(game):
    game.tap("TAB", "RIGHT")
    press(game, "Save as")
    game.choose("Save")
    with_ctrl(game, "Z")
    assert (game.tuning.name, speed(game)) == ("standard-2", 320)
    with_ctrl(game, "Y")
    assert (speed(game), game.unsaved) == (330, [])


def test_a_typed_time_is_kept_even_if_it_equals_the_rate(game, settings):
    game.tap("TAB")
    type_value(game, "time_to_top_speed", 0.16)
    type_value(game, "max_speed", 640)
    press(game, "Save over")
    assert in_file(settings).tuning.accel == 4000


def test_save_over_names_the_presets_that_it_also_changes(start, settings):
    own = '[presets.c]\nextends = "a"\nmax_speed = 99\n[presets.d]\nextends = "b"\n[presets.e]\n'
    settings.write_text(f'[presets.a]\n[presets.b]\nextends = "a"\n{own}')
    game = start()
    game.tap("TAB", "RIGHT")
    press(game, "Save over")
    assert "what extends it: b, d." in game.notices


def test_a_shipped_preset_that_is_deleted_is_in_the_history(game, settings):
    settings.write_text("[presets.standard]")
    settle(game)
    assert {entry.name for _, entry in game.app.tuner.history.entries()} >= {"nimble", "heavy"}
