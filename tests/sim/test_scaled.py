"""A preset that is scaled to another tile size plays the same, at that size."""

import pytest
from pytest import approx

from game.lab.card import MEASURES
from game.sim import Level, World
from game.sim.intent import each_tick
from game.sim.preset import Preset
from game.sim.preset_text import BUILT_IN
from game.storage.script import parse_script

ROWS = ["." * 59 + "#"] * 30 + ["." * 30 + "P" + "." * 28 + "#", "#" * 60]
SCRIPT = """30 left, 40, 50 jump, 20, 10 right jump, 3 right, 20 right jump, 5 right dash,
150 right, 25 right jump, 3 right, 20 right jump, 60 down"""
PRESETS = BUILT_IN | {
    "times": Preset().changed({"time_to_top_speed": 0.3, "stop_time": 0.4}),
    "distance": Preset().changed({"stop_distance": 50}),
}


def path(preset, tile):
    """In tiles."""
    world = World.start(Level.from_rows(ROWS, tile, (tile * 5 / 8, tile * 15 / 16)), preset)
    for intent in each_tick(parse_script(SCRIPT.replace(",", "\n"))):
        world.step(intent)
        yield world.player.x / tile
        yield world.player.y / tile


@pytest.mark.parametrize("tile", [8, 16, 24, 64])
@pytest.mark.parametrize("name", PRESETS)
def test_the_motion_is_the_same_in_tiles(name, tile):
    preset = PRESETS[name]
    # An exponential run ends 1 px/s from its target, whatever the size of a tile.
    slack = 0.05 if preset.tuning.run_curve == "exponential" else 1e-6
    assert list(path(preset.scaled(tile), tile)) == approx(list(path(preset, 32)), abs=slack)


@pytest.mark.parametrize("curve", ["linear", "exponential"])
def test_a_time_stays_true_and_a_distance_scales(curve):
    written = {"run_curve": curve, "time_to_top_speed": 0.3, "stop_distance": 50}
    tuning = Preset().changed(written).scaled(16).tuning
    assert MEASURES["time_to_top_speed"].take(tuning) == approx(0.3, abs=0.001)
    assert MEASURES["stop_distance"].take(tuning) == approx(25, abs=0.05)


@pytest.mark.parametrize("tile", [0, -16, float("nan")])
def test_a_tile_must_have_a_size(tile):
    with pytest.raises(ValueError, match="tile must be"):
        Preset().scaled(tile)
