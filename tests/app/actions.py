"""What a person does in the game, and what they then see."""

import pygame

from game.storage.settings import load_settings
from tests.app.panel_rows import go_to_row

HALF_A_SECOND = 30


def edit(path, old, new):
    """As most editors save: a new file, moved over the old."""
    draft = path.with_suffix(".new")
    draft.write_text(path.read_text().replace(old, new))
    draft.replace(path)


def speed(game):
    return game.preset.tuning.max_speed


def with_ctrl(game, *names):
    game.down("LCTRL")
    game.tap(*names)
    game.up("LCTRL")


def bring_back(game, words):
    """The newest of the earlier tunings that differs as these words say."""
    game.tap("ESCAPE")
    game.choose("Feel lab", "Earlier tunings")
    game.wait(10)
    menu = game.app.top.menu
    while words not in f"{menu.current().label} {menu.current().note}":
        assert menu.current().label != "Back", f"no earlier tuning with {words}"
        game.tap("DOWN")
    game.tap("RETURN")


def settle(game):
    game.wait(HALF_A_SECOND, each=5)


def press(game, label):
    go_to_row(game, label)
    game.tap("RETURN")


def in_file(settings, name="standard"):
    return load_settings(settings).presets[name]


def offered(game):
    return [row.label for row in game.app.top.rows()[:-2]] if game.screen == "OfferDrafts" else []


TOP_ROW = ("counters", "controls", "preset")


def over_the_level(game):
    return dict(game.app.hud.placed)


def messages(game):
    return [each for each in over_the_level(game) if each not in TOP_ROW]


def click(game, place, button=pygame.BUTTON_LEFT):
    game.post(pygame.MOUSEBUTTONDOWN, pos=place, button=button)
    game.post(pygame.MOUSEBUTTONUP, pos=place, button=button)
    game.wait(1)


def pixels_of(canvas, colour):
    return pygame.mask.from_threshold(canvas, colour, (1, 1, 1))
