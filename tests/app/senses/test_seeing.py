"""The hero, the level and the effects, as they reach the screen."""

from itertools import groupby

import pygame
import pytest
from pygame import Rect
from pytest import approx

from game.paths import MOODS
from game.view import art, palette
from tests.app.senses.course import BACKDROP, CURTAIN, LONG_FALL, SHAFT
from tests.app.senses.viewer import FIELD, FUR, SCREEN, STILL_CAMERA
from tests.maps import ROOM, SPAWN, layer, objects, write_map


def in_turn(things):
    return [thing for thing, _ in groupby(things)]


# The hero


def test_the_hero_stands_at_the_start_breathes_and_moves_with_the_keys(watch):
    game = watch("P", camera=STILL_CAMERA)
    start, standing = game.place_of("P"), game.hero
    assert standing.midbottom == approx(start.midbottom, abs=6)
    assert len(set(game.film(40, game.pose))) > 1
    game.hold("RIGHT", 20)
    game.wait(20)
    assert game.hero.x > standing.x + 50
    game.hold("SPACE", 15)
    assert game.hero.y < standing.y - 50


@pytest.mark.parametrize(("key", "way"), [("LEFT", -1), ("RIGHT", 1)])
def test_the_hero_runs_the_way_it_faces_and_stays_turned(watch, key, way):
    game = watch("P")
    game.hold(key, 12)
    game.down(key)
    poses = game.film(30, game.pose)
    assert {(pose.name, pose.facing) for pose in poses} == {("run", way)}
    assert len(set(poses)) >= 4
    game.up(key)
    game.wait(30, each=5)
    assert game.pose()[:2] == ("idle", way)


def test_a_jump_rises_hangs_falls_and_stands_again(watch):
    game = watch("P")
    game.down("SPACE")
    assert in_turn(game.film(60, lambda: game.pose().name))[-4:] == ["jump", "apex", "fall", "idle"]


@pytest.mark.parametrize(
    ("level", "key", "pose"),
    [
        ("P", "LSHIFT", "dash"),
        (LONG_FALL, "SPACE", "flip"),
        (SHAFT, "RIGHT", "wall_slide"),
        (LONG_FALL.replace(".", "G", 1), "DOWN", "cheer"),
        ("Px", "RIGHT", "stunned"),
    ],
    ids=["dash", "air jump", "wall slide", "goal", "hit"],
)
def test_each_move_has_its_pose(watch, level, key, pose):
    game = watch(level, opening=10)
    game.down(key)
    game.until(lambda: game.hero and game.pose().name == pose)


@pytest.mark.parametrize("scarf", ["violet", "green"])
def test_the_hero_wears_the_presets_scarf(watch, scarf):
    game = watch("P", scarf=scarf)
    assert game.amount(art.SCARVES[scarf].light, game.hero.inflate(16, 16)) > 8


def test_a_jump_draws_the_hero_taller_and_a_landing_wider(watch):
    def sizes(**effects):
        game = watch("P", **effects)
        game.down("SPACE")
        return game.film(70, lambda: game.hero.size)

    plain, lively = sizes(), sizes(stretch=0.4, squash=0.8)
    assert max(height for _, height in lively[:5]) > 1.2 * max(height for _, height in plain[:5])
    assert max(width for width, _ in lively[25:]) > 1.15 * max(width for width, _ in plain[25:])
    assert lively[-1] == plain[-1]


@pytest.mark.parametrize(("key", "way"), [("LEFT", -1), ("RIGHT", 1)])
def test_the_hero_leans_into_a_start(watch, key, way):
    def ears(lean):
        game = watch("P", camera=STILL_CAMERA, lean=lean)
        game.hold(key, 5)
        return game.find(FUR, Rect(0, game.hero.top, SCREEN.width, 4)).centerx

    assert way * (ears(25) - ears(0)) > 3


def test_frames_between_two_ticks_show_the_hero_between_two_places(watch):
    game = watch(LONG_FALL, camera=STILL_CAMERA | {"settle_rate": 0.01}, opening=0)
    game.wait(14)
    heights = [game.loop.frame(1 / 240) and game.hero.bottom for _ in range(12)]
    assert heights == sorted(heights)
    assert len(set(heights)) >= 9


# The level


@pytest.mark.parametrize("letter", "*GCSx^?")
def test_each_object_is_drawn_where_it_is(watch, letter):
    game = watch(f"P......{letter}", signs=["Hello"])
    place = game.place_of(letter)
    assert game.clutter(place.inflate(64, 0)) > 100
    assert game.clutter(place.move(-64, 0)) == game.clutter(place.move(64, 0)) == 0


def test_a_gem_goes_once_taken_and_is_back_on_a_restart(watch):
    game = watch("P.*")
    game.hold("RIGHT", 40, each=5)
    assert game.clutter(game.place_of("*")) == 0
    game.hold("R", 40, each=5)
    game.wait(30, each=5)
    assert game.amount(palette.GOLD, game.place_of("*"))


def test_only_the_last_campfire_touched_burns(watch):
    game = watch("P.C....C")

    def burning():
        first = game.place_of("C").inflate(16, 32)
        return [bool(game.amount(palette.GOLD, each)) for each in (first, first.move(160, 0))]

    assert burning() == [False, False]
    game.run_until(lambda: game.hero.left > game.place_of("C").right + 20)
    assert burning() == [True, False]
    game.run_until(lambda: game.hero.left > game.place_of("C").right + 180)
    assert burning() == [False, True]


def test_a_spring_moves_when_it_throws_and_then_rests(watch):
    game = watch("P.S", camera=STILL_CAMERA)

    def spring():
        return game.pixels(game.place_of("S"))

    resting = spring()
    game.run_until(lambda: game.hero.bottom < game.place_of("S").top - 16)
    assert spring() != resting
    game.hold("RIGHT", 40, each=5)
    assert spring() == resting


def test_a_lift_is_drawn_under_its_rider_all_the_way_up(watch):
    game = watch("P = .")
    low = game.hero.y - game.landmark.y
    for _ in range(3):  # Any higher, and the landmark is behind the bar of keys.
        game.wait(20, each=10)
        assert not game.amount(BACKDROP, Rect(game.hero.centerx - 55, game.hero.bottom + 8, 110, 6))
    assert game.hero.y - game.landmark.y < low - 50


def test_a_layer_above_the_spawns_hides_the_hero(watch):
    game = watch("..%%%% P.%%%%")
    assert game.amount(CURTAIN) == 8 * 32 * 32
    game.hold("RIGHT", 24)
    assert not game.hero


def test_a_map_smaller_than_the_window_has_a_dark_frame(start, tmp_path):
    level = write_map(tmp_path, layer(ROOM), objects(SPAWN))
    game = start(level=level)
    game.wait(900, each=100)
    for side in ((480, 100), (480, 440), (100, 270), (860, 270)):
        assert game.app.window.canvas.get_at(side) == pygame.Color(palette.INK)
    assert game.app.window.canvas.get_at((540, 240)) != pygame.Color(palette.INK)


def test_each_mood_has_its_own_sky_which_moves_less_than_the_ground(watch):
    horizon, skies = Rect(0, 200, 400, 100), set()
    for mood in MOODS:
        game = watch("P", about={"mood": mood})
        skies.add(pygame.transform.average_color(game.picture(horizon)))
    assert len(skies) == len(MOODS)
    before = game.picture(horizon).copy()
    game.hold("RIGHT", 40, each=10)
    unchanged = pygame.mask.from_threshold(game.picture(horizon), 0, (1, 1, 1, 255), before)
    assert 0 < unchanged.count() < 0.9 * horizon.width * horizon.height


# The camera


def test_after_a_death_the_hero_is_gone_and_then_back_in_a_view_at_rest(watch):
    game = watch("P.........^")
    game.set_option("Reduced flashing", "RETURN")
    start = game.landmark
    game.run_until(lambda: game.player.is_dead)
    game.until(lambda: not game.amount(FUR, FIELD))
    game.until(lambda: game.amount(FUR, FIELD))
    assert game.film(5, lambda: game.landmark) == [start] * 5


def test_a_hit_shakes_the_view_by_as_much_as_the_option_allows(watch):
    def jolt(presses):
        game = watch("P.x", camera=STILL_CAMERA, hit_shake=20, shake_time=0.2)
        game.set_option("Screen shake", *["LEFT"] * presses)
        calm = game.landmark.bottom
        game.down("RIGHT")
        seen = max(game.film(30, lambda: abs(game.landmark.bottom - calm)))
        return seen, game.app.profile.options.screen_shake

    for presses in (0, 5, 25):
        seen, share = jolt(presses)
        assert seen == approx(20 * share, abs=1)
    assert seen == 0


# Effects


@pytest.mark.parametrize("dust", [0, 2])
def test_a_jump_and_its_landing_each_raise_dust_that_settles(watch, dust):
    game = watch("P", camera=STILL_CAMERA, dust=dust)
    feet = game.place_of("P")

    def dusty():
        return any(game.clutter(feet.move(x, 0)) for x in (-48, 48))

    game.down("SPACE")
    game.wait(12)
    assert bool(game.clutter(feet.inflate(40, 0).move(0, 8))) == bool(dust)
    game.wait(20)
    assert not dusty()
    assert any(game.film(25, dusty)) == bool(dust)
    game.wait(30, each=5)
    assert not dusty()


@pytest.mark.parametrize(
    ("level", "key"),
    [
        ("P", "RIGHT"),
        ("P", "LSHIFT"),
        (LONG_FALL, "SPACE"),
        ("P . S", "UP"),
        (SHAFT, "RIGHT"),
        (SHAFT, "SPACE"),
    ],
    ids=["run", "dash", "air jump", "spring", "wall slide", "wall jump"],
)
def test_each_move_raises_dust(watch, level, key):
    def clutter(dust):
        game = watch(level, opening=10, dust=dust)
        game.hold(key, 20, each=10)
        return game.clutter(FIELD)

    assert clutter(4) > clutter(0)


@pytest.mark.parametrize("letter", "*CGx^")
def test_touching_a_thing_throws_sparks(watch, letter):
    def clutter(dust):
        game = watch(f"P{letter}", camera=STILL_CAMERA, dust=dust)
        around = game.place_of(letter).inflate(160, 48).move(0, -36)
        game.run_until(lambda: game.heard().keys() & {"gem", "checkpoint", "goal", "hit", "die"})
        return sum(game.film(10, lambda: game.clutter(around)))

    assert clutter(1) > clutter(0) + 100


@pytest.mark.parametrize("trail", [0, 0.3])
def test_a_dash_leaves_after_images_that_fade(watch, trail):
    game = watch("P", camera=STILL_CAMERA, dash_trail=trail)
    start = game.place_of("P")
    game.tap("LSHIFT")
    game.until(lambda: game.hero.left > start.right + 70)
    assert bool(game.clutter(start.move(24, 0))) == bool(trail)
    game.wait(30, each=5)
    assert not game.clutter(start.move(24, 0))


@pytest.mark.parametrize("ticks", [0, 12])
def test_a_hit_holds_the_game_still_for_a_moment(watch, ticks):
    game = watch("P.x......G", hit_freeze=ticks / 60)
    clock = game.read("0:00.00").place
    game.down("RIGHT")
    frames = game.film(40, lambda: game.pixels(clock))
    assert max(len(list(same)) for _, same in groupby(frames)) == ticks + 1


@pytest.mark.parametrize("reduced", [False, True])
def test_a_hit_flashes_and_a_death_wipes_unless_flashing_is_reduced(watch, reduced):
    hit = watch("P.x")
    if reduced:
        hit.set_option("Reduced flashing", "RETURN")
    hit.down("RIGHT")
    assert (max(hit.film(25, lambda: hit.amount(palette.WHITE, FIELD))) > 500) != reduced

    death = watch("P.^")
    death.run_until(lambda: death.player.is_dead)
    darkest = min(death.film(30, lambda: death.amount(BACKDROP)))
    assert (darkest < 10_000) != reduced
    death.wait(30, each=5)
    assert death.amount(BACKDROP) > 200_000
    assert death.hero.colliderect(death.place_of("P"))


# Others who run along


def test_the_ghost_runs_the_best_run_again_unless_it_is_turned_off(watch):
    game = watch("P.........G", camera=STILL_CAMERA)
    game.finish()

    def ghost_seen():
        """Step aside, and watch the middle of the course."""
        game.hold("LEFT", 2)
        return game.film(45, lambda: game.clutter(game.place_of("P").move(128, 0)) > 100)

    game.choose("Play again")
    game.wait(30, each=5)
    assert in_turn(ghost_seen()) == [False, True, False]
    game.set_option("Ghost", "RETURN")
    game.hold("R", 40, each=5)
    game.wait(30, each=5)
    assert not any(ghost_seen())


def test_the_ghost_moves_its_legs_and_is_too_faint_to_be_taken_for_the_hero(watch):
    game = watch("P..........G", camera=STILL_CAMERA)
    game.finish()
    game.choose("Play again")
    game.wait(30, each=5)
    game.hold("LEFT", 20)
    between = game.place_of("P").inflate(220, 0).move(110, 0)
    assert game.clutter(between) > 100 and not game.amount(FUR, between)
    assert len(set(game.film(10, lambda: game.clutter(between)))) > 1


def test_side_by_side_shows_the_other_presets_by_name(watch):
    game = watch("P")
    game.tap("F4")
    game.hold("RIGHT", 60, each=10)
    assert game.read("nimble").place.centerx > game.read("heavy").place.centerx
    together = game.amount(FUR, FIELD)
    game.tap("F4")
    assert not game.read("nimble")
    assert together > 1.5 * game.amount(FUR, FIELD)
