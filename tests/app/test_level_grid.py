"""The levels and the trials as pictures: always true, and worked by every device."""

import shutil

import pygame
import pytest

from game import paths
from game.app.input import buttons
from game.app.play import summary
from game.app.widgets.level_card import medal_icon
from game.sim.choice import Choice
from game.sim.preset import Preset
from game.storage import places
from game.view.ui import text
from tests.app.actions import edit, messages
from tests.app.cards import choose_card, select_card, settle_cards
from tests.app.small_levels import finish, write_strip
from tests.shipped import stage

REMAKE = "Run python -m assets.studio.summaries"


@pytest.fixture
def grid(start, monkeypatch):
    monkeypatch.setattr(summary, "_known", {})

    def opened(name="Levels"):
        game = start(level=None)
        game.choose(name)
        settle_cards(game)
        return game

    return opened


@pytest.fixture
def copied_levels(tmp_path, monkeypatch):
    shutil.copytree(paths.LEVELS, tmp_path / "levels")
    shutil.copytree(paths.ASSETS / "tiles", tmp_path / "assets/tiles")
    monkeypatch.setattr(paths, "LEVELS", tmp_path / "levels")
    places.shipped_levels.cache_clear()
    yield tmp_path
    places.shipped_levels.cache_clear()


@pytest.fixture
def maps_read(monkeypatch):
    read = []
    load_map = summary.load_map

    def noting(path, sources):
        read.append(path)
        return load_map(path, sources)

    monkeypatch.setattr(summary, "load_map", noting)
    return read


def labels(game):
    return [card.label for card in game.app.top.cards]


def selected(game):
    return game.app.top.menu.current().label


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def click(game, index):
    place = game.app.top.place_of(index)
    game.post(pygame.MOUSEBUTTONDOWN, pos=place.center, button=pygame.BUTTON_LEFT)
    game.wait(1)


# What is stored


def test_every_shipped_level_is_stored_and_no_other():
    assert {path.stem for path in summary.STORED.iterdir()} == set(places.shipped_levels()), REMAKE


@pytest.mark.slow
@pytest.mark.parametrize("name", places.shipped_levels())
def test_the_stored_facts_and_pictures_are_current(name):
    stored = summary.stored_summary(name)
    fresh = summary.summarize(name, Choice(Preset()))
    assert stored._replace(picture=None) == fresh._replace(picture=None), REMAKE
    # Smooth scaling rounds differently from one processor to another.
    pairs = zip(pixels(stored.picture), pixels(fresh.picture), strict=True)
    assert max(abs(one - other) for one, other in pairs) <= 8, REMAKE


@pytest.mark.parametrize("screen", ["Levels", "Trials"])
def test_the_grid_shows_every_title_and_picture_and_reads_no_map(grid, maps_read, screen):
    game = grid(screen)
    assert maps_read == [], REMAKE
    cards = game.app.top
    is_trials = screen == "Trials"
    for name in places.shipped_levels():
        if (name in places.trials()) == is_trials:
            select_card(game, stage(name).title)
            place = cards.place_of(cards.menu.index)
            assert text.MENU_AREA.contains(place)
            picture = summary.stored_summary(name).picture
            corner = picture.get_rect().inflate(-80, -10)  # clear of the number
            seen = game.app.window.canvas.subsurface(corner.move(place.left + 2, place.top + 2))
            assert pixels(seen) == pixels(picture.subsurface(corner))


# Someone's own edits


def test_an_edited_level_is_shown_as_it_is_now(copied_levels, grid, maps_read):
    name = places.courses()[0]
    path = places.shipped_levels()[name]
    game = grid()
    before = game.app.top.cards[0]
    write_strip(path, "P**G", title="Mine")
    after = grid().app.top.cards[0]
    assert (after.label, after.gems, after.icon, maps_read) == ("Mine", 2, None, [path])
    assert pixels(after.picture) != pixels(before.picture)


@pytest.mark.slow
def test_an_edited_tileset_counts_as_an_edit(copied_levels, grid, maps_read):
    for tileset in (copied_levels / "assets/tiles").glob("*.tsx"):
        tileset.write_bytes(tileset.read_bytes() + b"\n")
    grid("Trials")
    assert len(maps_read) == len(places.trials())


@pytest.mark.usefixtures("small_game")
def test_a_broken_level_says_why_when_chosen_and_can_be_mended(grid):
    path = places.find_level("second")
    whole = path.read_text("utf-8")
    path.write_text(whole[:50], "utf-8")
    game = grid()
    assert "cannot be played" in select_card(game, "Second").help
    game.tap("RETURN")
    assert (game.screen, "cut off" in game.notices) == ("Levels", True)
    path.write_text(whole, "utf-8")
    assert select_card(grid(), "Second").gems == 1


@pytest.mark.usefixtures("small_game")
def test_a_level_may_have_gates_with_ones_own_preset(grid, settings):
    settings.write_text(settings.read_text("utf-8") + "[presets.mine]\nmax_speed = 200\n", "utf-8")
    write_strip(places.find_level("second"), "P.M*.G")
    game = grid()
    choose_card(game, "Second")
    time = finish(game)["Time as standard"]
    game.choose("Levels")
    assert select_card(game, "Second").time == time


@pytest.mark.usefixtures("small_game")
def test_many_added_levels_scroll_and_show_no_file_names(grid):
    for number in range(10, 22):
        write_strip(paths.LEVELS / f"{number}-my-level-{number}.tmx", "P.G")
    game = grid()
    assert labels(game)[:4] == ["First", "Second", "Scarves", "My Level 10"]
    game.tap("DOWN", "DOWN")
    cards = game.app.top
    assert text.MENU_AREA.contains(cards.place_of(cards.menu.index))
    click(game, cards.menu.index + 1)
    assert game.play.session.level.name == "my-level-18"


@pytest.mark.parametrize(("x", "has_gem"), [(1300, True), (100, False), ("left", False)])
@pytest.mark.usefixtures("small_game")
@pytest.mark.slow
def test_a_map_says_where_its_picture_is_taken(grid, x, has_gem):
    write_strip(places.find_level("first"), "P" + "." * 40 + "G", picture_x=x)
    without = select_card(grid(), "First").picture
    edit(places.find_level("first"), 'type="goal"', 'type="gem"')
    assert (pixels(select_card(grid(), "First").picture) != pixels(without)) == has_gem


# Records


@pytest.mark.usefixtures("small_game")
def test_each_preset_has_its_own_medals(start, grid):
    for name, preset in [("first", "standard"), ("a", "standard"), ("second", "heavy")]:
        assert "Gold!" in finish(start(level=places.find_level(name), preset=preset))
    game = grid()
    first = select_card(game, "First")
    assert (first.icon, first.gems_found, first.gems) == (medal_icon(3), 2, 2)
    second = select_card(game, "Second")
    assert (second.icon, second.time, second.help) == (
        medal_icon(None),
        "",
        "Bronze at 0:00.50",
    )
    choose_card(game, "Preset: standard")
    assert select_card(game, "Preset: heavy")
    assert select_card(game, "Second").icon is medal_icon(3)
    choose_card(game, "Trials")
    assert select_card(game, "A").icon is medal_icon(3)


@pytest.mark.usefixtures("small_game")
def test_every_trial_is_open_from_the_start(grid):
    game = grid("Trials")
    choose_card(game, "E")
    finish(game)
    game.choose("Next trial")
    assert game.play.session.level.name == "f"
    finish(game)
    game.choose("Trials")
    settle_cards(game)
    assert selected(game) == "F"


# Devices


@pytest.mark.usefixtures("small_game")
def test_the_keys_move_in_both_directions_and_reach_the_buttons(grid):
    game = grid("Trials")
    visited = []
    for key in ("RIGHT", "DOWN", "DOWN", "LEFT", "LEFT", "UP", "DOWN"):
        game.tap(key)
        visited.append(selected(game))
    assert visited == ["B", "F", "F", "E", "D", "◀ Back", "A"]
    game.tap("ESCAPE")
    assert game.screen == "Title"


@pytest.mark.usefixtures("small_game")
def test_a_pad_swaps_the_preset_and_plays(grid):
    game = grid()
    game.plug()
    game.push(buttons.DPAD_LEFT, buttons.SOUTH)
    assert (game.tuning.name, "swap preset" in game.app.top.hud_content(0).prompt) == (
        "heavy",
        True,
    )
    game.push(buttons.DPAD_RIGHT, buttons.DPAD_RIGHT, buttons.SOUTH)
    assert game.play.session.level.name == "second"


@pytest.mark.usefixtures("small_game")
def test_the_mouse_selects_swaps_and_goes_back(grid):
    game = grid()
    game.post(pygame.MOUSEMOTION, pos=game.app.top.place_of(1).center, buttons=(0, 0, 0))
    game.wait(1)
    assert (game.screen, selected(game)) == ("Levels", "Second")
    assert messages(game)[0].startswith("Click to play")
    click(game, len(labels(game)) + 1)
    assert game.tuning.name == "heavy"
    click(game, len(labels(game)))
    assert game.screen == "Title"
