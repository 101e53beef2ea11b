"""A built executable in a real window, on Linux or under Wine. CI runs this.

HANGTIME_COMMAND says how to start it, such as `wine dist/hangtime.exe`.
"""

import json
import os
import re
import shlex
import signal
import subprocess
import time
from contextlib import suppress

import pytest

from game.cli import main
from game.paths import SHIPPED_SETTINGS

COMMAND = shlex.split(os.environ["HANGTIME_COMMAND"])
WINE = COMMAND[0] == "wine"
TO_THE_PAUSE_BAR = ("Escape", "Up", "Up")


def until(look):
    for _ in range(600):
        if found := look():
            return found
        time.sleep(0.2)
    raise AssertionError("it never happened")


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
    return game


def test_it_plays_and_quits(game):
    press("Hangtime", *TO_THE_PAUSE_BAR, "Left", "Return")
    assert game.wait(120) == 0


def test_the_pause_menu_opens_its_own_settings(game, data_folder, tmp_path):
    own = data_folder / "settings.toml"
    assert own.read_bytes() == SHIPPED_SETTINGS.read_bytes()
    press("Hangtime", *TO_THE_PAUSE_BAR, "Right", "Right", "Return")  # Feel lab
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


def test_it_carries_its_libraries_licences(start):
    out, _ = start("licences").communicate(timeout=300)
    assert out.count(b"GNU LESSER GENERAL PUBLIC LICENSE") >= 2


def test_broken_settings_are_told_in_a_message_box(start, data_folder):
    data_folder.mkdir()
    (data_folder / "settings.toml").write_text("[presets")
    game = start()
    until(lambda: press("Hangtime cannot start", "Return"))
    until(lambda: not press("Hangtime cannot start", "Return"))
    assert game.wait(120) == 2
