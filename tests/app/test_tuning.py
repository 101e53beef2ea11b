"""The tuning loop: try, compare, undo and save. No tuning is ever lost."""

import pygame
import pytest

from game.sim.preset import SETTINGS
from game.storage.places import find_level
from game.storage.settings import load_settings
from tests.app.actions import bring_back, settle, speed, with_ctrl


def test_undo_and_redo_do_not_jump(game):
    game.tap("TAB", "RIGHT", "RIGHT", "DOWN", "LEFT")
    with_ctrl(game, "Z", "Z")
    assert (game.changes, game.player.tick) == ({"max_speed": 330}, 0)
    with_ctrl(game, "Y")
    assert speed(game) == 340
    game.choose("Undo, reset", "Reset all", "Undo")
    assert speed(game) == 340


@pytest.mark.parametrize(("typed", "value"), [("333.5", 333.5), ("1,5", 320), ("9999", 320)])
def test_a_number_can_be_typed(game, typed, value):
    game.tap("TAB", "RETURN")
    game.post(pygame.TEXTINPUT, text=typed)
    game.tap("RETURN")
    assert (speed(game), "must be a number" in game.notices) == (value, value == 320)


@pytest.mark.parametrize("name", ["standard", "sonic"])
@pytest.mark.slow
def test_steps_up_and_down_come_back_to_the_same_value(start, name):
    game = start(preset=name)
    menu = game.play.panel.menu
    for index, row in enumerate(menu.rows()):
        if row.slider and 0 < row.slider.share < 0.7:
            menu.index = index
            for step in (1, 1, -1, -1):
                menu.current().adjust(step)
            assert (row.key in SETTINGS, game.changes) == (True, {})


def test_a_held_button_plays_the_saved_preset(game):
    game.tap("TAB", "RIGHT", "RIGHT")
    game.down("D")
    game.hold("Q", 20)
    assert game.player.vx == 320
    game.wait(5)
    assert game.player.vx == 340


def test_the_rivals_can_be_chosen(game):
    game.tap("TAB", "RIGHT")
    game.choose("Undo, reset", "Side by side", "nimble", "mario", "Back", "Back")
    game.hold("D", 60, each=10)
    speeds = {rival.name: rival.world.player.vx for rival in game.play.view.rivals}
    assert (speeds, game.player.vx) == ({"heavy": 240, "mario": 300}, 330)


def test_further_presets_on_the_command_line_run_side_by_side(start):
    game = start(preset="heavy", rivals=["sonic"])
    assert [rival.name for rival in game.play.view.rivals] == ["sonic"]


@pytest.mark.parametrize("while_running", [True, False])
def test_a_new_preset_outlasts_an_editors_older_text(start, settings, while_running):
    game, older = start(), settings.read_text()
    game.tap("TAB", "RIGHT")
    game.choose("Save as", "Save")
    settle(game)
    settings.write_text(older)
    if while_running:
        settle(game)
    else:
        game = start()
        game.tap("TAB")
    bring_back(game, "max_speed 330")
    assert (game.tuning.caption(game.tuning.name), speed(game)) == (
        "standard-2 (unsaved)",
        330,
    )
    game.choose("Save over")
    assert load_settings(settings).presets["standard-2"].tuning.max_speed == 330


def test_saved_values_that_an_editor_wrote_over_come_back_with_undo(game, settings):
    older = settings.read_text()
    game.tap("TAB", "RIGHT")
    game.choose("Save over")
    settle(game)
    settings.write_text(older)
    settle(game)
    assert (speed(game), "Undo" in game.notices) == (320, True)
    with_ctrl(game, "Z")
    assert speed(game) == 330


@pytest.mark.parametrize(("answer", "value"), [("Restore", 330), ("Not now", 320)])
def test_after_a_crash_tuning_is_offered_and_never_just_applied(start, answer, value):
    crashed = start()
    crashed.tap("TAB", "RIGHT")
    crashed.wait(7)
    game = start()
    assert (game.screen, speed(game)) == ("OfferDrafts", 320)
    game.choose(answer)
    assert speed(game) == value
    settle(game)
    game = start()
    if answer == "Restore":
        game.choose("Not now")  # It is unsaved again, so it is offered again.
    bring_back(game, "max_speed 330")
    assert speed(game) == 330


@pytest.mark.parametrize("way", [["Save over", "Quit"], ["Quit without"]])
def test_tuning_that_was_saved_or_dropped_is_not_offered(start, way):
    game = start()
    game.tap("TAB", "RIGHT", "ESCAPE")
    settle(game)
    game.choose("Quit", *way)
    game.app.back_up_tuning()
    assert start().screen == "Play"


@pytest.mark.slow
def test_the_pause_menu_finds_that_a_classic_cannot_finish_and_offers_the_playground(start):
    game = start(level=find_level("summit"), preset="mario")
    game.tap("ESCAPE")
    game.choose("Classics")
    game.select("mario")
    game.app.draw = lambda alpha: False
    while game.app.top.finish_check("mario").verdict is None:
        game.wait(1)
    assert game.app.top.finish_check("mario").verdict is False
    game.choose("Go to the playground")
    assert game.play.session.level.name == "playground"
