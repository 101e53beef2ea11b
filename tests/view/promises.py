"""Any tuning, in any hall, filmed as Hangtime shows it."""

import math
from functools import cache
from types import SimpleNamespace

from hypothesis import strategies as st

from game.paths import ROOT
from game.sim.built_in import CLASSICS, SHIPPED
from game.sim.intent import each_tick
from game.sim.level import Level
from game.sim.preset import SETTINGS, Preset
from game.sim.world import World
from game.storage.script import parse_script
from game.tiled.stage import load_stage
from game.view.scene import Scene, Style
from tests.plays import block

MOVEMENT = {
    "max_speed": st.floats(100, 900),
    "accel": st.floats(400, 100_000),
    "decel": st.floats(400, 100_000),
    "run_curve": st.sampled_from(["linear", "exponential"]),
    "jump_height": st.floats(20, 400),
    "jump_time_up": st.floats(0.15, 0.7),
    "jump_time_down": st.floats(0.15, 0.7),
    "jump_cut": st.floats(0, 1),
    "run_jump_bonus": st.sampled_from([0, 0.25, 1]),
    "max_fall_speed": st.floats(400, 3000),
    "dash_time": st.floats(0.01, 0.4),
    "dash_windup": st.floats(0, 0.3),
}
PRESETS = st.sampled_from([*SHIPPED.values(), *CLASSICS.values()]) | st.fixed_dictionaries(
    MOVEMENT
).map(Preset().changed)

# Width, height and the floor's y: a large map, its corner, a flat one, one screen, and less.
LARGE = (40_000, 6000, 4000)
HALLS = st.sampled_from(
    [LARGE, (1000, 4032, 4000), (9000, 540, 508), (960, 540, 508), (320, 200, 168)]
)


def any_value(key, least=None):
    low, high = SETTINGS[key].limits
    return st.floats(low if least is None else least, high)


@cache
def _stage():
    return load_stage(ROOT / "tests/cases/one-screen.tmx")


def film(preset, script, *extras, hall=LARGE, drop=0, **changes):
    """What each tick shows. The player starts `drop` px above the middle of the hall's floor."""
    width, height, floor = hall
    things = [each for each in extras if hasattr(each, "track")]
    shapes = [block(-9000, floor, 60_000, 32), *(each for each in extras if each not in things)]
    level = Level(width, height, shapes, (width / 2, floor - drop), things)
    preset = preset.changed({key.replace("__", "."): value for key, value in changes.items()})
    return film_level(level, preset, script)


def film_level(level, preset, script):
    world = World.start(level, preset)
    scene = Scene(_stage(), world, preset)
    for intent in each_tick(parse_script(script.replace(",", "\n"))):
        events = [str(event.kind) for event in world.step(intent)]
        cues = scene.tick(world, Style(preset))
        camera = scene.camera
        feet = scene.pair.feet(1.0)
        yield SimpleNamespace(
            player=scene.pair.now,
            events=events,
            cues=cues,
            view=(camera.x, camera.y),
            middle=(camera.x + 480, camera.y + 270),
            aim=camera.aim,
            shake=camera.shake.strength,
            jolt=math.dist(camera.corner(1.0, (feet, feet)), (camera.x, camera.y)),
            scale=scene.feel.squash.scale,
            look=scene.hero.look(world.player, preset.effects.scarf),
            particles=len(scene.particles),
        )


def first(ticks, event):
    return next(tick for tick in ticks if event in tick.events)


def landing(preset, drop, **details):
    return first(film(preset, "2000", drop=drop, **details), "land")


def long_fall(preset):
    """The lowest fall that the manual calls the hardest landing."""
    return preset.tuning.jump_height + 6 * 32
