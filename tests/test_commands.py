import json
import os
import signal
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.paths import ROOT
from tests.maps import write_course, write_settings

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals and displays")


@pytest.fixture
def hangtime(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_settings(tmp_path)
    write_course(tmp_path)
    (tmp_path / "run.txt").write_text("300 right")

    def run(line):
        tuned = line.split()[0] in ("simulate", "measure", "check", "play")
        code = main(line.split() + ["--settings", "settings.toml"] * tuned)
        return code, *capsys.readouterr()

    return run


def start(line, **options):
    command = [sys.executable, ROOT / "main.py", *line.split(), "--settings", "settings.toml"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, **pipes, **options)


def test_simulate_prints_the_trace_and_nothing_else(hangtime):
    code, out, err = hangtime(
        "simulate level.tmx --inputs run.txt --preset heavy --set max_speed=400"
    )
    rows = [json.loads(line) for line in out.splitlines()]
    start = {"tick": 0, "x": 160, "y": 544, "vx": 0, "vy": 0, "state": "idle", "on_ground": True}
    assert (code, err, rows[0]) == (0, "", start | {"events": []})
    assert (rows[1]["vx"], rows[-1]["vx"], rows[-1]["events"]) == (700 / 60, 400, ["goal"])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate canyn --inputs run.txt", "Did you mean 'canyon'"),
        ("simulate level.tmx --inputs gone.txt", "gone.txt: cannot be read"),
        ("simulate level.tmx --inputs run.txt --solid sky", "no such layer"),
        ("measure --preset Heavy", "nimble, standard, heavy"),
        ("measure --set accel", "KEY=VALUE"),
        ("measure --png no/folder.png", "could not be saved"),
        ("check playground", "no goal"),
        ("check level.tmx --route run.txt", "Hangtime did not make it"),
        ("picture level.tmx level.tmx", "must end in .png"),
        ("picture level.tmx t.png", "Hangtime did not make it"),
        ("measure --png t.png", "Hangtime did not make it"),
        ("check level.tmx --route no/folder.txt", "could not be saved"),
        ("check level.tmx --route " + "x" * 300, "could not be saved"),
        ("play --solid floor", "needs a LEVEL"),
        ("new level.tmx", "already exists"),
        ("replay settings.toml", "not a Hangtime replay"),
        ("play t.png", "a picture"),
    ],
)
def test_bad_input_exits_2_and_changes_no_file(hangtime, tmp_path, line, message):
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    code, out, err = hangtime(line)
    assert (code, out) == (2, "")
    assert message in err
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before


def test_measure_as_json_and_as_a_picture(hangtime):
    code, out, _ = hangtime("measure --json --preset heavy --png card.png")
    assert (code, list(json.loads(out))) == (0, ["heavy"])
    assert json.loads(out)["heavy"]["stop_distance"] == 32
    assert pygame.image.load("card.png").width > 500


def test_a_new_level_can_be_checked_and_its_route_simulated(hangtime):
    assert hangtime("new mine.tmx")[0] == 0
    code, out, _ = hangtime("check mine.tmx --route way.txt --png way.png")
    assert (code, out.count("route found")) == (0, 3)
    assert '"goal"' in hangtime("simulate mine.tmx --inputs way.txt")[1].splitlines()[-1]
    assert [hangtime("picture mine.tmx mine.png")[0] for _ in range(2)] == [0, 0]
    assert pygame.image.load("mine.png").size == pygame.image.load("way.png").size


def test_no_route_is_a_true_no(hangtime):
    code, out, _ = hangtime("check level.tmx --budget 10 --preset heavy")
    assert code == 1
    assert "no route found" in out
    assert "ran out of budget" in out


@posix_only
def test_a_closed_pipe_ends_quietly(hangtime, tmp_path):
    (tmp_path / "run.txt").write_text("900000")
    with start("simulate level.tmx --inputs run.txt") as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.wait(), child.stderr.read()) == (0, "")


@posix_only
def test_ctrl_c_ends_a_search_quietly(hangtime):
    line = "check walls --set wall_moves=false"
    with start(line, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as child:
        assert "searching" in child.stderr.readline()
        child.send_signal(signal.SIGINT)
        assert child.wait() == 130
        assert "Traceback" not in child.stderr.read()


@posix_only
def test_with_no_display_play_says_so(hangtime):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    with start("play", env={k: v for k, v in os.environ.items() if k not in hidden}) as child:
        assert child.wait(30) == 2
        assert "no display" in child.stderr.read()
