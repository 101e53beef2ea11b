"""What holds on any map, with any tuning, whatever is pressed."""

import random

import pytest
from hypothesis import example, given
from pytest import approx

from game.sim.setting import settings_of
from game.sim.shapes import Kind
from game.sim.tuning import Tuning
from game.sim.world import World
from tests.plays import level, platform
from tests.sim.random_rooms import SEEDS, WIDTH, assert_sound, random_intents, random_room

MIRRORED = str.maketrans("/\\abcdJL7F", "\\/dcbaLJF7")


def random_lifts(dice):
    return [
        (
            *(dice.randrange(300, 400), dice.randrange(64, 320), dice.choice([32, 64])),
            (dice.choice([-250, -90, 3, 60]), dice.choice([-120, 0, 77])),
            *(dice.choice([31.7, 120, 900]), dice.choice([Kind.SOLID, Kind.ONE_WAY])),
        )
        for _ in range(dice.choice([0, 0, 1, 3]))
    ]


def random_tuning(dice):
    values = {}
    for key, about in settings_of(Tuning).items():
        if dice.random() < 0.6:
            continue
        if isinstance(about.default, bool) or about.choices:
            values[key] = dice.choice(about.choices or (True, False))
        else:
            value = dice.choice([*about.limits, dice.uniform(*about.limits)])
            values[key] = type(about.default)(value)
    return Tuning(**values)


@pytest.mark.slow
@given(SEEDS)
def test_the_player_is_never_in_a_solid_out_of_the_room_or_not_a_number(seed):
    dice = random.Random(seed)
    room = level("\n".join(random_room(dice)), *(platform(*lift) for lift in random_lifts(dice)))
    world = World.start(room, random_tuning(dice))
    for intent in random_intents(dice, 400):
        world.step(intent)
        assert_sound(world)
        assert 32 < world.player.x < room.width - 32
        assert 32 < world.player.y <= room.height - 32 + 1e-4


@pytest.mark.slow
@given(SEEDS)
def test_the_player_never_hangs_in_mid_air(seed):
    dice = random.Random(seed)
    world, still = World.start(level("\n".join(random_room(dice))), Tuning()), 0
    for intent in random_intents(dice, 400):
        before = world.player.y
        world.step(intent)
        player = world.player
        hanging = player.y == before and abs(player.vy) > 60 and player.state.name != "dash"
        still = still + 1 if hanging and not player.events else 0
        assert still < 3, world.tick


@pytest.mark.slow
@given(SEEDS)
@example(512)
@example(961)
def test_a_mirrored_run_is_the_mirror_image(seed):
    dice = random.Random(seed)
    rows, lifts, tuning = random_room(dice), random_lifts(dice), random_tuning(dice)
    flipped = [
        (WIDTH * 32 - left - width, top, width, (-dx, dy), *rest)
        for left, top, width, (dx, dy), *rest in lifts
    ]
    one, other = (
        World.start(level("\n".join(art), *(platform(*each) for each in moving)), tuning)
        for art, moving in [(rows, lifts), ([r[::-1].translate(MIRRORED) for r in rows], flipped)]
    )
    other.player.facing = -1
    for intent in random_intents(dice, 300):
        events = one.step(intent), other.step(intent._replace(x=-intent.x))
        a, b = one.player, other.player
        assert (a.x, a.y) == approx((WIDTH * 32 - b.x, b.y), abs=1e-3), one.tick
        assert a.state.name == b.state.name
        assert sorted(e.kind for e in events[0]) == sorted(e.kind for e in events[1])


@given(SEEDS)
def test_a_copy_plays_on_alike_and_leaves_the_original_alone(seed):
    dice = random.Random(seed)
    world = World.start(level("\n".join(random_room(dice))), Tuning())
    for intent in random_intents(dice, 60):
        world.step(intent)
    twin, future, before = world.copy(), list(random_intents(dice, 60)), repr(world)
    for intent in future:
        twin.step(intent)
    assert repr(world) == before
    for intent in future:
        world.step(intent)
    assert twin == world


@pytest.mark.slow
@given(SEEDS)
def test_remembering_a_look_ahead_changes_nothing(seed):
    dice = random.Random(seed)
    room = level("\n".join(random_room(dice)))
    tunings = [Tuning(jump_buffer=0.3, air_jumps=9, max_fall_speed=cap) for cap in (100, 900)]
    world, forgetful = World.start(room, tunings[0]), World.start(room, tunings[0])
    for intent in random_intents(dice, 400):
        if dice.random() < 0.2:
            tuning = dice.choice(tunings)
            world.player.retune(tuning)
            forgetful.player.retune(tuning)
        forgetful.player.awaited_landing = []
        assert world.step(intent) == forgetful.step(intent), world.tick
