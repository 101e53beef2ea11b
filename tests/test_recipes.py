"""The recipes in the manual. test_installed_recipes.py follows its steps for each."""

import ast
import doctest
import runpy
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import module_from_spec, resolve_name, spec_from_file_location

import pytest
from pytest import approx

import game.sim
from game.app import launch
from game.lab.check.search import SearchEnd
from game.paths import ROOT
from game.sim import Intent, Level, Tuning, World
from game.sim.objects import KINDS
from game.sim.player.states import Airborne
from game.sim.player.transitions import TRANSITIONS, Transition
from game.sim.polygons import cut_polygon
from game.storage.profile import Profile
from game.storage.replay import load_replay
from game.storage.script import load_script
from game.storage.settings import load_settings
from game.tiled.stage import load_stage
from tests.app.driver import Driver
from tests.maps import layer, objects, properties, write_course, write_map, write_settings
from tests.plays import FIELD, field, find_route, play

RECIPES = ROOT / "docs/recipes"


@pytest.fixture(params=["as it stands", "as release 2 gave it"])
def recipe(request):
    def load(name):
        if request.param != "as it stands":
            runpy.run_path(str(ROOT / f"tests/formats/release-2/recipes/{name}.py"))
            return
        package = "game.sim.objects" if name == "switch" else "game.sim.player.states"
        spec = spec_from_file_location(f"{package}.{name}", RECIPES / f"{name}.py")
        module = module_from_spec(spec)
        spec.loader.exec_module(module)
        if name == "ground_pound":
            TRANSITIONS.insert(0, Transition(Airborne, module.GroundPound.start))

    kinds, transitions = dict(KINDS), list(TRANSITIONS)
    yield load
    KINDS.clear()
    KINDS.update(kinds)
    TRANSITIONS[:] = transitions


def test_the_ground_pound_slams_down_and_gives_control_back(recipe):
    recipe("ground_pound")
    trace = play(FIELD, "20 right jump, 1, 1 down jump, 20 right")
    pounding = [row for row in trace if row.state == "pound"]
    assert trace.ticks("pound") == [22]
    assert {(row.x, row.vy) for row in pounding} == {(trace[21].x, 1400)}
    assert (trace.jumps, trace[-1].state, trace[-1].vx) == ([(1, "jump")], "run", 320)


def test_a_ground_pound_onto_a_steep_slope_ends_too(recipe):
    recipe("ground_pound")
    steep = field(*cut_polygon([(480, 0), (600, -900), (600, 0)]), spawn=(570.0, -900.0))
    assert play(steep, "1 down jump, 12")[-1].state == "fall"


def door_map(folder, **values):
    switch = properties(door=2, **values)
    parts = (
        '<object id="90" type="spawn" x="72" y="48"><point/></object>',
        f'<object id="1" type="switch" x="0" y="32" width="16" height="16">{switch}</object>',
        '<object id="2" x="96" y="-200" width="8" height="248"/>',
        '<object id="3" type="goal" x="120" y="32" width="8" height="16"/>',
    )
    return write_map(folder, layer([[0] * 8] * 3 + [[1] * 8]), objects(*parts))


def test_the_switch_opens_its_door_for_its_time(recipe, tmp_path):
    recipe("switch")
    level = load_stage(door_map(tmp_path, open_time=1.0)).level
    assert play(level, "90 right")[-1].x == 182
    assert play(level, "30 left, 90 right")[-1].events == ["goal"]
    assert play(level, "30 left, 15 right, 70, 90 right")[-1].x == 182
    assert find_route(level, Tuning(wall_moves=False, air_jumps=0)).ending is SearchEnd.FOUND


def test_the_door_waits_for_the_player_to_leave_it(recipe, tmp_path):
    recipe("switch")
    trace = play(load_stage(door_map(tmp_path, open_time=1.0)).level, "30 left, 36 right, 200")
    assert 182 < trace[-1].x < 218
    assert trace.ticks("die") == []


def test_a_copy_of_the_world_has_its_own_door(recipe, tmp_path):
    recipe("switch")
    world = World.start(load_stage(door_map(tmp_path)).level, Tuning())
    twin = world.copy()
    for _ in range(30):
        twin.step(Intent(-1))
    assert [each.player.solids.is_free(200, 96) for each in (world, twin)] == [False, True]


def test_a_declared_property_is_checked_and_is_in_the_fingerprint(recipe, tmp_path):
    recipe("switch")
    prints = {load_stage(door_map(tmp_path, open_time=t)).level.fingerprint for t in (1.0, 2.0)}
    assert len(prints) == 2
    [notice] = load_stage(door_map(tmp_path, open_time=61.0)).notices
    assert "object 1 " in notice and "open_time must be a number from 0 to 60 s" in notice


def test_both_recipes_play_in_the_real_game_with_no_art_or_sound(recipe, tmp_path):
    recipe("switch")
    recipe("ground_pound")
    game = Driver(launch.build(write_settings(tmp_path), level=door_map(tmp_path)))

    def door_pixel():
        left, top = game.play.view.scene.corner
        return game.app.window.canvas.get_at((200 - left, 40 - top))

    game.wait(40)
    closed = door_pixel()
    game.hold("LEFT", 30)
    assert door_pixel() != closed
    game.hold("SPACE", 15)
    game.down("DOWN")
    game.tap("Z")
    game.wait(1)
    assert game.player.state.name == "pound"


def test_a_copy_of_the_rules_works_under_any_name_with_only_python(tmp_path):
    shutil.copytree(ROOT / "game/sim", tmp_path / "movement")
    shutil.copy(RECIPES / "own_game.py", tmp_path / "game.py")
    text = "[presets.base]\nmax_speed = 100\n[presets.heavy]\nextends = 'base'\naccel = 100000"
    (tmp_path / "settings.toml").write_text(text, "utf-8-sig")
    command = [sys.executable, "-E", "-S", "game.py"]
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    rows = [(float(x), float(y), state) for x, y, state in map(str.split, out.splitlines())]
    assert rows[9][0] == approx(24 + 100 / 6, abs=0.1)
    assert min(y for _, y, _ in rows) == approx(32 - 40, abs=0.2)
    assert next(x for x, _, state in rows if state == "jump") == approx(64 - 6, abs=100 / 60)


@pytest.mark.parametrize(("size", "end"), [((12, 16), 90), ((12, 17), 42)])
def test_the_player_has_the_size_that_the_level_gives(size, end):
    level = Level.from_rows(["......", "...###", "P.....", "######"], 16, size)
    assert play(level, "60 right")[-1].x == end


@pytest.mark.parametrize("values", [{"max_speed": -5}, {"run_curve": "lin"}, {"air_jumps": 0.5}])
def test_a_bad_tuning_names_its_key(values):
    with pytest.raises(ValueError, match=f"^{next(iter(values))} must be"):
        Tuning(**values)


def test_the_example_in_the_package_runs():
    assert doctest.testmod(game.sim) == (0, 3)


def test_a_string_will_do_for_a_path(tmp_path):
    samples = str(ROOT / "tests/formats")
    assert load_stage(str(write_course(tmp_path))).level.width == 1920
    assert load_settings(f"{samples}/settings.toml").start == "standard"
    assert load_script(f"{samples}/script.txt")[0][0] > 0
    assert load_replay(f"{samples}/replay-1.toml").outcome["goal"]
    assert Profile(f"{samples}/profile-1.toml").options.music_volume == 0.25


def test_no_imports_go_in_a_circle():
    files = {
        ".".join(p.relative_to(ROOT).with_suffix("").parts): p for p in ROOT.glob("game/**/*.py")
    }
    modules = {name.removesuffix(".__init__"): name for name in files}
    needs = {}
    for module, name in modules.items():
        needs[module] = set()
        for node in ast.walk(ast.parse(files[name].read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                source = "." * node.level + (node.module or "")
                source = resolve_name(source, name.rpartition(".")[0])
                named = (f"{source}.{each.name}" for each in node.names)
                needs[module] |= {each if each in modules else source for each in named}
    assert "game.sim.level" in needs["game.sim.world"]
    TopologicalSorter(needs).prepare()
