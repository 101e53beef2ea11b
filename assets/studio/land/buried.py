"""The deep interior of the rock: strata, stones and the odd fossil."""

from pygame import Surface

from assets.studio.canvas import blank, from_text
from assets.studio.land.brush import TILE
from assets.studio.land.mood import Mood

# Each find is its probability, its place in the tile, and its picture in shades of the rock.
FINDS = (
    (0.5, (1, 3), "...1111111.... 11111111111111 .....11111...."),
    (0.5, (0, 10), "111111.......... ...111111111.... .........1111111"),
    (0.5, (3, 5), "1111..... ......... ......... ......... ...111111"),
    (0.5, (2, 2), ".11........ 111........ ........... ........... ........... .........11"),
    (0.3, (5, 8), "..11111.. .11111111 111111111 .111111.."),
    (0.3, (1, 1), ".1111..... 111111.... 111111.... .1111..... .......111 ......1111"),
    (
        0.12,
        (2, 4),
        """...22222.... .221111122.. 21111111111. 111111111111 111111111111 .1111111111.
        ...11111....""",
    ),
    (
        0.12,
        (1, 5),
        """..2222........ .211112....... 21111111...... 11111111..222. .111111..21111
        .........11111 ...111....111. ...11.........""",
    ),
    (
        0.015,
        (3, 3),
        """...2222... .22111122. .21....112 21..222.12 21.21.2.12 21.21...12 21..22221.
        .21..111.. .2222..... ..1122....""",
    ),
    (
        0.015,
        (1, 5),
        """......2.2..... 2...2.2.2.222. 22..2.2.2.2.22 .2222222222222 21..2.1.1.222.
        1...1.1.1.....""",
    ),
    (0.015, (2, 6), "22.......22 22222222222 .211111112. 22.......22 11.......11"),
)


def interiors(mood: Mood) -> list[tuple[Surface, float]]:
    inks = {str(index): colour for index, colour in enumerate(mood.rock)}
    tiles = []
    for probability, place, art in FINDS:
        tile = blank(TILE, TILE)
        tile.fill(mood.rock[0])
        tile.blit(from_text(art, inks), place)
        tiles.append((tile, probability))
    return tiles
