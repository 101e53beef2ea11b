"""A small moving picture of how presets run and jump, all from the same input."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.lab.flat_ground import demonstration
from game.sim.preset import Effects, Preset
from game.sim.tuning import Tuning
from game.sim.units import TICK_RATE, TILE
from game.view import art, palette
from game.view.hero import Hero, Look, picture_of
from game.view.interpolation import TickPair
from game.view.ui import text

_LANE = 150
_PAUSE_TICKS = 30


class _Frame(NamedTuple):
    x: float
    rise: float
    look: Look


@lru_cache(maxsize=16)
def _film(tuning: Tuning, effects: Effects) -> list[_Frame]:
    players = demonstration(tuning)
    hero = Hero()
    frames = []
    for before, now in pairwise(players):
        hero.tick(TickPair(before, now), effects)
        frames.append(_Frame(now.x - players[0].x, -now.y, hero.look(now, effects.scarf)))
    return frames


class PresetPreview:
    def __init__(self) -> None:
        self.seconds = 0.0

    def draw(
        self, canvas: Surface, place: Rect, presets: Mapping[str, Preset], note: str, colour: str
    ) -> None:
        """`place` gives its left, its width and the height of its middle."""
        films = [_film(preset.tuning, preset.effects) for preset in presets.values()]
        box = place.inflate(0, _LANE * len(films) + 28 + text.LINE * bool(note))
        area = text.panel(canvas, box).inflate(-36, -28)
        frames = [frame for film in films for frame in film]
        widest = max(each.x for each in frames)
        highest = max(each.rise for each in frames)
        scale = min(0.5, (area.width - 32) / max(widest, 1), (_LANE - 60) / max(highest, 1))
        tick = int(self.seconds * TICK_RATE) % (max(map(len, films)) + _PAUSE_TICKS)
        for row, (name, film) in enumerate(zip(presets, films, strict=True)):
            lane = Rect(area.left, area.top + row * _LANE, area.width, _LANE)
            _draw_lane(canvas, lane, name, film, tick, scale)
        text.write(canvas, note, area.centerx, area.bottom, colour, "midbottom")


def _draw_lane(
    canvas: Surface, lane: Rect, name: str, film: list[_Frame], tick: int, scale: float
) -> None:
    left = lane.left + 16
    floor = lane.bottom - 12
    now = film[min(tick, len(film) - 1)]
    scarf = art.SCARVES[now.look.scarf]
    text.write(canvas, text.fit(name, lane.width), lane.left, lane.top, scarf.light)
    canvas.fill(palette.GRAPE, (lane.left, floor, lane.width, 2))
    for index in range(int((lane.width - 16) / max(TILE * scale, 4))):  # a mark for each tile
        canvas.fill(palette.GRAPE, (left + index * TILE * scale, floor, 2, 6))
    for frame in film[::2]:
        canvas.fill(scarf.shade, (left + frame.x * scale - 1, floor - frame.rise * scale - 3, 2, 2))
    picture = pygame.transform.scale_by(picture_of(now.look), 0.5)
    text.put(canvas, picture, left + now.x * scale, floor - now.rise * scale, "midbottom")
