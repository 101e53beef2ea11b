"""The porting recipes move as the game does. The Godot one runs in Debian's Godot 3."""

import json
import re
import shutil
import subprocess
from collections import namedtuple
from dataclasses import replace
from functools import partial
from itertools import pairwise

import pytest

from game.cli import main
from game.paths import ROOT
from game.sim.built_in import SHIPPED
from game.sim.intent import Intent
from game.sim.level import Level
from game.sim.shapes import Box, Shape
from game.sim.units import DT, HALF_WIDTH, HEIGHT, TILE, ticks
from game.sim.world import World
from tests.maps import write_settings

TO_GODOT_3 = {
    "extends CharacterBody2D": "extends KinematicBody2D\nvar velocity = Vector2()",
    "move_and_slide()": "velocity = move_and_slide(velocity, Vector2.UP)",
    'Input.get_axis("ui_left", "ui_right")': (
        'Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")'
    ),
}

# Left, top, right and bottom. The player's feet start at (START, 0).
START = 1000
PLAYER = (START - HALF_WIDTH, -HEIGHT, START + HALF_WIDTH, 0)
FLOOR = (0, 0, 2 * START, 64)
LEDGE = (0, 0, START + 32, 64)
CEILING = (0, -128, 2 * START, -64)
LOW_CEILING = (0, -128, 2 * START, -HEIGHT - 4)
WALL = (START + 32, -640, START + 96, 0)

Row = namedtuple("Row", "x y vx vy")  # x and y are from the start, and y grows downward.


# The same play, in Godot and in the game


def each_tick(script):
    """The script "2 right, 1" is right for two ticks, and then nothing for one."""
    stretches = [stretch.split() for stretch in script.split(",")]
    return [buttons for count, *buttons in stretches for _ in range(int(count))]


def play_in_godot(folder, scale, script, solids=(FLOOR,), inspector=None):
    play = {
        "inspector": inspector or {},
        "buttons": each_tick(script),
        "player": [side * scale for side in PLAYER],
        "solids": [[side * scale for side in box] for box in solids],
    }
    (folder / "play.json").write_text(json.dumps(play), "utf-8")
    command = ["godot3-server", "--fixed-fps", "60", "--script", "godot_stage.gd"]
    subprocess.run(command, cwd=folder, check=True, timeout=30)
    rows = json.loads((folder / "rows.json").read_text("utf-8"))
    start = Row(*rows[0])
    return [Row(x - start.x, y - start.y, vx, vy) for x, y, vx, vy in rows]


def play_in_game(tuning, script, solids=(FLOOR,)):
    shapes = [Shape.from_box(Box(*box)) for box in solids]
    world = World.start(Level(2 * START, 10_000, shapes, (START, 0.0)), tuning)
    player = world.player
    rows = [Row(0, 0, 0, 0)]
    for buttons in each_tick(script):
        push = ("right" in buttons) - ("left" in buttons)
        world.step(Intent(push, jump="jump" in buttons))
        rows.append(Row(player.x - START, player.y, player.vx, player.vy))
    return rows


@pytest.fixture(params=["nimble", "standard", "heavy"])
def preset(request):
    return request.param


@pytest.fixture
def tile():
    return TILE


@pytest.fixture
def hangtime(preset, tmp_path, capsys):
    def run(*command):
        main([*command, "--preset", preset, "--settings", str(write_settings(tmp_path))])
        return capsys.readouterr().out

    return run


@pytest.fixture
def recipe(hangtime, tile, tmp_path):
    """Plays the Godot recipe, filled in by `export`."""
    if not shutil.which("godot3-server"):
        pytest.skip("Godot 3 is not installed (Debian: apt install godot3-server)")
    source = hangtime("export", "--as", "godot", "--tile", str(tile))
    source = re.sub(r"@export(_range\(.*?\))?", "export", source)
    for old, new in TO_GODOT_3.items():
        source = source.replace(old, new)
    (tmp_path / "player.gd").write_text(source, "utf-8")
    (tmp_path / "project.godot").write_text("config_version=4\n", "utf-8")
    shutil.copy(ROOT / "tests/cases/godot_stage.gd", tmp_path)
    return partial(play_in_godot, tmp_path, tile / TILE)


@pytest.fixture
def game(preset):
    """Plays the game, without the moves that the recipes leave out."""
    return partial(play_in_game, replace(SHIPPED[preset].tuning, air_jumps=0, wall_moves=False))


# Reading a play. A time falls between two ticks, so it is followed on from the tick before.


def height(rows):
    return -min(row.y for row in rows)


def time_to_settle(rows):
    tick = next(tick for tick, row in enumerate(rows) if row.vx == pytest.approx(rows[-1].vx)) - 1
    gain = rows[tick].vx - rows[tick - 1].vx
    return (tick + (rows[-1].vx - rows[tick].vx) / gain) * DT


def time_of_top(rows):
    tick = max(tick for tick, row in enumerate(rows) if row.y < -1 and row.vy < 0)
    gain = rows[tick].vy - rows[tick - 1].vy
    return (tick - rows[tick].vy / gain) * DT


def landing_tick(rows):
    return max(tick for tick, row in enumerate(rows) if row.y < -0.1) + 1


def time_of_landing(rows):
    tick = landing_tick(rows) - 1
    return (tick - rows[tick].y / (rows[tick].vy * DT)) * DT


def figures(play):
    stop = play("30 right, 30")[30:]
    leap = play("30 right, 70 right jump")[30:]
    return {
        "top_speed": stop[0].vx,
        "time_to_top_speed": time_to_settle(play("30 right")),
        "stop_distance": stop[-1].x - stop[0].x,
        "turn_time": time_to_settle(play("30 right, 50 left")[30:]),
        "jump_height": height(play("70 jump")),
        "tap_height": height(play("1 jump, 30")),
        "jump_time_up": time_of_top(leap),
        "jump_time_down": time_of_landing(leap) - time_of_top(leap),
        "jump_length": leap[landing_tick(leap)].x - leap[0].x,
    }


@pytest.mark.slow
@pytest.mark.parametrize("tile", [32, 16])
def test_the_recipe_is_within_5_percent_of_measure(recipe, hangtime, preset, tile):
    card = json.loads(hangtime("measure", "--json", "--tile", str(tile)))[preset]
    found = figures(recipe)
    assert found == pytest.approx({name: card[name] for name in found}, rel=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard"])
def test_a_change_in_the_inspector_applies_while_the_game_runs(recipe):
    changes = {"max_speed": 200, "accel": 900, "decel": 1100, "jump_height": 150}
    changes |= {"jump_time_up": 0.5, "jump_time_down": 0.4, "apex_zone": 0.3, "apex_gravity": 0.3}
    game = partial(play_in_game, replace(SHIPPED["standard"].tuning, **changes))
    assert figures(partial(recipe, inspector=changes)) == pytest.approx(figures(game), rel=0.05)


def steering_in_the_air(play):
    let_go = play("30 right, 26 jump")[30:]
    turn = play("30 right, 12 left jump")[30:]
    leap = play("30 right, 70 right jump")
    return {
        "drift after letting go": let_go[-1].x - let_go[0].x,
        "way from a standing jump": play("26 right jump")[-1].x,
        "speed lost in a turn": turn[0].vx - turn[-1].vx,
        "speed after the hang": leap[landing_tick(leap) - 1].vx,
    }


@pytest.mark.slow
def test_the_recipe_steers_in_the_air_as_the_game_does(recipe, game):
    assert steering_in_the_air(recipe) == pytest.approx(steering_in_the_air(game), rel=0.05)


def jumps_when_late(play, late):
    walk = play("40 right", [LEDGE])
    off = next(tick for tick, row in enumerate(walk) if row.x > LEDGE[2] + HALF_WIDTH - START)
    return play(f"{off + late - 1} right, 3 right jump", [LEDGE])[-1].vy < 0


def jumps_when_early(play, early):
    landing = landing_tick(play("70 jump"))
    return play(f"{landing - early - 1} jump, 1, {early + 3} jump")[-1].vy < 0


@pytest.mark.slow
def test_coyote_time_is_the_games_or_one_tick_longer(recipe, game, preset):
    window = ticks(SHIPPED[preset].tuning.coyote_time)
    assert jumps_when_late(game, window)
    assert not jumps_when_late(game, window + 1)
    assert jumps_when_late(recipe, window)
    # Godot still reports the floor on the tick that carries the body over the edge.
    assert not jumps_when_late(recipe, window + 2)


@pytest.mark.slow
def test_the_jump_buffer_is_the_games(recipe, game, preset):
    window = ticks(SHIPPED[preset].tuning.jump_buffer)
    for play in (game, recipe):
        assert jumps_when_early(play, window)
        assert not jumps_when_early(play, window + 1)


def limits(play):
    return {
        "height with a second press": height(play("1 jump, 1, 30 jump")),
        "time under a ceiling": time_of_landing(play("70 jump", [FLOOR, CEILING])),
        "time against a wall": time_of_landing(play("70 right jump", [FLOOR, WALL])),
    }


@pytest.mark.slow
def test_the_recipe_has_the_limits_of_the_game(recipe, game):
    assert limits(recipe) == pytest.approx(limits(game), rel=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("tile", [32, 16])
def test_a_long_fall_reaches_the_cap(recipe, preset, tile):
    cap = SHIPPED[preset].tuning.max_fall_speed * tile / TILE
    assert recipe("90 right", [LEDGE])[-1].vy == pytest.approx(cap)


@pytest.mark.slow
def test_one_press_gives_one_jump_even_if_it_lands_at_once(recipe):
    in_air = [row.y < -0.1 for row in recipe("20 jump", [FLOOR, LOW_CEILING])]
    assert list(pairwise(in_air)).count((False, True)) == 1
