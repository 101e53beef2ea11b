"""The counters, signs, menus and results, read from the screen."""

import pygame
import pytest
from pygame import Rect

from game.view import palette
from game.view.ui.text import clock
from tests.app.senses.course import BACKDROP
from tests.app.senses.viewer import FIELD, FUR
from tests.app.small_levels import finish

TOP = Rect(0, 0, 960, 50)


def test_the_counters_show_the_time_gems_deaths_and_preset(watch):
    game = watch("P.*..^.*.G")
    assert all(game.read(words, TOP) for words in ("0:00.00", "0/2", "standard"))
    game.hold("RIGHT", 15)
    game.wait(75, each=5)
    assert game.read("0:01.50", TOP)
    for deaths in "12":
        game.run_until(lambda: game.player.is_dead)
        game.wait(60, each=10)
        assert game.row_says("1/2", deaths)
    game.tap("ESCAPE")
    game.choose("heavy", "Resume")
    assert game.read("heavy", TOP)


def test_a_level_with_no_goal_has_no_clock(watch):
    assert not watch("P").read("0:00.00")


def test_the_title_leaves_by_itself_and_the_controls_once_they_are_used(watch):
    game = watch("P", about={"title": "Dry Gulch"})
    assert game.read("Dry Gulch")
    game.wait(900, each=100)
    assert not game.read("Dry Gulch")
    assert game.read("jump") and game.read("Space")
    game.tap("SPACE")
    assert not game.read("jump") and game.read("dash")


def test_the_nearest_sign_in_reach_is_read(watch):
    game = watch("P.......?...?", signs=["Mind the gap", "Keep going"], opening=200)

    def shown():
        game.wait(30, each=10)
        return [words for words in ("Mind the gap", "Keep going") if game.read(words)]

    assert shown() == []
    game.run_until(lambda: game.hero.right > game.place_of("?").left)
    assert shown() == ["Mind the gap"]
    game.hold("RIGHT", 22)
    assert shown() == ["Keep going"]
    game.hold("RIGHT", 60, each=10)
    assert shown() == []


def test_a_sign_names_the_button_that_is_bound(watch):
    game = watch("P?", signs=["Press {jump} here"], opening=200)
    assert game.row_says("Press", "Space")
    game.tap("ESCAPE")
    game.choose("Options", "Keyboard controls", "Jump")
    game.tap("Q", "ESCAPE", "ESCAPE", "ESCAPE")
    assert game.row_says("Press", "Q") and not game.row_says("Press", "Space")


def test_the_pause_menu_dims_the_level_marks_its_row_and_leaves_no_trace(watch):
    game = watch("P")
    game.tap("ESCAPE")
    assert game.read("Paused") and not game.amount(BACKDROP)
    for label in ("Resume", "Restart", "Options"):
        game.select(label)
        assert game.row_says("▶", label)
    game.tap("ESCAPE")
    assert game.amount(BACKDROP) and not game.read("Paused")


def test_an_option_shows_its_value_its_slider_and_its_help(watch):
    game = watch("P")
    game.tap("ESCAPE")
    game.choose("Options")
    row = game.select("Music volume")
    assert game.read(row.help)
    game.tap(*["RIGHT"] * 25)
    assert game.row_says("Music volume", "100%")
    label = game.read("Music volume").place.inflate(0, 8)
    value = game.read("100%", Rect(0, label.top, 960, label.height)).place
    between = Rect(label.right, label.top, value.left - label.right, label.height)
    knob = game.find(row.colour, between)
    game.tap(*["LEFT"] * 5)
    assert not game.row_says("Music volume", "100%")
    assert game.find(row.colour, between).left < knob.left


def test_the_pointer_shows_in_menus_where_a_click_sets_a_slider_and_delete_resets_it(watch):
    game = watch("P")
    assert not pygame.mouse.get_visible()
    game.tap("ESCAPE")
    assert pygame.mouse.get_visible()
    game.choose("Options")
    usual = game.select("Sound volume").value
    row = game.read("Sound volume").place
    track = game.find(palette.MAUVE, Rect(row.right, row.top, 400, row.height))
    game.post(pygame.MOUSEBUTTONDOWN, pos=(track.left + 20, row.centery), button=pygame.BUTTON_LEFT)
    game.wait(1)
    assert not game.row_says("Sound volume", usual)
    game.tap("DELETE")
    assert game.row_says("Sound volume", usual)


def test_a_long_list_scrolls_to_keep_its_row_in_view(watch):
    game = watch("P")
    game.tap("TAB")
    for key in ("UP", "DOWN"):  # Round to the last row, and back to the first.
        game.tap(key)
        assert game.row_says("▶", game.play.panel.menu.current().label[:6])


def test_the_panel_shows_how_high_a_jump_will_go(watch):
    game = watch("P")
    height = f"{game.player.tuning.jump_height:.0f} px"
    game.tap("TAB")
    game.wait(60, each=10)
    assert game.row_says("held", height)
    game.tap("TAB")
    assert not game.read("held")


def test_the_overlay_shows_the_players_box_the_state_and_stopped_time(watch):
    game = watch("P")
    game.tap("F3")
    assert game.read("idle") and game.amount(palette.WHITE, game.place_of("P")) > 50
    game.hold("RIGHT", 20)
    game.tap("F6")
    assert game.read("frozen") and game.read(f"x {game.player.x:.1f}")
    game.tap("F3")
    assert not game.read("frozen")


def test_the_title_screen_shows_the_hero_and_the_way_in(watch):
    game = watch()
    assert game.hero and game.row_says("▶", "Play")
    game.choose("Levels")
    assert game.read("Back") and not game.read("Quit")


def test_news_passes_and_a_problem_stays(watch, settings):
    game = watch("P")
    game.tap("F9")
    assert game.read("Replay saved")
    settings.write_text("nonsense")
    game.wait(900, each=100)
    assert game.read("last good values")
    game.tap("F9")
    game.wait(900, each=100)
    assert game.read("last good values") and not game.read("Replay saved")


def test_the_results_tell_the_run_beside_the_hero(watch):
    game = watch(".......* ........ P*.*...G")
    game.down("RIGHT")
    frames = game.film(60, lambda: "goal" in game.heard())
    game.finish()
    assert game.row_says("Time", clock(frames.index(True) + 1))
    assert game.row_says("Gems", "2 of 3")
    assert game.amount(BACKDROP) and game.amount(FUR, FIELD) > 150  # The gate has a little.


def test_the_results_count_deaths_and_a_jump_saved_by_coyote_time(watch):
    game = watch("P......... ##......^G")
    game.run_until(lambda: game.player.is_dead)
    game.wait(60, each=10)
    game.run_until(lambda: not game.player.floor)
    game.down("RIGHT")
    game.wait(2)
    game.hold("SPACE", 30, each=5)
    game.finish()
    assert game.row_says("Deaths", "1")
    assert game.row_says("Late jumps", "1") and game.row_says("Early jumps", "0")


def test_only_a_faster_run_is_a_new_best(watch):
    game = watch("P...G")

    def run(delay):
        game.tap("LEFT")
        game.wait(delay, each=10)
        game.finish()
        return clock(game.play.attempt.final.tick)

    first = run(20)
    assert game.read("New best!")
    game.choose("Play again")
    run(40)
    assert game.row_says("Best", first) and not game.read("New best!")
    game.choose("Play again")
    run(0)
    assert game.row_says("New best!", first)


@pytest.mark.parametrize("key", ["F8", "F7"], ids=["slow motion", "a single step"])
def test_a_run_with_time_slowed_has_a_dim_clock_and_sets_no_record(watch, key):
    game = watch("P...G")
    game.hold("RIGHT", 2)
    assert game.read("0:00", TOP).colour == palette.CREAM
    game.tap(key)
    game.wait(8)
    game.tap("F3")
    assert game.read("0:00", TOP).colour != palette.CREAM
    game.finish()
    assert game.read("No record")
    game.choose("Play again")
    game.finish()
    assert game.read("first finish")


@pytest.mark.usefixtures("small_game")
def test_a_card_shows_its_record_and_the_grid_adds_up_the_gems(watch):
    game = watch()
    game.choose("Play")
    time = finish(game)["Time as standard"]
    game.choose("Levels")
    game.wait(10)
    assert game.read("First") and game.row_says(time, "2/2") and game.read("2/4")


@pytest.mark.slow
def test_a_trials_card_shows_its_number_hero_and_technique(watch):
    game = watch()
    game.choose("Trials")
    game.wait(15)
    menu = game.app.top
    for number, card in enumerate(menu.cards, 1):
        caption = menu.place_of(number - 1)
        caption = caption.clip(caption.move(0, card.picture.height))
        assert game.read(f"{number}. {card.label}", caption)
        assert card.technique and game.read(card.technique, caption)
        assert game.amount(FUR, caption)
    assert [card.help.split()[1] for card in menu.cards[:4:3]] == ["nimble", "standard"]
    assert menu.cards[0].hero is not menu.cards[3].hero
