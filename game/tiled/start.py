"""Where the player starts."""

import math
import re
from collections.abc import Iterable, Iterator

from game.sim.hitbox import STEEPEST_FLOOR, GrownShape
from game.sim.level import Level
from game.sim.shapes import Box, Point
from game.sim.units import HEIGHT, TILE
from game.tiled.model import Layer, MapObject
from game.tiled.names import Properties, key
from game.tiled.properties import as_flag

# A spawn placed by eye may be this far into the ground. On a steep floor it is 10 px in.
_SLACK = 12
_PERSON = re.compile("player|hero")
# A name with any other word in it, such as "enemy spawn" or "player_bullet", marks something else.
_ABOUT_THE_START = re.compile(
    r"(player|hero|spawn(er|s)?|start(ing)?|main|the|my|level|initial|default|first|one|info|p?\d"
    r"|point|pos(ition)?|loc(ation)?|spot|marker|area|zone|char(acter)?|entity|obj(ect)?|sprite|\W)*"
)
_CLASS_PROPERTIES = "type", "class", "kind", "entity", "name"


def _names_start(name: str) -> bool:
    fits = len(name) < 50 and _ABOUT_THE_START.fullmatch(name)
    return bool(fits and re.search("player|hero|spawn|start", name))


def marks_start(role: str, own: Properties) -> bool:
    """By its class, a property that stands for its class, or a bool such as `player`."""
    classes = (key(str(own.get(name, ""))) for name in _CLASS_PROPERTIES)
    flags = (name for name in own if own[name] == "" or as_flag(own[name]) is True)
    return any(map(_names_start, [role, *classes, *flags]))


def start_rank(item: MapObject, layer: Layer, collides: bool) -> int | None:
    """How likely it is to mark the start, 0 being the likeliest. None if it marks no start."""
    role = item.outline.role
    alone = len(layer.objects) == 1 and not collides
    labels = [role, item.name] if role or not alone else [layer.names[-1]]
    fitting = [each for each in labels if len(each) < 50 and _ABOUT_THE_START.fullmatch(each)]
    words = " ".join(fitting)
    all_fit = fitting == labels
    is_line = not item.outline.closed
    left, top, right, bottom = item.box
    # A piece of ground may well be named "start", but is seldom the shape of a person.
    is_ground = collides and not right - left <= bottom - top <= 3 * TILE
    ranks = [
        role == "player",
        not is_line and _PERSON.search(words) and all_fit and role,
        role == "spawn" and all_fit,
        not is_line and "spawn" in words and all_fit and role,
        not is_line and _PERSON.search(words),
        not is_line and re.search("spawn|start", words) and all_fit and not is_ground,
        "spawn" in role and role in fitting,  # Its name says that it spawns something else.
        not (is_line or is_ground)
        and role in ("", *fitting)
        and marks_start("", item.outline.properties),
        not is_line and alone and _names_start(layer.names[-1]),
    ]
    return next((rank for rank, holds in enumerate(ranks) if holds), None)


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
    columns = sorted(range(TILE // 2, int(level.width), TILE // 2), key=lambda x: abs(x - near[0]))
    # The top of a room's outer wall is ground too, but only a last resort.
    for highest in (HEIGHT, -TILE):
        for x in columns:
            column = level.solids.ground.within(Box(x, -TILE, x, level.height))
            for y in sorted(_floors(column, x), key=lambda y: (abs(y - near[1]), y)):
                if (
                    highest <= y <= level.height
                    and level.solids.is_free(x, y)
                    and level.sensors.is_safe([(x, y)], 0)
                ):
                    return float(x), y
    return None


def _floors(shapes: Iterable[GrownShape], x: float) -> Iterator[float]:
    for shape in shapes:
        if shape.left <= x <= shape.right and abs(shape.slope_at(x)) <= STEEPEST_FLOOR:
            yield shape.surface(x)
