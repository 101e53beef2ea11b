"""Each recipe, installed in a copy of the project exactly as docs/extending.md says."""

import json
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest
from pytest import approx

from game.paths import ROOT
from tests.maps import layer, objects, properties, write_map

PAGE = (ROOT / "docs/extending.md").read_text("utf-8")
RECIPES = dict(re.findall(r"(?ms)^### A ([a-z ]+)\n(.*?)(?=^#+ )", PAGE))
OLD_DATA_AND_THE_MANUAL = [
    "tests/test_formats.py",
    "tests/app/test_earned.py::test_every_released_time_stays_in_sight",
    "tests/test_docs.py::test_a_reference_page_equals_the_code",
    "tests/test_recipes.py::test_no_imports_go_in_a_circle",
    "tests/test_recipes.py::test_a_copy_of_the_rules_works_under_any_name_with_only_python",
]


@pytest.fixture
def copy(tmp_path):
    folder = tmp_path / "copy"
    for name in ("game", "assets", "levels", "docs", "tests"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("main.py", "pyproject.toml", "README.md", "CHANGELOG.md"):
        shutil.copy(ROOT / name, folder)
    shutil.copy(ROOT / "tests/formats/release-2/settings.toml", folder)  # Ours may be retuned.
    return folder


def python(copy, *arguments):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=copy, capture_output=True, encoding="utf-8", input="")
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    return done.stdout


def install(copy, *names):
    for name in names:
        for kind, block in re.findall(r"(?s)```(sh|diff)\n(.*?)```", RECIPES[name]):
            program, *arguments = block.split()
            if kind == "diff":
                add_lines(copy, block)
            elif program == "cp":
                shutil.copy(copy / arguments[0], copy / arguments[1])
            else:
                python(copy, *arguments)


def add_lines(copy, diff):
    for name, hunks in re.findall(r"(?ms)^--- (\S+)\n(.*?)(?=^---|\Z)", diff):
        text = (copy / name).read_text("utf-8")
        for place, added in re.findall(r"(?m)^ (.*\n)((?:\+.*\n)+)", hunks):
            assert text.count(f"\n{place}") == 1, place
            text = text.replace(f"\n{place}", f"\n{place}" + re.sub(r"(?m)^\+", "", added))
        (copy / name).write_text(text, "utf-8")


def simulate(copy, script, *layers):
    spawn = '<object id="90" type="spawn" x="480" y="200"><point/></object>'
    ground = layer([[0] * 60] * 19 + [[1] * 60])
    level = write_map(copy, ground, objects(spawn), *layers, size=(60, 20))
    (copy / "script.txt").write_text(script.replace(",", "\n"))
    lines = python(copy, "main.py", "simulate", level, "--inputs", "script.txt").splitlines()
    return [json.loads(line) for line in lines]


def test_the_glide_falls_at_its_setting_until_it_is_let_go(copy):
    install(copy, "glide")
    trace = simulate(copy, "80 jump, 5")
    states = [row["state"] for row in trace]
    assert states[25:81] == ["glide"] * 56
    assert trace[80]["y"] - trace[50]["y"] == approx(120 / 2)
    assert (states[-1], trace[-1]["vy"] > 200) == ("fall", True)


@pytest.mark.parametrize("speed", [150.0, -90.0])
@pytest.mark.slow
def test_the_conveyor_carries_the_player_and_adds_to_a_jump(copy, speed):
    install(copy, "conveyor")
    box = 'x="300" y="200" width="360" height="16"'
    belt = f'<object id="1" type="conveyor" {box}>{properties(speed=speed)}</object>'
    level_with_it = objects(f'<object id="2" {box}/>', attributes='name="solid"')
    trace = simulate(copy, "60, 20 right, 1 right jump", objects(belt), level_with_it)
    assert trace[60]["x"] - trace[0]["x"] == approx(speed)
    assert trace[-1]["vx"] == approx(320 + speed, abs=25)  # One tick of steering is in it.


@pytest.mark.slow
def test_the_wind_blows_the_player_to_the_ladder_which_leads_to_its_top(copy):
    install(copy, "wind", "ladder")
    wind = '<object id="1" type="wind" x="400" y="0" width="136" height="304"/>'
    ladder = '<object id="2" type="ladder" x="536" y="200" width="16" height="104"/>'
    end = simulate(copy, "120, 120 up", objects(wind, ladder))[-1]
    assert (end["x"], end["y"], end["state"]) == (2 * 544, 2 * 200, "idle")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["glide", "conveyor", "switch", "wind", "ladder"])
def test_old_replays_verify_and_old_records_show(copy, name):
    install(copy, name)
    python(copy, "-m", "pytest", "-q", *OLD_DATA_AND_THE_MANUAL)


@pytest.mark.slow
def test_they_do_even_with_a_glide_in_every_shipped_preset(copy):
    install(copy, "glide")
    tuning = copy / "game/sim/tuning.py"
    text = tuning.read_text("utf-8").replace('0.0, MOVES, "The fall', '120.0, MOVES, "The fall')
    tuning.write_text(text, "utf-8")
    assert "glide" in {row["state"] for row in simulate(copy, "80 jump")}
    python(copy, "-m", "pytest", "-q", "-k", "not changelog", *OLD_DATA_AND_THE_MANUAL[:2])


@pytest.mark.slow
def test_all_work_together_and_have_the_right_types(copy):
    install(copy, *RECIPES)
    assert "pound" in {row["state"] for row in simulate(copy, "2, 2 down jump")}
    if find_spec("mypy"):
        python(copy, "-m", "mypy", "game/sim")
