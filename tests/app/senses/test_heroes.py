"""Each preset's hero, as it is seen and heard."""

import shutil
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.app.widgets.preset_card import film_of
from game.paths import ASSETS
from game.sim.built_in import SHIPPED
from game.sim.preset import HEROES
from game.sim.units import HALF_WIDTH
from game.view import art
from game.view.hero import frames_of
from tests.app.senses.course import LONG_FALL

POSES = [
    *("idle", "run", "skid", "jump", "apex", "fall", "flip", "wall_slide", "wind_up", "dash"),
    *("stunned", "dead", "cheer"),
]
ENDINGS = [("nimble", "_nimble"), ("standard", ""), ("heavy", "_heavy")]


def silhouettes(pose, shape):
    return [pygame.mask.from_surface(frame) for frame in frames_of(pose, shape)]


@pytest.mark.parametrize("pose", POSES)
@pytest.mark.parametrize(("one", "other"), list(combinations(HEROES, 2)))
def test_any_two_silhouettes_differ_by_a_fifth_in_every_frame(pose, one, other):
    for first, second in zip(silhouettes(pose, one), silhouettes(pose, other), strict=True):
        both = first.overlap_area(second, (0, 0))
        either = first.count() + second.count() - both
        assert both / either < 0.8


@pytest.mark.parametrize("shape", HEROES)
def test_a_sliding_hero_touches_the_wall_and_stays_out_of_it(shape):
    for frame in frames_of("wall_slide", shape):
        assert frame.get_bounding_rect().right == frame.width / 2 + HALF_WIDTH


@pytest.mark.parametrize(("shape", "ending"), ENDINGS)
def test_each_hero_is_drawn_and_heard_as_itself(watch, shape, ending):
    game = watch(LONG_FALL, opening=90, hero=shape)
    assert set(game.heard()) == {"land_hard" + ending}
    assert game.pose().name == "idle" + ending
    game.tap("SPACE")
    game.wait(40, each=10)
    assert set(game.heard()) == {"jump", "land_soft" + ending}
    game = watch("P", hero=shape)
    game.hold("RIGHT", 30, each=10)
    assert set(game.heard()) == {"step" + ending}


def test_at_one_speed_nimble_takes_the_most_steps_and_heavy_the_fewest(watch):
    def steps(shape):
        game = watch("P", hero=shape)
        game.down("RIGHT")
        return len([heard for heard in game.film(200, game.heard) if heard])

    assert steps("nimble") > steps("standard") > steps("heavy")


def test_a_gate_shows_the_shape_that_it_gives(watch, settings):
    def gate(shape):
        Path(settings).write_text(
            f'[presets.standard]\n[presets.heavy.effects]\nhero = "{shape}"', "utf-8"
        )
        game = watch("P...H")
        return game.clutter(game.place_of("H").inflate(32, 32))

    assert gate("heavy") > gate("nimble") + 100


def test_a_gate_changes_the_heros_shape(watch):
    game = watch("P...H")
    game.hold("RIGHT", 70, each=10)
    game.wait(40, each=10)
    assert game.pose().name == "idle_heavy"


def test_rivals_have_their_own_shapes_before_they_move(watch):
    game = watch("P")
    game.tap("F4")
    rivals = game.play.view.rivals
    assert {rival.name: rival.hero.shape for rival in rivals} == {
        "nimble": "nimble",
        "heavy": "heavy",
    }


def test_a_ghost_has_the_shape_that_it_ran_in(watch, settings):
    Path(settings).write_text('[presets.standard.effects]\nhero = "heavy"', "utf-8")
    game = watch("P.....G")
    game.finish()
    game.choose("Play again")
    assert game.play.view.ghost.hero.shape == "heavy"


@pytest.mark.parametrize("shape", HEROES)
def test_a_pose_that_is_drawn_once_serves_every_hero(shape, tmp_path, monkeypatch):
    (tmp_path / "sprites").mkdir()
    shutil.copy(ASSETS / "sprites/hero_flip.png", tmp_path / "sprites/hero_somersault.png")
    monkeypatch.setattr(art, "ASSETS", tmp_path)
    assert len(frames_of("somersault", shape)) == 4


@pytest.mark.parametrize("name", ["nimble", "heavy"])
def test_a_pause_card_shows_its_own_hero_from_the_first_frame(name):
    preset = SHIPPED[name]
    assert {frame.look.shape for frame in film_of(preset.tuning, preset.effects)} == {name}
