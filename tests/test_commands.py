import json
import os
import re
import shlex
import signal
import subprocess
import sys
from functools import partial

import pygame
import pytest

from game.cli import main
from game.paths import ROOT
from game.view.ui.route_chart import NOT_TIMED, colour_of
from tests.maps import layer, objects, write_course, write_map, write_settings

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux signals and displays")


@pytest.fixture
def hangtime(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_settings(tmp_path)
    write_course(tmp_path)
    (tmp_path / "run.txt").write_text("300 right")

    def run(line):
        tuned = line.split()[0] in ("simulate", "measure", "check", "play")
        code = main(shlex.split(line) + ["--settings", "settings.toml"] * tuned)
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
        ("simulate level.tmx --inputs run.txt --preset heavy --preset mario", "one --preset"),
        ("measure --tile 0", "--tile must be"),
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
        ("play t.png", "not a Tiled map"),
    ],
)
def test_bad_input_exits_2_and_changes_no_file(hangtime, tmp_path, line, message):
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    code, out, err = hangtime(line)
    assert (code, out) == (2, "")
    assert message in err
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before


def test_the_layers_that_collide_are_told_on_stderr(hangtime, tmp_path):
    (tmp_path / "two.tmx").write_bytes((ROOT / "tests/cases/second-layer.tmx").read_bytes())
    code, _, err = hangtime("simulate two.tmx --inputs run.txt")
    assert code == 0 and "a guess. Layers that collide: 'Ground'. See" in err


def test_a_picture_with_tiles_missing_is_refused(hangtime, tmp_path):
    (tmp_path / "t.png").unlink()
    code, _, err = hangtime("picture level.tmx out.png")
    assert code == 2 and "t.png is missing" in err


def test_measure_as_json_and_as_a_picture(hangtime):
    no_dash = "--set dash_distance=0"  # Finding the widest gap with a dash is a long search.
    code, out, _ = hangtime(f"measure --json --preset heavy {no_dash} --png card.png")
    assert (code, list(json.loads(out))) == (0, ["heavy"])
    assert json.loads(out)["heavy"]["stop_distance"] == 32
    assert pygame.image.load("card.png").width > 500


@pytest.mark.slow
def test_a_new_level_can_be_checked_and_its_route_simulated(hangtime):
    assert hangtime("new mine.tmx")[0] == 0
    code, out, _ = hangtime("check mine.tmx --route way.txt --png way.png")
    assert (code, out.count("route found")) == (0, 3)
    assert '"goal"' in hangtime("simulate mine.tmx --inputs way.txt")[1].splitlines()[-1]
    assert [hangtime("picture mine.tmx mine.png")[0] for _ in range(2)] == [0, 0]
    assert pygame.image.load("mine.png").width == pygame.image.load("way.png").width


@pytest.mark.slow
def test_a_route_names_the_options_that_it_needs(hangtime, tmp_path):
    write_gaps(tmp_path)
    hangtime("check level.tmx --quick --plain --preset nimble --set max_speed=450 --route way.txt")
    options = re.search(r"Simulate it with (.*)", (tmp_path / "way.txt").read_text())[1]
    assert "--set air_jumps=0" in options
    assert '"goal"' in hangtime(f"simulate level.tmx --inputs way.txt {options}")[1]


@posix_only
@pytest.mark.slow
def test_a_routes_first_line_can_be_pasted_into_a_shell(hangtime, tmp_path):
    preset, layer_name = "it's $mine", '-the "floor" `x`'
    floor = layer([[0] * 60] * 17 + [[1] * 60]).replace('name="solid"', f"name='{layer_name}'")
    ends = (
        '<object id="1" type="spawn" x="24" y="272"><point/></object>',
        '<object id="2" type="goal" x="900" y="256" width="16" height="16"/>',
    )
    write_map(
        tmp_path, layer([[1] + [0] * 59] + [[0] * 60] * 17), floor, objects(*ends), size=(60, 18)
    )
    (tmp_path / "my own.toml").write_text(f'[presets."{preset}"]\nmax_speed = 400')
    options = ["--settings", "my own.toml", f"--solid={layer_name}", "--preset", preset]
    assert main(["check", "level.tmx", "--quick", "--route", "way.txt", *options]) == 0
    advice = re.search(r"Simulate it with (.*)", (tmp_path / "way.txt").read_text())[1]
    line = shlex.join([sys.executable, str(ROOT / "main.py"), "simulate", "level.tmx"])
    done = subprocess.run(f"{line} --inputs way.txt {advice}", shell=True, capture_output=True)
    assert b'"goal"' in done.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    "line",
    ["check level.tmx --route way.txt", "measure --set dash_distance=0", "measure --preset x"],
)
def test_a_name_cannot_steer_the_terminal_or_add_a_line_to_a_route(hangtime, tmp_path, line):
    (tmp_path / "settings.toml").write_text('[presets."a\\u001b[2J\\n9 left"]\nmax_speed = 300')
    _, out, err = hangtime(line)
    assert "a\\x1b[2J" in out + err
    assert "\x1b" not in out + err
    assert all("\n9 left" not in path.read_text() for path in tmp_path.glob("way.txt"))


@pytest.mark.slow
@pytest.mark.parametrize(("options", "code"), [("--budget 10", 1), ("--png way.png", 0)])
def test_check_keeps_its_exit_code_when_nobody_reads_on(hangtime, tmp_path, options, code):
    with start(f"check level.tmx {options}") as child:
        child.stdout.close()
        child.stderr.close()
        assert child.wait() == code
    assert (tmp_path / "way.png").exists() == (code == 0)


@pytest.mark.parametrize(
    ("times", "notices"),
    [
        ({"par_hevy": 9}, ["par_hevy is not used: there is no such preset. Did you mean 'heavy'?"]),
        ({"gold": 20, "silver": 12}, ["gold (20 s) is slower than silver (12 s). "]),
        ({"par": 10, "gold_heavy": 20}, ["gold (20 s) is slower than silver (16.5 s) for heavy"]),
        ({"par": 10, "Par Heavy": 12, "gold_mario": 11, "parallax": 2}, []),
    ],
)
def test_a_mistake_in_a_maps_times_gets_a_notice(hangtime, tmp_path, times, notices):
    own = "".join(f'<property name="{k}" type="float" value="{v}"/>' for k, v in times.items())
    path = tmp_path / "level.tmx"
    path.write_text(path.read_text().replace("<tileset", f"<properties>{own}</properties><tileset"))
    lines = hangtime("simulate level.tmx --inputs run.txt")[2].splitlines()
    assert all(notice in line for notice, line in zip(notices, lines, strict=True))


def test_no_route_is_a_true_no(hangtime):
    code, out, _ = hangtime("check level.tmx --budget 10 --preset heavy")
    assert code == 1
    assert "no route found" in out
    assert "ran out of budget" in out
    assert "may exist" in out


@pytest.mark.slow
def test_presets_can_be_repeated_and_the_classics_come_only_when_asked(hangtime):
    def names(line):
        return list(json.loads(hangtime(f"check level.tmx --json {line}")[1]))

    assert names("") == ["nimble", "standard", "heavy"]
    assert names("--preset sonic --preset heavy") == ["sonic", "heavy"]


@pytest.mark.slow
def test_measure_in_another_games_pixels(hangtime):
    card = json.loads(hangtime("measure --json --preset mario --tile 16")[1])["mario"]
    wanted = {
        "jump_height": 66,
        "jump_height_tiles": 4.125,
        "top_speed": 150,
        "jump_time_up": 0.533,
    }
    assert {key: card[key] for key in wanted} == pytest.approx(wanted, rel=0.005)
    assert (
        "one wall gives any height" in hangtime("measure --preset standard --set air_dashes=0")[1]
    )


def write_gaps(folder, *gems):
    """Gaps of 4 and 7 tiles in a 16 px map."""
    rows = [[0] * 60] * 17 + [[int(c) for c in "1" * 15 + "0" * 4 + "1" * 15 + "0" * 7 + "1" * 19]]
    things = (
        '<object id="1" type="spawn" x="24" y="272"><point/></object>',
        '<object id="2" type="goal" x="900" y="256" width="16" height="16"/>',
    )
    write_map(folder, layer(rows), objects(*things, *gems), size=(60, 18))
    with (folder / "settings.toml").open("a") as file:
        file.write("[presets.plain]\nair_jumps = 0\ndash_distance = 0\nwall_moves = false")


@pytest.mark.slow
def test_check_lists_leaps_and_gems_in_the_maps_own_pixels(hangtime, tmp_path):
    out_of_reach = '<object id="3" type="gem" x="408" y="28" width="16" height="16"/>'
    in_reach = '<object id="4" type="gem" x="100" y="216" width="16" height="16"/>'
    write_gaps(tmp_path, out_of_reach, in_reach)
    code, out, _ = hangtime("check level.tmx --json --preset plain")
    report = json.loads(out)["plain"]
    assert (code, report["found"], report["missed_gems"]) == (0, True, [[416, 36]])
    assert report["leaps"] == [
        {"from": [240, 272], "to": [304, 272], "window": 26, "moves": ["jump"]},
        {"from": [544, 272], "to": [656, 272], "window": 8, "moves": ["jump"]},
    ]
    lines = hangtime("check level.tmx --preset plain")[1].splitlines()
    assert "route found" in lines[0] and "8 ticks" in lines[3] and "26 ticks" in lines[4]
    assert lines[-1] == "plain: gems that the search did not reach: (416, 36)"


@pytest.mark.slow
def test_a_leap_timed_only_as_the_search_played_it_is_never_called_hard(
    hangtime, tmp_path, monkeypatch
):
    write_gaps(tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: [0], raising=False)
    monkeypatch.setattr("game.lab.check.windows.usual_actions", lambda *_: [])
    line = "check level.tmx --preset plain --set max_speed=300"
    wide, narrow = json.loads(hangtime(f"{line} --json")[1])["plain"]["leaps"]
    assert wide["as_played"] and narrow["as_played"]
    assert narrow["window"] < 8 <= wide["window"]

    out = hangtime(f"{line} --png way.png")[1]
    unranked, easy = out.splitlines()[3:5]
    assert easy == "  1 leap of 30 ticks or more"
    assert unranked.startswith("  not timed: (544, 272) to (656, 272)")
    assert not re.search(r"\b[1-7]\+? tick", out)
    picture = pygame.image.load("way.png")
    assert is_drawn(picture, NOT_TIMED, 1130) and not is_drawn(picture, narrow["window"], 1130)


@pytest.mark.parametrize("terminal", [False, True])
def test_check_shows_progress_only_on_a_terminal(hangtime, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    _, out, err = hangtime("check level.tmx --preset knight --quick")
    assert re.fullmatch(r"knight: route found, [\d.]+ s long\n", out)
    assert err == ("Looking for a route...\r" + " " * 22 + "\r") * terminal


@posix_only
@pytest.mark.slow
def test_check_needs_no_streams_in_any_of_its_processes(hangtime, tmp_path):
    line = "check summit --quick --plain --budget 60000 --png way.png"
    with start(line, preexec_fn=lambda: os.closerange(1, 3)) as child:
        assert child.wait() == 1
    assert (tmp_path / "way.png").exists()


@pytest.mark.slow
def test_check_gives_the_same_answer_on_one_core_as_on_many(hangtime, monkeypatch):
    answers = []
    for cores in 1, 4:
        monkeypatch.setattr(os, "sched_getaffinity", lambda _, n=cores: range(n), raising=False)
        answers.append(hangtime("check canyon --json --preset standard")[1])
    assert answers[0] == answers[1]


@pytest.mark.slow
def test_check_names_the_leap_that_fails_and_what_a_change_did(hangtime, tmp_path):
    write_gaps(tmp_path)
    code, out, _ = hangtime("check level.tmx --preset plain --set max_speed=220 --png way.png")
    assert code == 1
    assert re.search(r"not made: \(544, 272\) to \(656, 272\); it needs a jump \d+ px longer", out)
    assert re.search(r"\(544, 272\) to \(656, 272\) +broke", out)
    assert re.search(r"\(240, 272\) to \(304, 272\) +tighter: 1\d ticks, was 26", out)


@pytest.mark.slow
def test_a_gap_is_made_with_the_speed_that_check_asks_for_and_not_with_much_less(
    hangtime, tmp_path
):
    write_gaps(tmp_path)
    line = "check level.tmx --preset standard --plain --budget 60000 --set max_speed="
    speed = int(re.search(r"as with max_speed=(\d+)", hangtime(f"{line}220")[1])[1])
    assert [hangtime(f"{line}{each} --quick")[0] for each in (speed - 16, speed)] == [1, 0]


def write_ledge(folder, *things):
    """A wall of 4 tiles in a 16 px map, so 128 px in the settings' pixels."""
    rows = [[0] * 30] * 13 + [[0] * 15 + [1] * 15] * 4 + [[1] * 30]
    ends = (
        '<object id="1" type="spawn" x="24" y="272"><point/></object>',
        '<object id="2" type="goal" x="400" y="192" width="16" height="16"/>',
    )
    write_map(folder, layer(rows), objects(*ends, *things), size=(30, 18))


@pytest.mark.slow
def test_a_shortfall_is_what_must_be_added_to_the_setting(hangtime, tmp_path):
    write_ledge(tmp_path)
    line = "check level.tmx --preset standard --plain --budget 20000"
    assert "px more jump_height (in the settings' pixels" in hangtime(line)[1]
    miss = json.loads(hangtime(f"{line} --json")[1])["standard"]["failed_leap"]
    assert miss["short_of"] == "jump_height"
    enough = 96 + miss["short_by"]
    codes = [hangtime(f"{line} --quick --set jump_height={n}")[0] for n in (enough - 2, enough)]
    assert codes == [1, 0]


def test_gates_that_decide_give_one_report_and_plain_holds_behind_them(hangtime, tmp_path):
    preset = '<properties><property name="preset" value="standard"/></properties>'
    write_ledge(
        tmp_path,
        f'<object id="3" type="gate" x="0" y="0" width="64" height="272">{preset}</object>',
    )
    code, out, _ = hangtime("check level.tmx")
    assert (code, out.count("route found"), out.count("leaps, the tightest")) == (0, 1, 1)
    assert out.splitlines()[3:] == ["  1 leap of 30 ticks or more"]
    reports = json.loads(hangtime("check level.tmx --json")[1])
    assert [each["leaps"][0]["window"] for each in reports.values()] == [30, 30, 30]
    assert hangtime("check level.tmx --plain --quick --budget 3000")[0] == 1


def is_drawn(picture, window, left):
    part = picture.subsurface(left, 400, 128, 140)
    return pygame.mask.from_threshold(part, colour_of(window), (1, 1, 1, 255)).count() > 50


def test_the_picture_colours_a_leap_by_its_window(hangtime, tmp_path):
    write_gaps(tmp_path)
    hangtime("check level.tmx --preset plain --png way.png")
    has = partial(is_drawn, pygame.image.load("way.png"))
    assert [has(26, 480), has(8, 480), has(26, 1130), has(8, 1130)] == [True, False, False, True]


def test_a_closed_pipe_ends_quietly(hangtime, tmp_path):
    (tmp_path / "run.txt").write_text("900000")
    with start("simulate level.tmx --inputs run.txt") as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.wait(), child.stderr.read()) == (0, "")


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_ends_a_search_quietly_and_leaves_no_file(hangtime, tmp_path, number, code):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with start(
        "check summit",
        env=os.environ | {"TMPDIR": str(temporary)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        assert "route" in child.stdout.readline()
        child.send_signal(number)
        assert (child.wait(), child.stderr.read()) == (code, "")
    assert list(temporary.iterdir()) == []


def test_ctrl_c_while_the_game_is_being_imported_gives_no_traceback():
    program = """
import sys
def interrupt(event, details):
    if event == "import" and details[0].startswith("game.sim"):
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
from game.cli import main
sys.exit(main(["--version"]))
"""
    ended = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True)
    assert (ended.returncode, ended.stderr) == (130, b"")


@posix_only
def test_with_no_display_play_says_so(hangtime):
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    with start("play", env={k: v for k, v in os.environ.items() if k not in hidden}) as child:
        assert child.wait(30) == 2
        assert "no display" in child.stderr.read()


def test_measure_prints_a_dozen_figures_and_then_the_rest_under_headings(hangtime):
    first, more, engines, *_ = hangtime("measure --preset knight")[1].split("\n\n")
    assert len(first.splitlines()[1:]) == 12
    assert "widest gap with one jump" in first
    assert more.startswith("With more moves\n")
    assert engines.startswith("For other engines\nlaunch speed")
