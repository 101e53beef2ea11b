"""Tools for skies and for the parallax layers in front of them."""

from collections.abc import Callable, Sequence
from random import Random

import pygame
from pygame import Surface

from assets.studio.canvas import blank
from assets.studio.land.brush import rim

VIEW = (480, 270)
WIDTH, HEIGHT = 960, 330


def gradient(bands: Sequence[tuple[int, str]]) -> Surface:
    """Flat bands, each from its row down, that reach into the one above as thinning streaks."""
    sky, dice = blank(*VIEW), Random(1)
    for top, colour in bands:
        sky.fill(colour, (0, top, *VIEW))
        for rise, gap, length in ((2, 8, 90), (4, 30, 50), (7, 70, 26)) if top else ():
            x = -dice.randrange(length)
            while x < sky.width:
                run = dice.randint(length // 2, length)
                pygame.draw.line(sky, colour, (x, top - rise), (x + run, top - rise))
                x += run + dice.randint(gap // 2, gap)
    return sky


def stars(sky: Surface, count: int, lowest: int, dim: str, bright: str) -> None:
    dice = Random(count)
    for index in range(count):
        x, y = dice.randrange(2, sky.width - 2), 2 + int(lowest * dice.random() ** 1.5)
        if index % 14 == 0:
            sky.fill(dim, (x - 1, y, 3, 1))
            sky.fill(dim, (x, y - 1, 1, 3))
        sky.set_at((x, y), dim if index % 7 else bright)


def cloud(width: int, body: str, light: str, seed: int) -> Surface:
    """A long evening cloud, lit from below."""
    dice, art = Random(seed), blank(width, 26)
    x = width * 0.14
    while x < width * 0.8:
        radius = 3 + (1 - abs(x / width - 0.45) * 2.6) * dice.uniform(0.04, 0.11) * width
        pygame.draw.ellipse(art, body, (x - radius * 1.3, 18 - radius, radius * 2.6, radius * 2))
        x += radius * 1.5
    art.fill((0, 0, 0, 0), (0, 19, width, 7))
    for y, start, end in ((16, 0, 0.9), (18, 0.25, 1), (20, 0.12, 0.6)):
        pygame.draw.rect(art, body, (start * width, y, (end - start) * width, 3), border_radius=2)
    return rim(rim(art, light, 0, 2), light, 3, 1)


def grain(x: int, y: int) -> float:
    """An ordered dither threshold within 0..1, whose pattern runs in upright threads."""
    return ((0, 4, 2, 6)[x % 4] + y % 2 + 0.5) / 8


def place(layer: Surface, art: Surface, x: float, foot: float) -> None:
    """Stand art on a layer, carried round the seam."""
    for lap in (-WIDTH, 0, WIDTH):
        layer.blit(art, art.get_rect(midbottom=(round(x) + lap, round(foot))))


def ground(layer: Surface, colour: str, top: Callable[[float], float]) -> None:
    for x in range(WIDTH):
        layer.fill(colour, (x, round(top(x)), 1, HEIGHT))


def streaks(layer: Surface, colour: str, rows: range, count: int) -> None:
    """Level wisps of haze, or ripples on flat land."""
    dice = Random(count)
    for _ in range(count):
        wisp = blank(dice.randint(12, 64), 1)
        wisp.fill(colour)
        place(layer, wisp, dice.randrange(WIDTH), dice.choice(rows))
