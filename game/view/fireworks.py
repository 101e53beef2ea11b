"""Rockets that rise and burst. A spark's place follows from its age, so none is updated."""

import math
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Color, Surface, Vector2

from game.sim.shapes import Point
from game.sim.units import DT, TICK_RATE
from game.view import art, palette
from game.view.art import Scarf

_RISE_TICKS = 45
_BURN_TICKS = 105
_FLASH_SECONDS = 0.4
_DRAG = 3.5  # 1/s
_SAG = 16  # px/s²
# Where each spark ends, in a burst of radius 1. They lie in three rings.
_WAYS = [
    Vector2(radius, 0).rotate(360 * (index + radius) / count)
    for radius, count in ((1.0, 26), (0.68, 17), (0.36, 9))
    for index in range(count)
]
# A spark's tail is dots at the places where it was, this many seconds apart.
_TAIL_STEP = 0.035


class _Rocket(NamedTuple):
    bursts_at: int
    start: Vector2
    top: Vector2
    radius: float
    colours: Scarf


class Fireworks:
    """Without `flashing`, a burst does not light the sky, and its sparks do not twinkle."""

    def __init__(self, flashing: bool) -> None:
        self._flashing = flashing
        self._ticks = 0
        self._rockets: list[_Rocket] = []

    def launch(self, start: Point, top: Point, radius: float, colours: Scarf) -> None:
        bursts_at = self._ticks + _RISE_TICKS
        self._rockets.append(_Rocket(bursts_at, Vector2(start), Vector2(top), radius, colours))

    def tick(self) -> bool:
        """Let one tick pass, and return whether a rocket burst on it."""
        self._ticks += 1
        self._rockets = [
            each for each in self._rockets if self._ticks < each.bursts_at + _BURN_TICKS
        ]
        return any(each.bursts_at == self._ticks for each in self._rockets)

    def draw(self, canvas: Surface, alpha: float) -> None:
        for rocket in self._rockets:
            age = (self._ticks - 1 + alpha - rocket.bursts_at) * DT
            if age < 0:
                _draw_rise(canvas, rocket, -age)
                continue
            if self._flashing and age < _FLASH_SECONDS:
                glow = _glow(rocket.colours.light, round(rocket.radius))
                glow.set_alpha(round(255 * (1 - age / _FLASH_SECONDS)))
                canvas.blit(glow, glow.get_rect(center=rocket.top))
            self._draw_sparks(canvas, rocket, age)

    def _draw_sparks(self, canvas: Surface, rocket: _Rocket, age: float) -> None:
        life_left = 1 - age * TICK_RATE / _BURN_TICKS
        size = 8 * min(2 * life_left, 1)
        twinkling = self._flashing and life_left < 0.45
        dark, light = rocket.colours
        tail = (palette.WHITE, light, light, light, light, dark, dark)
        for back in reversed(range(len(tail))):
            then = max(age - back * _TAIL_STEP * (1 + 2 * age), 0)
            reach = rocket.radius * (1 - math.exp(-_DRAG * then))
            middle = rocket.top + Vector2(0, _SAG * then**2)
            dot = _dot(tail[back], round(size * (1 - back / 10) / 2))
            canvas.fblits(
                (dot, dot.get_rect(center=middle + way * reach).topleft)
                for index, way in enumerate(_WAYS)
                if not (twinkling and (index + int(age * 12)) % 3 == 0)
            )


def _draw_rise(canvas: Surface, rocket: _Rocket, seconds_left: float) -> None:
    """A rocket slows as it climbs, like anything thrown."""
    for back in reversed(range(14)):
        share_left = (seconds_left + back * DT) * TICK_RATE / _RISE_TICKS
        if share_left <= 1:
            place = rocket.top.lerp(rocket.start, share_left**2)
            dot = _dot(palette.GOLD if back else palette.WHITE, 4 - back // 4)
            canvas.blit(dot, dot.get_rect(center=place))


def _dot(colour: str, size: int) -> Surface:
    """`size` is in the art's pixels, which are two of the screen's."""
    return art.dot(colour, 2 * size, 2 * size, size - 1)


@cache
def _glow(colour: str, radius: int) -> Surface:
    glow = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    for step in range(12):
        inward = step / 12
        shade = Color(colour).lerp(palette.WHITE, inward)
        shade.a = round(20 + 235 * inward**2)
        pygame.draw.circle(glow, shade, (radius, radius), radius * (1 - inward))
    return glow
