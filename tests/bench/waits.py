"""What a person waits for: the slow commands, and the worst frame in each menu."""

import subprocess
import sys
import time

from game.app import launch
from game.paths import ROOT
from game.storage.places import shipped_levels
from tests.app.driver import Driver
from tests.bench.timing import race

COMMANDS = [
    "measure",
    "check canyon",
    "check summit",
    "check summit --quick",
    "check scarves",
]
# The level that is being played, if any, and the rows that lead to the menu.
MENUS = {
    "title": (None, []),
    "levels": (None, ["Levels"]),
    "trials": (None, ["Trials"]),
    "options": (None, ["Options"]),
    "pause": ("summit", []),
    "classics": ("summit", ["Classics"]),
    "feel lab": ("summit", ["Feel lab"]),
    "tuning panel": ("summit", ["Feel lab", "Tuning panel"]),
}


def command_seconds(line, settings):
    command = [sys.executable, ROOT / "main.py", *line.split(), "--settings", settings]
    return race(lambda: subprocess.run(command, check=True, capture_output=True), rounds=1)[0]


def worst_frame(name, settings):
    """CPU seconds, from the press that opens the menu through five seconds of moving in it."""
    level, rows = MENUS[name]
    # With a changed value, the pause menu has the work of finding its verdict.
    overrides = {"max_speed": 300.0}
    game = Driver(launch.build(settings, None, overrides, shipped_levels().get(level)))
    opening = "ESCAPE"
    if rows:
        game.tap(*[opening] * bool(level))
        game.choose(*rows[:-1])
        game.select(rows[-1])
        opening = "RETURN"
    worst = 0.0
    with launch.short_collections():
        for key in [opening, *["DOWN", "RIGHT", "DOWN", "LEFT", "UP"] * 4]:
            game.down(key)
            game.up(key)
            for _ in range(15):
                start = time.thread_time()
                game.wait(1)
                worst = max(worst, time.thread_time() - start)
    game.close()
    game.app.tuner.history.write([])  # The next start must not offer what the sliders changed.
    return worst
