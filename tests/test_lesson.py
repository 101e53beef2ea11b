"""The lesson's steps run, and end with the pygame file, which moves as the game does."""

import math
import re
import runpy
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import pairwise
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from pygame import Rect

from docs.lesson.steps import PAGE, load, programs
from game.cli.porting import recipe_for
from game.paths import ROOT
from game.sim import Choice
from game.sim.built_in import CLASSICS, SHIPPED
from game.sim.intent import Intent
from game.sim.level import Level
from game.sim.preset import Preset
from game.sim.shapes import Box, Shape
from game.sim.units import DT
from game.sim.world import World

FILE = ROOT / "docs/porting/player.py"
FINISHED = FILE.read_text("utf-8")
*STEPS, ANSWER = programs()
NUMBER = re.compile(r"(?m)^([A-Z_]+) = ([\d.]+)(?=( \* SCALE)?(  #.*)?$)")

START = 20_000  # The feet start at (START, 0).
FLOOR = Rect(0, 0, 2 * START, 64)
LEDGE = Rect(0, 0, START + 32, 64)


def with_numbers(program, **numbers):
    return NUMBER.sub(lambda line: f"{line[1]} = {numbers.get(line[1].lower(), line[2])}", program)


def tuned(tuning):
    text, _ = recipe_for("pygame", "tuned", Choice.of(tuning).preset, tile=None)
    return load(text)


def each_tick(script):
    """The script "2 right, 1" is right for two ticks, and then nothing for one."""
    for count, *buttons in map(str.split, script.split(",")):
        yield from [(("right" in buttons) - ("left" in buttons), "jump" in buttons)] * int(count)


def place(player):
    return pygame.Vector2(player.x - START, -player.y)  # y is a height.


def play_file(code, script, walls=(FLOOR,)):
    player = code.Player(START, 0)
    path = [place(player)]
    for move, jump in each_tick(script):
        player.step(move, jump, list(walls))
        path.append(place(player))
    return path


def play_game(tuning, script, walls=(FLOOR,)):
    shapes = [Shape.from_box(Box(wall.left, wall.top, wall.right, wall.bottom)) for wall in walls]
    tuning = replace(tuning, air_jumps=0, wall_moves=False, ledge_assist=0)
    world = World.start(Level(2 * START, 10_000, shapes, (START, 0.0)), tuning)
    path = [place(world.player)]
    for move, jump in each_tick(script):
        world.step(Intent(move, jump=jump))
        path.append(place(world.player))
    return path


def height(path):
    return max(spot.y for spot in path)


def take_offs(path):
    rises = [after.y - before.y for before, after in pairwise([path[0], *path])]
    return sum(before <= 0 < after for before, after in pairwise(rises))


# The page


def test_the_steps_end_with_the_finished_file():
    assert STEPS[-1] == FINISHED


def test_each_step_has_a_picture_and_ends_with_a_thing_to_try():
    steps = re.findall(r"(?ms)^## (\d+)\. (.*?)(?=^## )", PAGE.read_text("utf-8"))
    assert len(steps) == len(STEPS) - 1
    for number, text in steps:
        assert f"](lesson/{number}.png)" in text
        assert "**Try**" in text.rpartition("```")[2]


def run_main(program, script, monkeypatch):
    """Run it as a game, with a picture for each tick. Return where the hero is in the last."""
    ticks = list(each_tick(script))
    keys = [
        defaultdict(bool, {pygame.K_RIGHT: move > 0, pygame.K_SPACE: jump}) for move, jump in ticks
    ]
    events = [[]] * len(ticks) + [[pygame.Event(pygame.QUIT)]]
    monkeypatch.setattr(pygame.key, "get_pressed", Mock(side_effect=keys))
    monkeypatch.setattr(pygame.event, "get", Mock(side_effect=events))
    monkeypatch.setattr(pygame.time, "Clock", lambda: Mock(tick=lambda _: 1000 * DT + 1e-6))
    exec(program, {"__name__": "__main__"})
    hero = pygame.mask.from_threshold(pygame.display.get_surface(), "#ffb97d", (1, 1, 1))
    [box] = hero.get_bounding_rects()
    return box


@pytest.mark.slow
@pytest.mark.parametrize("step", range(len(STEPS) + 1))
def test_each_step_is_a_game_that_answers_the_keys(step, monkeypatch):
    run = partial(run_main, [*STEPS, ANSWER][step], monkeypatch=monkeypatch)
    still = run("1")
    assert still.size == (20, 30)
    assert run("10 right").x > still.x
    assert (run("45 jump, 1, 10 jump").bottom < still.bottom) == (step >= 2)


@pytest.mark.slow
@pytest.mark.parametrize("tile", [8, 21, 64])
def test_the_game_follows_the_tile_size(tile, monkeypatch):
    hero = run_main(with_numbers(FINISHED, tile_size=tile), "40 right jump, 50", monkeypatch)
    assert hero.size == pytest.approx((20 * tile / 32, 30 * tile / 32), abs=1)


def test_one_slice_gives_the_height_that_the_page_says():
    path = play_file(load(with_numbers(STEPS[2], slices=1)), "30 jump")
    assert f"The jump is now {height(path):.0f} pixels" in PAGE.read_text("utf-8")


def test_the_answer_gives_one_full_air_jump_until_the_next_landing():
    play = partial(play_file, load(ANSWER))
    falling = play("35 jump, 1, 30 jump")[36:]
    assert height(falling) - falling[0].y == pytest.approx(96, abs=0.5)
    three_presses = "25 jump, 1, 25 jump, 1, 60 jump, 1"
    assert take_offs(play(three_presses)) == 2
    assert take_offs(play(f"{three_presses}, {three_presses}")) == 4
    assert take_offs(play(f"16 right, {three_presses}", [LEDGE])) == 2


# The finished file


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
        if key not in {"tile_size", "width", "height", "slices"}:
            assert [getattr(each, key) for each in tables if hasattr(each, key)] == [float(number)]


@pytest.mark.parametrize("tile", [32, 21])
@pytest.mark.parametrize("speed", [10, 333.3, 6000, 1e6])
@pytest.mark.parametrize("move", [-1, 1])
def test_thin_walls_stop_it_at_any_speed(move, speed, tile):
    fast = with_numbers(FINISHED, max_speed=speed, accel=1e9, max_fall_speed=1e6, tile_size=tile)
    code = load(with_numbers(fast, jump_height=1000, jump_time_up=0.1, jump_time_down=0.1))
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
    play = partial(play_file, load(FINISHED))
    assert take_offs(play("20 jump", [FLOOR, Rect(0, -64, 2 * START, 30)])) == 1
    assert height(play("1 jump, 1, 30 jump")) == height(play("1 jump, 30"))


@pytest.mark.parametrize(
    ("drop", "wide", "shake"), [(96, 1.25, 0), (192, 1.375, 2), (288, 1.5, 8), (600, 1.5, 8)]
)
def test_a_landing_is_measured_by_the_height_fallen(drop, wide, shake):
    code = load(FINISHED)
    player = code.Player(START, -drop)
    effects = code.Effects(player)
    while player.y < 0:
        player.step(0, False, [FLOOR])
        effects.update(player)
    assert code.squashed(code.make_sprite(), effects.wide).width == round(20 * wide)
    assert abs(effects.shake().y) == shake
    assert effects.puffs


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SHIPPED, *CLASSICS])
def test_every_preset_can_climb_the_ledges(name):
    code = tuned((SHIPPED | CLASSICS)[name].tuning)
    walls = [Rect([n * 32 for n in tiles]) for tiles in code.ROOM + code.LEDGES]

    def reaches(start, goal, run_up):
        player = code.Player(*start)
        for _, jump in each_tick(f"{run_up} right, 70 jump"):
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


def changed(**numbers):
    return Preset().changed(numbers).tuning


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
    }
    return changed(**numbers)


@pytest.mark.slow
@settings(phases=[Phase.explicit, Phase.generate])  # Shrinking a failure takes minutes.
@given(tunings())
@example(SHIPPED["standard"].tuning)
@example(SHIPPED["nimble"].tuning)
@example(SHIPPED["heavy"].tuning)
@example(changed(jump_time_up=0.1, jump_time_down=0.8, apex_zone=0.5, apex_gravity=0.2))
@example(changed(accel=100_000, jump_time_up=0.36, apex_zone=0.01, apex_speed=1.4))
@example(changed(jump_cut=1, max_fall_speed=400))
def test_it_is_within_2_percent_or_one_tick_of_the_game(tuning):
    file = partial(play_file, tuned(tuning))
    game = partial(play_game, tuning)
    run_up = math.ceil(tuning.max_speed / tuning.accel / DT) + 2
    one_tick = tuning.max_speed * DT
    assert heights(file) == pytest.approx(heights(game), rel=0.02)
    assert times(file, run_up) == pytest.approx(times(game, run_up), rel=0.02, abs=1)
    measure = partial(lengths, run_up=run_up, flight=landing(game("130 jump")))
    assert measure(file) == pytest.approx(measure(game), rel=0.02, abs=one_tick)
