"""The summit at sunrise, above a sea of cloud."""

from dataclasses import replace
from random import Random

import pygame
from pygame import Surface

from assets.studio.canvas import blank
from assets.studio.land import sky
from assets.studio.land.brush import rim, wave
from assets.studio.land.peak import PEAK, mountain
from game.view import palette as p

_SUN = (300, 128)


def _sunrise() -> Surface:
    bands = (p.NAVY, p.DENIM, p.SLATE, p.STEEL, p.HAZE, p.ROSE, p.CORAL, p.APRICOT)
    picture = sky.gradient(list(zip((0, 18, 42, 68, 90, 102, 116, 132), bands, strict=True)))
    sky.stars(picture, 43, 44, p.STEEL, p.FROST)
    for radius, colour in ((34, p.CORAL), (27, p.APRICOT), (20, p.CREAM), (16, p.WHITE)):
        pygame.draw.circle(picture, colour, _SUN, radius)
    for x, y, width in ((24, 52, 130), (340, 70, 110), (170, 26, 84)):
        picture.blit(sky.cloud(width, p.MAUVE, p.CORAL, x), (x, y))
    return picture


def _clouds(layer: Surface, level: int, size: int, body: str, light: str) -> None:
    """A bank of round billows whose tops catch the sun."""
    dice = Random(level)
    swell = wave(level, sky.WIDTH, 3, 8)
    bank = blank(sky.WIDTH, sky.HEIGHT)
    sky.ground(bank, body, lambda x: level + size * swell(x))
    for x in range(0, sky.WIDTH, 2 * size):
        radius = dice.randint(size * 2 // 3, size * 3 // 2)
        billow = blank(3 * radius, 2 * radius)
        pygame.draw.ellipse(billow, body, billow.get_rect())
        foot = level + size * swell(x) + radius * 1.3
        sky.place(bank, rim(billow, light, 1, -2), x + dice.randrange(size), foot)
    layer.blit(bank)


def _peaks(layer: Surface, peaks: list[tuple[int, int]], foot: int, *ramp: str) -> None:
    for x, height in peaks:
        sky.place(layer, mountain(height, ramp, x), x, foot)


def _skies() -> list[Surface]:
    far, middle, near = (blank(sky.WIDTH, sky.HEIGHT) for _ in range(3))
    far_peaks = [(70, 62), (160, 40), (470, 56), (620, 70), (840, 48)]
    _peaks(far, far_peaks, 180, p.MAUVE, p.HAZE, p.ROSE, p.APRICOT)
    _clouds(far, 168, 5, p.CORAL, p.CREAM)
    _clouds(far, 184, 7, p.ROSE, p.APRICOT)
    _peaks(middle, [(20, 74), (400, 58), (730, 82)], 232, p.GRAPE, p.WINE, p.HAZE, p.CORAL)
    _clouds(middle, 214, 10, p.HAZE, p.CORAL)
    _clouds(middle, 236, 12, p.MAUVE, p.ROSE)
    _clouds(near, 268, 16, p.WINE, p.HAZE)
    _clouds(near, 302, 20, p.GRAPE, p.MAUVE)
    return [_sunrise(), far, middle, near]


DAWN = replace(
    PEAK,
    name="dawn",
    rock=(p.INK, p.NAVY, p.DENIM, p.SLATE, p.STEEL),
    cap=(p.APRICOT, p.CREAM, p.WHITE),
    wall=(p.NIGHT, p.PLUM, p.GRAPE),
    skies=_skies,
)
