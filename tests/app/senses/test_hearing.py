"""What reaches the speakers and the pad."""

import pygame
import pytest
from pytest import approx

from game.storage import places
from tests.app.senses.course import LONG_FALL, SHAFT
from tests.shipped import stage


def test_standing_is_silent_and_each_move_has_its_sound(watch):
    game = watch("P")
    assert not game.heard()
    game.hold("SPACE", 10)
    assert set(game.heard()) == {"jump"}
    game.wait(1)
    game.tap("SPACE")
    assert set(game.heard()) == {"air_jump"}
    game.wait(60, each=10)
    assert [name[:4] for name in game.heard()] == ["land"]
    game.hold("LSHIFT", 8)
    assert "dash" in game.heard()


def test_paws_patter_and_a_turn_skids(watch):
    game = watch("P")
    game.down("RIGHT")
    assert 3 <= sum(game.film(60, lambda: "step" in game.heard())) <= 10
    game.hold("LEFT", 6)
    assert "skid" in game.heard()


@pytest.mark.parametrize(
    ("letter", "sounds"),
    [
        ("*", ["gem"]),
        ("C", ["checkpoint"]),
        ("S", ["spring"]),
        ("x", ["hit"]),
        ("^", ["die", "respawn"]),
        ("G", ["goal"]),
    ],
)
def test_each_thing_touched_sounds_once(watch, letter, sounds):
    game = watch(f"P{letter}", hit_freeze=0.1)
    game.hold("RIGHT", 8)
    heard = [name for frame in [game.heard(), *game.film(40, game.heard)] for name in frame]
    assert [name for name in heard if name not in ("step", "land_soft")] == sounds


def test_a_long_fall_lands_harder_and_louder_than_a_hop(watch):
    game = watch(LONG_FALL, opening=90)
    fall = game.heard()
    game.tap("SPACE")
    game.wait(40, each=10)
    assert fall["land_hard"] > game.heard()["land_soft"]


def test_a_wall_hisses_while_it_is_slid_down_but_not_in_a_pause(watch):
    game = watch(SHAFT, opening=0)
    game.hold("RIGHT", 20)
    assert game.loops["slide"] > 0.5
    game.tap("ESCAPE")
    game.wait(20)
    assert "slide" not in game.loops
    game.tap("ESCAPE")
    game.hold("RIGHT", 10)
    assert "slide" in game.loops
    game.hold("SPACE", 15)
    assert "wall_jump" in game.heard() and "slide" not in game.loops


def test_a_rewind_is_silent(watch):
    game = watch("P*")
    game.hold("RIGHT", 20)
    game.heard()
    game.hold("BACKSPACE", 20)
    assert not game.heard()


def test_a_menu_answers_each_key(watch):
    game = watch("P")
    game.tap("ESCAPE")
    for key, sound in {"LEFT": "menu_move", "RETURN": "menu_select", "ESCAPE": "menu_back"}.items():
        game.heard()
        game.tap(key)
        assert set(game.heard()) == {sound}


def test_the_title_has_music_and_a_level_plays_its_moods(watch):
    assert [name[:5] for name in watch().loops] == ["music"]
    assert list(watch("P", about={"mood": "cave"}).loops) == ["music_cave"]


@pytest.mark.slow
def test_the_finale_and_the_ending_each_have_a_tune_and_the_last_one_ends(watch, monkeypatch):
    moods = {name: stage(name).map.properties.get("mood") for name in places.shipped_levels()}
    assert [name for name, mood in moods.items() if mood == "dawn"] == [places.FINALE]
    game = watch("P...G", about={"mood": "dawn"})
    monkeypatch.setattr(places, "FINALE", game.play.session.level.name)
    game.wait(60)
    assert list(game.loops) == ["music_dawn"]
    game.down("RIGHT")
    game.until(lambda: game.screen == "Ending", each=5)
    game.wait(60)
    assert (game.tune, game.loops) == ("music_close", {})
    assert "into_close" in game.heard()


@pytest.mark.slow
def test_the_music_rises_at_a_climax_holds_through_a_death_and_falls_on_a_restart(watch):
    game = watch("P....C!......^", about={"mood": "dawn"})
    assert game.tune == "music_dawn"
    game.run_until(lambda: "into_climax" in game.heard())
    game.wait(80, each=2)
    assert list(game.loops) == ["music_climax"]
    loud = game.loops

    game.run_until(lambda: "die" in game.heard())
    assert game.film(90, lambda: game.loops) == [loud] * 90
    assert "into_climax" not in game.heard()

    game.tap("ESCAPE")
    game.choose("Restart")
    game.wait(60, each=2)
    assert list(game.loops) == ["music_dawn"]


def test_a_climax_is_not_seen_and_is_no_part_of_the_fingerprint(watch):
    plain = watch("P...C.")
    picture, fingerprint = plain.pixels(), plain.level.fingerprint
    marked = watch("P...C!")
    assert marked.level.fingerprint == fingerprint
    assert marked.pixels() == picture


@pytest.mark.slow
def test_the_lead_in_is_music_and_not_an_effect(watch):
    game = watch("P....C!")
    game.turn_down("Music volume")
    game.hold("RIGHT", 60)
    assert {"checkpoint", "into_climax"} & set(game.heard()) == {"checkpoint"}


def test_with_no_audio_device_the_game_says_so_once(start, course, monkeypatch):
    def no_device(*_, **__):
        raise pygame.error("No such audio device")

    assert "audio" not in start().notices
    monkeypatch.setattr(pygame.mixer, "init", no_device)
    game = start()
    assert "No audio device" in game.notices
    game.wait(600, each=10)
    game.app.play(course)
    game.tap("SPACE")
    assert "audio" not in game.notices


@pytest.mark.parametrize("silenced", ["Sound volume", "Music volume"])
def test_each_volume_silences_only_its_own(watch, silenced):
    game = watch("P")
    game.turn_down(silenced)
    game.heard()
    game.tap("SPACE")
    audible = {"Sound volume": game.heard(), "Music volume": any(game.loops.values())}
    assert [name for name, on in audible.items() if not on] == [silenced]


def rumbles(game):
    pad = game.plug()
    pad.button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, True)
    game.wait(12)
    pad.unplug()
    return [strength / 65535 for strength in pad.rumbles if strength]


@pytest.mark.parametrize("strength", [0, 0.4, 1])
def test_a_hit_rumbles_as_hard_as_the_preset_says(watch, strength):
    assert max(rumbles(watch("Px", rumble=strength)), default=0) == approx(strength, abs=0.01)


def test_running_does_not_rumble_and_other_things_less_than_a_death(watch):
    run, spring, goal, death = (rumbles(watch(f"P{letter}", rumble=1)) for letter in ".SG^")
    assert not run
    assert max(spring) < max(death) > max(goal)


def test_a_dash_rumbles_and_a_long_fall_more(watch):
    game = watch(LONG_FALL, rumble=1, opening=0)
    pad = game.plug()
    game.push(pygame.CONTROLLER_BUTTON_DPAD_UP)
    game.wait(90, each=10)
    fall = max(pad.rumbles)
    pad.rumbles.clear()
    game.push(pygame.CONTROLLER_BUTTON_X)
    game.wait(10)
    assert 0 < max(pad.rumbles) < fall


def test_the_pad_is_still_when_the_keys_are_in_use_or_rumble_is_turned_down(watch):
    game = watch("Px", rumble=1)
    pad = game.plug()
    game.push(pygame.CONTROLLER_BUTTON_DPAD_UP)
    game.hold("RIGHT", 12)
    assert "hit" in game.heard() and not any(pad.rumbles)
    game.turn_down("Rumble")
    game.hold("R", 40)
    game.heard()
    assert not rumbles(game)
    assert "hit" in game.heard()
