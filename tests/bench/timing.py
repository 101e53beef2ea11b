import gc
import random
import time
from contextlib import contextmanager

import pygame

from tests.maps import layer, objects, write_map


def race(*contenders, rounds=9):
    """Seconds for each, at best. They take turns, so a busy moment is fair to all."""
    best = [float("inf")] * len(contenders)
    for _ in range(rounds):
        for index, contender in enumerate(contenders):
            start = time.perf_counter()
            contender()
            best[index] = min(best[index], time.perf_counter() - start)
    return best


def blit_seconds(picture):
    """The unit of drawing: one opaque full-screen blit, with both surfaces already in the cache.

    It takes a real picture, since some processors copy a black one much faster.
    """
    screen, source = pygame.display.get_surface(), picture.convert()
    return race(lambda: [screen.blit(source, (0, 0)) for _ in range(10)], rounds=9)[0] / 10


def course_rows(columns):
    """40 rows: three of ground, low steps and ledges. 200 columns have about 1000 solid tiles."""
    rows = [[0] * columns for _ in range(40)]
    for x in range(columns):
        ledges = [33] * (x % 25 in range(15, 20)) + [y for y in (8, 14, 20, 26) if (x + y) % 10 < 4]
        for y in [37, 38, 39, *[36] * (x % 20 > 15), *ledges]:
            rows[y][x] = 1
    return rows


def block_rows(columns):
    """Flat ground, with a block two tiles high to bump into and climb every twelve tiles."""
    return [[int(y >= 37 or (y >= 35 and x % 12 >= 10)) for x in range(columns)] for y in range(40)]


def write_bench_map(folder, columns, course=course_rows):
    """Three layers of 32 px tiles: a solid backdrop, the course, and scattered cut-outs."""
    dice = random.Random(0)
    back = [[dice.choice([1, 2]) for _ in range(columns)] for _ in range(40)]
    front = [[dice.choice([3, 4, *[0] * 10]) for _ in range(columns)] for _ in range(40)]
    layers = layer(back, 'name="back"'), layer(course(columns)), layer(front, 'name="front"')
    spawn = objects('<object id="1" type="spawn" x="80" y="1184"><point/></object>')
    folder.mkdir()
    sheet = 'tilecount="4" columns="2"'
    path = write_map(folder, *layers, spawn, size=(columns, 40), tile=(32, 32), sheet=sheet)
    path.write_text(path.read_text().replace('"t.png"', '"t.png" width="64" height="64"'))
    tiles = pygame.Surface((64, 64), pygame.SRCALPHA)
    tiles.fill("brown", (0, 0, 64, 32))
    for x in (16, 48):
        pygame.draw.circle(tiles, "green", (x, 48), 12)
    pygame.image.save(tiles, folder / "t.png")
    return path


@contextmanager
def short_collections():
    """As in `launch.running`, which would also close the window."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
