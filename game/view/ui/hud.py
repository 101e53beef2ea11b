"""The room for a menu, and the dimming behind it."""

import pygame
from pygame import Rect, Surface

from game.sim.units import VIEW_WIDTH

MENU_AREA = Rect(0, 0, VIEW_WIDTH, 470)  # Below it is the room for prompts and notices.


def dim(canvas: Surface) -> None:
    canvas.fill((110, 100, 130), special_flags=pygame.BLEND_RGB_MULT)
