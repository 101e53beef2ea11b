"""The game in a real X window, worked from outside by xdotool."""

import contextlib
import os
import shutil
import subprocess
import sys
import time

import pytest

from game.paths import ROOT
from game.storage.replay import load_replay

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Xvfb and xdotool (Debian: apt install xvfb xdotool)",
)


@pytest.fixture
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"],
        stdout=subprocess.PIPE,
    ) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture
def env(display):
    env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}
    return env | {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_RENDER_DRIVER": "software"}


@pytest.fixture
def xdotool(env):
    def run(line):
        done = subprocess.run(
            ["xdotool", *line.split()], env=env, capture_output=True, check=True, timeout=60
        )
        return done.stdout.decode().strip()

    return run


@contextlib.contextmanager
def running(command, env):
    with subprocess.Popen(command, env=env) as process:
        try:
            yield process
        finally:
            process.kill()


def comes_true(condition):
    for _ in range(300):
        with contextlib.suppress(subprocess.CalledProcessError):
            if condition():
                return True
        time.sleep(0.1)
    return False


@pytest.mark.skipif(not shutil.which("openbox"), reason="needs openbox, a window manager")
@pytest.mark.slow
def test_leaving_fullscreen_puts_the_window_back(env, xdotool, settings, course):
    def place():
        return xdotool("getactivewindow getwindowgeometry")

    def is_placed():
        xdotool("getactivewindow windowsize 1000 600 windowmove 50 70")
        time.sleep(0.3)
        return "1000x600" in place()

    command = [sys.executable, ROOT / "main.py", "play", course, "--settings", settings]
    with running(["openbox"], env):
        assert comes_true(lambda: xdotool("get_num_desktops"))
        with running(command, env):
            assert comes_true(is_placed)
            before = place()
            xdotool("key F11")
            assert comes_true(lambda: "1280x800" in place())
            xdotool("key alt+Return")
            assert comes_true(lambda: place() == before)


def test_a_person_runs_jumps_swaps_and_quits(env, xdotool, settings, course, data_folder):
    def newest_replay():
        xdotool("key F9")
        time.sleep(0.2)
        paths = sorted(data_folder.glob("replays/*.toml"), key=os.path.getmtime)
        return paths and load_replay(paths[-1])

    def is_ready(pid):
        # SDL may make its window more than once, and one that is gone cannot take the focus.
        with contextlib.suppress(subprocess.CalledProcessError):
            window = xdotool(f"search --sync --onlyvisible --pid {pid}")
            xdotool(f"windowsize {window} 1200 800 windowfocus {window}")
        return newest_replay()

    command = [sys.executable, ROOT / "main.py", "play", course, "--settings", settings]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE) as game:
        try:
            assert any(is_ready(game.pid) for _ in range(100))
            xdotool("keydown d")
            tries = (newest_replay() for _ in range(100))
            assert any(replay and replay.outcome["x"] > 200 for replay in tries)
            xdotool("keyup d key space")
            tries = (newest_replay().recording.script for _ in range(100))
            assert any(intent.jump for script in tries for _, intent in script)
            xdotool("key --delay 40 Escape Left Return Up Up Return")
            assert game.wait(60) == 0
            assert b"Traceback" not in game.stderr.read()
        finally:
            game.kill()
    assert 'chosen = "nimble"' in (data_folder / "profile.toml").read_text()
