"""Each row under Effects in the manual, held to its words for any tuning and map."""

import math
from itertools import pairwise, takewhile

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from game.effects import Feel, Shake
from game.paths import ROOT
from game.sim import Intent, Level, World
from game.sim.built_in import SHIPPED
from game.sim.objects import Cracked, Gem
from game.sim.preset import HEROES, SCARVES, Preset
from game.sim.shapes import Box, Kind
from game.sim.units import ticks
from game.tiled.stage import load_stage
from game.view import art, palette
from game.view.hero import own_name, picture_of
from game.view.scene import Scene, Style
from tests.maps import SPAWN, layer, objects, write_map
from tests.plays import block, platform
from tests.view.promises import (
    HALLS,
    PRESETS,
    any_value,
    film,
    film_level,
    first,
    landing,
    long_fall,
)

STANDARD = SHIPPED["standard"]
some = settings(max_examples=settings().max_examples // 3)


def thorn(hall):
    width, _, floor = hall
    return block(width / 2 - 10, floor - 20, 30, 20, Kind.HAZARD)


def case(name):
    return load_stage(ROOT / f"tests/cases/{name}.tmx").level


# Landings


@pytest.mark.slow
@some
@given(PRESETS, HALLS, any_value("effects.land_shake"), any_value("effects.squash"), st.data())
def test_a_long_fall_gives_all_of_each_effect(preset, hall, shake, squash, data):
    drop = long_fall(preset) + data.draw(st.sampled_from([0, 1, 700]))
    tick = landing(preset, drop, hall=hall, effects__land_shake=shake, effects__squash=squash)
    assert tick.shake == approx(shake, abs=1e-6)
    assert tick.jolt == approx(shake, abs=2)
    assert tick.scale[0] == approx(1 + squash)
    assert tick.cues.rumble == approx(preset.effects.rumble)
    assert tick.cues.sounds == [(own_name("land_hard", preset.effects.hero), approx(1))]


@pytest.mark.slow
@some
@given(PRESETS, st.sampled_from(["", "right"]))
def test_a_full_jump_gives_a_quarter_of_the_shake_with_any_tuning(preset, way):
    script = f"60 {way}, 300 {way} jump"
    tick = first(film(preset, script, effects__land_shake=40, run_jump_bonus=0), "land")
    assert tick.shake == approx(10, rel=0.1)


@pytest.mark.parametrize(("name", "pixels"), [("nimble", 1), ("standard", 2), ("heavy", 3)])
def test_a_full_jump_lands_with_a_thud(name, pixels):
    preset = SHIPPED[name]
    tick = first(film(preset, "90 jump"), "land")
    assert tick.jolt == pixels
    assert tick.cues.rumble == approx(preset.effects.rumble / 4, rel=0.02)
    assert [sound for sound, _ in tick.cues.sounds] == [own_name("land_hard", name)]


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("held", [1, 4, 6, 8])
def test_a_short_hop_lands_softly(name, held):
    tick = first(film(SHIPPED[name], f"{held} jump, 90"), "land")
    assert tick.shake < 1
    assert [sound for sound, _ in tick.cues.sounds] == [own_name("land_soft", name)]


@pytest.mark.parametrize("tiles", [4, 5, 6, 8, 9, 20])
def test_from_four_tiles_heavy_shakes_most(tiles):
    nimble, standard, heavy = (
        landing(SHIPPED[name], 32 * tiles).shake for name in ("nimble", "standard", "heavy")
    )
    assert nimble < standard < heavy


def test_a_shake_is_mostly_up_and_down():
    shake = Shake()
    shake.start(10, 0.5)
    offsets = [shake.tick() or shake.offset for _ in range(30)]
    across, down = (sum(map(abs, each)) for each in zip(*offsets, strict=True))
    assert 0 < across < down / 3


@pytest.mark.slow
@some
@given(PRESETS, st.lists(st.floats(1, 900), min_size=3, max_size=3))
def test_a_higher_fall_never_gives_less(preset, drops):
    def effects(drop):
        tick = landing(preset, drop)
        return tick.shake, tick.scale[0], tick.cues.rumble, tick.cues.sounds[0][1]

    for lower, higher in pairwise(map(effects, sorted(drops))):
        assert all(less <= more + 1e-9 for less, more in zip(lower, higher, strict=True))


def test_a_wall_slide_lands_softly_however_long():
    wall = block(20_010, 3000, 32, 1000)
    assert first(film(STANDARD, "400 right", wall, drop=600), "land").shake < 0.01


def test_a_dash_down_counts_toward_the_fall():
    assert first(film(STANDARD, "60 down dash", drop=288), "land").shake == approx(8)


def test_a_fall_begins_again_at_the_top_of_an_air_jump():
    seen = list(film(STANDARD, "26, 30 jump, 60", drop=330, landing_wait=0, jump_buffer=0))
    top = min(tick.player.y for tick in seen[seen.index(first(seen, "air_jump")) :])
    assert 0 < first(seen, "land").shake == approx(landing(STANDARD, 4000 - top).shake, abs=0.1)


@pytest.mark.parametrize("held", range(1, 9))
def test_a_hop_on_a_sinking_lift_is_no_long_fall(held):
    seen = list(film_level(case("hop-on-lift"), STANDARD, f"30, {held} jump, 90"))
    assert first(seen[31:], "land").shake < STANDARD.effects.land_shake / 3


@pytest.mark.slow
@some
@given(PRESETS, st.floats(-200, 200).filter(lambda speed: abs(speed) > 1))
def test_a_fall_onto_a_lift_is_measured_against_the_lift(preset, speed):
    drop = long_fall(preset) - 60
    lift = platform(19_900, 2000, 200, (0, 1900 if speed > 0 else -1900), abs(speed))
    on_lift = first(film(preset, "2000", lift, drop=2000 + drop), "land")
    assert on_lift.scale == approx(landing(preset, drop).scale, abs=0.01)


def test_one_screen_shakes_as_much_as_a_large_map():
    assert first(film_level(case("one-screen"), STANDARD, "90"), "land").jolt == approx(8, abs=0.5)


@given(st.sampled_from([8, 16, 32, 64]), st.tuples(st.integers(100, 2000), st.integers(100, 1200)))
def test_shake_shows_in_full_in_a_view_of_any_size(tile, view):
    preset = STANDARD.scaled(tile)
    level = Level.from_rows(["P", *"." * 9, "#" * 20], tile, (tile / 2, tile / 2))
    world = World.start(level, preset)
    shaken, calm = (Feel(level, world.player, preset, view, tile) for _ in range(2))
    calm.shake_share = 0
    while not world.player.floor:
        world.step(Intent())
        shaken.tick(world.player, preset)
        calm.tick(world.player, preset)
    feet = world.player.x, world.player.y
    corners = [feel.camera.corner(1.0, (feet, feet)) for feel in (shaken, calm)]
    assert math.dist(*corners) == tile / 4


@pytest.mark.parametrize("size", [(30, 17), (60, 17), (30, 40)])
def test_a_shake_moves_the_picture_and_uncovers_no_bare_strip(tmp_path, size):
    pygame.display.set_mode((1, 1))
    ground = layer([[1] * size[0]] * size[1])
    top = 'backgroundcolor="#ff00ff"'
    path = write_map(tmp_path, ground, objects(SPAWN), size=size, tile=(32, 32), top=top)
    tiles = pygame.Surface((64, 64))
    tiles.fill("green")
    tiles.fill("blue", (0, 0, 3, 3))
    pygame.image.save(tiles, tmp_path / "t.png")
    stage = load_stage(path)
    world = World.start(stage.level, STANDARD)
    world.place((64, 64))
    scene = Scene(stage, world, STANDARD)
    style = Style(STANDARD, wipes=False)
    canvas = pygame.Surface((960, 540))
    scene.feel.shake(13)
    for _ in range(8):
        scene.draw(canvas, 1.0, style)
        left, top = scene.corner
        assert canvas.get_at((320 - left % 32, 320 - top % 32)) == pygame.Color("blue")
        for bare in ("#ff00ff", palette.INK):
            for strip in ((0, 520, 960, 20), (940, 0, 20, 540), (200, 0, 760, 4), (0, 200, 4, 340)):
                part = canvas.subsurface(strip)
                assert not pygame.mask.from_threshold(part, bare, (1, 1, 1, 255)).count()
        assert (left, top) != (scene.camera.x, scene.camera.y)
        scene.tick(world, style)


# Other shakes


@pytest.mark.slow
@some
@given(PRESETS, HALLS, any_value("effects.hit_shake", 1), any_value("effects.shake_time", 0.01))
def test_a_hit_shakes_as_far_and_as_long_as_it_says(preset, hall, size, seconds):
    changes = {"effects__hit_shake": size, "effects__shake_time": seconds, "hit_grace": 5}
    seen = list(film(preset, "62", thorn(hall), hall=hall, effects__land_shake=0, **changes))
    assert seen[0].jolt == approx(size, abs=1.5)
    assert sum(tick.shake > 0 for tick in seen) == ticks(seconds)
    assert max(tick.shake for tick in seen) == approx(size)


@pytest.mark.slow
@some
@given(PRESETS, any_value("effects.hit_freeze"), any_value("effects.rumble"))
def test_a_hit_freezes_and_rumbles_even_as_the_player_lands(preset, freeze, rumble):
    spikes = block(19_900, 3999.9, 200, 5, Kind.HAZARD)
    changes = {"effects__hit_freeze": freeze, "effects__rumble": rumble}
    cues = first(film(preset, "200", spikes, drop=10, **changes), "hit").cues
    assert (cues.freeze, cues.rumble) == (ticks(freeze), rumble)


def test_a_gem_on_the_same_tick_takes_nothing_from_a_landings_rumble():
    tick = first(film(STANDARD, "90", Gem(Box(19_990, 3999.9, 20_010, 4020)), drop=500), "land")
    assert (tick.events, tick.cues.rumble) == (["land", "gem"], 0.6)


def test_a_death_shakes_half_as_much_as_a_hit():
    assert first(film(STANDARD, "1 retry"), "die").shake == 6


@pytest.mark.slow
@some
@given(PRESETS, HALLS, any_value("effects.dash_shake", 1), st.sampled_from(["", "jump"]))
def test_a_dash_shakes_as_it_sets_off(preset, hall, size, also):
    changes = {"effects__dash_shake": size, "dash_distance": 64}
    seen = list(film(preset, f"25 right dash {also}", hall=hall, **changes))
    moving = next(tick for tick in seen if tick.player.vx)
    assert next(tick for tick in seen if tick.shake) is moving
    assert moving.jolt == approx(size, abs=2)
    assert [name for tick in seen for name, _ in tick.cues.sounds].count("dash") == 1


@given(st.floats(1, 40), st.floats(0, 1), st.integers(0, 20))
def test_a_weak_shake_never_cuts_a_strong_one_short(size, share, after):
    alone, joined = Shake(), Shake()
    for shake in (alone, joined):
        shake.start(size, 0.5)
    for tick in range(30):
        if tick == after:
            joined.start(size * share, 0.5)
        assert joined.strength >= alone.strength - 1e-9
        alone.tick()
        joined.tick()


def test_a_blocks_impact_multiplies_its_shake_freeze_and_rubble():
    def smash(impact):
        wall = Cracked(Box(20_040, 3904, 20_072, 4000), impact=impact)
        seen = list(film(SHIPPED["heavy"], "60 right dash", wall))
        tick = first(seen, "break")
        made = tick.particles - seen[seen.index(tick) - 1].particles
        return tick.shake, tick.cues.freeze, made

    plain, grand = smash(1), smash(3)
    assert plain[:2] == (13, 3)
    assert grand[:2] == (39, 9)
    assert grand[2] > 1.2 * plain[2]


# The hero's shape


@pytest.mark.slow
@some
@given(PRESETS, any_value("effects.stretch"))
def test_each_kind_of_jump_stretches_as_far_as_it_says(preset, amount):
    changes = {"effects__stretch": amount, "air_jumps": 1, "wall_moves": True}
    wall = block(20_010, 0, 32, 4000)
    for jump in (
        first(film(preset, "1 jump", **changes), "jump"),
        first(film(preset, "9, 1 jump", drop=3000, **changes), "air_jump"),
        first(film(preset, "9 right, 1 jump", wall, drop=3000, **changes), "wall_jump"),
    ):
        assert jump.scale == approx((1 - amount, 1 + amount))


def stop_squash(preset, script, *extras, **changes):
    seen = film(preset, script, *extras, effects__squash=1, **changes)
    return max(tick.scale[0] for tick in seen) - 1


@pytest.mark.slow
@some
@given(PRESETS, st.floats(0.05, 0.4))
def test_the_more_sudden_a_stop_the_more_it_squashes(preset, seconds):
    quick = {"time_to_top_speed": 0.1, "run_curve": "linear"}
    slow, fast = (
        stop_squash(preset, "10 right, 70", stop_time=time, **quick)
        for time in (2 * seconds, seconds)
    )
    assert 0 < slow < fast < 0.4


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("drop", [0, 3000], ids=["on the ground", "in the air"])
@pytest.mark.parametrize("wall_moves", [True, False])
def test_a_wall_narrows_the_hero(name, drop, wall_moves):
    preset = SHIPPED[name]
    wall = block(20_120, 0, 32, 4000)
    seen = film(preset, "50 right", wall, drop=drop, wall_moves=wall_moves)
    widths = [tick.scale[0] for tick in seen]
    assert (min(widths), max(widths)) == approx((1 - 0.6 * preset.effects.squash, 1))


def test_a_creep_into_a_wall_narrows_less_than_a_run_and_pushing_on_not_at_all():
    seen = list(film(STANDARD, "90 right", block(20_011, 3000, 32, 1000)))
    assert 0.9 < min(tick.scale[0] for tick in seen) < 1
    assert seen[-1].scale == approx((1, 1), abs=1e-4)


def test_a_stop_never_cuts_a_landings_squash_short():
    lands_at = first(film(STANDARD, "200 right", drop=500), "land").player.x
    seen = list(film(STANDARD, "200 right", block(lands_at + 12, 3900, 32, 100), drop=500))
    widths = [tick.scale[0] for tick in seen[seen.index(first(seen, "land")) :]]
    assert widths[0] == 1.5
    assert min(widths[:3]) > 1.3


@pytest.mark.slow
@some
@given(PRESETS, any_value("effects.lean"), st.sampled_from([("left", -1), ("right", 1)]))
def test_a_start_leans_as_far_as_it_says(preset, degrees, way):
    key, side = way
    leans = [side * tick.look.lean for tick in film(preset, f"30 {key}", effects__lean=degrees)]
    assert max(leans) == approx(degrees, abs=0.51)


@pytest.mark.slow
@some
@given(PRESETS, st.sampled_from(HEROES), st.sampled_from(SCARVES))
def test_the_hero_has_its_shape_steps_and_scarf(preset, hero, scarf):
    pygame.display.set_mode((1, 1))
    seen = list(film(preset, "120 right", effects__hero=hero, effects__scarf=scarf))
    assert {name for tick in seen for name, _ in tick.cues.sounds} == {own_name("step", hero)}
    assert seen[-1].look.shape == hero
    picture = picture_of(seen[-1].look)
    assert pygame.mask.from_threshold(picture, art.SCARVES[scarf].light, (1, 1, 1, 255)).count()


# Particles


@pytest.mark.slow
@some
@given(PRESETS, any_value("effects.dust"))
def test_dust_grows_in_step_with_its_setting(preset, amount):
    changes = {"effects__dust": amount, "effects__dash_trail": 0}
    assert first(film(preset, "1 jump", **changes), "jump").particles == approx(4 * amount, abs=1)
    assert landing(preset, long_fall(preset), **changes).particles == approx(11 * amount, abs=2)


@pytest.mark.slow
@some
@given(PRESETS, any_value("effects.dash_trail", 0.02), st.integers(1, 2))
def test_after_images_last_as_long_as_they_say(preset, seconds, wait):
    changes = {"effects__dash_trail": seconds, "effects__dust": 0, "dash_distance": 64}
    seen = list(film(preset, f"{wait}, 1 up dash, 110", **changes))
    last_made = max(n for n, (a, b) in enumerate(pairwise(seen), 1) if b.particles > a.particles)
    still_dashing = sum(tick.player.state.name == "dash" for tick in seen[last_made + 1 :])
    shown = len(list(takewhile(lambda tick: tick.particles, seen[last_made:])))
    assert seconds * 60 - 1 <= shown <= seconds * 60 + 1.01 + still_dashing


def test_hangtime_shows_what_feel_alone_gives():
    script = ["jump"] * 9 + [""] * 2 + ["dash"] * 80
    level = case("one-screen")
    world = World.start(level, Preset())
    feel = Feel(level, world.player, Preset(), (960, 540))
    for name, tick in zip(script, film_level(level, Preset(), "9 jump, 2, 80 dash"), strict=True):
        world.step(Intent(jump=name == "jump", dash=name == "dash"))
        feel.tick(world.player, Preset())
        assert (tick.scale, tick.shake) == (feel.squash.scale, approx(feel.camera.shake.strength))
