"""Every menu works with every device, names the right buttons, and cuts nothing off."""

from unittest.mock import patch

import pygame
import pytest
from pygame import Rect, Surface

from game.app.input import buttons
from game.app.input.buttons import Action, Button, Device
from game.app.widgets.preset_card import PresetCard, draw_card, extent_of, film_of
from game.storage import places
from game.view import palette
from game.view.ui import font, text
from tests.app.actions import click, pixels_of
from tests.app.actions import messages as shown
from tests.app.cards import settle_cards
from tests.app.small_levels import finish, write_strip


def point(game, place):
    game.post(pygame.MOUSEMOTION, pos=place, buttons=(0, 0, 0))
    game.wait(1)


def test_the_wheel_scrolls_while_the_mouse_is_over_the_rows(game):
    game.tap("TAB")
    place = 700, 170
    point(game, place)
    first = game.play.panel.menu.index
    for _ in range(20):
        # One notch, as a real window sends it.
        game.post(pygame.MOUSEBUTTONDOWN, pos=place, button=pygame.BUTTON_WHEELDOWN)
        game.post(pygame.MOUSEBUTTONUP, pos=place, button=pygame.BUTTON_WHEELDOWN)
        game.post(pygame.MOUSEWHEEL, y=-1)
        game.wait(1)
    assert game.play.panel.menu.index >= first + 20


@pytest.mark.parametrize("menu", ["Classics", "Feel lab", "Options"])
def test_the_mouse_alone_can_go_back(game, menu):
    game.tap("ESCAPE")
    game.choose(menu)
    x = 100 if menu == "Classics" else 480
    for y in range(460, 80, -14):
        point(game, (x, y))
        if game.app.top.menu.current().label == "Back":
            click(game, (x, y))
            break
    assert game.screen == "Pause"


def test_the_prompt_is_for_the_device_that_was_used_last(game):
    game.tap("ESCAPE")
    point(game, (400, 150))
    assert "Click to swap" in shown(game)[0]
    game.tap("DOWN")
    assert "{confirm} choose" in shown(game)[0]


@pytest.mark.usefixtures("small_game")
@pytest.mark.parametrize(
    ("name", "grid", "card"),
    [("second", "Levels", "Second"), ("c", "Trials", "C"), ("c", "Levels", "First")],
)
def test_a_grid_opens_from_the_pause_menu_at_the_level_in_play(start, name, grid, card):
    game = start(level=places.find_level(name))
    game.tap("ESCAPE")
    game.choose(grid)
    settle_cards(game)
    assert (game.screen, game.app.top.menu.current().label) == (grid, card)


@pytest.mark.parametrize(("code", "is_offered"), [(buttons.NORTH, True), (buttons.EAST, False)])
def test_the_results_name_the_retry_button_only_if_it_retries(start, tmp_path, code, is_offered):
    game = start(level=write_strip(tmp_path / "trial.tmx", "S..G", needs="accel=50"))
    game.app.devices.bindings.rebind(Action.RESTART, Button(Device.PAD, code))
    finish(game)
    game.plug()
    game.push(buttons.DPAD_DOWN)
    assert ("{restart} play again" in shown(game)[0]) == is_offered
    game.push(code)
    assert (game.screen == "Play") == is_offered


def test_a_trial_names_no_retry_button_if_there_is_none(start, tmp_path):
    game = start(level=write_strip(tmp_path / "trial.tmx", "S..G", needs="accel=50"))
    game.app.devices.bindings.play[Device.PAD][Action.RESTART] = []
    with patch.object(text, "prompt", wraps=text.prompt) as prompt:
        game.wait(1)
        assert "{restart} retry" in prompt.call_args.args[0]
        game.plug()
        game.push(buttons.DPAD_UP)
        assert prompt.call_args.args[0].endswith("{dash} dash  {pause} menu")


def test_the_highest_jump_stays_inside_its_card(game):
    preset = game.tuning.preset("sonic")
    film = film_of(preset.tuning, preset.effects)
    card = PresetCard("sonic", "", preset, film, is_playing=False, is_stuck=False)
    for tick in range(len(film)):
        canvas = Surface((200, 240))
        draw_card(canvas, canvas.get_rect(), card, extent_of([film]), tick, selected=False)
        top_line = Rect(10, 4, 180, 1)
        assert pixels_of(canvas.subsurface(top_line), palette.NIGHT).count() == top_line.width


@pytest.mark.parametrize("pair", ["ᚠᚢ", "𝔄𝔅", "月日"])
def test_letters_that_can_be_told_apart_still_can_after_one_from_another_font(game, pair):
    def looks(before):
        return {pygame.image.tobytes(font.lettering(before + each, 2), "RGBA") for each in pair}

    assert len(looks("λ")) == len(looks(""))
