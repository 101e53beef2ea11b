"""Plants and stones that grow in more than one mood. None has an outline: that is for solids."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import Surface

from assets.studio.canvas import blank, from_text
from assets.studio.land.brush import TILE, hang, rim, stand
from assets.studio.land.mood import Mood
from game.view import palette as p

TUFTS = (
    "....2..... .2..2...2. .1..1..2.. ..1.1.21.. 2.1.1.1..2 .10101101.",
    "...2... 2..1..2 .1.1.1. .10101.",
    "..2.......... ..1..2.....2. 2.1.21...2.1. 1.101..2.101. .1001..10001.",
)
REEDS = """
......3..... ..3...3..... ..3...2...3. ..2...1...3. ..1...1..2.. ...1..1..1.. 2..1..1..1..
.1.1.1..1..2 .1.1.1..1.1. ..10.1.10.1. ..0010100...
"""
SKULL = """
2..........2 2..........2 12.222222.21 .1222222221. ...202202... ...202202... ....2221....
....2121....
"""
PEBBLES = "..222....... .21111...... 2111110..22. 1111000.2110"
FLOWERS = """
..3........ .343....... ..3.....3.. ..1....343. ..1.2...3.. 2.11....1.. .10...2.1.. ..0....10..
"""


def sprig(art: str, *ramp: str) -> Surface:
    """One tile from a drawing whose digits count along the ramp."""
    return stand(from_text(art, {str(index): colour for index, colour in enumerate(ramp)}))


def boulders(ramp: Sequence[str], seed: int) -> Surface:
    """A low heap, two tiles wide."""
    dark, body, light = ramp
    dice, heap = Random(seed), blank(2 * TILE, TILE)
    for middle, reach, height in ((13, 10, 11), (23, 6, 6), (5, 4, 4)):
        corners = [
            (middle + reach * across + dice.uniform(-1, 1), TILE - height * up)
            for across, up in ((-1, 0), (-0.8, 0.6), (-0.3, 1), (0.4, 0.9), (0.9, 0.45), (1, 0))
        ]
        stone = blank(*heap.get_size())
        pygame.draw.polygon(stone, body, corners)
        pygame.draw.polygon(
            stone, dark, [(middle + 1, TILE - height / 2), *corners[4:], (middle, TILE)]
        )
        heap.blit(rim(stone, light, 0, -1))
    return heap


def creepers(stem: str, leaf: str, tip: str, seed: int, rows: int = 1) -> Surface:
    """Roots or vines of uneven length that wander down from a ceiling."""
    dice, art = Random(seed), blank(TILE, rows * TILE)
    for root, share in zip(dice.sample((3, 8, 12), 3), (0.9, 0.55, 0.3), strict=True):
        phase, length = dice.uniform(0, math.tau), int(art.height * share)
        for y in range(length):
            x = root + round(1.2 * math.sin(phase + y / 2.6))
            art.fill(stem, (x, y, 1 + (y < length / 3), 1))
            if y % 4 == 2:
                art.fill(leaf, (x + (1 if y % 8 == 2 else -2), y, 2, 1))
        art.fill(tip, (x, length, 1, 2))
    return hang(art, rows)


def tree(size: tuple[int, int], colour: str, seed: int) -> tuple[Surface, list[pygame.Vector2]]:
    """A gnarled bare tree, and the tips of its branches."""
    dice, art = Random(seed), blank(*size)
    tips: list[pygame.Vector2] = []

    def grow(at: pygame.Vector2, angle: float, length: float, girth: float) -> None:
        bend = dice.uniform(-3, 3)
        for step in range(int(length)):
            at = at + pygame.Vector2(0, -1).rotate(angle + bend * step)
            thick = max(1, round(girth * (1 - 0.3 * step / length)))
            art.fill(colour, (round(at.x - thick / 2), round(at.y), thick, thick))
        if girth < 1.6:
            tips.append(at)
            return
        for turn in (-1, 1):
            reach = length * dice.uniform(0.55, 0.85)
            grow(at, angle * 0.7 + turn * dice.uniform(24, 44), reach, girth * 0.62)

    grow(pygame.Vector2(size[0] / 2, size[1]), 0, size[1] * 0.33, size[0] / 10)
    return art, tips


def fence(mood: Mood) -> Surface:
    """Three tiles of posts and slack rope; the middle one repeats."""
    art = blank(3 * TILE, TILE)
    for x in range(8, 40):
        sag = round(2 * math.sin(math.pi * ((x - 8) % TILE) / TILE))
        art.set_at((x, 7 + sag), p.TAUPE)
        art.set_at((x, 11 + sag), p.TAUPE)
    for x in (7, 23, 39):
        art.fill(p.UMBER, (x, 5, 3, 11))
        art.fill(p.BRICK, (x, 5, 2, 11))
        art.fill(mood.cap[1], (x, 4, 3, 1))
    return art


def dripstone(width: int, length: int, body: str, light: str) -> Surface:
    art = blank(width, length)
    for y in range(length):
        half = 0.9 + (width / 2 - 0.9) * (1 - y // 2 * 2 / length) ** 1.8
        art.fill(body, (round(width / 2 - half), y, round(2 * half), 1))
    return rim(art, light, 1, 0)


def drips(body: str, light: str, seed: int) -> Surface:
    """Short, dim and uneven, to be nothing like spikes."""
    dice, art = Random(seed), blank(TILE, TILE)
    for x, length in zip((0, 4, 9), dice.sample((3, 5, 7, 10), 3), strict=True):
        art.blit(dripstone(7, length, body, light), (x, 0))
    return art
