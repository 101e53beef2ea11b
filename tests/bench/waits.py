"""What a person waits for: the slow commands, and the worst frame in each menu.

Frames are timed in the CPU time, so a busy computer changes them little.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from unittest.mock import patch

from game import paths
from game.app import launch
from game.lab.skip import DEATHS_TO_SKIP
from game.sim.intent import each_tick
from game.sim.objects import Goal
from game.sim.preset import Preset
from game.storage import places
from game.storage.history import KEPT_FILES, Entry
from game.storage.script import load_script
from tests.app.driver import Driver
from tests.bench.timing import race, short_collections

COMMANDS = [
    "measure",
    "check canyon",
    "check summit",
    "check summit --quick",
    "check scarves",
]
_MOVES = ["DOWN", "RIGHT", "DOWN", "LEFT", "UP"] * 3 + ["UP"] * 5


def command_seconds(line, settings):
    command = [sys.executable, paths.ROOT / "main.py", *line.split(), "--settings", settings]
    return race(lambda: subprocess.run(command, check=True, capture_output=True), rounds=1)[0]


class TimedGame(Driver):
    """It has a data folder and a copy of the levels of its own."""

    def __init__(self, settings):
        self.settings, self.frames, self.pads = settings, [], []
        self._undo = ExitStack()
        self.folder = Path(self._undo.enter_context(tempfile.TemporaryDirectory()))
        shutil.copytree(paths.LEVELS, self.folder / "levels")
        shutil.copytree(paths.ASSETS / "tiles", self.folder / "assets/tiles")
        self._undo.enter_context(patch.object(paths, "LEVELS", self.folder / "levels"))
        self._undo.enter_context(patch.dict("os.environ", HANGTIME_DATA=str(self.folder / "data")))
        places.shipped_levels.cache_clear()

    def close(self):
        super().close()
        self._undo.close()
        places.shipped_levels.cache_clear()

    def start(self, level=None, **overrides):
        path = places.shipped_levels().get(level, level)
        super().__init__(launch.build(self.settings, None, overrides, path))
        self._undo.enter_context(short_collections())
        self.wait(30)

    def wait(self, ticks, each=1):
        for _ in range(ticks):
            began = time.thread_time()
            self.loop.frame(1 / 60)
            self.frames.append(time.thread_time() - began)

    def time(self, *keys):
        """From here on, with a quarter of a second for each key."""
        self.frames.clear()
        for key in keys:
            self.tap(key)
            self.wait(14)


def menu(level, *rows, before=lambda game: None):
    """From the press that opens it, through five seconds of moving in it."""

    def visit(game):
        # With a changed value, the pause menu has the work of finding its verdict.
        game.start(level, max_speed=300.0)
        before(game)
        if rows:
            game.tap(*["ESCAPE"] * bool(level))
            game.choose(*rows[:-1])
            game.select(rows[-1])
        game.time("RETURN" if rows else "ESCAPE", *_MOVES)

    return visit


def edit_every_map(game):
    for path in places.shipped_levels().values():
        path.write_bytes(path.read_bytes() + b"\n")


def fill_history(game):
    history = game.app.tuner.history
    for speed in range(100, 100 + KEPT_FILES):
        history.unwritten.append(Entry("standard", Preset().changed({"max_speed": speed}).values))
    history.write([])


def layers(game):
    own = shutil.copy(places.shipped_levels()["summit"], paths.LEVELS / "own.xml")  # not listed
    menu(own, "Layers")(game)


def reach_the_goal(level):
    def visit(game):
        game.start(level)
        world = game.play.attempt.world
        world.place(world.level.all(Goal)[0].box.centre)
        game.hold("RIGHT", 60)
        game.time()
        while game.screen == "Play":
            game.wait(1)
        for key in _MOVES * (1 + (level == places.FINALE)):
            game.tap(key)
            game.wait(14)

    return visit


def question_on_quitting(game):
    def tune(game):
        game.app.tuner.change(game.tuning.edited("standard", {"accel": 999.0}))

    menu("summit", "Quit", before=tune)(game)


def skip_a_part(game):
    game.start(places.FINALE)
    game.play.attempt.world.deaths = DEATHS_TO_SKIP
    game.tap("ESCAPE")
    game.select("Skip")
    game.wait(15)
    game.time("RETURN")


MENUS = {
    "title": menu(None),
    "levels": menu(None, "Levels"),
    "trials": menu(None, "Trials"),
    "levels, every map edited": menu(None, "Levels", before=edit_every_map),
    "trials, every map edited": menu(None, "Trials", before=edit_every_map),
    "options": menu(None, "Options"),
    "controls": menu(None, "Options", "Keyboard"),
    "pause": menu("summit"),
    "classics": menu("summit", "Classics"),
    "feel lab": menu("summit", "Feel lab"),
    "side by side": menu("summit", "Feel lab", "Choose who"),
    "earlier tunings": menu("summit", "Feel lab", "Earlier", before=fill_history),
    "tuning panel": menu("summit", "Feel lab", "Tuning panel"),
    "unsaved tuning": question_on_quitting,
    "skipping a part": skip_a_part,
    "layers": layers,
    "results": reach_the_goal("summit"),
    "ending": reach_the_goal(places.FINALE),
}


def write_history(game):
    game.start("summit")
    game.time()
    for speed in range(200, 220):
        game.app.tuner.change(game.tuning.edited("standard", {"max_speed": speed}))
        game.wait(15)


def resume_in_mid_search(game):
    """What the search leaves behind is freed during play."""
    game.start("summit", jump_height=40.0, air_jumps=0)
    game.tap("ESCAPE")
    game.wait(200)
    game.time("ESCAPE")
    game.hold("RIGHT", 600)


def race_a_ghost(is_gold):
    """The gold ghost's own input sets the record, and then runs against it past each campfire."""

    def run(game, script):
        """From tick 0, as the script needs the lifts where they then are."""
        game.play.session.restart()
        game.play.attempt.step(script[0])  # The game itself would wait for the first press.
        game.app.devices.intent = iter(script[1:]).__next__
        while not game.play.attempt.final:
            game.wait(1)

    def visit(game):
        game.start("summit")
        path = places.gold_ghost("summit", "standard", game.level.fingerprint)
        script = list(each_tick(load_script(path)))
        run(game, script)
        game.play.session.races_gold = is_gold
        game.time()
        run(game, script)

    return visit


PLAYS = {
    "writing the history": write_history,
    "after the pause menu's search": resume_in_mid_search,
    "the lead at campfires": race_a_ghost(is_gold=False),
    "the gold ghost": race_a_ghost(is_gold=True),
}


def worst_frame(visit, settings):
    with closing(TimedGame(settings)) as game:
        visit(game)
        return max(game.frames)
