"""The game's own pictures, loaded once and shown at twice their size."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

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
    picture = Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded)
    return picture


@cache
def image(name: str) -> Surface:
    return pygame.transform.scale_by(load(name), PIXEL)


@cache
def frames(name: str) -> tuple[Surface, ...]:
    """A sprite is a strip of square frames."""
    strip = image(f"sprites/{name}")
    side = strip.height
    return tuple(strip.subsurface(x, 0, side, side) for x in range(0, strip.width, side))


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


@lru_cache(maxsize=512)
def recoloured(picture: Surface, scarf: str) -> Surface:
    """A copy of `picture` in which the teal scarf has the colours of `scarf`."""
    return repainted(picture, dict(zip(SCARVES["teal"], SCARVES[scarf], strict=True)))


def multiplied(picture: Surface, colour: str) -> Surface:
    picture = picture.copy()
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=32)
def coloured(name: str, colour: str) -> list[Surface]:
    return [multiplied(each, colour) for each in frames(name)]


def silhouette(picture: Surface, colour: str, alpha: int = 255) -> Surface:
    ink = pygame.Color(colour)
    ink.a = alpha
    return pygame.mask.from_surface(picture).to_surface(setcolor=ink, unsetcolor=(0, 0, 0, 0))


@cache
def dot(colour: str, width: int, height: int, rounding: int = 0) -> Surface:
    picture = Surface((width, height), pygame.SRCALPHA)
    pygame.draw.rect(picture, colour, picture.get_rect(), border_radius=rounding)
    return picture


def cut_out(size: tuple[int, int]) -> Surface:
    """A clear canvas for art whose pixels are each fully there or not at all.

    Once drawn it is run-length coded, and then costs no more to show than to copy its solid parts.
    """
    picture = Surface(size, 0, 32)
    picture.fill(CLEAR)
    picture.set_colorkey(CLEAR, pygame.RLEACCEL)
    return picture


def as_cut_out(picture: Surface) -> Surface:
    result = cut_out(picture.size)
    result.blit(picture)
    return result


def fits_cut_out(picture: Surface) -> bool:
    mask = pygame.mask
    hard = mask.from_surface(picture, 0).count() == mask.from_surface(picture, 254).count()
    return hard and not mask.from_threshold(picture, CLEAR, (1, 1, 1, 255)).count()


def picked(picture: Surface, columns: Sequence[int], rows: Sequence[int]) -> Surface:
    """A picture made of these columns and rows of another. Any of them may come many times."""
    copy = pygame.BLEND_RGBA_MAX
    height = picture.height
    wide = Surface((len(columns), height), pygame.SRCALPHA)
    wide.blits([(picture, (x, 0), (at, 0, 1, height), copy) for x, at in enumerate(columns)])
    whole = Surface((len(columns), len(rows)), pygame.SRCALPHA)
    whole.blits([(wide, (0, y), (0, at, len(columns), 1), copy) for y, at in enumerate(rows)])
    return whole


def three_slice(length: int, third: int, cap: int) -> list[int]:
    """Which columns or rows make art `length` long: a `cap` at each end, and a repeated middle.

    The art has three parts, each `third` px long.
    """
    body = [at if at < cap else third + at % third for at in range(length - cap)]
    return [*body, *range(3 * third - cap, 3 * third)][-length:]


def nine_slice(name: str, width: int, height: int) -> Surface:
    """A frame at any size, with its corners as they are."""
    third = image(name).width // 3
    return picked(image(name), three_slice(width, third, third), three_slice(height, third, third))


def in_a_row(pieces: Sequence[Surface], height: int, gap: int = 0) -> Surface:
    """Each piece comes after a `gap`, and is centred in `height` to a whole pixel of art."""
    row = Surface((sum(gap + piece.width for piece in pieces), height), pygame.SRCALPHA)
    x = 0
    for piece in pieces:
        x = row.blit(piece, (x + gap, (height - piece.height) // 4 * 2)).right
    return row
