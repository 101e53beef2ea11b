"""Dust, sparks and after-images. A particle is born knowing its whole life, so none is updated."""

import math
from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.sim.shapes import Point
from game.view import art
from game.view.interpolation import Pixel

_MOST = 400
_DRAG = 6.0


class _Particle(NamedTuple):
    frames: Sequence[Surface]
    born: float
    life: float
    x: float
    y: float
    vx: float
    vy: float


@lru_cache(maxsize=32)
def coloured(name: str, colour: str) -> list[Surface]:
    frames = [frame.copy() for frame in art.frames(name)]
    for frame in frames:
        frame.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return frames


class Particles:
    def __init__(self) -> None:
        self.now = 0.0
        self._live: deque[_Particle] = deque(maxlen=_MOST)
        self._random = Random(0)

    def __len__(self) -> int:
        return len(self._live)

    def advance(self, seconds: float) -> None:
        self.now += seconds
        while self._live and self._live[0].born + self._live[0].life < self.now:
            self._live.popleft()

    def add(self, frames: Sequence[Surface], at: Point, life: float, speed: Point = (0, 0)) -> None:
        left, top = at[0] - frames[0].get_width() / 2, at[1] - frames[0].get_height() / 2
        self._live.append(_Particle(frames, self.now, life, left, top, *speed))

    def spray(
        self,
        frames: Sequence[Surface],
        at: Point,
        count: float,
        speed: float,
        aim: float,
        fan: float,
    ) -> None:
        """`aim` and `fan` are degrees clockwise from the right. A count of 0.3 is a 30% chance."""
        between = self._random.uniform
        for _ in range(int(count + self._random.random())):
            angle = math.radians(aim + between(-fan, fan) / 2)
            pace = speed * between(0.45, 1)
            velocity = pace * math.cos(angle), pace * math.sin(angle)
            self.add(frames, (at[0] + between(-3, 3), at[1]), between(0.28, 0.5), velocity)

    def draw(self, canvas: Surface, corner: Pixel, now: float) -> None:
        batch = []
        for frames, born, life, x, y, vx, vy in self._live:
            age = max(now - born, 0.0)
            if age < life:
                glide = (1 - math.exp(-_DRAG * age)) / _DRAG
                place = round(x + vx * glide) - corner[0], round(y + vy * glide) - corner[1]
                batch.append((frames[int(age / life * len(frames))], place))
        canvas.fblits(batch)
