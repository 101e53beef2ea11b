"""Drawing a level's things: with the map's own tile where it gives one, else with ours."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.sim.events import Happened
from game.sim.grid import Grid
from game.sim.shapes import Box, Kind
from game.sim.things import Thing
from game.sim.units import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.tiled.stage import Stage
from game.view import art, palette, text
from game.view.motion import Pixel, Stride, between
from game.view.stamps import Stamper

_SPRING_RATE = 14
_RAIL_GAP = 24


class Props:
    def __init__(self, stage: Stage, stamper: Stamper) -> None:
        self._objects, self._stamper = stage.objects, stamper
        shown = [
            thing for thing, (item, layer) in stage.objects.items() if item.opacity * layer.opacity
        ]
        limits = Box(-VIEW_WIDTH, -VIEW_HEIGHT, stage.level.width, stage.level.height)
        self._order = {thing: index for index, thing in enumerate(shown)}
        self._grid = Grid(((thing.range, thing) for thing in shown), limits)
        self._sprung: dict[Thing, float] = {}

    def reset(self) -> None:
        self._sprung.clear()

    def tick(self, world: World, seconds: float) -> None:
        for event in world.player.events:
            if event.kind is Happened.SPRING and event.thing:
                self._sprung[event.thing] = seconds

    def draw(
        self,
        canvas: Surface,
        corner: Pixel,
        world: World,
        stride: Stride,
        alpha: float,
        seconds: float,
    ) -> None:
        left, top = corner
        view = Box(left - TILE, top, left + VIEW_WIDTH + TILE, top + VIEW_HEIGHT + 2 * TILE)
        near = sorted(self._grid.within(view), key=self._order.__getitem__)
        for thing in near:
            if thing.track:
                dot = _rail_dot()
                canvas.fblits([(dot, (x - left, y - top)) for x, y in _rail(thing)])
        for thing in near:
            if thing in world.gems:
                continue
            dx, dy = stride.offset_of(thing, alpha) if thing.track else (0, 0)
            if not view.left < thing.box.right + dx or thing.box.left + dx > view.right:
                continue
            shift = round(dx) - left, round(dy) - top
            item, layer = self._objects[thing]
            if item.stamp and item.outline.properties.get("stand_in") is not True:
                sprite, x, y = self._stamper.place(item.stamp, layer, item.opacity)
                canvas.blit(sprite.at(seconds * 1000), (x + shift[0], y + shift[1]))
            else:
                self._draw_ours(canvas, thing, _rect(thing.box).move(shift), world, seconds)

    def _draw_ours(
        self, canvas: Surface, thing: Thing, place: Rect, world: World, seconds: float
    ) -> None:
        own_time = seconds + thing.box.left / 370  # Neighbours should not move in step.
        match thing.kind:
            case Kind.PLATFORM:
                thin = thing.shapes[0].kind is Kind.ONE_WAY
                _draw_slab(canvas, art.frames("platform_thin" if thin else "platform"), place)
            case Kind.HAZARD | Kind.DEADLY:
                _fill(canvas, art.frame(thing.kind.value, own_time, 12), place)
            case Kind.GEM:
                bob = 2 * round(1.5 * math.sin(own_time * 3))
                text.put(
                    canvas,
                    art.frame("gem", own_time, 8),
                    place.centerx,
                    place.centery + bob,
                    "center",
                )
            case _:
                text.put(
                    canvas, self._standing(thing, world, seconds), *place.midbottom, "midbottom"
                )

    def _standing(self, thing: Thing, world: World, seconds: float) -> Surface:
        if thing.kind is Kind.SPRING:
            frames = art.frames("spring")
            step = 1 + (seconds - self._sprung.get(thing, -9)) * _SPRING_RATE
            return frames[max(int(step), 1) if step < len(frames) else 0]
        if thing.kind is Kind.CHECKPOINT:
            return art.frame(
                "checkpoint_on" if thing is world.checkpoint else "checkpoint_off", seconds
            )
        return art.frame(thing.kind.value, seconds, 8)


@lru_cache(maxsize=256)
def _rail(thing: Thing) -> list[Pixel]:
    """Dots along the way of a thing's middle, which show where it will go."""
    assert thing.track
    x, y = thing.box.centre
    dots = set()
    for start, end in pairwise(thing.track.points):
        count = min(max(round(math.dist(start, end) / _RAIL_GAP), 1), 200)
        dots |= {between(start, end, step / count) for step in range(count)}
    return list({(round(x + dx) - 2, round(y + dy) - 2) for dx, dy in dots})


@cache
def _rail_dot() -> Surface:
    dot = Surface((4, 4))
    dot.fill(palette.STEEL)
    return dot


def _rect(box: Box) -> Rect:
    left, top, right, bottom = map(round, box)
    return Rect(left, top, right - left, bottom - top)


def _fill(canvas: Surface, picture: Surface, place: Rect) -> None:
    """Repeat `picture` over `place`, each copy scaled a little so that a whole number fit."""
    columns, rows = (max(1, round(side / picture.width)) for side in place.size)
    width, height = place.width / columns, place.height / rows
    if min(width, height) < 0.8 * picture.width:
        picture = pygame.transform.scale(picture, (min(width, TILE), min(height, TILE)))
    seen = place.inflate(TILE, TILE).clip(canvas.get_rect())
    for row in range(max(0, int((seen.top - place.top) / height)), rows):
        y = place.top + (row + 1) * height
        for column in range(max(0, int((seen.left - place.left) / width)), columns):
            x = place.left + (column + 0.5) * width
            if x > seen.right + TILE or y > seen.bottom + TILE:
                break
            text.put(canvas, picture, x, y, "midbottom")


def _draw_slab(canvas: Surface, parts: Sequence[Surface], place: Rect) -> None:
    """Two caps and as much middle as it takes. A low slab keeps the art's top and bottom edges."""
    clip = canvas.get_clip()
    seen = place.clip(clip)
    height = max(min(place.height, TILE), 1)
    start, middle, end = (_cut_to_height(part, height) for part in parts)
    canvas.set_clip(seen)
    for y in range(seen.top - (seen.top - place.top) % height, seen.bottom, height):
        for x in range(seen.left - (seen.left - place.left) % TILE, seen.right, TILE):
            canvas.blit(middle, (x, y))
        canvas.blit(start, (place.left, y), (0, 0, TILE // 2, height))
        canvas.blit(end, (place.right - TILE // 2, y), (TILE // 2, 0, TILE // 2, height))
    canvas.set_clip(clip)


@lru_cache(maxsize=64)
def _cut_to_height(part: Surface, height: int) -> Surface:
    drawn = part.get_bounding_rect().bottom
    lower = min(height, drawn) // 4 * 2
    result = Surface((TILE, height), pygame.SRCALPHA)
    result.blit(part, (0, 0), (0, 0, TILE, min(height, drawn) - lower))
    result.blit(part, (0, min(height, drawn) - lower), (0, drawn - lower, TILE, lower))
    return result
