from unittest.mock import Mock, patch

import pygame
import pytest
from pytest import approx

from game.app.loop import Pacer
from game.app.window import pace_for, starting_size
from game.sim.intent import each_tick
from game.sim.preset import EFFECTS_OFF
from game.storage.script import parse_script
from tests.plays import play

SCRIPT = "10 right\n12 right jump\n2\n8 jump\n6 dash left\n32"


def trace_in_game(game, rate):
    intents, rows = each_tick(parse_script(SCRIPT + "\n99")), []
    game.play.session.restart()

    def next_intent():
        rows.append((game.player.x, game.player.y))
        return next(intents)

    game.app.devices.intent = next_intent
    for _ in range(round(rate * 1.25)):
        game.loop.frame(1 / rate)
    return rows[:71]


@pytest.mark.parametrize(
    ("rate", "overrides"), [(30, {}), (59.94, {}), (60, EFFECTS_OFF), (144, {}), (240, {})]
)
def test_the_trace_is_the_same_at_any_frame_rate_with_or_without_effects(start, rate, overrides):
    game = start(overrides=overrides)
    assert trace_in_game(game, rate) == [(r.x, r.y) for r in play(game.level, SCRIPT)]


@pytest.mark.slow
@pytest.mark.parametrize("rate", [30, 59.94, 60, 144, 240])
def test_a_minute_of_frames_is_3600_ticks(game, rate):
    game.down("LEFT")
    game.app.draw = lambda alpha: False
    for _ in range(round(rate * 60)):
        game.loop.frame(1 / rate)
    assert game.player.tick == approx(3600, abs=1)


def test_the_pacer_makes_up_for_late_wakings_and_drops_a_stall(monkeypatch):
    clock = [0.0]

    def sleep(seconds):
        clock[0] += seconds + 0.002

    monkeypatch.setattr("game.app.loop.perf_counter", lambda: clock[0])
    monkeypatch.setattr("game.app.loop.sleep", sleep)
    pacer = Pacer()
    assert sum(pacer.wait(60) for _ in range(600)) == approx(10, abs=0.003)
    clock[0] += 5
    assert pacer.wait(60) == 1 / 60
    assert pacer.wait(60) == approx(1 / 60, abs=0.003)


@pytest.mark.parametrize("rate", [20, 240])
@pytest.mark.parametrize("taps", [1, 2])
def test_taps_shorter_than_a_frame_are_neither_lost_nor_doubled(game, rate, taps):
    for _ in range(taps):
        game.down("SPACE")
        game.up("SPACE")
    for _ in range(rate // 4):
        game.loop.frame(1 / rate)
    assert [count for count, intent in game.play.attempt.recording.script if intent.jump] == [
        1
    ] * taps


def test_a_minimised_game_pauses_and_draws_nothing(game):
    assert game.loop.frame(1 / 60)
    game.post(pygame.WINDOWMINIMIZED)
    assert (game.loop.frame(1 / 60), game.screen) == (False, "Pause")


@pytest.mark.parametrize("event", ["RESTORED", "MAXIMIZED", "SHOWN", "FOCUSGAINED"])
def test_drawing_goes_on_after_any_sign_that_the_window_is_back(game, event):
    game.post(pygame.WINDOWMINIMIZED)
    game.wait(1)
    game.post(getattr(pygame, f"WINDOW{event}"))
    assert game.loop.frame(1 / 60)
    assert game.app.frame_rate >= 30


def test_a_reset_of_the_graphics_card_costs_only_a_frame(game):
    """As in Direct3D 11: the texture fails first, and presenting a frame brings the event."""
    window = game.app.window
    renderer = window._renderer
    window._texture = Mock(**{"update.side_effect": pygame.error("device removed")})
    window._renderer = Mock(present=lambda: game.post(pygame.RENDER_DEVICE_RESET))
    window.show()
    window._renderer = renderer
    game.wait(1)
    window.canvas.fill("red")
    with patch.object(window, "_renderer", Mock(wraps=renderer, present=lambda: None)):
        window.show()
    assert renderer.to_surface().get_at((9, 9)) == pygame.Color("red")


@pytest.mark.parametrize("report", [round, int], ids=["rounded", "rounded down"])
@pytest.mark.parametrize("slowed", [1, 1.001], ids=["exact", "as for television"])
@pytest.mark.parametrize(
    "rate", [24, 30, 50, 60, 72, 75, 85, 90, 100, 120, 144, 165, 170, 180, 200, 240, 280, 360]
)
def test_frames_come_just_too_slowly_to_fill_the_drivers_queue(rate, slowed, report):
    real = rate / slowed
    assert real * 0.997 < pace_for(report(real)) < real


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((800, 600), (800, 450)), ((1366, 768), (960, 540)), ((1920, 1080), (1440, 810))],
)
def test_the_window_fits_the_desktop(desktop, size):
    assert starting_size(*desktop) == size
