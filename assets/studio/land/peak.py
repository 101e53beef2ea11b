"""A frozen summit at night, under the aurora."""

import math
from collections.abc import Sequence
from random import Random

import pygame
from pygame import Surface

from assets.studio.canvas import blank
from assets.studio.land import scenery, sky
from assets.studio.land.brush import TILE, mirror, rim, shade, stand, sway, wave
from assets.studio.land.mood import Decor, Mood
from assets.studio.land.scenery import sprig
from game.view import palette as p

DRIFT = "....2222...... ..22222211.... 22222211111100"
CAIRN = """
....33.... ...2110... ...1100... ..33333... ..211110.. ...10000.. .3333.333. 2211111110
.11100000.
"""
STUMP = "..33333... .3333333.. .2110130.. ..11010.1. ..1101001. ..110100.. .11101000."
LANTERN = """
...3333... ..000000.. .00000000. ..0{a}{b}{b}{a}0.. ..0{b}{c}{b}{b}0.. ..0{b}{c}{c}{b}0.. ..000000..
....10.... ....10.... ....10.... ....10.... ...3333...
"""
SNOWY_PINE = (p.PINE, p.SAGE, p.SKY, p.FROST)


def _aurora(hem: int, span: range, seed: int) -> Surface:
    """A curtain with a bright hem, whose rays fade upward into the night."""
    fold, rays = wave(seed, 480, 2, 3), wave(seed, 480, 13, 37, 61)

    def colour_at(x: int, y: int) -> str | None:
        if x not in span:
            return None
        strength = math.sin(math.pi * (x - span.start) / len(span)) ** 0.6
        up = hem + 20 * fold(x) - (x - span.start) * 0.1 - y
        fade = math.exp(-up / (24 + 13 * rays(x))) if up > 0 else 1 + up / 5
        glow = int(3.1 * strength * fade - 0.25 + sky.grain(x, y))
        return (p.PINE, p.SAGE, p.TEAL)[glow - 1] if glow > 0 else None

    return shade(480, 130, colour_at)


def _night() -> Surface:
    bands = (p.ABYSS, p.DEEP, p.NIGHT, p.PLUM, p.GRAPE, p.WINE)
    picture = sky.gradient(list(zip((0, 40, 80, 102, 126, 148), bands, strict=True)))
    picture.blit(_aurora(44, range(230, 540), 8))
    picture.blit(_aurora(76, range(-50, 320), 3))
    sky.stars(picture, 150, 110, p.SLATE, p.FROST)
    pygame.draw.circle(picture, p.NAVY, (392, 72), 19)
    pygame.draw.circle(picture, p.SKY, (392, 72), 15)
    pygame.draw.circle(picture, p.FROST, (394, 71), 13)
    for x, y, radius in ((390, 67, 3), (399, 75, 2), (391, 77, 2), (398, 65, 1)):
        pygame.draw.circle(picture, p.SKY, (x, y), radius)
    return picture


def mountain(height: int, ramp: Sequence[str], seed: int) -> Surface:
    """Two faces that meet at a crooked ridge, with snow running down the gullies."""
    half = int(height * 1.5)
    crags, ridge = wave(seed, half, 3, 7, 16), wave(seed + 1, height, 2, 5)
    gullies = wave(seed + 2, half, 5, 11, 19)

    def colour_at(x: int, y: int) -> str | None:
        away = abs(x - half) / half
        if y < height * (away**0.82 + 0.1 * crags(x) * min(1, away * 6)):
            return None
        off = x - half - (0.2 * y + min(y, 26) * 0.6 * ridge(y))
        fall = x + (y * 0.7 if off < 0 else -y * 0.6)
        snowy = y < height * (0.46 + 0.34 * gullies(fall))
        return ramp[(off > 0) + 2 * snowy]

    return shade(2 * half, height, colour_at)


def _range(peaks: Sequence[tuple[int, int]], foot: int, *ramp: str) -> Surface:
    layer = blank(sky.WIDTH, sky.HEIGHT)
    for x, height in peaks:
        sky.place(layer, mountain(height, ramp, x), x, foot)
    _forest(layer, foot - 12, (8, 15), 260, [ramp[0]] * 4)
    return layer


def _forest(
    layer: Surface, foot: int, heights: tuple[int, int], count: int, ramp: Sequence[str]
) -> None:
    dice, roll = Random(foot), wave(foot, sky.WIDTH, 3, 7)
    groves = wave(count, sky.WIDTH, 4, 9)
    for _ in range(count):
        x, height = dice.randrange(sky.WIDTH), dice.randint(*heights)
        if groves(x) > -0.2:
            sky.place(layer, _pine(height // 2 + 2, height, ramp), x, foot + 9 * roll(x) + 5)
    sky.ground(layer, ramp[0], lambda x: foot + 9 * roll(x))


def _skies() -> list[Surface]:
    far = (170, 70), (60, 98), (400, 66), (290, 108), (640, 74), (530, 90), (900, 72), (780, 104)
    middle = (10, 56), (190, 68), (360, 44), (450, 72), (690, 64), (840, 50)
    near = blank(sky.WIDTH, sky.HEIGHT)
    _forest(near, 256, (30, 72), 70, (p.DEEP, p.DEEP, p.DEEP, p.DENIM))
    _forest(near, 312, (26, 54), 70, (p.ABYSS, p.ABYSS, p.DEEP, p.NAVY))
    return [
        _night(),
        _range(far, 198, p.DENIM, p.SLATE, p.STEEL, p.SKY),
        _range(middle, 232, p.NAVY, p.NAVY, p.NAVY, p.SLATE),
        near,
    ]


def _pine(width: int, height: int, ramp: Sequence[str]) -> Surface:
    """Drooping tiers, drawn from the lowest up, each with snow on its shoulders."""
    art, tiers = blank(width, height), 2 + height // 14
    art.fill(ramp[0], (width // 2 - 1, height // 2, 2 + height // 50, height))
    step = height * 0.88 / (tiers + 0.5)
    for tier in reversed(range(tiers)):
        top = max(0, tier - 0.6) * step
        bough = _bough(width, int((tier + 1.5) * step - top), (tier + 1.2) / (tiers + 0.2), ramp)
        art.blit(bough, (0, top))
    return art


def _bough(width: int, height: int, spread: float, ramp: Sequence[str]) -> Surface:
    def colour_at(x: int, y: int) -> str | None:
        across, down = ((x + 0.5) / width * 2 - 1) / spread, (y + 1) / height
        fringe = abs((x + height) % 5 - 2) / height
        if abs(across) > down**1.25 + 0.5 / width / spread or down > 1 - fringe:
            return None
        snowy = down < 0.66 + 0.14 * abs(across) - fringe + 0.08 * math.sin(x * 0.7 + height)
        return ramp[(across > -0.12) + 2 * snowy]

    return shade(width, height, colour_at)


def _copse() -> Surface:
    art = blank(4 * TILE, 4 * TILE)
    for x, width, height in ((38, 24, 40), (10, 36, 64), (1, 16, 22)):
        art.blit(_pine(width, height, SNOWY_PINE), (x, art.height - height))
    return art


def _lantern() -> list[Surface]:
    inks = (p.UMBER, p.BRICK, p.CORAL, p.FROST, p.APRICOT, p.CREAM)
    flames = ("245", "455", "245", "224")
    return [sprig(LANTERN.format(a=a, b=b, c=c), *inks) for a, b, c in map(list, flames)]


def _decor() -> Decor:
    dry, stone = (p.PLUM, p.TAUPE, p.TAUPE, p.FROST), (p.DENIM, p.SLATE, p.STEEL)
    capped = rim(scenery.boulders(stone, 1), p.FROST, 0, -2)
    return Decor(
        small=[
            sprig(scenery.TUFTS[0], *dry),
            sprig(DRIFT, p.SKY, p.SKY, p.FROST),
            sprig(scenery.TUFTS[2], p.PINE, p.SAGE, p.SKY),
            sprig(scenery.PEBBLES, p.SLATE, p.STEEL, p.FROST),
            sprig(scenery.FLOWERS, p.PINE, p.SAGE, p.SAGE, p.SKY, p.WHITE),
            sprig(CAIRN, *stone, p.FROST),
            sprig(STUMP, p.UMBER, p.BRICK, p.SKY, p.FROST),
            sprig(scenery.SKULL, p.NAVY, p.STEEL, p.SKY),
        ],
        hanging=[scenery.drips(p.SLATE, p.STEEL, seed) for seed in range(4)],
        trailing=[scenery.creepers(p.DENIM, p.STEEL, p.SKY, seed, 2) for seed in (4, 5)],
        tall=[stand(_pine(wide, tall, SNOWY_PINE), 1, 2) for wide, tall in ((14, 20), (16, 30))],
        wide=[capped, mirror(rim(scenery.boulders(stone, 2), p.FROST, 0, -2))],
        large=[
            stand(_pine(28, 47, SNOWY_PINE), 2, 3),
            rim(scenery.tree((32, 48), p.TAUPE, 7)[0], p.FROST, 0, -1),
        ],
        giant=_copse(),
        moving=[sway(sprig(scenery.REEDS, *dry)), _lantern()],
    )


PEAK = Mood(
    name="peak",
    rock=(p.INK, p.NIGHT, p.GRAPE, p.TAUPE, p.TAN),
    cap=(p.SKY, p.FROST, p.WHITE),
    cap_depth=5,
    wall=(p.ABYSS, p.DEEP, p.NAVY),
    slab=1.3,
    skies=_skies,
    decor=_decor,
)
