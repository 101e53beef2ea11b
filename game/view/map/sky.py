"""The sky behind a level, and the small life in it."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.math import clamp

from game.paths import ASSETS, MOODS
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.tiled.model import Map
from game.view import art, palette
from game.view.interpolation import Pixel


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
            Swarm("mote", palette.STEEL, 24, 0.4, (-14, 24), 1),
            Swarm("mote", palette.FROST, 16, 0.8, (-30, 46), 1),
        ),
    ),
    "dawn": Mood(
        palette.CREAM,
        (
            Swarm("bird", palette.WHITE, 5, 0.08, (20, 0), 0.35),
            Swarm("mote", palette.CREAM, 12, 0.7, (-16, 8), 1),
        ),
    ),
}
_WRAP_X = VIEW_WIDTH + 40
_WRAP_Y = VIEW_HEIGHT + 40
_DEPTHS = (0.0, 0.06, 0.16, 0.32)  # of the fixed sky, and of the layers from far to near


class _SkyLayer(NamedTuple):
    picture: Surface
    depth: float
    solid_from: int  # From this row down it hides all that is behind it.


@lru_cache(maxsize=len(MOODS))
def _sky(mood: str) -> list[_SkyLayer]:
    layers = []
    for number, depth in enumerate(_DEPTHS):
        drawn = pygame.image.load(ASSETS / f"skies/{mood}/{number}.png")
        picture = pygame.transform.scale_by(art.as_cut_out(drawn), art.PIXEL)
        picture.set_colorkey(art.CLEAR, pygame.RLEACCEL)  # Scaling drops the flag.
        last_clear = pygame.image.tobytes(drawn, "RGBA")[3::4].rfind(0) // drawn.width
        layers.append(_SkyLayer(picture, depth, (last_clear + 1) * art.PIXEL))
    return layers


class Sky:
    """The map's `mood`, or else its own background colour, or else the canyon."""

    def __init__(self, tiled: Map) -> None:
        named = tiled.properties.get("mood").strip().lower()
        self.name = named if named in MOODS else MOODS[0]
        self.mood = _MOODS[self.name]
        self._plain = None if named in MOODS else tiled.background
        self._spare_height = tiled.height - VIEW_HEIGHT
        between = Random(0).uniform
        self._fliers = [
            (swarm, between(0, _WRAP_X), between(40, _WRAP_Y * swarm.band), between(0.6, 1.4))
            for swarm in self.mood.swarms
            for _ in range(swarm.size)
        ]

    def draw(self, canvas: Surface, corner: Pixel, seconds: float) -> None:
        if self._plain:
            canvas.fill([round(channel * 255) for channel in self._plain[:3]])
        else:
            self._draw_sky(canvas, corner)
            self._draw_fliers(canvas, corner, seconds)

    def _draw_sky(self, canvas: Surface, corner: Pixel) -> None:
        height_up = clamp((self._spare_height - corner[1]) / max(self._spare_height, 400), 0, 1)
        batch = []
        hidden_from = VIEW_HEIGHT
        for picture, depth, solid_from in reversed(_sky(self.name)):
            width, height = picture.size
            y = round((VIEW_HEIGHT - height) * (1 - height_up * depth / _DEPTHS[-1]))
            cut = round(corner[0] * depth) % width
            seen = 0, 0, width, hidden_from - y
            batch += [(picture, (x, y), seen) for x in range(-cut, VIEW_WIDTH, width)]
            hidden_from = min(hidden_from, y + solid_from)
        canvas.blits(batch[::-1], doreturn=False)

    def _draw_fliers(self, canvas: Surface, corner: Pixel, seconds: float) -> None:
        left, top = corner
        batch = []
        for (sprite, colour, _, depth, (vx, vy), band), x, y, pace in self._fliers:
            time = seconds * pace
            phase = 5 * time + x
            # What keeps to a band of the sky must not scroll out of it.
            scroll = top * depth if band == 1 else 0
            across = (x + vx * time - left * depth) % _WRAP_X
            down = (y + vy * time - scroll + 10 * math.sin(phase / 5)) % _WRAP_Y
            frames = art.coloured(sprite, colour)
            batch.append((frames[int(phase) % len(frames)], (across - 20, down - 20)))
        canvas.fblits(batch)
