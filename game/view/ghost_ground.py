"""The lifts and blocks around a ghost, where they were in its own run.

Lifts move from the level's start, and a race runs from the first input. So after another wait,
the ghost's lifts are not where the player's are.
"""

import math

import pygame
from pygame import Surface
from pygame.math import clamp

from game.sim.player import Player
from game.sim.shapes import Shape
from game.sim.units import TILE
from game.view import palette
from game.view.interpolation import Pixel, TickPair, on_screen, rect_of

_REACH = 3 * TILE  # Lifts and blocks fade in over this distance, so none appears suddenly.
_ALPHA = 150
_FILL = f"{palette.WHITE}70"


def draw_ghost_ground(
    canvas: Surface, corner: Pixel, ghost: TickPair, alpha: float, player: Player
) -> None:
    """Outline the ghost's lifts and blocks that are elsewhere, or broken, for `player`."""
    now = ghost.now
    for grown in now.solids.near(now.x, now.y, _REACH, now.tick):
        if not grown.hitbox:
            continue
        track = grown.hitbox.track
        x, y = track.offset(now.tick)
        if (x, y) == track.offset(player.tick) and grown.hitbox.owner not in player.solids.gone:
            continue
        nearest = clamp(now.x, grown.x0, grown.x1), clamp(now.y, grown.y0, grown.y1)
        strength = max(1 - math.dist(nearest, (now.x, now.y)) / _REACH, 0)

        dx, dy = ghost.offset_of(track, alpha)
        shape = grown.shape.moved(round(dx) - x - corner[0], round(dy) - y - corner[1])
        _draw_pale(canvas, shape, strength)


def _draw_pale(canvas: Surface, shape: Shape, strength: float) -> None:
    area = rect_of(shape.box).inflate(2, 2).clip(canvas.get_rect())
    corners = on_screen(shape.corners, area.topleft)
    picture = Surface(area.size, pygame.SRCALPHA)
    pygame.draw.polygon(picture, _FILL, corners)
    pygame.draw.polygon(picture, palette.WHITE, corners, 1)
    picture.set_alpha(round(_ALPHA * strength))
    canvas.blit(picture, area)
