import math
from itertools import pairwise

import pytest
from pytest import approx

from game.sim.intent import each_tick
from game.sim.level import Level
from game.sim.preset import EFFECTS_OFF, Preset
from game.sim.shapes import Kind
from game.sim.world import World
from game.storage.script import parse_script
from game.tiled.stage import load_stage
from game.view.scene import Scene, Style
from tests.maps import write_course
from tests.plays import block, platform


@pytest.fixture
def film(tmp_path):
    """Yields the scene after each tick of a script, in a hall whose floor is at y = 2000."""
    stage = load_stage(write_course(tmp_path))

    def film(script, *extras, spawn=(2000.0, 2000.0), size=(9000, 2600), **changes):
        things = [each for each in extras if hasattr(each, "track")]
        shapes = [block(0, 2000, 9000, 32), *(each for each in extras if each not in things)]
        preset = Preset().changed({key.replace("__", "."): v for key, v in changes.items()})
        world = World.start(Level(*size, shapes, spawn, things), preset.tuning)
        scene = Scene(stage, world, preset)
        for intent in each_tick(parse_script(script.replace(",", "\n"))):
            world.step(intent)
            scene.cues = scene.tick(world, Style(preset))
            yield scene

    return film


def corner(scene, alpha=1.0):
    feet = scene.pair.feet(alpha)
    return scene.camera.corner(alpha, (feet, feet))


def jolts(scenes):
    return [math.dist(corner(each), (each.camera.x, each.camera.y)) for each in scenes]


def test_the_hardest_landing_shakes_8_px_for_9_ticks_and_a_hop_not_at_all(film):
    shaken = [jolt for jolt in jolts(film("90", spawn=(2000.0, 1400.0))) if jolt > 1.5]
    assert shaken[0] == approx(8, abs=1)
    assert 6 <= len(shaken) <= 9
    assert max(jolts(film("1 jump, 40"))) == 0


def test_a_hit_shakes_12_px_and_freezes(film):
    *_, hit = film("1", block(1990, 1980, 30, 20, Kind.HAZARD))
    assert (jolts([hit])[0], hit.cues.freeze) == (approx(12, abs=1), 4)


def test_the_view_never_shows_the_outside_even_shaking_in_a_corner(film):
    for scene in film(
        "60, 60 left", spawn=(20.0, 1400.0), size=(9000, 2032), effects__land_shake=40
    ):
        left, top = corner(scene, 0.5)
        assert left >= 0 and top + 540 <= 2032


def test_a_small_map_is_centred(film):
    *_, scene = film("5 right", spawn=(50.0, 50.0), size=(320, 200))
    assert corner(scene) == (-320, -170)


def test_the_camera_settles_on_a_ledge(film):
    *_, landed = film("30 right jump, 150", block(2060, 1920, 900, 80))
    assert landed.camera.y + 270 == approx(1920 - 50, abs=0.1)


def test_the_fastest_fall_stays_in_view(film):
    for scene in film("40", spawn=(2000.0, 100.0), max_fall_speed=6000, jump_time_down=0.1):
        assert 30 < scene.world.player.y - corner(scene)[1] < 540


@pytest.mark.parametrize("to", [(3000, 0), (0, -1300), (2000, -900)])
def test_a_rider_jitters_neither_on_its_platform_nor_on_the_screen(film, to):
    lift, on_platform, on_screen = platform(1970, 1800, 64, to, 77.7), set(), []
    for scene in film("980", lift, spawn=(2000.3, 1800.0)):
        for alpha in (0.13, 0.55, 0.97):
            (x, y), (dx, dy) = scene.pair.feet(alpha), scene.pair.offset_of(lift.track, alpha)
            on_platform.add((x - round(dx), y - round(dy)))
            on_screen.append((x - corner(scene, alpha)[0], y - corner(scene, alpha)[1]))
    assert len(on_platform) == 1
    assert sum(a != b for a, b in pairwise(on_screen[-300:])) == 0


def test_a_jump_stretches_and_the_hardest_landing_squashes(film):
    assert next(film("1 jump")).feel.squash.scale == approx((0.7, 1.3))
    assert max(each.feel.squash.scale for each in film("90", spawn=(2000.0, 1400.0))) == approx(
        (1.5, 0.6)
    )


@pytest.mark.parametrize("on", [True, False])
def test_every_effect_has_an_off_value(film, on):
    script, thorn = (
        "20 right, 20 jump, 30 left, 9 dash, 60 right",
        block(1990, 1980, 30, 20, Kind.HAZARD),
    )
    seen = set()
    for scene in film(script, thorn, **({} if on else EFFECTS_OFF)):
        signs = {
            "dust": len(scene.particles),
            "squash": scene.feel.squash.scale != (1, 1),
            "lean": scene.hero.look(scene.world.player, "red").lean,
            "shake": jolts([scene])[0] > 2,
            "rumble": scene.cues.rumble,
            "freeze": scene.cues.freeze,
        }
        seen |= {name for name, sign in signs.items() if sign}
    assert seen == (set(signs) if on else set())
