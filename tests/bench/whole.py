"""The whole game: frames, pacing and launch."""

import os
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

import pygame

from game.app import launch
from game.paths import ROOT
from game.sim.intent import REST, each_tick
from game.storage.places import shipped_levels
from game.storage.script import load_script
from tests.bench.timing import blit_seconds, race

ROUTES = Path(__file__).parent.parent / "routes"


def frames(settings):
    """By level: the mean frame in blits, its 99th percentile over its median, and its seconds."""
    results = {}
    for name, path in shipped_levels().items():
        if (route := ROUTES / f"{name}-standard.txt").exists():
            app, script = launch.build(settings, "standard", level=path), load_script(route)
            intents, times, units = each_tick(script), [], []
            app.devices.intent = lambda intents=intents: next(intents, REST)
            for frame in range(sum(count for count, _ in script)):
                if frame % 200 == 0:  # Sampled on the way, since a machine's speed drifts.
                    units.append(blit_seconds())
                start = time.perf_counter()
                app.frame(1 / 60)
                times.append(time.perf_counter() - start)
            assert app.screens[0].run.world.player.x != app.screens[0].run.stage.level.spawn[0]
            worst = statistics.quantiles(times, n=100)[98] / statistics.median(times)
            mean = statistics.mean(times)
            results[name] = mean / statistics.mean(units), worst, mean
    return results


def pacing(settings, level, seconds=20):
    """Ticks a second while playing, then the share of a core used playing, paused and minimised."""
    app = launch.build(settings, level=level)
    app.frame(0)
    app.top.run.attempt.step(REST)  # The clock waits for a first tick.

    def run_for(duration):
        app.running = True
        threading.Timer(duration, app.stop).start()
        wall, cpu = time.perf_counter(), time.process_time()
        app.run()
        wall = time.perf_counter() - wall
        return wall, (time.process_time() - cpu) / wall

    wall, playing = run_for(seconds)
    rate = (app.top.run.world.tick - 1) / wall
    app.top.pause()
    paused = run_for(2)[1]
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    return rate, playing, paused, run_for(2)[1]


_STOP_AT_FLIP = "import os, pygame; pygame.display.flip = lambda: os._exit(0)\n"
_BARE = "pygame.init(); pygame.display.set_mode((960, 540)); pygame.display.flip()"
_OURS = "from game.cli import main; main([])"


def launch_seconds(folder, real_window):
    """From starting Python to the first flip, with compiled modules cached as they usually are."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "cache")}
    if real_window:
        del env["SDL_VIDEODRIVER"]

    def start(code):
        command = [sys.executable, "-c", _STOP_AT_FLIP + code]
        return lambda: subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True)

    return race(start(_OURS), start(_BARE))
