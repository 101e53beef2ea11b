"""After a new edit, of any kind, there is nothing to redo."""

import pygame
import pytest

from tests.app.actions import with_ctrl


def slide(game):
    game.tap("LEFT")


def type_a_value(game):
    game.tap("RETURN")
    game.post(pygame.TEXTINPUT, text="123")
    game.tap("RETURN")


def reset_one(game):
    game.tap("DELETE")


def reset_all(game):
    game.tap("UP")
    game.choose("Undo, reset", "Reset all")
    game.tap("ESCAPE")


def flip_a_switch(game):
    game.choose("Switch")


@pytest.mark.parametrize(
    "edit",
    [
        slide,
        type_a_value,
        reset_one,
        pytest.param(reset_all, marks=pytest.mark.slow),
        pytest.param(flip_a_switch, marks=pytest.mark.slow),
    ],
)
def test_a_new_edit_is_not_replaced_by_one_that_was_undone_before_it(game, edit):
    game.tap("TAB", "RIGHT", "RIGHT")
    with_ctrl(game, "Z")
    undone = game.play.attempt.preset
    edit(game)
    edited = game.play.attempt.preset
    with_ctrl(game, "Y")
    assert game.play.attempt.preset == edited != undone
    assert "Nothing to redo" in game.notices
