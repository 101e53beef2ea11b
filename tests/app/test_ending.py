"""The last scene: its fireworks, and its menu."""

import pytest

from game.storage import places
from game.view import art, palette
from game.view.ui import text
from tests.app.actions import click, pixels_of
from tests.app.small_levels import finish


@pytest.fixture
def ending(start, small_game):
    game = start(level=places.find_level("scarves"))
    finish(game)
    return game


def test_fireworks_fill_the_sky_in_all_three_colours_and_are_heard(ending, monkeypatch):
    heard = []
    monkeypatch.setattr(ending.app.sound, "play", lambda name, volume=1: heard.append(name))
    sky = ending.app.window.canvas.subsurface(0, 0, 960, 330)
    colours = [art.SCARVES[name].light for name in ("teal", "gold", "violet")]
    most = 0
    for _ in range(40):
        ending.wait(10, each=10)
        most = max(most, min(pixels_of(sky, colour).count() for colour in colours))
    assert most > 3000
    assert heard.count("firework") >= 5


def test_a_click_skips_the_scene_and_only_the_next_one_chooses(ending):
    ending.wait(150, each=10)
    first_row = 700, 12 + 18 + sum(row.height for row in ending.app.top.rows()[:-3]) + 14
    click(ending, first_row)
    assert ending.screen == "Ending"
    (selected,) = pixels_of(ending.app.window.canvas, palette.GRAPE).connected_components(5000)
    assert text.MENU_AREA.contains(selected.get_bounding_rects()[0])
    click(ending, first_row)
    assert ending.screen == "Trials"


@pytest.mark.slow
def test_a_gap_parts_the_figures_from_the_menu(ending):
    ending.wait(430, each=10)
    menu = ending.app.top.menu
    above = menu.places[menu.index - 1].inflate(0, -8)
    canvas = ending.app.window.canvas
    background = pixels_of(canvas.subsurface(above), canvas.get_at(above.topleft))
    assert background.count() == above.width * above.height
