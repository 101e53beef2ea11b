"""Particles that play once, and the small life that loops in the background."""

import pygame
from pygame import Surface

from game.view import palette

from ..canvas import blank
from .pen import Strips, drawings, layered

DUST = drawings("""
    ........  ........  ..www...  ..ww.ww.  .ww...w.  .5......
    ........  ...ww...  .wwwwww.  .wwww5w5  .w5...5.  ......5.
    ...ww...  ..wwww..  wwwwwwww  .www5.5.  ........  ........
    ..wwww..  .wwwwww.  wwwwwww5  ..55....  ........  ........
    ..www5..  .wwwww5.  wwwwww55  ww...ww.  .....w5.  ........
    ...55...  ..5555..  .5ww555.  w5..www5  5....55.  ......5.
    ........  ........  ..555...  .....55.  ........  ........
    ........  ........  ........  ........  ........  ........
""")
SPARK = drawings("""
    .......  ...#...  ...#...  .......  .......
    .......  ...#...  .#...#.  ...#...  .......
    ...#...  ..###..  ...#...  .......  .......
    ..###..  #######  #.###.#  .#.#.#.  ...#...
    ...#...  ..###..  ...#...  .......  .......
    .......  ...#...  .#...#.  ...#...  .......
    .......  ...#...  ...#...  .......  .......
""")
BIRD = drawings("""
    p.....p  .......  .......  .......
    .p...p.  ppp.ppp  .......  .pp.pp.
    ..ppp..  ..ppp..  ..ppp..  p.ppp.p
    ...p...  .......  .p.p.p.  .......
    .......  .......  p.....p  .......
""")
BAT = drawings("""
    2......2  ........  ........  ........
    22....22  ..2..2..  ..2..2..  .2.22.2.
    22222222  22222222  ..2222..  22222222
    .222222.  22222222  .222222.  2.2222.2
    ...22...  2..22..2  22.22.22  ...22...
    ........  ........  2......2  ........
""")
MOTE = drawings("""
    ....  ....  .##.  ....
    .#..  .##.  ####  .##.
    ....  .##.  ####  .##.
    ....  ....  .##.  ....
""")
RING_RADII_AND_WIDTHS = (5, 3), (9, 3), (12, 2), (14, 1), (15, 1)


def _ring(radius: int, width: int) -> Surface:
    frame = blank(32, 32)
    pygame.draw.circle(frame, palette.WHITE, (16, 16), radius, width)
    return frame


def _broken(ring: Surface) -> Surface:
    """Alpha is all or nothing, so the ring fades by falling into dashes."""
    centre, spoke = pygame.Vector2(15.5, 15.5), pygame.Vector2(20, 0)
    for angle in range(0, 360, 30):
        pygame.draw.line(ring, (0, 0, 0, 0), centre, centre + spoke.rotate(angle), 4)
    return ring


def _streak(length: int) -> Surface:
    frame = blank(24, 24)
    frame.fill(palette.WHITE, (12 - length // 2, 12, length, 1))
    return frame


def strips() -> Strips:
    *rings, last = [_ring(radius, width) for radius, width in RING_RADII_AND_WIDTHS]
    return {
        "dust": DUST,
        "spark": [layered(8, (frame, 0, 0)) for frame in SPARK],
        "ring": [*rings, _broken(last)],
        "bird": [layered(8, (frame, 0, 1)) for frame in BIRD],
        "bat": [layered(8, (frame, 0, 1)) for frame in BAT],
        "streak": [_streak(length) for length in (20, 14, 8, 4)],
        "mote": MOTE,
    }
