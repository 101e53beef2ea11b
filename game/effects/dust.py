"""Dust and other particles. A particle is born knowing its whole life, so none is updated."""

import math
from collections import deque
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from .units import DT, Pixel, Point

_MOST = 400
DRAG = 6.0  # 1/s. A particle comes to rest after its speed / DRAG px.


class _Particle(NamedTuple):
    frames: Sequence[Surface]
    born: float
    life: float
    x: float
    y: float
    vx: float
    vy: float
    gravity: float


def round_puffs(radius: float) -> list[Surface]:
    """Dust that needs no image file: a disc that shrinks."""
    frames = []
    side = 2 * math.ceil(radius)
    for share in (1.0, 0.85, 0.7, 0.5, 0.35):
        frame = Surface((side, side), pygame.SRCALPHA)
        pygame.draw.circle(frame, "wheat", frame.get_rect().center, max(radius * share, 1))
        frames.append(frame)
    return frames


class Particles:
    def __init__(self, scale: float = 1.0) -> None:
        """Every spray is `scale` times as wide."""
        self.now = 0.0
        self._scale = scale
        self._live: deque[_Particle] = deque(maxlen=_MOST)
        self._random = Random(0)

    def __len__(self) -> int:
        return len(self._live)

    def advance(self, seconds: float) -> None:
        self.now += seconds
        while self._live and self._live[0].born + self._live[0].life < self.now:
            self._live.popleft()

    def add(
        self,
        frames: Sequence[Surface],
        at: Point,
        life: float,
        speed: Point = (0, 0),
        gravity: float = 0.0,
    ) -> None:
        left, top = at[0] - frames[0].get_width() / 2, at[1] - frames[0].get_height() / 2
        self._live.append(_Particle(frames, self.now, life, left, top, *speed, gravity))

    def spray(
        self,
        frames: Sequence[Surface],
        at: Point,
        count: float,
        speed: float,
        aim: float,
        fan: float,
        spacing: float = 0.0,
    ) -> None:
        """`aim` and `fan` are degrees clockwise from the right. A count of 0.3 is a 30% chance.

        Each particle starts `spacing` px further out than the last, so none hides another.
        """
        between = self._random.uniform
        for index in range(int(count + self._random.random())):
            way = Vector2(self._scale, 0).rotate(aim + between(-fan, fan) / 2)
            velocity = way * speed * between(0.45, 1)
            start = way * index * spacing + at + (between(-3, 3) * self._scale, 0)
            self.add(frames, (start.x, start.y), between(0.28, 0.5), (velocity.x, velocity.y))

    def time_at(self, alpha: float) -> float:
        """The time of a frame that is `alpha` of the way through the last tick."""
        return max(self.now - (1 - alpha) * DT, 0.0)

    def draw(self, canvas: Surface, corner: Pixel, alpha: float = 1.0) -> None:
        now = self.time_at(alpha)
        batch = []
        for frames, born, life, x, y, vx, vy, gravity in self._live:
            age = max(now - born, 0.0)
            if age < life:
                glide = (1 - math.exp(-DRAG * age)) / DRAG
                drop = gravity * age**2 / 2
                place = round(x + vx * glide) - corner[0], round(y + vy * glide + drop) - corner[1]
                batch.append((frames[int(age / life * len(frames))], place))
        canvas.fblits(batch)
