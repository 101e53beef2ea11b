"""The picture that `check` draws. Colour shows a leap's window, and a marker shows its preset."""

import math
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

# The least window of each colour, in ticks.
BANDS = {
    30: palette.AQUA,
    15: "#8fe05a",
    8: palette.GOLD,
    4: "#ff8a2a",
    1: palette.RED,
    0: palette.WHITE,
}
_BAND_WORDS = ("30+ ticks", "15 to 29", "8 to 14", "4 to 7", "1 to 3", "not made")
_LEGEND_HEIGHT = 40
_MARKER_EVERY = 4  # ticks


class Arc(NamedTuple):
    window: int
    points: Sequence[Point]


class Route(NamedTuple):
    name: str
    arcs: Sequence[Arc]
    reached: Sequence[Point]
    missed_gems: Sequence[Point]


def colour_of(window: int) -> str:
    return next(colour for least, colour in BANDS.items() if window >= least)


def route_chart(tiled: Map, level: Level, routes: Sequence[Route]) -> Surface:
    picture = _faded_map(tiled, level)
    for number, route in enumerate(routes):
        for x, y in route.reached:
            _marker(picture, number, (x, y - HEIGHT / 2), palette.STEEL, 3)
        for centre in route.missed_gems:
            pygame.draw.circle(picture, palette.RED, centre, 22, 3)
        for window, points in route.arcs:
            line = [(x, y - HEIGHT / 2) for x, y in (*points[:1], *points)]
            colour = colour_of(window)
            pygame.draw.lines(picture, colour, False, line, 2)
            for point in line[number % _MARKER_EVERY :: _MARKER_EVERY]:
                _marker(picture, number, point, colour, 7)
            if 0 < window < max(BANDS):
                x, y = min(line, key=lambda point: point[1])
                label = text.write(picture, str(window), x, y - 10, colour, "midbottom")
                _marker(picture, number, (label.left - 8, label.centery), colour, 7)
    return _with_legend(picture, routes)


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


def _marker(picture: Surface, number: int, at: Point, colour: str, size: float) -> None:
    """A triangle, a square, a disc and so on, and then the same ones hollow."""
    corners, turn = [(3, -90), (4, 45), (16, 0), (3, 90), (4, 0)][number % 5]
    angles = (math.radians(turn + 360 * index / corners) for index in range(corners))
    size *= 0.75 if corners > 4 else 1
    outline = [(at[0] + size * math.cos(a), at[1] + size * math.sin(a)) for a in angles]
    pygame.draw.polygon(picture, colour, outline, 2 * (number // 5 % 2))


def _with_legend(picture: Surface, routes: Sequence[Route]) -> Surface:
    """It goes below the map, so that a pixel of the picture is still a pixel of the world."""
    names = sum(text.width_of(route.name) + 48 for route in routes)
    whole = Surface((max(picture.width, names + 16, 720), picture.height + 2 * _LEGEND_HEIGHT))
    whole.fill(palette.INK)
    whole.blit(picture)
    x, y = 8, picture.height + 8
    for number, route in enumerate(routes):
        _marker(whole, number, (x + 8, y + 12), palette.CREAM, 8)
        x = text.write(whole, route.name, x + 22, y).right + 22
    x = 8
    for colour, words in zip(BANDS.values(), _BAND_WORDS, strict=True):
        x = text.write(whole, f"• {words}", x, y + _LEGEND_HEIGHT - 4, colour).right + 14
    return whole
