"""The tour makes each loss felt, and nobody gets stuck in it.

The figures come from a model of ordinary hands. No person was measured.
"""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.app import launch
from game.effects import Camera2D
from game.sim.intent import Intent, each_tick
from game.sim.objects import Checkpoint, Sign
from game.sim.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.storage.places import find_level
from game.storage.script import load_script
from game.view.ui.signs import reading_ticks
from tests.app.driver import Driver
from tests.hands.player import FLAWLESS, NEWCOMER, play
from tests.hands.way import load_way
from tests.maps import write_settings
from tests.shipped import ROUTES, stage
from tests.tour import (
    GATES,
    STANDARD,
    STATIONS,
    TOUR,
    along,
    between,
    goes_well,
    way_after,
)

FIRES = sorted(TOUR.all(Checkpoint), key=lambda fire: fire.box.left)
TRIES = 40
ROUTE = ROUTES / "par" / "tour.txt"


# The settings that each is about. One that ends in a dot stands for its whole group.
PARTS = {
    "braking": "decel",
    "quick fall": "jump_time_down",
    "jump cut": "jump_cut",
    "coyote time": "coyote_time",
    "jump buffer": "jump_buffer",
    "corner correction": "corner_correction",
    "smooth camera": "camera.",
    "effects": "effects.",
}
MOVEMENT = [name for name, part in PARTS.items() if not part.endswith(".")]


def start():
    return World.start(TOUR, STANDARD)


def flawless(gate, next_gate):
    first = between(gate, next_gate)
    return along(first, play(first, way_after(gate), FLAWLESS).script)


# What is lost


@pytest.mark.parametrize("name", STATIONS)
def test_a_red_gate_takes_only_its_own_part_and_the_next_gives_it_back(name):
    lost, back, _ = (start().choice.under(gate.setting).values for gate in STATIONS[name])
    changed = {key for key in lost if lost[key] != back[key]} - {"effects.scarf"}
    assert changed
    assert all(key.startswith(PARTS[name]) for key in changed)
    assert lost["effects.scarf"] == "red"
    assert back == start().preset.values


@pytest.mark.parametrize("name", STATIONS)
def test_both_halves_of_a_station_have_the_same_ground(name):
    def ground(gate, next_gate):
        left, right = gate.box.left, next_gate.box.left
        boxes = (shape.box for shape in TOUR.shapes)
        return {(b.left - left, b.top) for b in boxes if left < b.left and b.right < right}

    lost, back, end = STATIONS[name]
    assert ground(lost, back)
    assert ground(lost, back) == ground(back, end)


@pytest.mark.slow
@pytest.mark.parametrize("name", MOVEMENT)
def test_a_newcomer_does_clearly_worse_without_the_part(name):
    lost, back, end = STATIONS[name]
    gems = 2 if name == "corner correction" else 0  # There a miss costs only a gem.
    without = sum(goes_well(lost, back, seed, gems) for seed in range(TRIES))
    with_it = sum(goes_well(back, end, seed, gems) for seed in range(TRIES))
    assert with_it >= TRIES / 2
    assert with_it - without >= TRIES / 4


def test_the_view_bobs_far_more_without_the_smooth_camera():
    def bobbing(gate, next_gate):
        first = between(gate, next_gate)
        camera = Camera2D(first.level, first.player, first.preset.camera, (VIEW_WIDTH, VIEW_HEIGHT))
        heights = []
        for world in flawless(gate, next_gate):
            camera.follow(world.player, world.preset.camera)
            heights.append(camera.y)
        return sum(abs(after - before) for before, after in pairwise(heights))

    lost, back, end = STATIONS["smooth camera"]
    assert bobbing(lost, back) > 2 * bobbing(back, end)


def test_the_room_of_the_effects_ends_in_the_hardest_landing():
    _, back, end = STATIONS["effects"]
    fastest = max(world.player.vy for world in flawless(back, end))
    assert fastest == STANDARD.tuning.max_fall_speed


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_holding_right_and_hopping_does_not_finish(seed):
    world = start()
    dice = Random(seed)
    while world.tick < 180 * TICK_RATE:
        for is_down in [True] * dice.randint(4, 30) + [False] * dice.randint(4, 20):
            world.step(Intent(1, 0, is_down))
    assert not world.finished


# Nobody gets stuck


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_a_newcomer_finishes(seed):
    assert play(start(), load_way("tour-safe"), NEWCOMER, seed, lives=20).finished


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_a_newcomer_finishes_the_slow_way_with_no_retry(seed):
    assert play(start(), load_way("tour-slow"), NEWCOMER, seed).finished


@pytest.mark.parametrize("gate", GATES[1:-1], ids=lambda gate: gate.label)
def test_a_retry_goes_to_the_campfire_after_the_last_gate_and_keeps_that_gate(gate):
    world = start()
    world.place(gate.box.feet)
    for intent in [*[Intent(1)] * 40, Intent(retry=True), *[Intent()] * TICK_RATE]:
        world.step(intent)
    fire = FIRES[GATES.index(gate) - 1]
    assert world.deaths == 1
    assert (world.player.x, world.player.y) == fire.box.feet
    assert world.gate_setting == gate.setting


def test_the_route_is_the_flawless_run():
    run = play(start(), load_way("tour-safe"), FLAWLESS)
    assert run.finished
    assert list(each_tick(run.script)) == list(each_tick(load_script(ROUTE)))


# In the game


@pytest.fixture
def game(tmp_path):
    driver = Driver(launch.build(write_settings(tmp_path), level=find_level("tour")))
    yield driver
    driver.close()


def next_message(game):
    game.wait(1)
    message = game.play.hud_content(1.0).message
    return message.words if message else ""


def messages_along(game, script):
    """The words on the screen at each tick."""
    for intent in each_tick(script):
        game.app.devices.intent = lambda intent=intent: intent
        yield next_message(game)
        while game.play.view.hit_stop:
            yield next_message(game)


@pytest.mark.slow
def test_every_sign_can_be_read_at_a_run(game):
    shown = Counter(messages_along(game, load_script(ROUTE)))
    needed = Counter()
    for sign in TOUR.all(Sign):
        needed[sign.text] += reading_ticks(sign)
    assert {text: (shown[text], needed[text]) for text in needed - shown} == {}


def test_it_has_no_clock_and_no_medal():
    assert not stage("tour").is_timed
    assert stage("tour").times("standard") == {}
