"""Slow work runs on the game's one thread, a piece in each frame."""

import threading

import pygame
import pytest

from game.app import app
from game.paths import ROOT
from game.sim.preset import Preset
from game.storage.history import Entry


@pytest.fixture(autouse=True)
def slow_computer(monkeypatch):
    """It has time for only one piece in a frame."""
    monkeypatch.setattr(app, "_WORK_SECONDS", -1)


def press(game, name):
    """In one frame, however much work is left."""
    game.down(name)
    game.up(name)
    return game.loop.frame(0)


def test_the_level_grid_answers_while_its_cards_are_made(start):
    game = start(level=None)
    game.select("Levels")
    press(game, "RETURN")
    press(game, "RIGHT")
    grid = game.app.top
    assert grid.menu.index == 1
    assert [bool(card.label) for card in grid.cards[:3]] == [True, True, False]
    while grid.work:
        game.loop.frame(0)
    assert all(card.label for card in grid.cards)


def test_earlier_tunings_can_be_used_while_its_rows_arrive(game):
    for speed in range(100, 120):
        values = Preset().changed({"max_speed": speed}).values
        game.app.tuner.history.unwritten.append(Entry("standard", values))
    game.tap("ESCAPE")
    game.choose("Feel lab")
    game.select("Earlier tunings")
    counts = []
    for name in ["RETURN", *["DOWN"] * 22]:
        assert press(game, name)
        counts.append(len(game.app.top.rows()))
    assert counts[:4] == [1, 2, 3, 4] and counts[-1] == 21


def test_layers_shows_its_map_in_the_frame_that_opens_it_and_starts_no_thread(start):
    threads = threading.active_count()
    game = start(level=ROOT / "tests/cases/animated-water.tmx")
    game.app.close_menus()
    game.tap("ESCAPE")
    game.select("Layers")
    press(game, "RETURN")
    opened = pygame.image.tobytes(game.app.window.canvas.subsurface(366, 58, 560, 264), "RGB")
    assert len(set(opened)) > 8
    assert threading.active_count() == threads
