"""Where the player starts."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from game.sim.hitbox import STEEPEST_FLOOR, GrownShape
from game.sim.level import Level
from game.sim.shapes import Box, Kind, Point
from game.sim.units import HEIGHT, TILE
from game.tiled.affine import UNIT_SQUARE
from game.tiled.guess.words import fits
from game.tiled.model import Layer, Map, MapObject, Outline, first_cell
from game.tiled.properties import CLASS_PROPERTIES, Properties, key

# How deep in the ground a hand-placed spawn may be, in px. A steep slope alone needs 10.
_SLACK = 12
_PERSON = re.compile("player|hero")
# A name with any other word in it, such as "enemy spawn" or "player_bullet", marks something else.
_ABOUT_THE_START = re.compile(
    r"(player|hero|spawn(er|s)?|start(ing)?|main|the|my|level|initial|default|first|one|info|p?\d"
    r"|point|pos(ition)?|loc(ation)?|spot|marker|area|zone|char(acter)?|entity|obj(ect)?|sprite|\W)*"
)
_NAMED_FOR_ANOTHER = 6  # the rank of a spawn that seems to be an enemy's or an item's
_ROOFED = 0.5  # A map is indoors if this share of its ground has a roof.


@lru_cache(maxsize=4096)
def _names_start(name: str) -> bool:
    return fits(_ABOUT_THE_START, name) and bool(re.search("player|hero|spawn|start", name))


def _marks_start(role: str, own: Properties) -> bool:
    """Whether its class, a property such as `type`, or a bool such as `player` says "start"."""
    classes = (key(own.get(name)) for name in (*CLASS_PROPERTIES, "entity", "name"))
    flags = (name for name in own if own[name] == "" or own.flag(name))
    return any(map(_names_start, [role, *classes, *flags]))


def with_painted_start(layer: Layer, tiled: Map) -> Layer:
    """Some games paint the start, as one tile among the ground. It becomes an object."""
    tiles = dict(layer.tiles)
    objects = list(layer.objects)
    for gid, (tile, place) in layer.tiles.items():
        is_start = _marks_start(tile.role, tile.properties)
        if is_start and sum(row.count(gid) for row in layer.cells) == 1:
            column, row = first_cell(layer.cells, gid)
            place = place.shifted(column * tiled.cell_width, row * TILE)
            outline = Outline(place.apply(UNIT_SQUARE), True, "start", tile.properties)
            label = f"{tile.label} at {tuple(tiled.own_pixels(place.box[:2]))}"
            objects.append(MapObject(-1, "start", label, outline, None, 0.0))
            del tiles[gid]
    return replace(layer, tiles=tiles, objects=objects)


def start_rank(item: MapObject, layer: Layer, collides: bool) -> int | None:
    """How likely it is to mark the start, 0 being the likeliest. None if it marks no start."""
    role = item.outline.role
    alone = len(layer.objects) == 1 and not collides
    labels = [role, item.name] if role or not alone else [layer.names[-1]]
    fitting = [each for each in labels if fits(_ABOUT_THE_START, each)]
    is_line = not item.outline.closed
    words = "" if is_line else " ".join(fitting)
    all_fit = fitting == labels
    left, top, right, bottom = item.box
    # A piece of ground may well be named "start", but is seldom the shape of a person.
    is_ground = is_line or (collides and not right - left <= bottom - top <= 3 * TILE)
    ranks = [
        role == "player",
        _PERSON.search(words) and all_fit and role,
        role == "spawn" and all_fit,
        "spawn" in words and all_fit and role,
        _PERSON.search(words),
        re.search("spawn|start", words) and all_fit and not is_ground,
        "spawn" in role and role in fitting,  # Its name says that it spawns something else.
        not is_ground and role in ("", *fitting) and _marks_start("", item.outline.properties),
        not is_line and alone and _names_start(layer.names[-1]),
    ]
    return next((rank for rank, holds in enumerate(ranks) if holds), None)


def is_clear_choice(spawn: MapObject, ranks: Mapping[MapObject, int]) -> bool:
    """Whether the map leaves no doubt that this object is the start."""
    rank = ranks[spawn]
    is_plain = spawn.outline.role in ("player", "spawn")
    rivals = [each for each in ranks if each is not spawn and (ranks[each] == rank or not is_plain)]
    return rank != _NAMED_FOR_ANOTHER and not rivals


def place_at(level: Level, feet: Point) -> Point | None:
    x, y = feet
    inside = 0 <= x <= level.width and y - HEIGHT <= level.height
    return level.solids.free_place(x, y, _SLACK) if inside else None


def is_over_pit(level: Level, feet: Point) -> bool:
    x, y = feet
    below = Box(x - TILE, y, x + TILE, level.height)
    near = level.solids.ground.within(below)
    lands = any(each.x0 <= below.right and each.x1 >= below.left and each.y1 >= y for each in near)
    return not (lands or level.solids.objects.within(below))


def free_ground(level: Level, near: Point = (0, -math.inf)) -> Point | None:
    """Safe ground in the nearest column that has any: by default the leftmost, and its highest."""
    columns = sorted(_columns(level), key=lambda x: abs(x - near[0]))
    # The top of a room's outer wall is ground too, but only a last resort.
    for highest in (HEIGHT, -TILE):
        for x in columns:
            heights = [y for y in _safe_heights(level, x) if y >= highest]
            if heights:
                return float(x), min(heights, key=lambda y: (abs(y - near[1]), y))
    return None


def off_the_roof(level: Level, feet: Point) -> Point:
    """A place indoors, if `feet` are on top of a roof that covers most of the map."""
    if _ceiling(level, *feet) is not None:
        return feet
    columns = _columns(level)
    samples = [x for x in columns[:: len(columns) // 100 + 1] if any(_column(level, x))]
    roofed = [x for x in samples if _place_under(level, x, feet[1])]
    if not roofed or len(roofed) < _ROOFED * len(samples):
        return feet
    return next(filter(None, (_place_under(level, x, feet[1]) for x in columns)))


def _place_under(level: Level, x: float, roof: float) -> Point | None:
    """A place in this column that is lower than `roof`, with a ceiling and room to jump."""
    for y in _safe_heights(level, x):
        ceiling = _ceiling(level, x, y)
        if ceiling is not None and y > roof and y - ceiling >= 2 * TILE:
            return float(x), y
    return None


def _ceiling(level: Level, x: float, y: float) -> float | None:
    """The ceiling above this place. A line does not count, as it is usually the top of a hill."""
    shapes = (each.shape for each in _column(level, x) if each.kind is Kind.SOLID)
    thick = (each for each in shapes if each.bottoms[0] - each.tops[0] > 2)
    return max((each.box.bottom for each in thick if each.box.bottom < y), default=None)


def _columns(level: Level) -> range:
    return range(TILE // 2, int(level.width), TILE // 2)


def _column(level: Level, x: float) -> list[GrownShape]:
    near = level.solids.ground.within(Box(x, -TILE, x, level.height))
    return [each for each in near if each.left <= x <= each.right]


def _safe_heights(level: Level, x: float) -> Iterator[float]:
    """Where the player can stand in this column, from the top down."""
    floors = (each for each in _column(level, x) if abs(each.slope_at(x)) <= STEEPEST_FLOOR)
    for y in sorted(each.surface(x) for each in floors):
        if y <= level.height and level.solids.is_free(x, y) and level.sensors.is_safe([(x, y)], 0):
            yield y
