"""A camera hint in a map moves the view as far, and the way, that it says."""

import pytest
from pytest import approx

from tests.app.senses import course


@pytest.mark.parametrize(("across", "down"), [(120.0, -60.0), (-90.0, 30.0)])
def test_the_view_moves_right_by_across_and_down_by_down(watch, monkeypatch, across, down):
    hint = "camera_hint", {"across": across, "down": down}
    monkeypatch.setitem(course.WITH_PROPERTIES, "V", hint)
    camera = {"dead_zone": 0, "look_ahead": 0}
    game = watch("P.V", camera=camera)
    outside = game.hero
    game.run_until(lambda: game.hero.centerx > game.place_of("V").left)
    game.wait(240, each=60)
    moved = outside.centerx - game.hero.centerx, outside.bottom - game.hero.bottom
    assert moved == approx((across, down), abs=3)
