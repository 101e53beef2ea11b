"""Each kind of dust is where its cause is, and flies the way that it was pushed.

Dust is what differs between two films of one play, with it and without. Places are measured from
the feet as the film begins: x counts toward `side`, and y counts down.
"""

import pygame
import pytest
from pygame import Rect, Vector2

from tests.app.senses.viewer import STILL_CAMERA

pytestmark = pytest.mark.slow
either_side = pytest.mark.parametrize("side", [-1, 1])
KEY = {-1: "LEFT", 1: "RIGHT"}


@pytest.fixture
def dust_of(watch):
    """`play` stops on the tick of the cause. Returns the dust's pixels on each tick after it."""

    def film(art, play, ticks, dust):
        game = watch(art, camera=STILL_CAMERA, opening=0, dust=dust)
        play(game)
        feet = Vector2(game.player.x, game.player.y)

        def around_the_feet():
            window = Rect(0, 0, 240, 200)
            window.center = feet - game.play.view.scene.corner
            return game.picture(window).copy()

        return game.film(ticks, around_the_feet)

    def dust_of(art, play, side=1, ticks=14):
        films = [film(art, play, ticks, dust) for dust in (4, 0)]
        return [_differences(*pair, side) for pair in zip(*films, strict=True)]

    return dust_of


def _differences(one, other, side):
    mask = pygame.mask.from_threshold(one, 0, (1, 1, 1, 255), other)
    width, height = mask.get_size()
    return [
        Vector2((x - width / 2) * side, y - height / 2)
        for x in range(0, width, 2)
        for y in range(0, height, 2)
        if not mask.get_at((x, y))
    ]


def middle(dust):
    assert dust, "there is no dust"
    return sum(dust, Vector2()) / len(dust)


def until_event(game, kind):
    game.until(lambda: any(event.kind == kind for event in game.player.events))


def beside_a_wall(side):
    return " ".join(row[::side] for row in ["P#", *[".#"] * 20])


def slide(game, side):
    game.down(KEY[side])
    game.until(lambda: game.player.state.name == "wall_slide")


@either_side
def test_wall_jump_dust_starts_at_the_wall_and_flies_off_it(dust_of, side):
    def play(game):
        game.hold(KEY[side], 4)
        game.wait(26)
        game.down("SPACE")
        until_event(game, "wall_jump")

    dust = dust_of(beside_a_wall(side), play, side)
    assert middle(dust[1]).x > 5
    assert middle(dust[-1]).x < middle(dust[1]).x - 5


@either_side
def test_wall_slide_dust_is_at_the_wall_and_flies_up_and_off_it(dust_of, side):
    def play(game):
        slide(game, side)
        game.wait(40, each=10)

    dust = [each for frame in dust_of(beside_a_wall(side), play, side) for each in frame]
    above = [each for each in dust if each.y < -40]
    assert 0 < middle(above).x < 10


@either_side
def test_run_dust_flies_back(dust_of, side):
    def play(game):
        game.wait(30, each=10)
        game.down(KEY[side])
        game.until(lambda: "step" in game.heard())

    dust = dust_of("P", play, side, ticks=10)
    assert middle([each for each in dust[-1] if each.x < 16]).x < -2


@either_side
def test_skid_dust_flies_ahead(dust_of, side):
    def play(game):
        game.wait(30, each=10)
        game.hold(KEY[side], 20, each=10)
        game.down(KEY[-side])

    dust = dust_of("P", play, side, ticks=18)
    assert max(each.x for each in dust[-1]) > 25


@either_side
def test_dash_dust_flies_back(dust_of, side):
    def play(game):
        game.wait(30, each=10)
        game.hold(KEY[side], 1)
        game.down("X")
        game.until(lambda: "dash" in game.heard())

    dust = dust_of("P", play, side, ticks=20)  # The ring that marks its start has gone by then.
    assert middle(dust[-1]).x < -5


def test_landing_dust_flies_to_both_sides_along_the_ground(dust_of):
    dust = dust_of("P " + ". " * 8, lambda game: until_event(game, "land"))[-1]
    assert min(each.x for each in dust) < -25 and max(each.x for each in dust) > 25
    assert abs(middle(dust).x) < 20 and -20 < middle(dust).y < -3


@pytest.mark.parametrize(("kind", "way"), [("jump", -1), ("air_jump", 1), ("spring", -1)])
def test_take_off_dust_flies_up_from_the_ground_but_down_in_the_air(dust_of, kind, way):
    def play(game):
        if kind != "spring":
            game.wait(30, each=10)
            game.down("SPACE")
        until_event(game, kind)

    art = {"jump": "P", "air_jump": "P " + ". " * 20, "spring": "P . . . . . . S"}[kind]
    dust = dust_of(art, play)
    assert (middle(dust[-1]).y - middle(dust[2]).y) * way > 2


def test_crumbling_block_dust_falls(dust_of):
    dust = dust_of("P . ~ . . . .", lambda game: until_event(game, "crumble"))
    heights = [each.y - middle(dust[0]).y for each in dust[-1]]
    assert max(heights) > -min(heights) + 5
