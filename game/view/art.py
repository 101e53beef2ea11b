"""The game's own pictures, loaded once and shown at twice their size."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.paths import ASSETS
from game.view import palette

CLEAR = (254, 1, 253)
PIXEL = 2  # world pixels to one pixel of art


class Scarf(NamedTuple):
    shade: str
    light: str


# The hero is drawn wearing the teal one.
SCARVES = {
    "red": Scarf(palette.RED, "#ff7078"),
    "teal": Scarf(palette.TEAL, palette.AQUA),
    "violet": Scarf(palette.VIOLET, "#cfa8ff"),
    "gold": Scarf("#f29a2e", palette.GOLD),
    "green": Scarf(palette.SAGE, palette.LEAF),
    "white": Scarf(palette.SKY, palette.WHITE),
}


def load(name: str) -> Surface:
    """A picture at its own size. This needs no window, so commands can draw too."""
    loaded = pygame.image.load(ASSETS / f"{name}.png")
    picture = Surface(loaded.get_size(), pygame.SRCALPHA)
    picture.blit(loaded, (0, 0))
    return picture


@cache
def image(name: str) -> Surface:
    return pygame.transform.scale_by(load(name), PIXEL)


@cache
def frames(name: str) -> tuple[Surface, ...]:
    """A sprite is a strip of square frames."""
    strip = image(f"sprites/{name}")
    side = strip.get_height()
    return tuple(strip.subsurface(x, 0, side, side) for x in range(0, strip.get_width(), side))


@cache
def has_sprite(name: str) -> bool:
    return (ASSETS / f"sprites/{name}.png").exists()


def frame(name: str, seconds: float, rate: float = 10) -> Surface:
    return frames(name)[int(seconds * rate) % len(frames(name))]


def repainted(picture: Surface, colours: Mapping[str, str]) -> Surface:
    picture = picture.copy()
    with pygame.PixelArray(picture) as pixels:
        for old, new in colours.items():
            pixels.replace(pygame.Color(old), pygame.Color(new))
    return picture


def recoloured(picture: Surface, scarf: str) -> Surface:
    """A copy, with the teal scarf that it is drawn with in another colour."""
    return repainted(picture, dict(zip(SCARVES["teal"], SCARVES[scarf], strict=True)))


@cache
def in_scarf(name: str, scarf: str) -> list[Surface]:
    return [recoloured(each, scarf) for each in frames(name)]


@lru_cache(maxsize=32)
def coloured(name: str, colour: str) -> list[Surface]:
    copies = [each.copy() for each in frames(name)]
    for each in copies:
        each.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return copies


def silhouette(picture: Surface, colour: str, alpha: int = 255) -> Surface:
    ink = pygame.Color(colour)
    ink.a = alpha
    return pygame.mask.from_surface(picture).to_surface(setcolor=ink, unsetcolor=(0, 0, 0, 0))


def cut_out(size: tuple[int, int]) -> Surface:
    """A clear canvas for art whose pixels are each fully there or not at all.

    Once drawn it is run-length coded, and then costs no more to show than to copy its solid parts.
    """
    picture = Surface(size, 0, 32)
    picture.fill(CLEAR)
    picture.set_colorkey(CLEAR, pygame.RLEACCEL)
    return picture


def opaque(width: int, height: int) -> Surface:
    """A canvas of at least that size for a picture with no holes.

    Its width is odd, as SDL copies rows far slower if their length is a multiple of 8 bytes.
    """
    return Surface((width | 1, height), 0, 32)


def as_cut_out(picture: Surface) -> Surface:
    result = cut_out(picture.get_size())
    result.blit(picture, (0, 0))
    return result


def fits_cut_out(picture: Surface) -> bool:
    mask = pygame.mask
    hard = mask.from_surface(picture, 0).count() == mask.from_surface(picture, 254).count()
    return hard and not mask.from_threshold(picture, CLEAR, (1, 1, 1, 255)).count()


def nine_slice(name: str, width: int, height: int) -> Surface:
    """A frame at any size: its corners as they are, and the rest stretched."""
    source = image(name)
    result = Surface((width, height), pygame.SRCALPHA)
    third = source.get_width() // 3
    xs = (0, third, width - third, width)
    ys = (0, third, height - third, height)
    for row in range(3):
        for column in range(3):
            part = source.subsurface(column * third, row * third, third, third)
            target = Rect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])
            if target.width > 0 and target.height > 0:
                result.blit(pygame.transform.scale(part, target.size), target)
    return result
