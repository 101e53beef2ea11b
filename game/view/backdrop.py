"""The sky behind a level, and the small life in it."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.paths import MOODS
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.tiled.model import Map
from game.view import art, palette
from game.view.camera import clamp
from game.view.motion import Pixel
from game.view.particles import coloured


class Swarm(NamedTuple):
    sprite: str
    colour: str
    size: int
    depth: float  # how much of the camera's motion it shares
    drift: tuple[float, float]
    band: float  # the share of the view's height that it keeps to


class Mood(NamedTuple):
    dust: str
    swarms: tuple[Swarm, ...]


_MOODS = {
    "canyon": Mood(
        palette.CREAM,
        (
            Swarm("bird", palette.WHITE, 4, 0.08, (16, 0), 0.4),
            Swarm("mote", palette.APRICOT, 10, 0.7, (9, -4), 1),
        ),
    ),
    "cave": Mood(
        palette.SKY,
        (
            Swarm("bat", palette.WHITE, 3, 0.3, (-38, 0), 0.6),
            Swarm("mote", palette.TEAL, 18, 0.7, (3, -7), 1),
        ),
    ),
    "peak": Mood(
        palette.WHITE,
        (
            Swarm("mote", palette.STEEL, 36, 0.4, (-14, 24), 1),
            Swarm("mote", palette.FROST, 20, 0.8, (-30, 46), 1),
        ),
    ),
}
_DEPTHS = (0.06, 0.16, 0.32)


@lru_cache(maxsize=len(MOODS))
def _sky(mood: str) -> tuple[Surface, list[Surface]]:
    def layer(number: int) -> Surface:
        return pygame.transform.scale_by(art.load(f"skies/{mood}/{number}"), art.PIXEL)

    sky = Surface((VIEW_WIDTH, VIEW_HEIGHT))
    sky.blit(layer(0), (0, 0))
    return sky, [art.speed_up(layer(number)) for number in (1, 2, 3)]


class Backdrop:
    """The map's `mood`, or else its own background colour, or else the canyon."""

    def __init__(self, tiled: Map) -> None:
        named = str(tiled.properties.get("mood", "")).strip().lower()
        self.name = named if named in MOODS else MOODS[0]
        self.mood = _MOODS[self.name]
        self._plain = None if named in MOODS else tiled.background
        self._spare_height = tiled.height - VIEW_HEIGHT
        dice = Random(0)
        self._seeds = [(dice.random(), dice.random(), dice.uniform(0.6, 1.4)) for _ in range(64)]

    def draw(self, canvas: Surface, corner: Pixel, seconds: float) -> None:
        if self._plain:
            canvas.fill([round(channel * 255) for channel in self._plain[:3]])
            return
        sky, layers = _sky(self.name)
        canvas.blit(sky, (0, 0))
        height_up = clamp((self._spare_height - corner[1]) / max(self._spare_height, 400), 0, 1)
        for depth, layer in zip(_DEPTHS, layers, strict=True):
            y = (VIEW_HEIGHT - layer.height) * (1 - height_up * depth / _DEPTHS[-1])
            for x in range(-(round(corner[0] * depth) % layer.width), VIEW_WIDTH, layer.width):
                canvas.blit(layer, (x, round(y)))
        for swarm in self.mood.swarms:
            self._draw_swarm(canvas, swarm, corner, seconds)

    def _draw_swarm(self, canvas: Surface, swarm: Swarm, corner: Pixel, seconds: float) -> None:
        frames, batch = coloured(swarm.sprite, swarm.colour), []
        width, height = VIEW_WIDTH + 40, VIEW_HEIGHT + 40
        rise = corner[1] * swarm.depth if swarm.band == 1 else 0
        for across, down, pace in self._seeds[-swarm.size :]:
            sway = 10 * math.sin(seconds * pace + across * 20)
            x = across * width + swarm.drift[0] * pace * seconds - corner[0] * swarm.depth
            y = down * height * swarm.band + swarm.drift[1] * pace * seconds - rise + sway + 40
            frame = frames[int(seconds * 5 * pace + down * 9) % len(frames)]
            batch.append((frame, (x % width - 20, y % height - 20)))
        canvas.fblits(batch)
