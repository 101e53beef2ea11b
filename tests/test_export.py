"""An exported preset feels the same for a friend, whatever their file says."""

import re

import pytest

from game.cli import main
from game.cli.porting import RECIPES
from game.paths import PORTING, ROOT
from game.sim.preset import DEFAULTS
from game.sim.preset_text import read_settings

MINE = """
[presets.standard]
time_to_top_speed = 0.3
camera.look_ahead = 10
[presets."가벼운"]
extends = "standard"
max_speed = 500
"""
FRIENDS = [
    "",
    MINE.replace("가벼운", "무거운"),
    "presets.standard.max_speed = 320",
    "[presets.standard]\njump_height = 20\nstop_time = 3\n[presets.standard.effects]\ndust = 0",
    (ROOT / "tests/formats/release-1/settings.toml").read_text("utf-8"),
]


@pytest.mark.parametrize("friend", FRIENDS, ids=range(len(FRIENDS)))
@pytest.mark.parametrize("name", ["standard", "가벼운", "mario"])
def test_it_is_the_same_preset_in_any_file(tmp_path, capsysbinary, name, friend):
    (path := tmp_path / "mine.toml").write_text(MINE, "utf-8")
    assert main(["export", f"--settings={path}", f"--preset={name}", "--set=weight=4"]) == 0
    *theirs, added = read_settings(friend + capsysbinary.readouterr().out.decode()).presets.items()
    assert re.fullmatch(name if name == "가벼운" else name + "-[0-9a-f]{4}", added[0])
    assert added[1] == read_settings(MINE).known[name].changed({"weight": 4})
    assert dict(theirs) == (read_settings(friend).presets if friend else {})


@pytest.mark.parametrize("old_rules", [{}, {"avoid_traps": "false"}, {"bug_fixes": "0"}])
def test_an_old_rule_is_written_only_when_it_is_asked_for(tmp_path, capsysbinary, old_rules):
    (path := tmp_path / "mine.toml").write_text(MINE, "utf-8")
    given = [f"--set={key}={value}" for key, value in old_rules.items()]
    assert main(["export", f"--settings={path}", *given]) == 0
    lines = capsysbinary.readouterr().out.decode().splitlines()
    written = [line for line in lines if line.startswith(("avoid_traps", "bug_fixes"))]
    assert written == [f"{key} = {value}" for key, value in old_rules.items()]


# To a file

KINDS = [[], *([f"--as={engine}"] for engine in RECIPES)]
EDITS = {
    "a number": lambda text: text.replace(b"500", b"501"),
    "a line at the end": lambda text: text + b"# mine\n",
    "a line at the start": lambda text: b"# mine\n" + text,
    "words in the first line": lambda text: b"# mine " + text,
    "no first line": lambda text: text.partition(b"\n")[2],
    "one line of their own": lambda text: b"print(1)",
    "another encoding": lambda text: text.decode().encode("utf-16"),
}


@pytest.fixture
def light(tmp_path):
    (path := tmp_path / "mine.toml").write_text(MINE, "utf-8")
    return ["export", f"--settings={path}", "--preset=가벼운"]


def test_out_has_what_is_printed_and_replaces_an_unchanged_export(light, tmp_path, capsysbinary):
    out = tmp_path / "가벼운 jump.txt"
    for kind in KINDS:
        assert main([*light, *kind, f"--out={out}"]) == 0
        assert main([*light, *kind]) == 0
        first, _, rest = out.read_bytes().partition(b"\n")
        assert rest == capsysbinary.readouterr().out
        assert first.startswith(b"// " if "--as=unity" in kind else b"# ")


@pytest.mark.parametrize("kind", KINDS, ids=str)
@pytest.mark.parametrize("edit", EDITS)
def test_out_keeps_what_a_person_wrote_or_changed(light, tmp_path, capsys, kind, edit):
    out = tmp_path / "out.txt"
    assert main([*light, *kind, f"--out={out}"]) == 0
    out.write_bytes(theirs := EDITS[edit](out.read_bytes()))
    assert main([*light, *kind, f"--out={out}"]) == 2
    assert out.read_bytes() == theirs
    assert "Choose another name" in capsys.readouterr().err


def test_out_says_when_it_cannot_write(light, tmp_path, capsys):
    for out in tmp_path, tmp_path.anchor, tmp_path / "no folder/out.toml", tmp_path / ("n" * 300):
        assert main([*light, f"--out={out}"]) == 2
        assert "could not be saved" in capsys.readouterr().err


# As a recipe


@pytest.fixture
def export(tmp_path, capsysbinary):
    def export(engine, *options, settings=MINE):
        (path := tmp_path / "mine.toml").write_text(settings, "utf-8")
        assert main(["export", f"--settings={path}", "--as", engine, *options]) == 0
        out, err = capsysbinary.readouterr()
        return out.decode(), re.findall(
            r" ([^,]+?)(?:,|\.$)", err.decode().partition("leaves out")[2]
        )

    return export


def loaded(text):
    names = {"__name__": "recipe"}
    exec(text, names)
    return names


@pytest.mark.parametrize("engine", RECIPES)
def test_each_recipe_comes_with_the_numbers_of_standard(export, engine):
    text, _ = export(engine, settings="[presets.standard]")
    assert text == (PORTING / RECIPES[engine]).read_text("utf-8")


@pytest.mark.parametrize(
    ("engine", "lines"),
    [
        ("pygame", ["TILE_SIZE = 16 ", "MAX_SPEED = 500 * SCALE", "LOOK_AHEAD = 10 * SCALE"]),
        ("godot", ["TILE_SIZE = 16 ", " accel: float = 2000 * SCALE", "cut: float = 0.2\n"]),
        ("unity", ["TileSize = 16f;", "float accel = 2000f * Scale;", "float jumpCut = 0.2f;"]),
    ],
)
def test_a_recipe_gets_the_preset_with_set_and_tile(export, engine, lines):
    changes = ["--set=jump_cut=0.2", "--set=time_to_top_speed=0.25", "--tile=16"]
    text, _ = export(engine, "--preset=가벼운", *changes)
    assert [line for line in lines if line not in text] == []


@pytest.mark.parametrize(("engine", "mark"), [("godot", "@export"), ("unity", "[SerializeField]")])
def test_each_number_in_the_inspector_comes_from_the_preset(export, engine, mark):
    def inspector(*options):
        text, _ = export(engine, *options, settings="[presets.standard]")
        return [line for line in text.splitlines() if mark in line]

    standard = inspector()
    names = [re.search(r"(\w+)(: float)? =", line)[1] for line in standard]
    keys = [re.sub("[A-Z]", r"_\g<0>", name).lower() for name in names]
    changed = inspector(*(f"--set={key}={DEFAULTS[key] * 0.9}" for key in keys))
    assert len(changed) == 17
    assert not set(changed) & set(standard)


@pytest.mark.parametrize("engine", ["godot", "unity"])
def test_it_names_the_missing_moves_and_then_the_keys_that_differ_from_standard(export, engine):
    def left_out(*options):
        return export(engine, *options, settings="[presets.standard]")[1]

    moves = ["air jumps", "wall moves", "the dash", "dash jumps", "the fast fall"]
    assert left_out() == left_out("--set=max_speed=100", "--set=effects.scarf=red") == moves
    assert left_out("--set=keep_momentum=false") == [*moves, "keep_momentum"]
    # Mario has none of those moves, so their settings do nothing.
    assert left_out("--preset=mario", "--set=dash_time=0.5") == [
        *("air_turn", "jump_cut_gravity", "run_jump_bonus"),
        *("camera.jump_zone", "effects.stretch", "effects.squash"),
    ]


@pytest.mark.parametrize("engine", RECIPES)
def test_a_name_stays_text(export, engine):
    plain, _ = export(engine, settings="[presets.plain]")
    odd, _ = export(engine, settings='[presets."a\\nb\\u2028\\"\\"\\" \\\\"]')
    assert len(odd.splitlines()) == len(plain.splitlines())
    assert engine != "pygame" or loaded(odd)["MAX_SPEED"] == 320


@pytest.mark.parametrize("options", ["--tile=16", "--as=godot --tile=0", "--as=unity --tile=nan"])
def test_a_tile_that_cannot_be_used_is_refused(capsys, options):
    assert main(["export", *options.split()]) == 2
    assert "--tile" in capsys.readouterr().err
