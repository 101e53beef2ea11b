"""Gates, the four toys, the coach's notes and looking around, as they are seen and heard."""

import pytest
from pygame import Rect

from game.paths import MOODS
from game.view import art, palette
from tests.app.senses.viewer import STILL_CAMERA

CORNER = Rect(660, 0, 300, 100)
AFTER_THE_TITLE = 110


def sounds(game, ticks):
    return [name for frame in [game.heard(), *game.film(ticks, game.heard)] for name in frame]


@pytest.mark.parametrize("mood", MOODS)
@pytest.mark.parametrize("letter", "Hr~kb", ids=["gate", "refill", "crumble", "cracked", "critter"])
@pytest.mark.slow
def test_each_is_drawn_in_every_mood(watch, letter, mood):
    def picture(row):
        game = watch(row, about={"mood": mood}, camera=STILL_CAMERA)
        return game.pixels(game.place_of("P").move(128, 0))

    assert picture(f"P...{letter}") != picture("P....")


def test_a_gate_wears_its_scarf_and_name_and_hands_them_to_the_hero(watch):
    game, violet = watch("P...H", opening=AFTER_THE_TITLE), art.SCARVES["violet"].light
    assert game.read("heavy", game.place_of("H").inflate(120, 200)).colour == palette.CREAM
    assert game.read("standard", CORNER) and not game.amount(violet, game.place_of("P"))
    game.down("RIGHT")
    assert sounds(game, 60).count("gate") == 1
    hero = game.place_of("P").move(game.player.x - game.level.spawn[0], 0)
    assert game.read("heavy", CORNER) and game.amount(violet, hero)


def test_the_corner_crosses_out_a_lost_move_until_the_next_gate(watch):
    game = watch("PT.....O")
    assert not game.amount(palette.RED, CORNER)
    game.hold("RIGHT", 20)
    assert game.amount(palette.RED, CORNER) and not game.read("coyote_time", CORNER)
    game.hold("RIGHT", 40, each=5)
    assert not game.amount(palette.RED, CORNER)


def test_a_refill_chimes_and_is_seen_to_be_gone_until_it_is_back(watch):
    game = watch("r . P", camera=STILL_CAMERA, opening=AFTER_THE_TITLE)

    def size():
        return game.clutter(game.place_of("r").inflate(8, 16))

    whole = size()
    game.hold("SPACE", 4)
    game.wait(1)
    game.down("SPACE")
    assert sounds(game, 70).count("refill") == 1
    assert size() < whole / 2
    game.wait(90, each=10)
    assert size() > whole * 0.8


def test_a_crumble_trembles_falls_with_a_sound_and_leaves_a_trace_until_it_is_back(watch):
    game = watch("P ~ . . .", camera=STILL_CAMERA, opening=AFTER_THE_TITLE)
    game.tap("DOWN")
    game.wait(16)
    assert len(set(game.film(8, lambda: game.pixels(game.place_of("~").move(0, 16))))) > 1
    assert sounds(game, 60).count("crumble") == 1
    assert 0 < game.clutter(game.place_of("~")) < 200
    game.wait(150, each=10)
    assert game.clutter(game.place_of("~")) > 400


def test_a_cracked_block_breaks_with_a_sound_and_a_rewind_mends_it(watch):
    game = watch("P.k", camera=STILL_CAMERA)
    game.tap("LSHIFT")
    assert sounds(game, 30).count("break") == 1
    game.hold("RIGHT", 20)
    assert game.clutter(game.place_of("k")) == 0
    game.hold("BACKSPACE", 60, each=5)
    assert game.clutter(game.place_of("k")) > 800


@pytest.mark.parametrize(("level", "key"), [("P.k", "LSHIFT"), ("P ~ . . .", "DOWN")])
def test_a_block_that_goes_throws_rubble(watch, level, key):
    def clutter(dust):
        game = watch(level, camera=STILL_CAMERA, opening=0, dust=dust)
        game.tap(key)
        game.until(lambda: game.player.solids.gone)
        game.wait(4)
        return game.clutter(game.place_of(level[2]).inflate(40, 0))

    assert clutter(2) > clutter(0) + 100


def test_a_stomped_critter_is_heard_and_lies_flat_and_one_that_is_run_into_hits(watch):
    game = watch("P . . b", camera=STILL_CAMERA, opening=0)
    game.until(lambda: "stomp" in game.heard())
    game.wait(15)
    flat = game.find(palette.INK, game.place_of("b")).height
    game.wait(17)
    assert game.find(palette.INK, game.place_of("b")).height > flat

    game = watch("Pb")
    game.hold("RIGHT", 8)
    assert {"hit", "stomp"} & set(sounds(game, 5)) == {"hit"}


@pytest.mark.parametrize(("key", "way"), [("DOWN", -1), ("UP", 1)])
def test_holding_down_or_up_while_standing_pans_the_view_and_a_tap_does_not(watch, key, way):
    game = watch("P")
    rest = game.landmark.y
    game.hold(key, 10)
    assert game.landmark.y == rest
    game.wait(1)
    game.hold(key, 80, each=10)
    assert way * (game.landmark.y - rest) > 30 and game.hero
    game.wait(120, each=10)
    assert game.landmark.y == pytest.approx(rest, abs=1)


def test_holding_down_at_a_run_does_not_pan(watch):
    game = watch("P", camera={"look_ahead": 0})
    rest = game.landmark.y
    game.down("DOWN")
    game.hold("RIGHT", 50, each=10)
    assert game.landmark.y == rest


def test_holding_restart_shows_what_it_will_do(watch):
    game = watch("P")
    game.hold("R", 20)
    assert game.read("Keep holding")
    game.wait(1)
    assert not game.read("Keep holding")


def jump_after_the_edge(game, ticks):
    game.down("RIGHT")
    game.until(lambda: not game.player.floor)
    game.wait(ticks - 1)
    game.tap("SPACE")


@pytest.mark.parametrize(
    ("gate", "words"), [("T", "You were 50 ms late"), (".", "50 ms late. Coyote time saved it!")]
)
def test_the_coach_says_how_late_a_jump_was_and_falls_silent_again(watch, gate, words):
    game = watch(f"P{gate}.. #### #### ####", about={"coach": True}, opening=AFTER_THE_TITLE)
    jump_after_the_edge(game, 3)
    assert game.read(words)
    assert (game.player.vy < 0) == bool(game.read("saved")) == (gate == ".")
    game.wait(160, each=10)
    assert not game.read("ms late")


def test_the_coach_falls_silent_at_a_gate(watch):
    game = watch(
        "PT.......... ####........ ####.......O", about={"coach": True}, opening=AFTER_THE_TITLE
    )
    jump_after_the_edge(game, 3)
    assert game.read("ms late")
    game.wait(60, each=10)
    assert not game.read("ms late")


@pytest.mark.parametrize(("gate", "interrupts"), [("T", True), (".", False)])
def test_only_a_lost_jump_interrupts_a_sign_that_is_being_read(watch, gate, interrupts):
    sign = "A sign that takes a long time to read"
    game = watch(f"P{gate}.? #### ####", [sign], about={"coach": True})
    jump_after_the_edge(game, 3)
    assert bool(game.read("ms late")) == interrupts
    assert bool(game.read(sign)) != interrupts


def test_only_a_map_that_asks_for_it_has_a_coach(watch):
    game = watch("PT.. #### #### ####", opening=AFTER_THE_TITLE)
    jump_after_the_edge(game, 3)
    assert not game.read("ms late")


@pytest.mark.parametrize(
    ("gate", "words"), [("T", "You were 50 ms early"), (".", "50 ms early. The buffer kept it!")]
)
def test_the_coach_says_how_early_a_jump_was(watch, gate, words):
    game = watch(f"P{gate}", about={"coach": True}, opening=AFTER_THE_TITLE)
    game.hold("RIGHT", 15)
    game.hold("SPACE", 20)
    flight = game.film(40, lambda: bool(game.player.floor)).index(True)
    game.hold("SPACE", 20)
    game.wait(flight - 2)
    game.hold("SPACE", 4)
    assert game.read(words)
    assert (game.player.vy < 0) == (gate == ".")
