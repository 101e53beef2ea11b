import gc
import os
import platform
import tempfile
import tracemalloc
from pathlib import Path

import pygame

from game.tiled.stage import load_stage
from tests.bench import peers, whole
from tests.bench.timing import block_rows, course_rows, race, write_bench_map
from tests.maps import write_settings

HAS_DISPLAY = platform.system() != "Linux" or "DISPLAY" in os.environ


def report(what, value, low=0.0, high=float("inf"), detail=""):
    bar = f"{low:g} to {high:g}" if low and high < 1e9 else f">= {low:g}" if low else f"<= {high:g}"
    verdict = "met" if low <= value <= high else "MISSED"
    print(f"{what:44}{value:8.2f}  {bar:15}{verdict:8}{detail}", flush=True)


def memory_of(path):
    gc.collect()  # It empties the free lists, from which a small map would get its tuples unseen.
    tracemalloc.start()
    stage = load_stage(path)
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return stage and kept


def main(folder):
    print(platform.platform(), f"Python {platform.python_version()}, {os.cpu_count()} cores")
    pygame.display.set_mode((960, 540))
    paths = [write_bench_map(folder / str(columns), columns) for columns in (200, 2000)]
    small, large = map(load_stage, paths)

    for what, course, intents in (
        ("low steps", course_rows, peers.ONE_WAY),
        *((f"blocks, rhythm {n}", block_rows, both) for n, both in peers.BOTH_WAYS.items()),
    ):
        level = load_stage(write_bench_map(folder / what, 200, course)).level
        ours, theirs, tiles = peers.against_arcade(level, course(200), intents)
        detail = f"{ours:,.0f} and {theirs:,.0f} ticks/s, {tiles} solid tiles"
        report(f"ticks over arcade's: {what}", ours / theirs, 5, detail=detail)
    ours, theirs = peers.against_pyscroll(small)
    detail = f"{ours * 1000:.3f} and {theirs * 1000:.3f} ms"
    report("drawing three layers, over pyscroll's", ours / theirs, high=1, detail=detail)

    for what, high, cost in (
        ("tick", 1.1, lambda stage: peers.our_run(stage.level)),
        ("drawing", 1.1, peers.our_scroll),
        ("load time", 10, lambda stage: load_stage(stage.map.path)),
    ):
        big, usual = race(lambda cost=cost: cost(large), lambda cost=cost: cost(small))
        report(f"ten times the map: {what}", big / usual, high=high)
    report("ten times the map: memory", memory_of(paths[1]) / memory_of(paths[0]), high=10)

    settings = write_settings(folder)
    frames = whole.frames(settings)
    for index, (what, high) in enumerate(
        [("mean in blits", 9), ("99th percentile over median", 3)]
    ):
        name = max(frames, key=lambda name: frames[name][index])
        detail = f"on {name}, whose mean frame is {frames[name][2] * 1000:.2f} ms"
        report(f"whole frame: {what}", frames[name][index], high=high, detail=detail)

    rate, *loads = whole.pacing(settings, paths[0])
    detail = "CPU {:.0%} playing, {:.1%} paused, {:.1%} minimised".format(*loads)
    report("ticks a second with no vsync", rate, 59.94, 60.06, detail)
    if HAS_DISPLAY:
        ours, bare = whole.launch_seconds(folder)
        report(
            "launch over bare pygame", ours / bare, high=2, detail=f"{ours:.3f} and {bare:.3f} s"
        )


with tempfile.TemporaryDirectory() as scratch:
    os.environ |= {"HANGTIME_DATA": scratch, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    main(Path(scratch))
