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


def test_the_pacer_makes_up_for_late_wakings_and_drops_a_stall():
    clock = [0.0]

    def sleep(seconds):
        clock[0] += seconds + 0.002

    pacer = Pacer(lambda: clock[0], sleep)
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


def test_a_paused_or_minimised_game_draws_nothing(game):
    game.tap("ESCAPE")
    game.wait(25 * 60, each=30)  # The heroes on the cards run for a while.
    assert not game.loop.frame(1 / 60)
    game.tap("ESCAPE")
    assert game.loop.frame(1 / 60)
    game.post(pygame.WINDOWMINIMIZED)
    assert (game.loop.frame(1 / 60), game.screen) == (False, "Pause")


@pytest.mark.parametrize(
    ("reported", "real"), [(60, 60), (60, 59.94), (59, 59.94), (143, 143.86), (75, 74.97)]
)
def test_frames_come_just_too_slowly_to_fill_the_drivers_queue(reported, real):
    assert real * 0.997 < pace_for(reported) < real


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((800, 600), (800, 450)), ((1366, 768), (960, 540)), ((1920, 1080), (1440, 810))],
)
def test_the_window_fits_the_desktop(desktop, size):
    assert starting_size(*desktop) == size
