"""A movement test is a play: a few rows of level, an input script, and a claim about the trace."""

import textwrap
from dataclasses import asdict
from functools import partial
from types import SimpleNamespace

from game.lab.check import report
from game.lab.check.search import DEFAULT_BUDGET
from game.sim.built_in import SHIPPED
from game.sim.level import Level
from game.sim.objects import Checkpoint, Gem, Goal, LevelObject, Link, Platform, Spring
from game.sim.polygons import cut_polygon
from game.sim.shapes import Box, Kind, Shape
from game.sim.tuning import Tuning
from game.sim.world import World
from game.storage.script import parse_script
from game.storage.trace import trace

BLOCK = [(0, 0), (32, 0), (32, 32), (0, 32)]
TILES = {
    "#": (BLOCK,),
    "=": (BLOCK, Kind.SOLID, 0.1),
    "-": ([(0, 0), (32, 0), (32, 8), (0, 8)], Kind.ONE_WAY),
    "_": ([(0, 16), (32, 16), (32, 32), (0, 32)],),
    "/": ([(0, 32), (32, 0), (32, 32)],),
    "\\": ([(0, 0), (32, 32), (0, 32)],),
    "a": ([(0, 32), (32, 16), (32, 32)],),
    "b": ([(0, 16), (32, 0), (32, 32), (0, 32)],),
    "c": ([(0, 0), (32, 16), (32, 32), (0, 32)],),
    "d": ([(0, 16), (32, 32), (0, 32)],),
    "J": ([(16, 32), (32, 0), (32, 32)],),  # too steep to stand on
    "L": ([(0, 0), (16, 32), (0, 32)],),
    "7": ([(0, 0), (32, 0), (32, 32)],),  # sloping ceilings
    "F": ([(0, 0), (32, 0), (0, 32)],),
    "|": ([(15, 0), (17, 0), (17, 32), (15, 32)],),
    "x": (BLOCK, Kind.HAZARD),
    "^": ([(14, 8), (18, 8), (18, 32), (14, 32)], Kind.DEADLY),
}
OBJECTS = {"G": Goal, "C": Checkpoint, "*": Gem, "S": partial(Spring, throw=150)}

# The shipped presets' movement, as arguments for Tuning.
PRESETS = {name: asdict(SHIPPED[name].tuning) for name in ("nimble", "standard", "heavy")}
NIMBLE, HEAVY = PRESETS["nimble"], PRESETS["heavy"]


def level(art, *extras, spawn=None):
    """`P` is the player. Extras are further shapes and objects."""
    rows = textwrap.dedent(art).strip("\n").split("\n")
    shapes = [each for each in extras if isinstance(each, Shape)]
    objects = [each for each in extras if isinstance(each, LevelObject)]
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            x, y = column * 32, row * 32
            if letter in TILES:
                outline, *rest = TILES[letter]
                shapes += cut_polygon([(x + dx, y + dy) for dx, dy in outline], *rest)
            elif letter in OBJECTS:
                objects.append(OBJECTS[letter](box(x, y, 32, 32)))
            elif letter == "P":
                spawn = spawn or (x + 16.0, y + 32.0)
    return Level(max(map(len, rows)) * 32, len(rows) * 32, shapes, spawn, objects)


def block(left, top, width, height, kind=Kind.SOLID):
    return Shape.from_box(box(left, top, width, height), kind)


def box(left, top, width, height):
    return Box(left, top, left + width, top + height)


def platform(left, top, width, to, speed, solid=Kind.SOLID, thickness=16):
    way = {"path": Link([(0, 0), to]), "speed": speed}
    return Platform(box(left, top, width, thickness), **way, one_way=solid is Kind.ONE_WAY)


def field(*extras, spawn=(50_000.0, 0.0)):
    """A plain at y = 0, wide enough for any speed."""
    shapes = [block(0, 0, 100_000, 32), *(each for each in extras if isinstance(each, Shape))]
    return Level(
        100_000, 64, shapes, spawn, [each for each in extras if isinstance(each, LevelObject)]
    )


FIELD = field()


class Trace(list):
    """Rows by tick."""

    def ticks(self, event):
        return [row.tick for row in self if event in row.events]

    @property
    def jumps(self):
        return [(row.tick, event) for row in self for event in row.events if "jump" in event]

    @property
    def rise(self):
        return self[0].y - min(row.y for row in self)

    def first(self, claim):
        return next(row for row in self if claim(row))


def play(where, script, **tuning):
    """Lines of `script` may be separated by commas."""
    world = World.start(level(where) if isinstance(where, str) else where, Tuning(**tuning))
    rows = trace(world, parse_script(script.replace(",", "\n")))
    return Trace(SimpleNamespace(**row) for row in rows)


def find_route(where, tuning, budget=DEFAULT_BUDGET):
    return report.find_route(World.start(where, tuning), budget)


def checked(start, budget=DEFAULT_BUDGET, route=None):
    """What `check` reports, on its own route or on the one given."""
    result = report.find_route(start, 0 if route else budget)
    whole = report.Report(start, result._replace(route=route or result.route))
    whole.take_leaps(job() for job in whole.leap_jobs())
    whole.take_gems(iter([whole.gem_job()]))
    return whole
