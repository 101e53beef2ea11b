"""Rock, ice and back wall, painted from which sides of a tile meet the air."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from pygame import Surface

from assets.studio.land.brush import TILE, shade, wave
from assets.studio.land.mood import Mood
from game.view import palette as p

Point = tuple[float, float]

CORNERS = {"nw": (0, 0), "ne": (TILE, 0), "sw": (0, TILE), "se": (TILE, TILE)}
# The middles of the stones. The first straddles the seam, so no variant may move it.
STONES = ((0.0, 8.0), (8.5, 8.5), (3.5, 2.0), (11.5, 3.0), (4.5, 13.5), (12.5, 13.0))


@dataclass(frozen=True)
class Form:
    """`air` holds the open sides and corners (w, e, s, nw...); `top` is the surface's two ends."""

    air: frozenset[str] = frozenset()
    top: tuple[int, int] | None = None

    def below_top(self, x: float, y: float) -> float:
        if self.top is None:
            return math.inf
        left, right = self.top
        return y - left - (right - left) * x / TILE

    def from_sides(self, x: float, y: float) -> float:
        gaps = {"w": x, "e": TILE - x, "s": TILE - y}
        gaps |= {name: math.dist((x, y), corner) + 0.5 for name, corner in CORNERS.items()}
        return min((gaps[side] for side in self.air), default=math.inf)

    def inset(self, x: float, y: float) -> float:
        """How far inside the outline a point is, with the outer corners cut off."""
        across = min(x if "w" in self.air else math.inf, TILE - x if "e" in self.air else math.inf)
        down = min(self.below_top(x, y), TILE - y if "s" in self.air else math.inf)
        return min(across, down, across + down - 2.5)


@cache
def _stones(variant: int, slab: float) -> Callable[[int, int], Point]:
    """Which stone a pixel belongs to, named by its middle."""
    dice = Random(variant)
    own = [(x + dice.uniform(-2.2, 2.2), y + dice.uniform(-1.6, 1.6)) for x, y in STONES[1:]]
    if variant % 2:
        own.pop(dice.randrange(len(own)))
    steps = [(dx, dy) for dx in (-TILE, 0, TILE) for dy in (-TILE, 0, TILE) if dx or dy]
    middles = [STONES[0], *own, *((x + dx, y + dy) for x, y in STONES for dx, dy in steps)]

    @cache
    def nearest(x: int, y: int) -> Point:
        return min(
            middles, key=lambda m: abs((x + 0.5 - m[0]) / slab) ** 3 + abs(y + 0.5 - m[1]) ** 3
        )

    return nearest


def _relief(stone: Callable[[int, int], Point], x: int, y: int) -> int:
    """-2 in a crack, -1 in a stone's shadow, 0 on its face and 1 on its lit edge."""

    def cracked(x: int, y: int) -> bool:
        return not stone(x, y) == stone(x + 1, y) == stone(x, y + 1)

    above, below = cracked(x, y - 1), cracked(x, y + 1)
    left, right = cracked(x - 1, y), cracked(x + 1, y)
    if cracked(x, y):
        return -2
    if below and (left or right):
        return -1
    return int(above and not left)


def _stone_colour(mood: Mood, form: Form, variant: int, x: int, y: int) -> str:
    """Whole stones dim with depth, which fades the rock to its interior without dithering."""
    stone = _stones(variant, mood.slab)
    middle = stone(x, y)
    depth = min(form.below_top(*middle) - 4, form.from_sides(*middle) + 2 * ("s" in form.air))
    light = sum(depth < limit for limit in (6.2, 9.5, 12.8))
    relief = _relief(stone, x, y)
    if light <= 1:
        return mood.rock[light if relief >= 0 else 0]
    return mood.rock[light + relief]


def rock(mood: Mood, form: Form, variant: int = 0) -> Surface:
    drips = wave(variant, TILE, 1, 2, 3)

    def colour_at(x: int, y: int) -> str | None:
        inset, below = form.inset(x + 0.5, y + 0.5), form.below_top(x + 0.5, y + 0.5)
        if inset < 1:
            return None if inset < 0 else p.INK
        # The cap's ragged hem levels out at the seams, where any variant may be next.
        hem = mood.cap_depth + 1.2 + 2.6 * drips(x) * math.sin(math.pi * (x + 0.5) / TILE) ** 0.5
        if below < hem:
            return mood.cap[2 if below < 2.6 - (hem < mood.cap_depth + 1) else below < hem - 1.2]
        if below < hem + 1:
            return mood.rock[1]
        if inset < 2 and not ("s" in form.air and y > TILE - 3):
            return mood.rock[4 if _relief(_stones(variant, mood.slab), x, y) >= 0 else 2]
        return _stone_colour(mood, form, variant, x, y)

    return shade(TILE, TILE, colour_at)


def ice(mood: Mood, form: Form) -> Surface:
    """A glassy band one tile thick, with rock beneath it where the tile goes deeper."""

    def colour_at(x: int, y: int) -> str | None:
        inset, below = form.inset(x + 0.5, y + 0.5), form.below_top(x + 0.5, y + 0.5)
        if inset < 0 or below >= TILE:
            return None
        if inset < 1 or below >= TILE - 1:
            return p.NAVY
        if below < 2:
            return p.WHITE
        rising = form.top is not None and form.top[1] < form.top[0]
        gleam = (x - y if rising else x + y) % TILE in (7, 8, 9, 12)
        band = sum(below > limit for limit in (5, 11, 14)) if inset >= 2 else 0
        return (p.WHITE, p.AQUA, p.TEAL, p.STEEL, p.SLATE)[band + (not gleam)]

    tile = rock(mood, form)
    tile.blit(shade(TILE, TILE, colour_at))
    return tile


def wall(mood: Mood, air: frozenset[str], variant: int = 0) -> Surface:
    """Dim masonry behind the play, which crumbles stone by stone toward the air."""
    stone = _stones(variant, mood.slab)

    def colour_at(x: int, y: int) -> str | None:
        across, down = stone(x, y)
        gaps = {"n": down + 2, "s": TILE + 2 - down, "w": across, "e": TILE - across}
        if any(gaps[side] < 2.5 for side in air) or sum(gaps[side] < 6 for side in air) > 1:
            return None
        relief = _relief(stone, x, y)
        faint = not air and (round(across) + variant) % 3
        if relief == -2 and (not faint or stone(x, y) != stone(x, y + 1)) and (air or variant):
            return mood.wall[0]
        return mood.wall[2 if relief == 1 and not faint and (air or variant) else 1]

    return shade(TILE, TILE, colour_at)
