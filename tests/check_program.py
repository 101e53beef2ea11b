"""A built executable in a real window, on Linux or under Wine. CI runs this.

HANGTIME_COMMAND says how to start it, such as `wine dist/hangtime.exe`.
Wine needs a WINEPREFIX of its own, since the tests end all that runs in it.
"""

import json
import os
import re
import shlex
import signal
import subprocess
import time
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest

from game import bundle
from game.cli import main
from game.paths import ASSETS, SHIPPED_SETTINGS

COMMAND = shlex.split(os.environ["HANGTIME_COMMAND"])
WINE = COMMAND[0] == "wine"
WINE_PREFIX = Path(os.environ["WINEPREFIX"]) if WINE else None
TO_QUIT = ("Escape", "Up")  # the last row of the pause menu
LIBRARY = r"lib.*\.so|.*\.dll$"


def until(look):
    for _ in range(600):
        if found := look():
            return found
        time.sleep(0.2)
    raise AssertionError("it never happened")


def titles(notice):
    """Of the stored texts. Python's own file has another name on each system."""
    return set(re.findall(r"={79}\s+([a-z]\S*)", notice))


def press(title, *keys):
    """False if no window with that title takes the keys. SDL may make its own more than once."""
    # xdotool's own search cannot read the title that SDL gives.
    about = subprocess.run(["xwininfo", "-name", title], capture_output=True, text=True).stdout
    if "IsViewable" not in about:
        return False
    window = re.search(r"Window id: (\w+)", about)[1]
    command = ["xdotool", "windowfocus", window, "sleep", "0.3", "key", "--delay", "100", *keys]
    return subprocess.run(command).returncode == 0


@pytest.fixture
def start(tmp_path, monkeypatch):
    """It starts far from the checkout, with a script in place of Linux's editor."""
    opener = tmp_path / "xdg-open"
    opener.write_text('#!/bin/sh\necho "$1,$LD_LIBRARY_PATH" >opened.tmp && mv opened.tmp opened')
    opener.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    if not WINE:
        monkeypatch.setenv("TMPDIR", str(tmp_path))
    games = []

    def start(*arguments):
        # Python under Wine refuses to start with a file as one of its streams.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*COMMAND, *arguments]
        games.append(subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes))
        return games[-1]

    yield start
    for game in games:
        with suppress(ProcessLookupError):
            os.killpg(game.pid, signal.SIGKILL)


@pytest.fixture
def game(start, data_folder):
    game = start("play", "canyon")
    until(lambda: press("Hangtime", "F9") and list(data_folder.glob("replays/*.toml")))
    yield game
    if WINE:
        # Wine's processes leave their group, and an open window would take the next test's keys.
        subprocess.run(["wineserver", "-k"])
        subprocess.run(["wineserver", "-w"])


@pytest.fixture
def unpacked(game, tmp_path):
    """The folder into which the running executable has put all that it carries."""
    place = WINE_PREFIX / "drive_c/users" if WINE else tmp_path
    return max(place.rglob("_MEI*"), key=lambda folder: folder.stat().st_mtime)


def test_it_plays_and_quits(game):
    press("Hangtime", *TO_QUIT, "Return")
    assert game.wait(120) == 0


def test_the_pause_menu_opens_its_own_settings(game, data_folder, tmp_path):
    own = data_folder / "settings.toml"
    assert own.read_bytes() == SHIPPED_SETTINGS.read_bytes()
    press("Hangtime", *TO_QUIT, "Up", "Up", "Return")  # Feel lab
    press("Hangtime", "Up", "Up", "Return")
    if WINE:
        until(lambda: press("settings.toml - Notepad", "alt+f", "x"))
    else:
        until((tmp_path / "opened").exists)
        assert (tmp_path / "opened").read_text() == f"{own},\n"


@pytest.mark.parametrize("command", ["measure --json", "check canyon --quick --json"])
def test_the_commands_that_use_other_cores_give_the_usual_answer(start, capsys, command):
    out, _ = start(*command.split()).communicate(timeout=300)
    main(command.split())
    assert json.loads(out) == json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("engine", ["pygame", "godot", "unity"])
def test_it_exports_the_usual_recipe(start, capsys, engine):
    out, _ = start("export", "--as", engine).communicate(timeout=300)
    assert main(["export", "--as", engine]) == 0
    assert out.decode() == capsys.readouterr().out


def test_it_has_the_gold_ghosts_and_plays_one_as_usual(start, unpacked, data_folder, capsys):
    ghosts = unpacked / "game/assets/ghosts"
    assert {each.name for each in ghosts.iterdir()} == {
        each.name for each in (ASSETS / "ghosts").iterdir()
    }
    # The game finds a ghost by the level's fingerprint, which it also writes into a replay.
    replay = tomllib.loads(next(data_folder.glob("replays/*.toml")).read_text("utf-8"))
    ghost = ghosts / f"canyon-standard-{replay['fingerprint']}.txt"
    command = ["simulate", "canyon", "--preset", "standard", "--inputs", str(ghost)]
    out, _ = start(*command).communicate(timeout=300)
    assert main(command) == 0
    finish = json.loads(out.splitlines()[-1])
    assert finish["tick"] == json.loads(capsys.readouterr().out.splitlines()[-1])["tick"]
    assert "goal" in finish["events"]


@pytest.mark.skipif(WINE, reason="Windows' drivers do not use the game's libraries")
def test_it_hides_no_library_that_a_newer_systems_drivers_need(unpacked):
    # pygame's libraries have a hash in their names, so they cannot hide the system's.
    names = {file.name.partition(".so")[0] for file in unpacked.glob("lib*.so*")}
    plain = {name for name in names if not re.search(r"-[0-9a-f]{8}|^libpython", name)}
    assert len(names) > 10
    assert plain <= {"libffi", "libexpat", "libmpdec"}


def test_it_carries_the_licence_of_every_library_in_it(start, unpacked):
    out, _ = start("licences").communicate(timeout=300)
    libraries = [file.name for file in unpacked.rglob("*") if re.match(LIBRARY, file.name)]
    needed = titles(bundle.licences(libraries))
    assert {"sdl", "ogg", "png"} <= needed <= titles(out.decode(errors="replace"))
    assert b"GNU GENERAL PUBLIC LICENSE" in out
    assert not list(unpacked.rglob("*.ttf"))


def test_broken_settings_are_told_in_a_message_box(start, data_folder):
    data_folder.mkdir()
    (data_folder / "settings.toml").write_text("[presets")
    game = start()
    until(lambda: press("Hangtime cannot start", "Return"))
    until(lambda: not press("Hangtime cannot start", "Return"))
    assert game.wait(120) == 2
