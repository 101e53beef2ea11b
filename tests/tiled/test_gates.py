"""What a map's gates may hold, and what is said when they hold something else."""

import json

import pytest

from game.cli import main
from game.sim.objects import Gate
from game.tiled.stage import load_stage
from tests.maps import ROOM, SPAWN, layer, objects, properties, write_map, write_settings

GOAL = '<object id="8" type="goal" x="112" y="0" width="16" height="48"/>'


def gated(folder, **holds):
    place = 'id="7" name="arch" type="gate" x="16" y="0" width="16" height="48"'
    gate = f"<object {place}>{properties(**holds)}</object>"
    return write_map(folder, layer(ROOM), objects(SPAWN, GOAL, gate))


def command(name, path, *options):
    (inputs := path.with_name("inputs.txt")).write_text("30 right")
    own = ["--inputs", str(inputs)] if name == "simulate" else []
    return main(
        [name, str(path), "--settings", str(path.with_name("settings.toml")), *own, *options]
    )


@pytest.mark.parametrize(
    ("holds", "words"),
    [
        ({"preset": "hevy"}, ["preset", "'hevy'", "Did you mean 'heavy'"]),
        ({"preset": 2.0}, ["preset", "'2.0'"]),
        ({"set": True}, ["set:", "True", "KEY=VALUE"]),
        ({"set": "accel=900 coyote_tim=0"}, ["set:", "coyote_tim'", "Did you mean 'coyote_time'"]),
        ({"set": "coyote_time"}, ["set:", "coyote_time", "KEY=VALUE"]),
        ({"set": "coyote_time=-1"}, ["set:", "coyote_time"]),
        ({"set": "coyote_time=0,1"}, ["set:", "coyote_time", "0,1"]),
        ({"set": "accel=fast"}, ["set:", "accel"]),
        ({"set": "accel=nan"}, ["set:", "accel"]),
        ({"set": "air_jumps=1.5"}, ["set:", "air_jumps"]),
        ({"set": "effects.scarf=plaid"}, ["set:", "scarf"]),
    ],
    ids=lambda each: str(*each.values()) if isinstance(each, dict) else "",
)
def test_a_bad_gate_is_left_out_and_named_with_its_key(tmp_path, capsys, holds, words):
    write_settings(tmp_path)
    assert command("simulate", gated(tmp_path, **holds), "--preset=standard") == 0
    message = capsys.readouterr().err
    assert [each for each in ["level.tmx", "object 7 'arch'", *words] if each not in message] == []


@pytest.mark.parametrize("name", ["check", "play"])
@pytest.mark.parametrize(
    "holds", [{"preset": "hevy"}, {"set": "accel=fast"}], ids=["preset", "set"]
)
def test_the_other_commands_name_it_too(tmp_path, capsys, monkeypatch, name, holds):
    monkeypatch.setattr("game.app.loop.Loop.run", lambda _: None)
    monkeypatch.setattr("pygame.quit", lambda: None)
    write_settings(tmp_path)
    assert command(name, gated(tmp_path, **holds), "--preset=standard") == 0
    assert "object 7 'arch'" in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        "coyote_time=0 air_jumps=2",
        " coyote_time = 0,  air_jumps = 2 ",
        "coyote_time=0,air_jumps=2",
        "coyote_time=0 ; air_jumps=2;",
        "coyote_time=0&#10;air_jumps=2",
    ],
)
def test_set_may_be_spaced_and_punctuated_freely(tmp_path, text):
    [gate] = load_stage(gated(tmp_path, set=text)).level.all(Gate)
    assert dict(gate.setting.changes) == {"coyote_time": 0, "air_jumps": 2}


@pytest.mark.parametrize(
    ("name", "options", "speed"),
    [("mine", [], 100), ("heavy", [], 240), ("mine", ["--set", "max_speed=50"], 50)],
)
def test_a_gate_looks_in_the_file_and_then_in_the_game(tmp_path, capsys, name, options, speed):
    (tmp_path / "settings.toml").write_text('preset = "mine"\n[presets.mine]\nmax_speed = 100')
    assert command("simulate", gated(tmp_path, preset=name), *options) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["vx"] == speed


def test_what_a_gate_holds_is_part_of_the_layout_and_its_label_is_not(tmp_path):
    def fingerprint(**holds):
        return load_stage(gated(tmp_path, **holds)).level.fingerprint

    assert fingerprint() == fingerprint(label="Hello")
    assert len({fingerprint(), fingerprint(preset="heavy"), fingerprint(set="accel=900")}) == 3


def test_a_piece_of_ground_that_is_only_named_gate_stays_ground(tmp_path):
    piece = '<object id="7" name="gate" x="64" y="0" width="16" height="48"/>'
    path = write_map(tmp_path, layer(ROOM), objects(SPAWN, piece, attributes='name="solid"'))
    level = load_stage(path).level
    assert not level.all(Gate) and not level.solids.is_free(144, 96)
