"""Rockets that rise and burst. They are made of the same particles as the dust."""

from functools import cache
from itertools import product

from pygame import Surface, Vector2

from game.effects.dust import DRAG, Particles
from game.sim.shapes import Point
from game.sim.units import DT
from game.view import art, palette

RISE_TICKS = 45
_BURN_SECONDS = 1.6
_GRAVITY = 32
# Where each spark ends, in a burst of radius 1. They lie in two rings.
# Four bursts at once must fit in `Particles`, which keeps only so many.
_WAYS = [
    Vector2(radius, 0).rotate(360 * (index + radius) / count)
    for radius, count in ((1.0, 21), (0.58, 11))
    for index in range(count)
]


def launch(particles: Particles, start: Point, top: Point) -> None:
    """A line of dots, each a little slower than the one before, so the rocket has a tail."""
    for share in range(76, 101, 3):
        velocity = (Vector2(top) - start) * DRAG * share / 100
        particles.add(_spark(palette.GOLD), start, RISE_TICKS * DT, (velocity.x, velocity.y))


def burst(particles: Particles, at: Point, radius: float, colours: art.Scarf) -> None:
    tail = (colours.shade, 0.8), (colours.light, 0.9), (colours.light, 1.0)
    for way, (colour, share) in product(_WAYS, tail):
        velocity = way * radius * DRAG * share
        particles.add(_spark(colour), at, _BURN_SECONDS * share, (velocity.x, velocity.y), _GRAVITY)


@cache
def _spark(colour: str) -> list[Surface]:
    """A dot that shrinks."""
    return [art.dot(colour, side, side, side // 2 - 1) for side in (10, 10, 8, 8, 8, 6, 4, 2)]
