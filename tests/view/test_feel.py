"""The effects by themselves, at other sizes than Hangtime's."""

import pygame
import pytest
from pytest import approx

from game.effects import Feel, units
from game.lab.attempt import Attempt
from game.sim import DT, Box, Intent, Level, World
from game.sim.built_in import SHIPPED
from game.sim.intent import each_tick
from game.sim.preset import Preset
from game.storage.script import parse_script
from tests.plays import field

ROWS = [""] * 20 + [" " * 40 + "P"] + [""] * 20 + [" " * 50 + "x", "#" * 120] + [""] * 20
SCRIPT = "80, 20 jump, 40, 50 down, 30 left, 20, 9 left dash, 150 right, 1 retry, 70"


def film(tile, view):
    preset = SHIPPED["heavy"].scaled(tile)
    level = Level.from_rows(ROWS, tile, (tile * 5 / 8, tile * 15 / 16))
    world = World.start(level, preset)
    feel = Feel(level, world.player, preset, view, tile)
    for intent in each_tick(parse_script(SCRIPT.replace(",", "\n"))):
        world.step(intent)
        feel.tick(world.player, preset)
        yield feel, world.player


def in_tiles(tile):
    for feel, _ in film(tile, (30 * tile, 17 * tile)):
        camera = feel.camera
        yield from (length / tile for length in (camera.x, camera.y, *camera.shake.offset))
        yield from feel.squash.scale
        yield len(feel.particles)


def test_a_tick_is_as_long_as_in_the_rules():
    assert units.DT == DT


@pytest.mark.parametrize("tile", [8, 16, 64])
def test_the_effects_are_the_same_in_tiles(tile):
    assert list(in_tiles(tile)) == approx(list(in_tiles(32)), abs=1e-6)


def test_dust_spreads_twice_as_far_with_tiles_twice_the_size():
    def spread(tile):
        scenes = film(tile, (640, 360))
        feel, player = next(each for each in scenes if each[0].particles)
        feel.particles.advance(0.25)
        canvas = pygame.Surface((800, 200), pygame.SRCALPHA)
        feel.particles.draw(canvas, (round(player.x) - 400, round(player.y) - 100))
        return canvas.get_bounding_rect().width

    assert spread(32) == approx(2 * spread(16), abs=4)
    assert spread(16) > 16


@pytest.mark.parametrize("view", [(160, 144), (320, 180), (200, 640), (1920, 1080)])
def test_the_player_stays_in_a_view_of_any_shape(view):
    for feel, player in film(16, view):
        seen = pygame.FRect((feel.camera.x, feel.camera.y), view)
        assert seen.contains(player.x - 5, player.y - 15, 10, 15)


@pytest.mark.parametrize("tile", [16, 32])
def test_a_plain_tuning_gets_the_default_effects_for_its_tile(tile):
    preset = Preset().scaled(tile)
    level = Level.from_rows(ROWS, tile, (tile * 5 / 8, tile * 15 / 16))
    world = World.start(level, preset.tuning)
    feels = {
        Feel(level, world.player, given, (30 * tile, 17 * tile), tile): given
        for given in (preset, preset.tuning)
    }
    for intent in each_tick(parse_script(SCRIPT.replace(",", "\n"))):
        world.step(intent)
        for feel, given in feels.items():
            feel.tick(world.player, given)
        whole, plain = (
            (f.camera.x, f.camera.y, f.camera.shake.offset, f.squash.scale) for f in feels
        )
        assert plain == whole


@pytest.mark.parametrize("kind", [pygame.Rect, pygame.FRect])
def test_a_level_of_rects_is_the_level_of_the_same_boxes(kind):
    of_rects = Level(320, 96, [kind(0, 64, 320, 32), kind(200, 30, 20, 34)], (16, 64))
    of_boxes = Level(320, 96, [Box(0, 64, 320, 96), Box(200, 30, 220, 64)], (16, 64))
    assert of_rects.shapes == of_boxes.shapes


def test_a_long_fall_that_is_wound_back_lands_hard_again():
    preset = Preset()
    attempt = Attempt(field(spawn=(500.0, -900.0)), preset)
    feel = Feel(attempt.world.level, attempt.world.player, preset, (960, 540))

    def hardness_of_the_landing():
        while not attempt.world.player.floor:
            attempt.step(Intent())
            feel.tick(attempt.world.player, preset)
        return feel.hardness

    assert hardness_of_the_landing() == 1
    while attempt.world.player.y > -600:
        attempt.rewind()
        feel.tick(attempt.world.player, preset)
    assert hardness_of_the_landing() == 1
