"""Small drawing tools that tiles, scenery and skies share."""

import math
from collections.abc import Callable
from random import Random

import pygame
from pygame import Surface

from assets.studio.canvas import blank

TILE = 16


def shade(width: int, height: int, colour_at: Callable[[int, int], str | None]) -> Surface:
    """Ask for each pixel's colour in turn; None is clear."""
    picture = blank(width, height)
    for y in range(height):
        for x in range(width):
            if colour := colour_at(x, y):
                picture.set_at((x, y), colour)
    return picture


def wave(seed: int, period: int, *cycles: int) -> Callable[[float], float]:
    """A wobble within -1..1 that repeats exactly, so that pictures meet at their seams."""
    dice = Random(seed)
    parts = [(count, dice.uniform(0, math.tau), count**-0.7) for count in cycles]
    total = sum(weight for _, _, weight in parts)
    return lambda x: sum(w * math.sin(math.tau * n * x / period + p) for n, p, w in parts) / total


def stand(art: Surface, columns: int = 1, rows: int = 1) -> Surface:
    """Put art at the bottom middle of a whole number of tiles."""
    frame = blank(columns * TILE, rows * TILE)
    frame.blit(art, art.get_rect(midbottom=frame.get_rect().midbottom))
    return frame


def hang(art: Surface, rows: int = 1) -> Surface:
    frame = blank(TILE, rows * TILE)
    frame.blit(art, art.get_rect(midtop=frame.get_rect().midtop))
    return frame


def mirror(art: Surface) -> Surface:
    return pygame.transform.flip(art, True, False)


def silhouette(art: Surface, colour: str) -> Surface:
    return pygame.mask.from_surface(art).to_surface(
        blank(*art.get_size()), setcolor=colour, unsetcolor=(0, 0, 0, 0)
    )


def outline(art: Surface, colour: str) -> Surface:
    framed = blank(*art.get_size())
    shadow = silhouette(art, colour)
    framed.blits([(shadow, step) for step in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    framed.blit(art)
    return framed


def rim(art: Surface, colour: str, dx: int, dy: int) -> Surface:
    """Recolour the edges that face (dx, dy), as a light from there would."""
    edge = pygame.mask.from_surface(art)
    edge.erase(pygame.mask.from_surface(art), (-dx, -dy))
    return edge.to_surface(art.copy(), setcolor=colour, unsetcolor=None)


def sway(art: Surface) -> list[Surface]:
    """Four frames of a plant that leans in the wind, more at its tip than at its root."""
    width, height = art.get_size()
    frames = []
    for lean in (0.0, 1.2, 2.2, 1.2):
        frame = blank(width, height)
        for y in range(height):
            frame.blit(art, (round(lean * (1 - y / height) ** 1.3), y), (0, y, width, 1))
        frames.append(frame)
    return frames
