"""The picture that `check` draws. Colour shows a leap's window."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.sim.level import Level
from game.sim.objects import Goal
from game.sim.shapes import Kind, Point
from game.sim.units import HEIGHT
from game.tiled.model import Map
from game.view import palette
from game.view.map.picture import map_picture
from game.view.ui import text

NOT_MADE, NOT_TIMED = 0, -1  # in place of a window
# The least window of each colour, in ticks.
BANDS = {
    30: palette.AQUA,
    15: "#8fe05a",
    8: palette.GOLD,
    4: "#ff8a2a",
    1: palette.RED,
    NOT_MADE: palette.WHITE,
    NOT_TIMED: "#b9a0ff",
}
_NO_WINDOW = {NOT_MADE: "not made", NOT_TIMED: "not timed"}
_BAND_WORDS = ("30+ ticks", "15 to 29", "8 to 14", "4 to 7", "1 to 3", *_NO_WINDOW.values())
_ROW = 20  # px


class Route(NamedTuple):
    name: str
    leaps: Sequence[tuple[int, Sequence[Point]]]  # each leap's window and path
    reached: Sequence[Point]
    missed_gems: Sequence[Point]


def colour_of(window: int) -> str:
    return next(colour for least, colour in BANDS.items() if window >= least)


def route_chart(tiled: Map, level: Level, routes: Sequence[Route]) -> Surface:
    picture = _faded_map(tiled, level)
    for route in routes:
        for x, y in route.reached:
            pygame.draw.circle(picture, palette.STEEL, (x, y - HEIGHT / 2), 2)
        for centre in route.missed_gems:
            pygame.draw.circle(picture, palette.RED, centre, 22, 3)
        for window, path in route.leaps:
            line = [(x, y - HEIGHT / 2) for x, y in (path[0], *path)]
            pygame.draw.lines(picture, colour_of(window), False, line, 3)
    # Each preset's words have a row of their own, over the start of the leap.
    for row, route in enumerate(routes, start=3):
        for window, ((x, y), *_) in route.leaps:
            if window < max(BANDS):
                words = f"{route.name}: {_NO_WINDOW.get(window, window)}"
                bottom = max(y, (len(routes) + 3) * _ROW) - row * _ROW
                text.write(picture, words, x, bottom, colour_of(window), "midbottom")
    return _with_legend(picture)


def _faded_map(tiled: Map, level: Level) -> Surface:
    art = map_picture(tiled)
    picture = Surface(art.get_size())
    picture.fill(palette.PLUM)
    for shape in level.shapes:  # These show where the ground has no art of its own.
        pygame.draw.polygon(picture, palette.INK, shape.corners, int(shape.kind is not Kind.SOLID))
    picture.blit(art, (0, 0))
    picture.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    for item in level.objects:
        if isinstance(item, Goal) or item.track or item.solid_shapes():
            left, top, right, bottom = item.range
            colour = palette.WHITE if isinstance(item, Goal) else palette.STEEL
            pygame.draw.rect(picture, colour, (left, top, right - left, bottom - top), 2)
    return picture


def _with_legend(picture: Surface) -> Surface:
    """The legend goes below the map, so that places in the picture match those in the world."""
    whole = Surface((max(picture.width, 720), picture.height + 2 * _ROW))
    whole.fill(palette.INK)
    whole.blit(picture)
    x = 8
    for colour, words in zip(BANDS.values(), _BAND_WORDS, strict=True):
        x = text.write(whole, f"• {words}", x, picture.height + 8, colour).right + 14
    return whole
