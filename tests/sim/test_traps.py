"""No place holds the player for ever, and no near miss kills."""

import random
from pathlib import Path

import pytest
from hypothesis import given
from pytest import approx

from game.sim import Intent, Tuning, World
from game.sim.intent import each_tick
from game.sim.objects import Checkpoint, Spring
from game.sim.player.states import Free
from game.sim.shapes import Kind
from game.storage.older_presets import from_release_1
from game.storage.script import load_script
from game.tiled.stage import load_stage
from tests.plays import PRESETS, block, box, field, level, platform, play
from tests.shipped import shipped
from tests.sim.random_rooms import SEEDS, random_intents, random_room

CASES = Path(__file__).parent.parent / "cases"


def case(name):
    return load_stage(CASES / f"{name}.tmx").level


def as_in_release_1_until(name, script, tick):
    """These scripts were made under the old rules, which lead to the place of the accident."""
    world, intents = (
        World.start(shipped(name), from_release_1({}).tuning),
        each_tick(load_script(script)),
    )
    for _, intent in zip(range(tick), intents, strict=False):
        world.step(intent)
    world.player.retune(Tuning())
    return world, intents


def test_the_thorn_beside_a_wall_hits_once_and_lets_go():
    world, _ = as_in_release_1_until("ledges", CASES / "ledges-thorn.txt", 4700)
    assert [event.kind for _ in range(600) for event in world.step(Intent())].count("hit") == 1


def test_a_rescue_jump_in_the_canyon_reaches_the_lip():
    world, rest = as_in_release_1_until("canyon", CASES / "canyon-lip.txt", 1035)
    assert [event.kind for intent in rest for event in world.step(intent)][:2] == [
        "air_jump",
        "land",
    ]


@pytest.mark.slow
@given(SEEDS)
def test_after_any_hit_the_player_gets_a_third_of_a_second_of_control_or_respawns(seed):
    dice = random.Random(seed)
    rows = [
        "".join("x" if c == " " and dice.random() < 0.3 else c for c in r)
        for r in random_room(dice)
    ]
    world = World.start(level("\n".join(rows)), Tuning(**dice.choice(list(PRESETS.values()))))
    control, hits = 21, 0
    for intent in random_intents(dice, 400):
        kinds = [event.kind for event in world.step(intent._replace(dash=False))]
        if "hit" in kinds:
            assert control >= 21
            control, hits = 0, hits + 1
        control += 21 if "respawn" in kinds else isinstance(world.player.state, Free)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("x", [42.0, 48.0, 54.0])
@pytest.mark.parametrize("way", ["left", "right"])
def test_every_preset_can_jump_out_of_a_hole_with_a_thorn_in_it(name, x, way):
    hole = level(".\n" * 6 + "#x#\n###", spawn=(x, 224.0))
    trace = play(hole, f"18, 40 jump {way}, 60 {way}", **PRESETS[name])
    assert trace[-1].y == 192


def test_a_checkpoint_drawn_through_the_floor_respawns_on_it():
    trace = play(case("checkpoint"), "110 right, 600")
    assert (len(trace.ticks("die")), trace[-1].x, trace[-1].y) == (1, 272, 192)


@pytest.mark.parametrize(
    ("art", "place"),
    [
        (".\nP\n####\n.\n.\n####", (80, 64)),  # through the floor, into the room below
        (".\nP\n## #", (62, 64)),  # over a pit
        (".\nP\n##^#\n####", (62, 64)),  # over spikes
    ],
)
def test_a_tall_checkpoint_chooses_safe_ground_on_the_players_own_floor(art, place):
    world = World.start(level(art, Checkpoint(box(70, 0, 20, 160))), Tuning())
    while not world.checkpoint:
        world.step(Intent(1))
    assert world.saved.place == approx(place, abs=4)


@pytest.mark.parametrize(("name", "end"), [("crush-step", (438, 316)), ("crush-corner", (170, 88))])
def test_a_small_squeeze_slides_the_player_clear(name, end):
    trace = play(case(name), "300")
    assert (trace.ticks("die"), (trace[-1].x, trace[-1].y)) == ([], approx(end))


@pytest.mark.parametrize(("overlap", "deaths"), [(0.5, 0), (8, 0), (8.5, 1)])
@pytest.mark.parametrize("side", [1, -1])
def test_the_corner_of_a_press_spares_up_to_the_setting(overlap, deaths, side):
    left = 510 - overlap if side > 0 else 490 + overlap - 64
    trace = play(field(platform(left, -60, 64, (0, 44), 60), spawn=(500.0, 0.0)), "35")
    assert len(trace.ticks("die")) == deaths


@pytest.mark.parametrize("depth", [0, 8, 16, 31, 32])
def test_a_spring_sunk_into_the_floor_fires(depth):
    trace = play(field(Spring(box(540, depth - 32, 32, 32)), spawn=(500.0, 0.0)), "50 right")
    assert trace.rise == approx(192 - depth, abs=0.5)


def test_a_spring_under_a_plank_does_not_throw_through_it():
    parts = Spring(box(540, -32, 32, 32)), block(400, -64, 400, 8, Kind.ONE_WAY)
    assert play(field(*parts, spawn=(500.0, -64.0)), "40 right").ticks("spring") == []
