import gc
import os
import platform
import tempfile
import tracemalloc
from pathlib import Path

import pygame

from game.tiled.stage import load_stage
from tests.bench import peers, waits, whole
from tests.bench.timing import block_rows, course_rows, race, write_bench_map
from tests.maps import write_settings

HAS_DISPLAY = platform.system() != "Linux" or "DISPLAY" in os.environ


def report(what, value, detail=""):
    print(f"{what:46}{value:8.2f}  {detail}", flush=True)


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
        report(f"ticks over arcade's: {what}", ours / theirs, detail)
    ours, theirs = peers.against_pyscroll(small)
    detail = f"{ours * 1000:.3f} and {theirs * 1000:.3f} ms"
    report("drawing three layers, over pyscroll's", ours / theirs, detail)

    for what, cost in (
        ("tick", lambda stage: peers.our_run(stage.level)),
        ("drawing", peers.our_scroll),
        ("load time", lambda stage: load_stage(stage.map.path)),
    ):
        big, usual = race(lambda cost=cost: cost(large), lambda cost=cost: cost(small))
        report(f"ten times the map: {what}", big / usual)
    report("ten times the map: memory", memory_of(paths[1]) / memory_of(paths[0]))

    settings = write_settings(folder)
    frames = {name: whole.frames(settings, name) for name in whole.PLAYS}
    busiest = max(frames, key=lambda name: frames[name].mean)
    mean, slow, blit = frames[busiest]
    report("mean frame, in blits", mean / blit, f"{mean * 1000:.2f} ms, on {busiest}")
    report("99th percentile frame, in blits", slow / blit, f"{slow * 1000:.2f} ms")
    for name, visit in (waits.MENUS | waits.PLAYS).items():
        worst = waits.worst_frame(visit, settings)
        report(f"worst frame, in blits: {name}", worst / blit, f"{worst * 1000:.1f} ms")

    [run] = race(lambda: peers.our_run(small.level))
    unit = run / peers.TICKS * 100_000
    for line in waits.COMMANDS:
        seconds = waits.command_seconds(line, settings)
        report(f"wait, over 100,000 ticks: {line}", seconds / unit, f"{seconds:.1f} s")

    rate, *loads = whole.pacing(settings, paths[0])
    detail = "CPU {:.0%} playing, {:.1%} paused, {:.1%} minimised".format(*loads)
    report("ticks a second with no vsync", rate, detail)
    if HAS_DISPLAY:
        ours, bare = whole.launch_seconds(folder)
        report("launch over bare pygame", ours / bare, f"{ours:.3f} and {bare:.3f} s")


with tempfile.TemporaryDirectory() as scratch:
    os.environ |= {"HANGTIME_DATA": scratch, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    main(Path(scratch))
