"""How much of a landing's dust can be seen, counted in pixels on the screen."""

import pygame
import pytest

from game.paths import ROOT
from game.sim import Intent, World
from game.sim.built_in import SHIPPED
from game.tiled.stage import load_stage
from game.view.scene import Scene, Style


def frames_after_a_full_jump(preset):
    stage = load_stage(ROOT / "tests/cases/one-screen.tmx")
    world = World.start(stage.level, preset)
    while not world.player.floor:
        world.step(Intent())
    world.step(Intent())
    scene = Scene(stage, world, preset)
    style = Style(preset, wipes=False)
    canvas = pygame.Surface((960, 540))
    frames = []
    while len(frames) < 9:
        events = world.step(Intent(jump=True))
        scene.tick(world, style)
        if frames or any(event.kind == "land" for event in events):
            scene.draw(canvas, 1.0, style)
            frames.append(canvas.copy())
    return frames


def dust_seen(preset):
    """On each frame from the landing, the pixels that differ from a landing with no dust."""
    pygame.display.set_mode((1, 1))
    films = map(frames_after_a_full_jump, (preset, preset.changed({"effects.dust": 0})))
    return [
        960 * 540 - pygame.mask.from_threshold(dusty, 0, (1, 1, 1, 255), clean).count()
        for dusty, clean in zip(*films, strict=True)
    ]


def test_dust_shows_from_the_first_frame_and_heavy_shows_most():
    seen = [dust_seen(SHIPPED[name]) for name in ("nimble", "standard", "heavy")]
    for nimble, standard, heavy in zip(*seen, strict=True):
        assert 100 < min(nimble, standard) <= max(nimble, standard) < heavy
    assert sum(seen[0]) < sum(seen[1])


@pytest.mark.parametrize("name", ["nimble", "heavy"])
def test_twice_the_dust_covers_nearly_twice_as_much(name):
    less, more = (dust_seen(SHIPPED[name].changed({"effects.dust": each})) for each in (1, 2))
    assert sum(more) > 1.6 * sum(less)
