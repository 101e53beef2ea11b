"""A movement test is a play: a few rows of level, an input script, and a claim about the trace."""

import textwrap
from types import SimpleNamespace

from game.sim.level import Level
from game.sim.polygons import cut_polygon
from game.sim.shapes import Box, Kind, Shape
from game.sim.things import Thing, Track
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
THINGS = {"G": Kind.GOAL, "C": Kind.CHECKPOINT, "*": Kind.GEM, "S": Kind.SPRING}

NIMBLE = {"max_speed": 380, "accel": 4000, "decel": 5000, "air_accel": 0.85, "air_decel": 0.85}
NIMBLE |= {"jump_height": 80, "jump_time_up": 0.28, "jump_time_down": 0.21, "jump_buffer": 0.1}
NIMBLE |= {"dash_distance": 144}
HEAVY = {"max_speed": 240, "accel": 700, "decel": 900, "jump_height": 120, "jump_time_up": 0.5}
HEAVY |= {"jump_time_down": 0.36, "jump_buffer": 0.15, "dash_distance": 112}
PRESETS = {"nimble": NIMBLE, "standard": {}, "heavy": HEAVY}


def level(art, *extras, spawn=None):
    """`P` is the player. Extras are further shapes and things."""
    rows = textwrap.dedent(art).strip("\n").split("\n")
    shapes = [each for each in extras if isinstance(each, Shape)]
    things = [each for each in extras if isinstance(each, Thing)]
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            x, y = column * 32, row * 32
            if letter in TILES:
                outline, *rest = TILES[letter]
                shapes += cut_polygon([(x + dx, y + dy) for dx, dy in outline], *rest)
            elif letter in THINGS:
                things.append(thing(THINGS[letter], x, y, 32, 32, height=150))
            elif letter == "P":
                spawn = spawn or (x + 16.0, y + 32.0)
    return Level(max(map(len, rows)) * 32, len(rows) * 32, shapes, spawn, things)


def block(left, top, width, height, kind=Kind.SOLID):
    return Shape.from_box(Box(left, top, left + width, top + height), kind)


def thing(kind, left, top, width, height_px, solid=None, **details):
    shape = block(left, top, width, height_px, solid or kind)
    return Thing(kind, shape.box, (shape,), **details)


def platform(left, top, width, to, speed, solid=Kind.SOLID, thickness=16):
    track = Track([(0, 0), to], speed)
    return thing(Kind.PLATFORM, left, top, width, thickness, solid, track=track)


def field(*extras, spawn=(50_000.0, 0.0)):
    """A plain at y = 0, wide enough for any speed."""
    shapes = [block(0, 0, 100_000, 32), *(each for each in extras if isinstance(each, Shape))]
    return Level(100_000, 64, shapes, spawn, [each for each in extras if isinstance(each, Thing)])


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
