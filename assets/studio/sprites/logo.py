"""The title: letters cut like canyon rock, riding the arc of a jump."""

import pygame
from pygame import Surface

from game.view import palette

from ..canvas import blank
from . import hero
from .pen import INKS, outlined, silhouette

SIZE = 260, 64
DEPTH = 4
SUNSET = "cccccacaaaaaaaalalllllllrlrrrrrrmrm"

# Each letter is one outline, as x,y corners, on a body 35 high.
LETTERS = {
    "H": "0,0 10,0 10,13 18,13 18,0 28,0 27,34 18,34 18,22 10,22 10,34 1,34",
    "A": "7,0 21,0 25,2 28,7 28,34 19,34 19,26 10,26 10,18 19,18 19,10 17,8 11,8 9,10 9,34"
    " 0,34 0,7 3,2",
    "N": "0,0 10,0 18,15 18,0 28,0 27,34 18,34 10,19 10,34 1,34",
    "G": "7,0 25,0 27,2 26,9 12,9 10,11 10,24 12,26 18,26 18,22 14,22 14,14 28,14 27,30 23,34"
    " 7,34 3,32 0,27 0,7 3,2",
    "T": "0,0 28,0 27,10 19,10 19,34 9,34 9,10 1,10",
    "I": "0,13 12,13 11,34 1,34",
    "M": "0,0 10,0 17,13 24,0 34,0 33,34 24,34 24,18 19,27 15,27 10,18 10,34 1,34",
    "E": "0,0 25,0 24,9 11,9 11,13 21,13 21,21 11,21 11,25 25,25 24,34 1,34",
}
PLACES = (6, 22), (38, 14), (70, 8), (102, 4), (133, 4), (165, 11), (185, 15), (223, 22)


def _shape(corners: str) -> Surface:
    shape = blank(36, len(SUNSET))
    points = [[int(number) for number in corner.split(",")] for corner in corners.split()]
    pygame.draw.polygon(shape, palette.WHITE, points)
    return shape


def _face(shape: Surface) -> Surface:
    """The sunset fills the letter, and light catches its upper edges."""
    face = shape.copy()
    for y, letter in enumerate(SUNSET):
        for x in range(shape.width):
            if shape.get_at((x, y)).a:
                lit = y == 0 or not shape.get_at((x, y - 1)).a
                face.set_at((x, y), palette.CREAM if lit else INKS[letter])
    return face


def draw() -> Surface:
    word = blank(*SIZE)
    for corners, (x, y) in zip(LETTERS.values(), PLACES, strict=True):
        shape = _shape(corners)
        for depth in range(DEPTH, 0, -1):
            side = silhouette(shape, palette.GRAPE if depth < DEPTH - 1 else palette.PLUM)
            word.blit(side, (x, y + depth))
        word.blit(_face(shape), (x, y))
    logo = outlined(outlined(word))
    logo.blit(hero.strips()["hero_jump"][1], (157, -10))
    return logo
