"""The six levels that lead in."""

import pytest

from game.sim.intent import Intent
from game.sim.objects import Checkpoint
from game.sim.tuning import Tuning
from game.sim.world import World
from game.storage.script import load_script
from game.storage.trace import trace
from tests.plays import PRESETS
from tests.shipped import COURSES, ROUTES, shipped


@pytest.mark.parametrize("low", [False, True], ids=["full", "90% jump"])
@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", COURSES)
@pytest.mark.slow
def test_every_preset_finishes_every_level(name, preset, low):
    height = round(Tuning(**PRESETS[preset]).jump_height * (0.9 if low else 1), 3)
    world = World.start(shipped(name), Tuning(**PRESETS[preset] | {"jump_height": height}))
    *_, last = trace(world, load_script(ROUTES / f"{name}-{preset}{'-low' * low}.txt"))
    assert "goal" in last["events"]
    assert world.deaths == 0


@pytest.mark.parametrize("name", [*COURSES, "playground"])
def test_every_checkpoint_is_a_safe_place_to_wait(name):
    level = shipped(name)
    for place in [level.spawn, *(each.box.feet for each in level.all(Checkpoint))]:
        world = World.start(level, Tuning())
        world.place(level.solids.free_place(*place, 32))
        rows = list(trace(world, [(400, world.player.held)]))
        assert not {"hit", "die"} & {event for row in rows for event in row["events"]}
        assert rows[-1]["on_ground"]


@pytest.mark.parametrize("name", COURSES)
def test_every_campfire_respawns_at_its_fire(name):
    level = shipped(name)
    player = World.start(level, Tuning()).player
    for each in level.all(Checkpoint):
        x, base = each.box.feet
        heights = [
            y for y in range(int(each.box.top) + 30, int(base), 16) if level.solids.is_free(x, y)
        ]
        assert {each.ground_under(x, y, player) for y in heights} == {(x, base)}


@pytest.mark.parametrize("preset", PRESETS)
def test_keep_running_clears_both_ski_jumps(preset):
    world = World.start(shipped("slopes"), Tuning(**PRESETS[preset]))
    world.place((672.0, 2400.0))
    while world.player.x < 2200:
        assert not {"die", "hit"} & {event.kind for event in world.step(Intent(1))}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("gap", [12, 18, 24])
def test_one_wall_is_enough(preset, gap):
    """Holding toward the wall: jump off it at each touch, and jump back `gap` ticks later."""
    world, kicked = World.start(shipped("walls"), Tuning(**PRESETS[preset])), -99
    world.place((1760.0, 3008.0))
    while world.player.x > 1680:
        player = world.player
        ready = (player.wall or player.floor) and player.vy >= 0
        let_go = player.held.jump and (ready or world.tick == kicked + gap)
        if any(event.kind == "wall_jump" for event in world.step(Intent(-1, jump=not let_go))):
            kicked = world.tick
        assert world.tick < 400
