"""The letters that stand for colours, and the few ways in which drawings are put together."""

from collections.abc import Mapping

import pygame
from pygame import Surface

from game.view import palette

from ..canvas import blank, from_text

Layer = tuple[Surface, int, int]
Strips = dict[str, list[Surface]]

INKS = {
    "k": palette.INK,
    "n": palette.NIGHT,
    "p": palette.PLUM,
    "g": palette.GRAPE,
    "m": palette.MAUVE,
    "r": palette.ROSE,
    "l": palette.CORAL,
    "a": palette.APRICOT,
    "c": palette.CREAM,
    "w": palette.WHITE,
    "b": palette.UMBER,
    "B": palette.BRICK,
    "C": palette.CLAY,
    "o": palette.OCHRE,
    "s": palette.SAND,
    "e": palette.SAGE,
    "L": palette.LEAF,
    "1": palette.NAVY,
    "2": palette.SLATE,
    "3": palette.STEEL,
    "4": palette.SKY,
    "5": palette.FROST,
    "u": palette.TAUPE,
    "t": palette.TAN,
    "T": palette.TEAL,
    "A": palette.AQUA,
    "G": palette.GOLD,
    "R": palette.RED,
    "V": palette.VIOLET,
    "#": palette.WHITE,
}


def drawings(art: str, inks: Mapping[str, str] = INKS) -> list[Surface]:
    """Drawings that stand side by side in the text, with spaces between them."""
    rows = [line.split() for line in art.strip().splitlines()]
    return [from_text(" ".join(column), inks) for column in zip(*rows, strict=True)]


def drawing(art: str) -> Surface:
    return from_text(art, INKS)


def layered(size: int, *layers: Layer) -> Surface:
    """A square frame with the first layer at the back."""
    frame = blank(size, size)
    frame.blits([(picture, (x, y)) for picture, x, y in layers])
    return frame


def centred(size: int, picture: Surface) -> Surface:
    return layered(size, (picture, (size - picture.width) // 2, (size - picture.height) // 2))


def standing(size: int, picture: Surface) -> Surface:
    """Centred, with one row left beneath for the outline."""
    return layered(size, (picture, (size - picture.width) // 2, size - 1 - picture.height))


def silhouette(picture: Surface, colour: str) -> Surface:
    return pygame.mask.from_surface(picture).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outlined(picture: Surface, colour: str = palette.INK) -> Surface:
    """The outline skips diagonals, which rounds every corner."""
    shadow = silhouette(picture, colour)
    result = blank(*picture.size)
    result.blits([(shadow, step) for step in ((-1, 0), (1, 0), (0, -1), (0, 1))])
    result.blit(picture)
    return result


def outlined_groups(size: int, *groups: list[Layer]) -> Surface:
    """Each group has an outline of its own, which parts it from those behind."""
    return layered(size, *[(outlined(layered(size, *group)), 0, 0) for group in groups])


def mirrored(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, False)


def pinwheel(quarter: Surface) -> Surface:
    """The top left quarter, turned into each corner."""
    side = quarter.width
    corners = (0, 0), (0, side), (side, side), (side, 0)
    turns = [pygame.transform.rotate(quarter, 90 * turn) for turn in range(4)]
    return layered(2 * side, *[(turn, x, y) for turn, (x, y) in zip(turns, corners, strict=True)])
