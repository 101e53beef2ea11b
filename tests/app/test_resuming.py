"""What is held when a menu closes carries on, and starts nothing."""

from functools import partial

import pygame
import pytest
from pytest import approx

from game.app.input.buttons import DPAD_DOWN, EAST, SOUTH, START, WEST


class Hands:
    """The same buttons on either device. Jump is also the menus' confirm on both."""

    def __init__(self, game, device):
        self.game = game
        if device == "keys":
            self.codes = {"jump": "SPACE", "dash": "X", "pause": "ESCAPE", "back": "ESCAPE"}
            self.codes["down"] = "DOWN"
            self.set = lambda code, down: game.down(code) if down else game.up(code)
        else:
            self.codes = {"jump": SOUTH, "dash": WEST, "pause": START, "back": EAST}
            self.codes["down"] = DPAD_DOWN
            self.set = game.plug().button

    def down(self, name):
        self.set(self.codes[name], True)
        self.game.wait(1)

    def up(self, name):
        self.set(self.codes[name], False)
        self.game.wait(1)

    def tap(self, name):
        self.down(name)
        self.up(name)


@pytest.fixture(params=["keys", "pad"])
def hands(game, request):
    return Hands(game, request.param)


def rest_of_the_jump(game):
    """How high it goes above the floor, and the moves that start on the way."""
    heights = []
    moves = []
    for _ in range(25):
        heights.append(game.level.spawn[1] - game.player.y)
        moves += [event.kind for event in game.player.events]
        game.wait(1)
    return max(heights), [move for move in moves if move in ("jump", "air_jump", "dash")]


@pytest.fixture
def rising(game, hands):
    hands.down("jump")
    game.wait(2)


@pytest.mark.parametrize("closer", ["pause", "back"])
def test_a_jump_held_through_a_pause_is_a_whole_jump(game, hands, rising, closer):
    hands.tap("pause")
    assert game.screen == "Pause"
    hands.down(closer)
    assert rest_of_the_jump(game) == (approx(96, abs=0.5), [])


def test_a_jump_let_go_in_the_pause_is_cut(game, hands, rising):
    hands.tap("pause")
    hands.up("jump")
    hands.down("pause")
    height, moves = rest_of_the_jump(game)
    assert 30 < height < 50
    assert moves == []


@pytest.mark.parametrize("by_focus", [False, True])
def test_resuming_with_the_jump_button_keeps_the_paused_jump_up(game, hands, rising, by_focus):
    if by_focus:
        game.post(pygame.WINDOWFOCUSLOST)
    else:
        hands.tap("pause")
    hands.up("jump")
    assert game.screen == "Pause"
    hands.down("jump")
    assert rest_of_the_jump(game) == (approx(96, abs=0.5), [])


def test_a_release_that_the_window_never_saw_leaves_no_jump_held(game, hands, rising):
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(1)
    hands.down("pause")
    assert (game.screen, game.player.held.jump) == ("Play", False)


@pytest.mark.parametrize("button", ["jump", "dash"])
def test_a_button_pressed_in_the_menu_does_nothing_until_it_is_pressed_again(game, hands, button):
    hands.tap("pause")
    hands.down(button)
    if button == "dash":
        hands.down("pause")
    assert game.screen == "Play"
    assert rest_of_the_jump(game) == (0, [])
    hands.up(button)
    hands.down(button)
    assert game.player.state.name == button


def test_a_restart_chosen_in_mid_jump_does_not_start_with_a_jump(game, hands, rising):
    hands.tap("pause")
    hands.up("jump")
    game.select("Restart", partial(hands.tap, "down"))
    hands.down("jump")
    assert game.screen == "Play"
    assert rest_of_the_jump(game) == (0, [])


def test_a_dash_button_held_through_a_pause_stays_held_and_dashes_once(game, hands):
    hands.down("dash")
    game.wait(40, each=10)
    hands.tap("pause")
    hands.down("pause")
    assert game.player.held.dash
    assert rest_of_the_jump(game) == (0, [])


def test_rewinding_goes_on_after_a_pause(game):
    game.hold("RIGHT", 20, each=10)
    game.down("BACKSPACE")
    game.tap("ESCAPE", "ESCAPE")
    before = game.player.x
    game.wait(5)
    assert game.player.x < before
