"""Nothing over a level moves about, lies on anything else, or hides the hero."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.app.hud import Hud, HudContent
from game.app.input.buttons import NORTH, SOUTH
from game.sim.intent import each_tick
from game.storage.places import find_level, shipped_levels
from game.storage.script import load_script
from game.view.ui import text
from game.view.ui.messages import Message
from game.view.ui.text import MENU_AREA
from tests.app.actions import edit, messages, over_the_level
from tests.app.small_levels import finish, write_strip
from tests.maps import properties
from tests.plays import PRESETS
from tests.shipped import ROUTES

SCREEN = Rect(0, 0, 960, 540)


def play_route(start, path):
    name = max((each for each in shipped_levels() if path.stem.startswith(each)), key=len)
    preset = next((each for each in PRESETS if f"{name}-{each}" in path.stem), "standard")
    low = {"jump_height": PRESETS[preset]["jump_height"] * 0.9} if "-low" in path.stem else {}
    game = start(level=find_level(name), preset=preset, overrides=low)
    for tick, intent in enumerate(each_tick(load_script(path)), 1):
        game.play.next_intent = lambda intent=intent: game.play._hud.tick(intent) or intent
        while game.play.attempt.world.tick < tick:
            game.wait(1)
            yield game
    assert game.play.attempt.final


def route_case(path):
    is_quick = path.stem in ("short-hops", "canyon-nimble") and path.parent.name == "par"
    marks = [] if is_quick else [pytest.mark.slow]
    return pytest.param(path, id=f"{path.parent.name}/{path.stem}", marks=marks)


@pytest.mark.parametrize("path", list(map(route_case, sorted(ROUTES.glob("**/*.txt")))))
@pytest.mark.slow
def test_nothing_moves_or_overlaps_on_any_frame_of_a_route(start, path):
    before = {}
    for game in play_route(start, path):
        shown = over_the_level(game)
        assert len(messages(game)) <= 1
        assert all(SCREEN.contains(place) for place in shown.values())
        assert not any(one.colliderect(other) for one, other in combinations(shown.values(), 2))
        assert (shown["counters"].topleft, shown["preset"].topright) == ((12, 8), (948, 8))
        assert all(before.get(words, shown[words]) == shown[words] for words in messages(game))
        before = shown


def test_the_top_row_and_a_message_fade_only_near_the_hero():
    hud = Hud()

    def drawn(hero):
        canvas = pygame.Surface(SCREEN.size)
        corner = pygame.Surface((90, 28))
        corner.fill("white")
        content = HudContent(hero=hero, counters=corner, preset=corner, message=Message("Hello"))
        hud.draw(canvas, content, None, {})
        lights = {
            name: pygame.transform.average_color(canvas, at)[0] for name, at in hud.placed.items()
        }
        return hud.placed, lights

    places, full = drawn(Rect(400, 300, 40, 50))
    for name, place in places.items():
        now, lights = drawn(Rect(place.topleft, (40, 50)))
        assert now == places
        assert 0 < lights[name] < full[name] / 3
        assert lights | {name: full[name]} == full


def test_a_new_message_keeps_off_the_hero_and_then_keeps_its_place():
    canvas, hud = pygame.Surface(SCREEN.size), Hud()

    def is_low(words, hero, area=SCREEN):
        hud.draw(canvas, HudContent(area, hero=hero, message=Message(words)), None, {})
        return hud.placed[words].top > SCREEN.centery

    top, bottom = Rect(460, 120, 40, 50), Rect(460, 460, 40, 50)
    assert [is_low("one", top), is_low("one", bottom), is_low("two", bottom)] == [True, True, False]
    assert is_low("two", top, SCREEN.inflate(-80, 0))  # Another screen picks anew.


def test_the_basic_keys_show_until_each_is_used_on_that_device(start):
    def width(game):
        return over_the_level(game).get("controls", Rect()).width

    game = start()
    widths = [width(game)]
    game.wait(900, each=100)
    assert width(game) == widths[0]
    for key in ("RIGHT", "SPACE", "X"):
        game.hold(key, 2)
        widths.append(width(game))
    assert widths[0] > widths[1] > widths[2] > widths[3] == 0

    next_run = start(level=find_level("short-hops"))
    assert not width(next_run)
    next_run.plug()
    next_run.push(SOUTH)
    assert width(next_run)


def test_the_hud_draws_only_where_it_says(start, monkeypatch):
    game = start(level=find_level("short-hops"))
    game.tap("F9")
    with_hud = game.app.window.canvas.copy()
    places = over_the_level(game).values()
    monkeypatch.setattr(game.app.hud, "draw", lambda *_: None)
    game.loop.frame(0)
    bare = game.app.window.canvas
    assert len(places) == 4
    for place in places:
        assert pygame.image.tobytes(bare.subsurface(place), "RGB") != pygame.image.tobytes(
            with_hud.subsurface(place), "RGB"
        )
        bare.blit(with_hud, place, place)
    assert pygame.image.tobytes(bare, "RGB") == pygame.image.tobytes(with_hud, "RGB")


@pytest.mark.parametrize("way", [None, [], ["Options"], ["Levels"], ["Feel lab"], ["Classics"]])
def test_an_error_in_the_settings_is_shown_whole_and_stays_still(game, settings, way, monkeypatch):
    if way is not None:
        game.tap("ESCAPE")
        game.choose(*way)
    written = []
    label = text.label
    monkeypatch.setattr(text, "label", lambda *a, **k: written.append(a[0]) or label(*a, **k))
    edit(settings, "[presets.standard]", "[presets.standard]\njump_force = 600")
    game.wait(60, each=30)
    place = over_the_level(game)[game.notices]
    assert "".join(game.notices.split()) in "".join("".join(written).split())
    assert SCREEN.contains(place) and not (way and place.colliderect(MENU_AREA))

    def pixels():
        return pygame.image.tobytes(game.app.window.canvas.subsurface(place.inflate(-9, -9)), "RGB")

    first = pixels()
    game.wait(900, each=300)
    assert pixels() == first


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
        return [each.words for each in game.play._hud.counters()[1:]]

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
