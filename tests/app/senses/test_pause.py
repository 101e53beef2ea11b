"""The pause menu, as the player sees it."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest
from pygame import Rect

from game.app.input.buttons import DPAD_RIGHT, SOUTH, START
from game.storage.places import find_level
from game.view import palette
from game.view.art import SCARVES
from tests.app.senses.viewer import FUR

NIMBLE, STANDARD, HEAVY = (Rect(x, 80, 208, 268) for x in (296, 512, 728))


def click(game, place):
    game.post(pygame.MOUSEBUTTONDOWN, pos=place.center, button=pygame.BUTTON_LEFT)
    game.wait(1)


def test_each_card_has_plain_words_and_the_selected_one_has_figures(watch):
    game = watch("P")
    game.tap("ESCAPE")
    assert game.read("quick, low", NIMBLE) and game.read("slow, high", HEAVY)
    assert game.read("playing", STANDARD) and not game.read("jumps 2.5 tiles")
    game.tap("LEFT")
    assert game.read("jumps 2.5 tiles")
    assert game.amount(palette.GOLD, NIMBLE) > 3000 > game.amount(palette.GOLD, STANDARD)
    game.tap("RETURN")
    assert game.read("playing", NIMBLE) and not game.read("playing", STANDARD)


def test_the_words_follow_a_retuning(watch):
    game = watch("P")
    tuner = game.app.tuner
    tuner.now = tuner.now.edited("nimble", {"max_speed": 200, "jump_height": 130})
    game.tap("ESCAPE")
    assert game.read("nimble (tuned)", NIMBLE) and game.read("slow, high", NIMBLE)


def test_the_heroes_on_the_cards_jump_as_high_as_their_presets(watch):
    game = watch("P")
    game.tap("ESCAPE")
    tops = game.film(70, lambda: [game.find(FUR, card).top for card in (NIMBLE, HEAVY)])
    nimble, heavy = (max(each) - min(each) for each in zip(*tops, strict=True))
    assert nimble > 50
    assert heavy / nimble == pytest.approx(120 / 80, rel=0.1)


@pytest.mark.parametrize("heights", [(120, 160), (300, 200), (1000, 500)])
def test_all_jumps_are_drawn_to_one_scale(watch, heights):
    game = watch("P")
    tuner = game.app.tuner
    for name, height in zip(("nimble", "heavy"), heights, strict=True):
        tuner.now = tuner.now.edited(name, {"jump_height": height, "effects.scarf": "green"})
    game.tap("ESCAPE")
    stages = [card.inflate(-16, 0).move_to(height=204) for card in (NIMBLE, HEAVY)]
    first, second = (game.find(SCARVES["green"].shade, stage).height for stage in stages)
    assert first / second == pytest.approx(heights[0] / heights[1], rel=0.06)


def test_a_swap_takes_the_pause_button_a_move_and_a_press_on_a_pad(game):
    game.plug()
    game.push(START, DPAD_RIGHT, SOUTH)
    assert game.tuning.name == "heavy"


def test_the_mouse_scrolls_through_thirteen_presets_and_swaps(watch):
    game = watch("P")
    for number in range(10):
        game.app.tuner.save_as(f"mine-{number}", "standard")
    game.app.tuner.swap("standard")
    game.tap("ESCAPE")
    assert not game.read("mine-3")
    for _ in range(4):
        if not game.read("mine-3"):
            click(game, game.read("▶", Rect(760, 350, 200, 50), [palette.GOLD]).place)
    click(game, game.read("mine-3", Rect(296, 80, 640, 268)).place)
    assert game.tuning.name == "mine-3"
    assert game.read("7 of 13")
    assert game.read("Quit")
    click(game, game.read("Resume").place)
    assert game.screen == "Play"


def test_a_classic_in_play_has_a_card(start):
    game = start(preset="sonic")
    game.tap("ESCAPE")
    assert game.playing_card == "sonic"


def test_back_to_the_campfire_is_a_tap_of_restart(start):
    def after(going_back):
        game = start()
        game.hold("RIGHT", 30, each=5)
        going_back(game)
        game.wait(90, each=5)
        world = game.play.attempt.world
        return game.player.x, world.deaths, world.clock > 100

    def by_menu(game):
        game.tap("ESCAPE")
        game.choose("Back to the campfire")

    assert after(by_menu) == after(lambda game: game.tap("R")) != after(lambda game: None)


def test_a_trial_has_no_campfire_to_go_back_to(start):
    game = start(level=find_level("short-hops"))
    game.tap("ESCAPE")
    assert "Restart" in game.labels and "Back to the campfire" not in game.labels


def test_a_level_that_cannot_be_finished_is_said_so_without_a_move(watch):
    game = watch("#.#.. #P#.G")
    tuner = game.app.tuner
    weak = {"jump_height": 16, "air_jumps": 0, "dash_distance": 0, "wall_moves": False}
    tuner.now = tuner.now.edited("standard", weak)
    game.tap("ESCAPE")
    game.until(lambda: "Go to the playground" in game.labels)
    assert game.read("No route found", STANDARD) and not game.read("No route found", NIMBLE)
    assert game.row_says("▶", "Resume")


def test_the_level_does_not_show_through(watch):
    game = watch("P?", signs=["Hello there"], opening=120)
    assert game.read("Hello there")
    game.tap("ESCAPE")
    assert not game.read("Hello there")
    column = [game.picture().get_at((8, y)) for y in range(540)]
    assert max(abs(a.g - b.g) + abs(a.b - b.b) for a, b in pairwise(column)) < 6  # no ground line


@pytest.mark.parametrize("path", [[], ["Feel lab"], ["Feel lab", "Earlier"], ["Options", "Pad"]])
def test_start_resumes_from_any_depth(game, path):
    game.plug()
    game.push(START)
    game.choose(*path)
    game.push(START)
    assert game.screen == "Play"


@pytest.mark.parametrize("is_retuned", [False, True])
def test_only_a_player_who_has_retuned_is_told_of_the_original_moves(watch, is_retuned):
    game = watch("P.H", about={"shipped_presets": True})
    if is_retuned:
        game.app.tuner.now = replace(game.tuning, edits={"heavy": {"max_speed": 300.0}})
    game.tap("ESCAPE")
    assert bool(game.read("original moves")) == is_retuned


def test_the_cursor_keeps_its_row_after_a_classic_gets_a_card(game):
    game.tap("ESCAPE")
    game.choose("Classics", "mario", "Back")
    assert (game.playing_card, game.app.top.menu.current().label[:8]) == ("mario", "Classics")


def test_every_row_fits_in_the_longest_list(watch):
    game = watch("P.C.G")
    game.play.attempt.world.deaths = 5
    game.tap("ESCAPE")
    rows = game.app.top.list_rows()
    assert len(rows) == 10
    assert all(game.read(row.label, Rect(0, 60, 290, 410)) for row in rows)


@pytest.mark.parametrize(
    "text", ["[presets.a]", "[presets.a]\n" + "[presets.b]\n[presets.c]\n[presets.d]"]
)
def test_the_cursor_keeps_its_row_when_the_file_gains_or_loses_presets(game, settings, text):
    game.tap("ESCAPE")
    settings.write_text(text)
    game.wait(40, each=10)
    assert game.app.top.names()[0] == "a"
    assert game.app.top.menu.current().label == "Resume"
