"""Slow work runs beside the frames. The other tests do it within the frame, with no thread."""

import threading

import pygame
import pytest

from game.app import launch
from game.app.play import summary
from game.lab import skip
from game.storage import places
from tests.app.driver import Driver
from tests.app.test_mastery import small_game, write_strip  # noqa: F401


@pytest.fixture
def threaded(settings, course):
    games = []

    def start(level=course):
        games.append(Driver(launch.build(settings, level=level), with_worker=True))
        return games[-1]

    yield start
    for game in games:
        game.app.worker.stop()
        game.close()


def finish_jobs(game, frames=12):
    """No time passes, so nothing on the screen moves."""
    for _ in range(frames):
        if game.app.worker.job:
            game.app.worker.job.exception()
        game.loop.frame(0)


def picture(game):
    return pygame.image.tobytes(game.app.window.canvas, "RGB")


@pytest.mark.usefixtures("small_game")
def test_the_menu_goes_on_while_a_map_is_being_read(threaded, monkeypatch):
    may_read = threading.Event()
    load_map = summary.load_map
    monkeypatch.setattr(summary, "load_map", lambda *how: may_read.wait(5) and load_map(*how))
    game = threaded(level=None)
    game.choose("Levels")
    game.tap("RIGHT")
    assert (game.app.top.menu.index, game.app.top.cards[0].label) == (1, "")
    may_read.set()
    finish_jobs(game)
    assert [card.label for card in game.app.top.cards[:2]] == ["First", "Second"]
    assert not game.loop.frame(0), "With nothing left to do, the game idles."


@pytest.mark.parametrize("rows", [["Layers"], ["Feel lab", "Earlier tunings"], ["Classics"]])
def test_what_a_job_makes_is_drawn_with_no_further_press(start, threaded, tmp_path, rows):
    level = write_strip(tmp_path / "no goal.tmx", "P.*")

    def opened(game):
        game.tap("ESCAPE")
        game.choose(*rows)
        finish_jobs(game)
        return picture(game)

    assert opened(threaded(level)) == opened(start(level=level))


def test_a_jobs_error_is_not_lost(threaded):
    game = threaded()
    game.play.jobs = [lambda: 1 / 0]
    with pytest.raises(ZeroDivisionError):
        finish_jobs(game)


def test_the_way_to_skip_is_measured_before_it_is_chosen(start, monkeypatch):
    game = start(level=places.find_level("canyon"))
    game.play.attempt.world.deaths = skip.DEATHS_TO_SKIP
    game.tap("ESCAPE")
    monkeypatch.delattr(skip, "GoalDistance")
    game.choose("Skip")
    assert game.play.attempt.skipped
