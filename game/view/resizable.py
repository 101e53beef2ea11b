"""Art for objects that can be any size: platforms, fields of thorns, and the ways they move."""

import math
from functools import lru_cache
from itertools import pairwise, repeat

import pygame
from pygame import Rect, Surface

from game.sim.objects import LevelObject
from game.sim.preset import Effects
from game.sim.shapes import Point
from game.sim.units import TILE, VIEW_HEIGHT
from game.view import art, palette
from game.view.hero import hologram_of
from game.view.interpolation import Pixel, between, on_screen, span
from game.view.ui import text

_DOT = art.dot(palette.STEEL, 4, 4)
_RAIL_GAP = 32
_LARGEST_SLAB = 4096


def draw_rail(canvas: Surface, corner: Pixel, item: LevelObject) -> None:
    """Dots along the way of an object's middle, which show where it will go."""
    canvas.fblits(zip(repeat(_DOT), on_screen(_rail(item), corner)))


@lru_cache(maxsize=256)
def _rail(item: LevelObject) -> set[Point]:
    x, y = item.box.centre
    dots = set()
    for start, end in pairwise(item.track.points):
        count = min(max(round(math.dist(start, end) / _RAIL_GAP), 1), 200)
        dots |= {between(start, end, step / count) for step in range(count)}
    return {(x + dx - 2, y + dy - 2) for dx, dy in dots}


def draw_gate(canvas: Surface, place: Rect, effects: Effects, words: str, seconds: float) -> None:
    """An arch with its scarf and its hero, and a curtain of light as tall as the gate."""
    colours = art.SCARVES[effects.scarf]
    x = place.centerx
    for index, dx in enumerate((-12, -4, 4, 12)):
        rise = round(seconds * (50 + 14 * index) / 2) * 2
        heights = range(place.bottom - (rise + 9 * index) % 28 - 8, max(place.top, 0), -28)
        spark = art.dot(colours[index % 2], 2, 8)
        canvas.fblits([(spark, (x + dx - 1, y // 2 * 2)) for y in heights if y < VIEW_HEIGHT])
    text.put(canvas, hologram_of(effects.hero, effects.scarf), *place.midbottom, "midbottom")
    arch = art.recoloured(art.frame("gate", seconds, 6), effects.scarf)
    top = text.put(canvas, arch, *place.midbottom, "midbottom").top
    text.write(canvas, text.fit(words, 260), x, top, palette.CREAM, "midbottom")


def draw_dotted(canvas: Surface, place: Rect) -> None:
    """Where something will come back."""
    canvas.fblits([(_DOT, (x + 2, place.top)) for x in range(place.left, place.right, 8)])


def fill(canvas: Surface, picture: Surface, place: Rect) -> None:
    """Repeat `picture` over `place`, each copy scaled a little so that a whole number fit."""
    columns, rows = (max(1, round(side / picture.width)) for side in place.size)
    width, height = place.width / columns, place.height / rows
    if min(width, height) < 0.8 * picture.width:
        picture = pygame.transform.scale(picture, (min(width, TILE), min(height, TILE)))
    seen = canvas.get_rect().inflate(4 * TILE, 4 * TILE).move(-place.x, -place.y)
    for row in span(seen.top, seen.bottom, height, rows):
        for column in span(seen.left, seen.right, width, columns):
            foot = place.x + (column + 0.5) * width, place.y + (row + 1) * height
            text.put(canvas, picture, *foot, "midbottom")


@lru_cache(maxsize=32)
def slab(name: str, width: int, height: int) -> Surface:
    """Two caps and as much middle as it takes. A low slab keeps the art's top and bottom edges."""
    strip = art.image(f"sprites/{name}")
    drawn = strip.get_bounding_rect().bottom
    kept = min(height, drawn)
    cut = kept - kept // 4 * 2
    rows = [(y if y < cut else y + drawn - kept) % TILE for y in range(min(height, _LARGEST_SLAB))]
    columns = art.three_slice(min(width, _LARGEST_SLAB), TILE, TILE // 2)
    return art.as_cut_out(art.picked(strip, columns, rows))
