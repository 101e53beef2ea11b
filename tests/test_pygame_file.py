"""The pygame file fits other people's walls, and moves as the game does."""

import math
import re
import runpy
from dataclasses import replace
from functools import partial
from itertools import pairwise
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from pygame import Rect

from docs.lesson.steps import each_tick, hero_in, load, run_main
from game.cli.porting import recipe_for
from game.effects.landing import jolt_of
from game.sim import Choice
from game.sim.built_in import CLASSICS, SHIPPED
from game.sim.intent import Intent
from game.sim.level import Level
from game.sim.preset import Preset
from game.sim.shapes import Box, Shape
from game.sim.units import DT, ticks
from game.sim.world import World
from tests.pygame_file import (
    FILE,
    FINISHED,
    FLOOR,
    LEDGE,
    START,
    WALL,
    height,
    place,
    play_file,
    take_offs,
)

NUMBER = re.compile(r"(?m)^([A-Z_]+) = ([\d.]+)(?=( \* SCALE)?(  #.*)?$)")
LEFT_OUT = {"ledge_assist": 0, "keep_rise": False, "ledge_first": False, "dash_buffer": 0}


def tuned(tuning, tile=None):
    text, _ = recipe_for("pygame", "tuned", Choice.of(tuning).preset, tile=tile)
    return load(text)


def play_game(tuning, script, walls=(FLOOR,)):
    shapes = [Shape.from_box(Box(wall.left, wall.top, wall.right, wall.bottom)) for wall in walls]
    tuning = replace(tuning, **LEFT_OUT)
    world = World.start(Level(2 * START, 10_000, shapes, (START, 0.0)), tuning)
    path = [place(world.player)]
    for move, jump, dash in each_tick(script):
        world.step(Intent(move, jump=jump, dash=dash))
        path.append(place(world.player))
    return path


def changed(**numbers):
    return Preset().changed(numbers).tuning


def test_importing_it_starts_nothing(monkeypatch):
    monkeypatch.setattr(pygame, "init", Mock(side_effect=AssertionError))
    monkeypatch.setattr(pygame.display, "set_mode", Mock(side_effect=AssertionError))
    player = runpy.run_path(FILE)["Player"](3, 4)
    assert (player.x, player.y) == (3, 4)


def test_it_comes_with_the_numbers_of_standard():
    standard = SHIPPED["standard"]
    tables = standard.tuning, standard.camera, standard.effects
    for name, number, *_ in NUMBER.findall(FINISHED):
        key = name.lower()
        if key not in {"tile_size", "width", "height"}:
            assert [getattr(each, key) for each in tables if hasattr(each, key)] == [float(number)]


@pytest.mark.parametrize("tile", [32, 21])
@pytest.mark.parametrize("speed", [10, 333.3, 6000, 1e6])
@pytest.mark.parametrize("move", [-1, 1])
def test_thin_walls_stop_it_at_any_speed(move, speed, tile):
    fast = {"MAX_SPEED": speed, "ACCEL": 1e9, "MAX_FALL_SPEED": 1e6, "TILE_SIZE": tile}
    jump = {"JUMP_HEIGHT": 1000, "JUMP_TIME_UP": 0.1, "JUMP_TIME_DOWN": 0.1, "WALL_MOVES": False}
    code = load(FINISHED, **fast, **jump)
    cage = [Rect(-14, -50, 1, 50), Rect(13, -50, 1, 50), Rect(-14, -51, 28, 1), Rect(-14, 0, 28, 1)]
    player = code.Player(0.3, 0)
    feet = []
    for tick in range(90):
        player.step(move, tick % 9 < 5, cage)
        feet.append(player.y)
    assert player.x == move * (13 - code.WIDTH / 2)
    assert (min(feet), max(feet)) == (code.HEIGHT - 50, 0)


@pytest.mark.parametrize("script", ["40 right", "40 left", "30 right, 40 right jump"])
def test_seams_between_rects_change_nothing(script):
    play = partial(play_file, load(FINISHED), script)
    floor = [Rect(START + x, 0, 16, 16) for x in range(-320, 320, 16)]
    wall = [Rect(START + 96, y, 16, 16) for y in range(-160, 0, 16)]
    assert play(floor + wall) == play([FLOOR, Rect(START + 96, -160, 16, 160)])


def test_one_press_and_one_ledge_give_one_jump():
    play = partial(play_file, load(FINISHED, AIR_JUMPS=0))
    assert take_offs(play("20 jump", [FLOOR, Rect(0, -64, 2 * START, 30)])) == 1
    assert height(play("1 jump, 1, 30 jump")) == height(play("1 jump, 30"))


@pytest.mark.slow
@pytest.mark.parametrize("tile", [8, 21, 64])
def test_the_game_follows_the_tile_size(tile):
    hero = hero_in(run_main(load(FINISHED, TILE_SIZE=tile), "40 right jump, 50"))
    assert hero.size == pytest.approx((20 * tile / 32, 30 * tile / 32), abs=1)


@pytest.mark.parametrize("tile", [16, 32])
@pytest.mark.parametrize("jump_height", [60, 160, 240])
def test_an_export_jumps_as_set_even_at_the_fall_cap(jump_height, tile):
    path = play_file(tuned(changed(jump_height=jump_height), tile), "90 jump")
    assert height(path) == pytest.approx(jump_height * tile / 32, rel=0.015)
    assert landing(path) == pytest.approx(ticks(0.35 + 0.28), abs=2)


# The moves


def test_there_is_one_air_jump_until_the_next_landing():
    play = partial(play_file, load(FINISHED))
    three_presses = "25 jump, 1, 25 jump, 1, 60 jump, 1"
    assert take_offs(play(three_presses)) == 2
    assert take_offs(play(f"{three_presses}, {three_presses}")) == 4
    assert take_offs(play(f"16 right, {three_presses}", [LEDGE])) == 2


def test_each_move_can_be_turned_off():
    play = partial(play_file, load(FINISHED, AIR_JUMPS=0, WALL_MOVES=False, DASH_DISTANCE=0))
    assert play("9 right, 9 right jump, 9 right dash", [WALL]) == play("27", [WALL])


@pytest.mark.parametrize(("move", "facing"), [(-0.3, -1), (0.3, 1)])
def test_it_keeps_facing_the_way_it_last_ran(move, facing):
    player = load(FINISHED).Player(START, 0)
    for each in (-move, move, 0, 0):
        player.step(each, False, [FLOOR])
    assert player.facing == facing


# Walls that move


@pytest.mark.parametrize("tile", [32, 21])
@pytest.mark.parametrize("pieces", [1, 4])
@pytest.mark.parametrize("way", [(0, -1), (0, 1), (1, 0), (-1, 0), (3, -7), (-5, 9)], ids=str)
def test_it_rides_a_rect_and_can_jump_from_it(way, pieces, tile):
    code = load(FINISHED, AIR_JUMPS=0, COYOTE_TIME=0, TILE_SIZE=tile)
    lift = [Rect(-32 + 64 // pieces * n, 0, 64 // pieces, 8) for n in range(pieces)]
    player = code.Player(0, 0)
    effects = code.Effects(player)
    player.step(0, False, lift)
    for tick in range(1, 62):
        assert (player.x, player.y) == (lift[0].x + 32, lift[0].y)
        assert not effects.puffs
        for piece in lift:
            piece.move_ip(way)
        player.step(0, tick == 61, list(lift))
        effects.update(player)
    assert player.just_jumped


@pytest.mark.parametrize("speed", [-4, -1, 1, 4])
def test_it_lands_on_a_lift(speed):
    lift = Rect(-32, 100, 64, 8)
    player = load(FINISHED).Player(0, 0)
    for _ in range(60):
        lift.y += speed
        player.step(0, False, [lift])
    assert player.y == lift.top


def test_a_rect_pushes_it_and_does_not_carry_it_through_a_wall():
    code = load(FINISHED)
    pusher, carrier = Rect(START - 80, -40, 40, 40), Rect(START - 200, 0, 400, 8)
    pushed, carried = code.Player(START, 0), code.Player(START, 0)
    for _ in range(60):
        pusher.x += 2
        carrier.x += 2
        pushed.step(0, False, [FLOOR, pusher])
        carried.step(0, False, [carrier, WALL])
    assert (pushed.x, pushed.y) == (pusher.right + 10, 0)
    assert (carried.x, carried.y) == (START, 0)


def test_a_rect_that_comes_down_on_it_does_not_press_it_through_the_floor():
    press = Rect(START - 40, -80, 80, 16)
    player = load(FINISHED).Player(START, 0)
    for _ in range(60):
        press.y += 1
        player.step(0, False, [FLOOR, press])
        assert player.y <= 0


@pytest.mark.parametrize("depth", [0.01, 1, 15, 25])
@pytest.mark.parametrize("x", [0, 9.5, 16, 27])
def test_a_start_inside_a_floor_of_tiles_stands_on_it(x, depth):
    tiles = [Rect(left, 0, 32, 32) for left in range(-320, 320, 32)]
    player = load(FINISHED).Player(x, depth)
    player.step(0, False, tiles)
    assert (player.x, player.y, player.on_floor) == (x, 0, True)


# The camera and the effects


@pytest.mark.parametrize("name", SHIPPED)
def test_the_ground_is_seen_coming_in_a_long_fall(name):
    code = load(recipe_for("pygame", name, SHIPPED[name], tile=None)[0])
    player = code.Player(START, -800)
    camera = code.Camera(player)
    ticks_in_view = 0
    while not player.on_floor:
        player.step(0, False, [FLOOR])
        camera.follow(player)
        assert 30 < player.y + camera.offset().y <= 0.81 * code.VIEW.y
        ticks_in_view += camera.offset().y < code.VIEW.y
    assert ticks_in_view * DT >= 0.2


@pytest.mark.parametrize(
    ("drop", "hardness"), [(24, 0.25), (54, 0.375), (96, 0.5), (192, 0.75), (288, 1), (600, 1)]
)
def test_a_landing_is_as_hard_as_the_games(drop, hardness):
    code = load(FINISHED)
    player = code.Player(START, -drop)
    effects = code.Effects(player)
    while player.y < 0:
        player.step(0, False, [FLOOR])
        effects.update(player)
    assert effects.wide == pytest.approx(1 + 0.5 * hardness)
    assert code.squashed(code.make_sprite(), effects.wide).width == round(20 * effects.wide)
    assert effects.shake_size == pytest.approx(8 * jolt_of(hardness))
    assert abs(effects.shake().y) == round(effects.shake_size)
    assert effects.puffs


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SHIPPED, *CLASSICS])
def test_every_preset_can_climb_the_ledges(name):
    code = tuned((SHIPPED | CLASSICS)[name].tuning)
    walls = [Rect([n * 32 for n in tiles]) for tiles in code.ROOM + code.LEDGES]

    def reaches(start, goal, run_up):
        player = code.Player(*start)
        for _, jump, _ in each_tick(f"{run_up} right, 70 jump"):
            player.step(1 if player.x < goal.left else -1, jump, walls)
            if player.y == goal.top and goal.left < player.x < goal.right:
                return True
        return False

    ledges = walls[-4:]
    starts = [(15 * 32, 12 * 32), *(ledge.topleft for ledge in ledges[:-1])]
    for start, goal in zip(starts, ledges, strict=True):
        assert any(reaches(start, goal, run_up) for run_up in range(60))


# The same play, in the file and in the game


def landing(path):
    return max(tick for tick, spot in enumerate(path) if spot.y > 0) + 1


def ticks_to_settle(path):
    steps = [after.x - before.x for before, after in pairwise(path)]
    return next(tick for tick, step in enumerate(steps) if abs(step - steps[-1]) < 1e-3)


def lengths(play, run_up, flight):
    """In pixels along the ground, for a jump that is in the air for `flight` ticks."""
    run = f"{run_up} right"
    leap = play(f"{run}, 130 right jump")[run_up:]
    return {
        "start": play(run)[-1].x,
        "stop": play(f"{run}, 90")[-1].x - leap[0].x,
        "turn": max(spot.x for spot in play(f"{run}, 130 left")) - leap[0].x,
        "jump length": leap[flight].x - leap[0].x,
        "standing jump": play(f"{flight - 1} right jump")[-1].x,
        "drift in the air": play(f"{run}, {flight - 1} jump")[-1].x - leap[0].x,
        "turn in the air": max(s.x for s in play(f"{run}, {flight - 1} left jump")) - leap[0].x,
    }


def heights(play):
    return [height(play(f"{held} jump, 50")) for held in [1, 2, 3, 4, 5, 6, 7, 8, 60]]


def times(play, run_up):
    """In ticks."""
    jump = play("130 jump")
    lands = landing(jump)
    top = max(range(lands), key=lambda tick: jump[tick].y)
    off = next(tick for tick, spot in enumerate(play("90 right", [LEDGE])) if spot.x > 42)
    late = [play(f"{off + n} right, 2 right jump", [LEDGE]) for n in range(20)]
    early = [play(f"{lands - n - 1} jump, 1, {n + 3} jump") for n in range(min(20, lands - top))]
    return {
        "start": ticks_to_settle(play(f"{run_up} right")),
        "stop": ticks_to_settle(play(f"{run_up} right, 90")[run_up:]),
        "turn": ticks_to_settle(play(f"{run_up} right, 200 left")[run_up:]),
        "up": top,
        "flight": lands,
        **{f"tap of {held}": landing(play(f"{held} jump, 130")) for held in (1, 4, 8)},
        "coyote time": sum(take_offs(path) for path in late),
        "buffer": sum(take_offs(path) - 1 for path in early),
    }


@st.composite
def tunings(draw):
    def between(low, high):
        return round(draw(st.floats(low, high) | st.sampled_from([low, high])), 3)

    speed = between(80, 900)
    numbers = {
        "max_speed": speed,
        "accel": min(speed / between(0.001, 1), 100_000),
        "decel": min(speed / between(0.001, 1), 100_000),
        "turn_boost": between(0.5, 4),
        "air_accel": between(0, 2),
        "air_decel": between(0, 2),
        "jump_height": between(16, 300),
        "jump_time_up": between(0.1, 0.8),
        "jump_time_down": between(0.1, 0.8),
        "max_fall_speed": between(300, 2000),
        "jump_cut": between(0, 1),
        "apex_zone": between(0, 0.5),
        "apex_gravity": between(0.2, 1),
        "apex_accel": between(0.8, 2),
        "apex_speed": between(0.8, 1.4),
        "coyote_time": between(0, 0.3),
        "jump_buffer": between(0, 0.3),
        "air_jumps": draw(st.integers(1, 3)),
        "air_jump_scale": between(0.5, 1.5),
        "wall_slide_speed": between(20, 300),
        "wall_jump_speed": between(100, 800),
        "wall_jump_scale": between(0.5, 1.5),
        "wall_jump_lock": between(0, 0.3),
        "wall_jump_control": between(0, 1),
        "dash_distance": between(32, 300),
        "dash_time": between(0.05, 0.4),
        "dash_windup": between(0, 0.15),
        "dash_cooldown": between(0, 0.6),
        "air_dashes": draw(st.integers(0, 3)),
    }
    return changed(**numbers)


def for_many_tunings(test):
    extremes = [
        changed(jump_time_up=0.1, jump_time_down=0.8, apex_zone=0.5, apex_gravity=0.2),
        changed(accel=100_000, jump_time_up=0.36, apex_zone=0.01, apex_speed=1.4),
        changed(jump_cut=1, max_fall_speed=400),
    ]
    test = given(tunings())(test)
    for tuning in [*(preset.tuning for preset in SHIPPED.values()), *extremes]:
        test = example(tuning)(test)
    # Shrinking a failure takes minutes.
    return pytest.mark.slow(settings(phases=[Phase.explicit, Phase.generate])(test))


@for_many_tunings
def test_it_runs_and_jumps_as_the_game_does(tuning):
    tuning = replace(tuning, air_jumps=0)
    if tuning.gravity.hang_rising < tuning.gravity.rising * DT:
        # The game can pass through so short a hang between two ticks. The file never does.
        tuning = replace(tuning, apex_speed=1)
    file = partial(play_file, tuned(tuning))
    game = partial(play_game, tuning)
    run_up = math.ceil(tuning.max_speed / tuning.accel / DT) + 2
    two_ticks = 2 * tuning.max_speed * DT
    # Gravity changes partway through two ticks of a rise. This is the most that they can add.
    split_ticks = 2 * tuning.gravity.rising * DT**2 / 8
    assert heights(file) == pytest.approx(heights(game), rel=0.03, abs=split_ticks)
    assert times(file, run_up) == pytest.approx(times(game, run_up), rel=0.02, abs=2)
    measure = partial(lengths, run_up=run_up, flight=landing(game("130 jump")))
    assert measure(file) == pytest.approx(measure(game), rel=0.02, abs=two_ticks)


def move_heights(play):
    """In pixels. With no floor, each play starts in a fall."""
    air_jump = play("30, 90 jump", [])[30:]
    slide = play("90 right", [WALL])
    kick = play("30 right, 90 jump", [WALL])[30:]
    return {
        "air jump": height(air_jump) - air_jump[0].y,
        "slide": slide[-1].y,
        "wall jump's height": height(kick) - kick[0].y,
    }


def move_lengths(play):
    pushing_back = play("30 right, 60 right jump", [WALL])
    return {
        "wall jump's length": play("30 right, 20 jump", [WALL])[-1].x,
        "kick while pushing back": min(spot.x for spot in pushing_back),
        "dash and stop": play("120 dash")[-1].x,
        "dash in the air": play("40 left dash", [])[-1].x,
    }


def move_times(play, tuning):
    """In ticks, and counts."""

    def dashing(path):
        step = tuning.dash_distance / tuning.dash_ticks
        moves = [after.x - before.x for before, after in pairwise(path)]
        return [tick for tick, move in enumerate(moves) if math.isclose(move, step)]

    air_jump = play("30, 90 jump", [])[30:]
    presses = play(", ".join(["20, 2 jump"] * 5), [])
    rises = [after.y - before.y for before, after in pairwise(presses)]
    rest = ticks(tuning.dash_windup) + tuning.dash_ticks + ticks(tuning.dash_cooldown)
    return {
        "air jump's rise": max(range(90), key=lambda tick: air_jump[tick].y),
        "air jumps": sum(after > before + 1e-6 for before, after in pairwise(rises)),
        "dash's start": dashing(play("60 dash"))[0],
        "dash's end": dashing(play("60 dash"))[-1],
        "dashes in the air": len(dashing(play(", ".join([f"{rest} dash, 1"] * 5), []))),
        "dashes while tapping": len(dashing(play(", ".join(["1 dash, 1"] * 99)))),
    }


@for_many_tunings
def test_its_moves_are_within_5_percent_of_the_games(tuning):
    file = partial(play_file, tuned(tuning))
    game = partial(play_game, tuning)
    assert move_heights(file) == pytest.approx(move_heights(game), rel=0.05)
    # A kick that steering undoes at once has a length near 0, of which 5% would mean nothing.
    two_ticks = 2 * max(tuning.max_speed, tuning.wall_jump_speed) * DT
    slack = 0 if tuning in [preset.tuning for preset in SHIPPED.values()] else two_ticks
    assert move_lengths(file) == pytest.approx(move_lengths(game), rel=0.05, abs=slack)
    assert move_times(file, tuning) == pytest.approx(move_times(game, tuning), rel=0.05, abs=1)
