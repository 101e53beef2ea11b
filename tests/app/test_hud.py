"""One message at a time, and nothing over anything else, the hero, a danger or a goal."""

import math
from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.app.input.buttons import NORTH
from game.sim.intent import each_tick
from game.sim.objects import Goal
from game.sim.shapes import Kind
from game.storage.places import find_level, shipped_levels
from game.storage.script import load_script
from game.view.hero import picture_of
from game.view.ui.hud import MENU_AREA
from tests.app.test_mastery import finish, write_strip
from tests.app.test_play import edit
from tests.maps import properties
from tests.plays import PRESETS
from tests.shipped import ROUTES

SCREEN = Rect(0, 0, 960, 540)
NEAR = 160  # px


def over_the_level(game):
    return dict(game.app.hud.layout.placed)


def messages(game):
    return [each for each in over_the_level(game) if each not in ("counters", "preset")]


def must_be_seen(game):
    """Worked out from the level and the hero's own picture, apart from the layout's code."""
    scene, world = game.play.view.scene, game.play.attempt.world
    hero = picture_of(scene.hero.look(scene.pair.now, "teal"))
    feet = scene.feet_on_screen(scene.pair, 0)
    seen = [hero.get_bounding_rect().move(hero.get_rect(midbottom=feet).topleft)]
    boxes = [(s.box, (0, 0)) for s in world.level.shapes if s.kind in (Kind.HAZARD, Kind.DEADLY)]
    things = [each for each in world.level.objects if each.hurts or isinstance(each, Goal)]
    boxes += [(each.box, each.track.offset(world.tick)) for each in things]
    near = Rect(world.player.x - NEAR, world.player.y - NEAR, 2 * NEAR, 2 * NEAR)
    for (left, top, right, bottom), shift in boxes:
        part = Rect(left, top, right - left, bottom - top).move(shift).clip(near)
        seen += [part.move(-scene.corner[0], -scene.corner[1])] if part else []
    return seen


def play_route(start, path):
    name = max((each for each in shipped_levels() if path.stem.startswith(each)), key=len)
    preset = next((each for each in PRESETS if f"{name}-{each}" in path.stem), "standard")
    low = {"jump_height": PRESETS[preset]["jump_height"] * 0.9} if "-low" in path.stem else {}
    game = start(level=find_level(name), preset=preset, overrides=low)
    for tick, intent in enumerate(each_tick(load_script(path)), 1):
        game.play.next_intent = lambda intent=intent: game.play._hud.tick(True) or intent
        while game.play.attempt.world.tick < tick:
            game.wait(1)
            yield game
    assert game.play.attempt.final


def route_case(path):
    is_quick = path.stem in ("short-hops", "canyon-nimble") and path.parent.name == "par"
    marks = [] if is_quick else [pytest.mark.slow]
    return pytest.param(path, id=f"{path.parent.name}/{path.stem}", marks=marks)


@pytest.mark.parametrize("path", list(map(route_case, sorted(ROUTES.glob("**/*.txt")))))
def test_nothing_is_covered_on_any_frame_of_a_route(start, path):
    frames = hidden = 0
    for game in play_route(start, path):
        shown = over_the_level(game)
        assert len(messages(game)) <= 1
        assert all(SCREEN.contains(place) for place in shown.values())
        assert not any(one.colliderect(other) for one, other in combinations(shown.values(), 2))
        seen = must_be_seen(game)
        assert not [thing for thing, place in shown.items() if place.collidelist(seen) >= 0]
        frames += 1
        hidden += "counters" not in shown or bool(game.play._hud.message and not messages(game))
    assert hidden < frames / 20  # Showing nothing would cover nothing, too.


def test_the_hud_draws_only_where_it_says(start, monkeypatch):
    game = start(level=find_level("short-hops"))
    game.tap("F9")
    with_hud = game.app.window.canvas.copy()
    places = over_the_level(game).values()
    monkeypatch.setattr(game.app.hud, "draw", lambda *_: None)
    game.loop.frame(0)
    bare = game.app.window.canvas
    assert len(places) == 3
    for place in places:
        assert pygame.image.tobytes(bare.subsurface(place), "RGB") != pygame.image.tobytes(
            with_hud.subsurface(place), "RGB"
        )
        bare.blit(with_hud, place, place)
    assert pygame.image.tobytes(bare, "RGB") == pygame.image.tobytes(with_hud, "RGB")


@pytest.mark.parametrize(
    "way", [[], ["Options"], ["Options", "Keyboard"], ["Levels"], ["Feel lab"], ["Classics"]]
)
def test_a_long_notice_never_covers_a_menu_and_can_all_be_read(game, settings, way):
    game.tap("ESCAPE")
    game.choose(*way)
    game.wait(30)
    edit(settings, "[presets.standard]", "[presets.standard]\njump_force = 600")
    pages = set()
    for _ in range(26):
        game.wait(60, each=30)
        for place in over_the_level(game).values():
            assert SCREEN.contains(place) and not place.colliderect(MENU_AREA)
        pages.add(pygame.image.tobytes(game.app.window.canvas.subsurface(place), "RGB"))
    assert len(pages) >= math.ceil(len(game.notices) / 200)


def test_a_sign_goes_at_a_gate_and_the_next_is_not_read_through_it(start, tmp_path):
    level = write_strip(tmp_path / "signs.tmx", "P...H.............G")
    signs = "".join(
        f'<object id="{x}0" type="sign" x="{x}" y="256" width="32" height="32">'
        f"{properties(text=words * 9)}</object>"
        for x, words in ((32, "before "), (192, "after "))
    )
    edit(level, "</objectgroup></map>", f"{signs}</objectgroup></map>")
    game = start(level=level)
    game.down("RIGHT")
    while game.player.x < 260:
        game.wait(1)
        is_past = game.player.tuning.max_speed == 240
        if game.player.x < 110:
            assert messages(game)[0].startswith("before")
        elif is_past:
            assert not any(each.startswith("before") for each in messages(game))
    assert messages(game)[0].startswith("after")


def test_a_trial_shows_the_tries_and_the_next_medal_and_a_pad_retries(start, tmp_path):
    game = start(level=write_strip(tmp_path / "trial.tmx", "S..G", needs="accel=50", par=2.0))

    def counters():
        return [each.words for each in game.play._hud.counters(True)[1:]]

    assert counters() == ["0:04.90", "try 1"]
    game.plug()
    game.hold("LEFT", 5)
    game.push(NORTH)
    assert (game.play.attempt.world.clock, counters()) == (0, ["0:04.90", "try 2"])
    game.hold("LEFT", 180, each=10)
    assert "Silver!" in finish(game)
    game.choose("Play again")
    assert counters() == ["0:03.00", "try 3"]


def test_a_move_that_a_gate_takes_is_an_icon_and_no_setting_is_named(start, tmp_path):
    def corner(changes):
        level = write_strip(tmp_path / "gate.tmx", "S..G")
        edit(level, "air_jumps=0 decel=4000", changes)
        return over_the_level(start(level=level))["preset"]

    plain = corner("")
    assert corner("decel=4000 air_jumps=2") == plain
    assert plain.width < corner("air_jumps=0").width < corner("air_jumps=0 wall_moves=false").width
