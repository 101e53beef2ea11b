"""Drawing a picture through a matrix, pixel for pixel as Tiled does with smoothing off.

pygame's own scale and rotate round differently at sizes that are not whole multiples.
"""

import math
from array import array

import pygame
from pygame import Surface

from game.tiled.affine import Affine
from game.tiled.model import Tint
from game.view import art

# A pixel centre that falls exactly between two source pixels takes the earlier one.
_TIE = 1e-7


def transformed(image: Surface, place: Affine) -> tuple[Surface, int, int]:
    """`image` with its unit square laid on `place`, and the left and top at which to draw it."""
    left, top, right, bottom = (math.floor(edge + 0.5 + _TIE) for edge in place.box)
    width, height = right - left, bottom - top
    xx, xy, yx, yy, dx, dy = place.shifted(-left, -top)
    if not (width and height and xx * yy - xy * yx):
        return Surface((0, 0), pygame.SRCALPHA), left, top
    if not (xx or yy):
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        xx, xy, yx, yy = xy, 0, 0, yx
    if xy or yx:
        return _turn(image, Affine(xx, xy, yx, yy, dx, dy), width, height), left, top
    columns = _sources(width, dx, xx, image.width)
    rows = _sources(height, dy, yy, image.height)
    return art.picked(image, columns, rows), left, top


def enlarge(image: Surface, left: float, top: float, scale: float) -> tuple[Surface, int, int]:
    """`image` at `scale` with its corner on (left, top), and the pixel at which to draw it."""
    width, height = image.size
    if scale.is_integer() and left.is_integer() and top.is_integer():
        return pygame.transform.scale_by(image, scale), int(left), int(top)
    # Here a tie takes the later pixel, as picture editors do. A tiny shift does that.
    hair = 1e-4
    return transformed(image, Affine(width * scale, 0, 0, height * scale, left - hair, top - hair))


def _sources(count: int, start: float, length: float, size: int) -> list[int]:
    """For each of `count` pixels along one axis, the source pixel under its centre."""
    along = ((index + 0.5 - start) / length * size for index in range(count))
    return [min(max(math.floor(each - math.copysign(_TIE, length)), 0), size - 1) for each in along]


def _turn(image: Surface, place: Affine, width: int, height: int) -> Surface:
    source_width, source_height = image.size
    pixels = array("I", pygame.image.tobytes(image, "BGRA"))
    xx, xy, yx, yy, dx, dy = place
    area = xx * yy - xy * yx
    inverse = Affine(yy / area, -xy / area, -yx / area, xx / area)
    back = Affine(dx=0.5 - dx, dy=0.5 - dy).then(inverse).scaled(source_width, source_height)
    back = back.shifted(-_TIE, -_TIE)
    turned = array("I")
    for y in range(height):
        turned.extend(
            pixels[int(v) * source_width + int(u)]
            if 0 <= u < source_width and 0 <= v < source_height
            else 0
            for u, v in back.apply((x, y) for x in range(width))
        )
    return pygame.image.frombytes(turned.tobytes(), (width, height), "BGRA")


def tinted(image: Surface, tint: Tint, opacity: float, source: Surface) -> Surface:
    """Multiply `image`, which was transformed from `source`, in place."""
    *colour, alpha = tint
    if alpha < 1 and pygame.mask.from_surface(source, 254).count() == source.width * source.height:
        colour = [channel * alpha for channel in colour]  # Tiled 1.8 darkens an opaque tile too.
    factors = (*colour, alpha * opacity)
    if min(factors) < 1:
        image.fill([round(factor * 255) for factor in factors], None, pygame.BLEND_RGBA_MULT)
    return image
