"""The whole game: frames, pacing and launch."""

import os
import statistics
import subprocess
import sys
import threading
import time
from typing import NamedTuple

import pygame

from game.app import launch
from game.app.loop import Loop
from game.paths import ROOT
from game.sim.intent import Intent, each_tick
from game.storage.places import shipped_levels
from game.storage.script import load_script
from tests.bench.timing import blit_seconds, race, short_collections
from tests.shipped import COURSES, ROUTES

PLAYS = {name: ROUTES / f"{name}-standard.txt" for name in COURSES}
PLAYS["scarves"] = ROUTES / "par" / "scarves.txt"


class Frames(NamedTuple):
    """In seconds of CPU time."""

    mean: float
    slow: float  # the 99th percentile
    blit: float


def frames(settings, name):
    """From one play, which starts with cold caches."""
    app = launch.build(settings, "standard", level=shipped_levels()[name])
    intents, times, play = list(each_tick(load_script(PLAYS[name]))), [], app.top
    app.devices.intent = lambda: intents[play.attempt.world.tick]
    with short_collections():
        while not play.attempt.final:
            start = time.thread_time()
            Loop(app).frame(1 / 60)
            times.append(time.thread_time() - start)
    slow = statistics.quantiles(times, n=100)[98]
    return Frames(statistics.mean(times), slow, blit_seconds(app.window.canvas))


def pacing(settings, level, seconds=20):
    """Ticks a second while playing, then the share of a core used playing, paused and minimised."""
    app = launch.build(settings, level=level)
    Loop(app).frame(0)
    moments = []

    def stamped_intent():
        moments.append(time.perf_counter())
        return Intent(1.0)

    app.devices.intent = stamped_intent

    def run_for(duration):
        app.running = True
        threading.Timer(duration, app.stop).start()
        wall, cpu = time.perf_counter(), time.process_time()
        Loop(app).run()
        return (time.process_time() - cpu) / (time.perf_counter() - wall)

    playing = run_for(seconds)
    rate = statistics.linear_regression(moments, range(len(moments))).slope
    app.top.pause()
    paused = run_for(2)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    return rate, playing, paused, run_for(2)


_STOP_AT_FLIP = "import os, pygame; pygame.display.flip = lambda: os._exit(0)\n"
_BARE = "pygame.init(); pygame.display.set_mode((960, 540)); pygame.display.flip()"
_OURS = "from game.app.window import GameWindow as W; W.show = lambda _: os._exit(0)\n"
_OURS += "from game.cli import main; main([])"


def launch_seconds(folder):
    """From starting Python to the first flip, with compiled modules cached as they usually are."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "cache")}
    del env["SDL_VIDEODRIVER"]

    def start(code):
        command = [sys.executable, "-c", _STOP_AT_FLIP + code]
        return lambda: subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True)

    return race(start(_OURS), start(_BARE))
