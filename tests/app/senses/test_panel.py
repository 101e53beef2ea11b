"""Finding one's way in the tuning panel, and typing a name with an input method."""

import pygame
import pytest

from game.app.input.buttons import DPAD_DOWN, DPAD_UP, SELECT
from game.storage.settings import load_settings
from game.view import palette

FIRST_ROWS = [
    *("max_speed", "jump_cut", "run_curve", "jump_cut_gravity", "wall_slide_speed", "dash_time"),
    *("corner_correction", "follow_rate", "land_shake", "Save over standard"),
]


def selected(game):
    return game.play.panel.menu.current().label


def test_the_page_keys_go_round_the_sections(game):
    game.tap("TAB")
    for key, rows in ("PAGEDOWN", [*FIRST_ROWS[1:], "max_speed"]), ("PAGEUP", FIRST_ROWS[::-1]):
        for row in rows:
            game.tap(key)
            assert selected(game) == row
    game.tap("DOWN", "DOWN", "PAGEUP")
    assert selected(game) == "max_speed"


def test_a_section_comes_into_view_with_its_heading(watch):
    game = watch("P")
    game.tap("TAB", "PAGEDOWN", "PAGEDOWN")
    assert game.read("PgDn") and game.read("ramp_launch")
    assert game.read("Fine points: running").place.top < 60


def test_the_dpad_jumps_only_while_the_left_trigger_is_held(game):
    pad = game.plug()
    game.push(SELECT)
    pad.axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
    game.push(DPAD_DOWN, DPAD_DOWN, DPAD_UP)
    assert selected(game) == "jump_cut"
    pad.axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, -1)
    game.push(DPAD_DOWN)
    assert selected(game) == "air_jumps"


def compose(game, text, start=0, length=0):
    game.post(pygame.TEXTEDITING, text=text, start=start, length=length)


def naming(game):
    game.tap("TAB", "UP", "UP", "RETURN")
    game.post(pygame.TEXTINPUT, text="내 ")
    compose(game, "것")
    game.wait(1)
    return game


@pytest.mark.parametrize("key", ["RETURN", "ESCAPE", "BACKSPACE", "DOWN"])
@pytest.mark.parametrize("key_comes_first", [True, False])
def test_a_key_that_ends_a_composition_does_nothing_else(game, settings, key, key_comes_first):
    naming(game)
    if key_comes_first:
        game.down(key)
    compose(game, "")
    game.post(pygame.TEXTINPUT, text="것")
    if not key_comes_first:
        game.down(key)
    game.up(key)
    game.wait(1)
    assert game.screen == "SavePreset"
    game.tap("RETURN")
    assert "내 것" in load_settings(settings).presets


@pytest.mark.parametrize(
    ("events", "shown"),
    [
        ([("あいうえおかきくけこ", 0, 10), ("さし", 10, 2)], "あいうえおかきくけこさし"),
        ([("あいうえおかきくけこ", 0, 10), ("さ", 10, 1), ("愛", 0, 1)], "愛"),
        ([("あい", 2, 0), ("あいう", 2, 0)], "あいう"),
        ([("あいう", 3, 0), ("あい宇", 2, 1)], "あい宇"),
        ([("あい", 2, 0), ("", 2, 0)], ""),
    ],
    ids=["pieces", "pieces replaced", "a cursor", "a selection", "cleared"],
)
def test_a_composition_is_shown_whole(game, events, shown):
    naming(game)
    for event in events:
        compose(game, *event)
    game.wait(1)
    assert game.app.top.text == f"내 {shown}"


def test_a_click_on_save_keeps_the_unfinished_letters(game, settings):
    place = naming(game).app.top.menu.places[1]
    game.post(pygame.MOUSEBUTTONDOWN, pos=place.center, button=pygame.BUTTON_LEFT)
    game.wait(1)
    assert "내 것" in load_settings(settings).presets


def test_unfinished_letters_are_underlined_and_the_candidates_open_there(watch, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    game = naming(watch("P"))
    game.app.window._window.size = 1920, 1280  # twice the size, with 100 px above and below
    compose(game, "kana")
    game.wait(1)
    letters = game.read("kana").place
    line = game.find(palette.GOLD, game.app.top.menu.places[0])
    assert (line.left, line.right) == pytest.approx((letters.left, letters.right), abs=3)
    assert places[-1].bottomleft == (2 * line.left, 2 * line.bottom + 100)
