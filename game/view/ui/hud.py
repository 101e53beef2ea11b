"""What lies over the whole picture: the dimming behind a menu, and the iris that hides a cut."""

import math

import pygame
from pygame import Rect, Surface

from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import palette
from game.view.interpolation import Pixel

MENU_AREA = Rect(0, 0, VIEW_WIDTH, 470)  # Below it is the room for prompts and notices.
_IRIS_STEP = 6


def dim(canvas: Surface) -> None:
    canvas.fill((110, 100, 130), special_flags=pygame.BLEND_RGB_MULT)


def draw_iris(canvas: Surface, centre: Pixel, openness: float) -> None:
    """Dark but for a round hole, from shut at 0 to past the corners at 1."""
    radius = (VIEW_WIDTH + VIEW_HEIGHT / 2) * openness**2
    for y in range(0, VIEW_HEIGHT, _IRIS_STEP):
        half = math.sqrt(max(radius**2 - (y - centre[1]) ** 2, 0)) // _IRIS_STEP * _IRIS_STEP
        left, right = max(centre[0] - half, 0), max(centre[0] + half, 0)
        canvas.fill(palette.INK, (0, y, left, _IRIS_STEP))
        canvas.fill(palette.INK, (right, y, VIEW_WIDTH, _IRIS_STEP))
