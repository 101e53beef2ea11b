"""A map with `untimed` has no clock and no record."""

import pytest


@pytest.mark.parametrize("untimed", [False, True])
def test_an_untimed_map_shows_no_time_and_keeps_no_record(watch, untimed):
    game = watch("P*..G", about={"untimed": untimed})
    is_timed = not untimed
    assert bool(game.read("0.00")) == is_timed
    assert game.read("0/1")
    game.finish()
    assert bool(game.read("Time as")) == is_timed
    assert game.read("Gems")
    assert bool(game.app.profile.section("records")) == is_timed
    game.up("RIGHT")
    game.choose("Play again")
    assert bool(game.play.view.ghost) == is_timed
