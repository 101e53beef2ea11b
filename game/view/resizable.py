"""Art for objects that can be any size: platforms, fields of thorns, and the ways they move."""

import math
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.sim.objects import LevelObject
from game.sim.preset import Effects
from game.sim.units import TILE
from game.view import art, palette
from game.view.hero import hologram_of
from game.view.interpolation import Pixel, between
from game.view.ui import text

_RAIL_GAP = 32
_LARGEST_SLAB = 4096


def rail_in(view: Rect, item: LevelObject) -> list[Pixel]:
    """Dots along the way of an object's middle, which show where it will go."""
    return list(filter(view.inflate(8, 8).collidepoint, _rail(item)))


def draw_dots(canvas: Surface, corner: Pixel, dots: set[Pixel]) -> None:
    dot = _dot()
    left, top = corner
    canvas.fblits([(dot, (x - left, y - top)) for x, y in dots])


@lru_cache(maxsize=256)
def _rail(item: LevelObject) -> set[Pixel]:
    x, y = item.box.centre
    dots = set()
    for start, end in pairwise(item.track.points):
        count = min(max(round(math.dist(start, end) / _RAIL_GAP), 1), 200)
        dots |= {between(start, end, step / count) for step in range(count)}
    return {(round(x + dx) - 2, round(y + dy) - 2) for dx, dy in dots}


@cache
def _dot(colour: str = palette.STEEL, size: Pixel = (4, 4)) -> Surface:
    dot = art.cut_out(size)
    dot.fill(colour)
    return dot


def draw_gate(canvas: Surface, place: Rect, effects: Effects, words: str, seconds: float) -> None:
    """An arch with its scarf and its hero, and a curtain of light as tall as the gate."""
    colours = art.SCARVES[effects.scarf]
    view = canvas.get_clip()
    if not place.inflate(240, 240).colliderect(view):
        return
    x = place.centerx
    top = max(place.top, view.top)
    bottom = min(place.bottom, view.bottom)
    for index, dx in enumerate((-12, -4, 4, 12)):
        rise = round(seconds * (50 + 14 * index) / 2) * 2
        heights = range(place.bottom - (rise + 9 * index) % 28 - 8, top, -28)
        spark = _dot(colours[index % 2], (2, 8))
        canvas.fblits([(spark, (x + dx - 1, y // 2 * 2)) for y in heights if y < bottom])
    text.put(canvas, hologram_of(effects.hero, effects.scarf), x, place.bottom, "midbottom")
    frames = art.in_scarf("gate", effects.scarf)
    arch = text.put(canvas, frames[int(seconds * 6) % len(frames)], x, place.bottom, "midbottom")
    text.write(canvas, text.fit(words, 260), x, arch.top, palette.CREAM, "midbottom")


def draw_dotted(canvas: Surface, place: Rect) -> None:
    """Where something will come back."""
    seen = place.clip(canvas.get_clip())
    start = seen.left + (place.left - seen.left) % 8
    canvas.fblits([(_dot(), (x + 2, place.top)) for x in range(start, seen.right, 8)])


def fill(canvas: Surface, picture: Surface, place: Rect) -> None:
    """Repeat `picture` over `place`, each copy scaled a little so that a whole number fit."""
    columns, rows = (max(1, round(side / picture.width)) for side in place.size)
    width, height = place.width / columns, place.height / rows
    if min(width, height) < 0.8 * picture.width:
        picture = pygame.transform.scale(picture, (min(width, TILE), min(height, TILE)))
    seen = place.inflate(TILE, TILE).clip(canvas.get_rect())
    if not seen:
        return
    for row in range(max(0, int((seen.top - place.top) / height)), rows):
        y = place.top + (row + 1) * height
        for column in range(max(0, int((seen.left - place.left) / width)), columns):
            x = place.left + (column + 0.5) * width
            if x > seen.right + TILE or y > seen.bottom + TILE:
                break
            text.put(canvas, picture, x, y, "midbottom")


@lru_cache(maxsize=32)
def slab(name: str, width: int, height: int) -> Surface:
    """Two caps and as much middle as it takes. A low slab keeps the art's top and bottom edges."""
    width, height = (min(max(side, 1), _LARGEST_SLAB) for side in (width, height))
    start, middle, end = (_cut_to_height(part, min(height, TILE)) for part in art.frames(name))
    picture = art.cut_out((width, height))
    cap = TILE // 2
    for y in range(0, height, TILE):
        picture.fblits([(middle, (x, y)) for x in range(0, width, TILE)])
        for x in (0, width - cap):
            picture.fill(art.CLEAR, (x, y, cap, TILE))
        picture.blit(start, (0, y), (0, 0, cap, TILE))
        picture.blit(end, (width - cap, y), (cap, 0, cap, TILE))
    return picture


def _cut_to_height(part: Surface, height: int) -> Surface:
    drawn = part.get_bounding_rect().bottom
    lower = min(height, drawn) // 4 * 2
    result = Surface((TILE, height), pygame.SRCALPHA)
    result.blit(part, (0, 0), (0, 0, TILE, min(height, drawn) - lower))
    result.blit(part, (0, min(height, drawn) - lower), (0, drawn - lower, TILE, lower))
    return result
