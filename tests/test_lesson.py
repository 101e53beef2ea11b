"""The lesson's steps run, do what the pages say, and end with the pygame file."""

import re
from itertools import pairwise
from unittest.mock import Mock

import pygame
import pytest
from pygame import Rect

from docs.lesson.remake import SCENES
from docs.lesson.steps import TEXT, hero_in, load, programs, run_main
from tests.pygame_file import FINISHED, FLOOR, WALL, height, play_file

*STEPS, ANSWER = programs()
SECTIONS = re.findall(r"(?ms)^## (\d+)\. (.*?)\n(.*?)(?=^## )", TEXT)
NUMBERS = {title: int(number) for number, title, _ in SECTIONS}


def before(title):
    return STEPS[NUMBERS[title] - 1]


def after(title):
    return STEPS[NUMBERS[title]]


def test_the_steps_end_with_the_finished_file():
    assert STEPS[-1] == FINISHED


def test_each_step_has_a_picture_and_ends_with_a_thing_to_try():
    assert list(NUMBERS.values()) == list(range(1, len(STEPS)))
    assert len(SCENES) == len(SECTIONS)
    for number, _, text in SECTIONS:
        assert f"](lesson/{number}.png)" in text
        assert "**Try**" in text.rpartition("```")[2]


@pytest.mark.slow
@pytest.mark.parametrize("step", range(len(STEPS)))
def test_each_step_is_a_game_that_answers_the_keys(step):
    def hero_after(script):
        return hero_in(run_main(load(STEPS[step]), script))

    still = hero_after("1")
    assert still.size == (20, 30)
    assert hero_after("10 right").x > still.x
    has_jump = step >= NUMBERS["A jump from its height and time"]
    assert (hero_after("45 jump, 1, 10 jump").bottom < still.bottom) == has_jump


def test_the_average_speed_gives_the_heights_that_the_page_says():
    step = "The height that you asked for"
    assert round(height(play_file(load(before(step)), "30 jump"))) == 91
    assert round(height(play_file(load(after(step)), "30 jump"))) == 96
    low, exact = (load(each(step), JUMP_HEIGHT=65) for each in (before, after))
    assert height(play_file(low, "30 jump")) < 64 < height(play_file(exact, "30 jump"))


@pytest.mark.slow
def test_blending_moves_the_hero_in_each_picture():
    def moves(program):
        code = load(program, FOLLOW_RATE=0.001)
        places = [hero_in(run_main(code, f"{n} right", 2)).x for n in range(30, 37)]
        return {new - old for old, new in pairwise(places)}

    assert 0 in moves(before("Draw between the ticks"))
    assert moves(after("Draw between the ticks")) <= {2, 3}


@pytest.mark.slow
@pytest.mark.parametrize("step", [NUMBERS["Out of the walls"], len(STEPS) - 1])
def test_the_game_is_won_by_running_jumping_and_riding(step, monkeypatch):
    font = Mock(render=Mock(return_value=pygame.Surface((0, 0))))
    monkeypatch.setattr(pygame.font, "Font", Mock(return_value=font))
    leap = "10 right, 32 right jump, 28 jump, 1"
    climb = f"50 right, 34 right jump, 26 jump, 1, {leap}, {leap}, 2 right, {leap}"
    run_main(load(STEPS[step]), f"{climb}, 25, 40 right jump, 150, 40 right jump, 60 right")
    assert "You made it" in font.render.call_args.args[0]


@pytest.mark.slow
def test_the_pit_starts_a_new_try():
    code = load(after("A pit and a goal"), START=(800, 384))
    code.Player = Mock(wraps=code.Player)
    run_main(code, "20 right, 60")
    assert code.Player.call_count == 2


@pytest.mark.parametrize("late", range(1, 5))
def test_flags_make_a_rocket_of_a_jump_in_a_dash_and_states_do_not(late):
    script = f"{late} dash, 60 jump"
    assert height(play_file(load(before("A state machine")), script)) > 1.8 * 96
    assert height(play_file(load(after("A state machine")), script)) == 0


def test_flags_let_a_wall_jump_turn_a_dash_around_and_states_do_not():
    def end(program):
        return play_file(load(program), "4 dash, 8 jump", [WALL])[-1]

    assert end(before("A state machine")).x < -96
    assert end(after("A state machine")) == (0, 0)


def test_the_states_change_nothing_else():
    script = "20 right jump, 20 right, 30 right jump, 1, 9 jump, 30 dash, 20 left, 30 left jump, 60"
    flags, states = (load(each("A state machine")) for each in (before, after))
    assert play_file(flags, script, [FLOOR, WALL]) == play_file(states, script, [FLOOR, WALL])


def test_a_late_press_in_a_dash_jumps_when_it_is_over():
    assert height(play_file(load(FINISHED), "9 dash, 40 jump")) == pytest.approx(96, rel=0.02)


def test_the_answer_takes_its_walls_from_the_map_on_the_page(tmp_path, monkeypatch):
    (tmp_path / "level.tmx").write_text(re.search(r"(?s)```xml\n(.*?)```", TEXT)[1], "utf-8")
    monkeypatch.chdir(tmp_path)
    code = load(ANSWER)
    seen = []
    monkeypatch.setattr(code.Player, "step", lambda _, move, jump, walls, dash: seen.extend(walls))
    run_main(code, "1")
    assert seen[:2] == [Rect(0, 384, 640, 320), Rect(736, 288, 192, 32)]
