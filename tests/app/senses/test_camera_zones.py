"""The lab shows what the camera's sliders mean."""

import pytest
from pytest import approx

from game.view import palette


@pytest.mark.parametrize(("dead_zone", "jump_zone"), [(30, 100), (90, 60)])
def test_the_overlay_draws_the_zones_at_their_size(watch, dead_zone, jump_zone):
    game = watch("P", camera={"dead_zone": dead_zone, "jump_zone": jump_zone})
    feet = game.hero.bottom
    game.tap("F3")
    top = game.find(palette.LEAF, game.hero.inflate(400, 20).move(0, -jump_zone + 32))
    assert top.width == approx(2 * dead_zone, abs=4)
    assert top.bottom == approx(feet - jump_zone, abs=4)


def test_the_panel_draws_them_while_a_camera_slider_is_selected(watch):
    game = watch("P")
    game.tap("TAB")
    before = game.amount(palette.FROST, game.hero.inflate(100, 100))
    game.select("dead_zone")
    assert game.amount(palette.FROST, game.hero.inflate(100, 100)) > before + 200


def test_their_names_stay_whole_at_the_edge_of_the_screen(watch):
    game = watch("P")
    game.hold("LEFT", 300, each=10)
    game.tap("F3")
    assert game.player.x < 40
    assert game.read("dead zone", inks=[palette.FROST])
    assert game.read("jump zone", inks=[palette.LEAF])


def test_they_leave_the_room_to_the_panels_arcs(watch):
    game = watch("P")
    game.tap("F3")
    assert game.read("jump zone", inks=[palette.LEAF])
    game.tap("TAB")
    assert not game.read("jump zone", inks=[palette.LEAF])
