"""A desert canyon at dusk."""

from collections.abc import Sequence
from random import Random

import pygame
from pygame import Surface

from assets.studio.canvas import blank
from assets.studio.land import scenery, sky
from assets.studio.land.brush import mirror, rim, shade, silhouette, stand, sway, wave
from assets.studio.land.mood import Decor, Mood
from assets.studio.land.scenery import sprig
from game.view import palette as p

PEAR = """
.......33... ......2211.. .3...21111.. .221.21110.. 21111.110... 21110221.... .1102111.22.
...121110211 ....1110110. .....100....
"""
AGAVE = """
.....22..... .22..21..22. ..21.21.21.. 2..2121210.2 121.11110121 .1110110110. ..00100100..
"""


def _sunset() -> Surface:
    bands = (p.PLUM, p.GRAPE, p.WINE, p.MAUVE, p.ROSE, p.CORAL, p.APRICOT)
    picture = sky.gradient(list(zip((0, 16, 36, 56, 80, 106, 134), bands, strict=True)))
    sky.stars(picture, 44, 56, p.MAUVE, p.CREAM)
    pygame.draw.circle(picture, p.APRICOT, (318, 112), 35)
    pygame.draw.circle(picture, p.CREAM, (318, 112), 29)
    for seed, (x, y, width, body, light) in enumerate(
        (
            (20, 30, 150, p.MAUVE, p.ROSE),
            (330, 12, 120, p.WINE, p.MAUVE),
            (170, 54, 110, p.ROSE, p.CORAL),
            (370, 70, 140, p.CORAL, p.APRICOT),
            (-30, 80, 130, p.CORAL, p.APRICOT),
            (226, 112, 64, p.APRICOT, p.CREAM),
        )
    ):
        picture.blit(sky.cloud(width, body, light, seed), (x, y))
    return picture


def _butte(width: int, height: int, ramp: Sequence[str], seed: int) -> Surface:
    """A fluted cliff on a skirt of scree, with the low sun on its right."""
    body, light = ramp
    cliff = int(height * 0.55)
    skirt = int((height - cliff) * 2.2)
    art = blank(width + 2 * skirt, height)
    art.blit(rim(_cliff(width, cliff, body, light, seed), light, 0, -1), (skirt, 0))
    for y in range(height - cliff):
        along = y / (height - cliff)
        spread = 2 + int(skirt * (0.45 * along + 0.5 * along**2.5))
        art.fill(body, (skirt - spread, cliff + y, width + 2 * spread, 1))
        lit = int((spread + width * 0.3) * (1 - along) * max(0, 1 - y % 7 / 5))
        art.fill(light, (skirt + width + spread - lit, cliff + y, lit, 1))
    return art


def _cliff(width: int, height: int, body: str, light: str, seed: int) -> Surface:
    dice, art, x = Random(seed), blank(width, height), 0
    while x < width:
        wide = min(dice.randint(5, 15), width - x)
        shoulder = width > 16 and (x == 0 or x + wide == width)
        top = dice.randint(4, height // 2) if shoulder else dice.choice((0, 0, 0, 2, 3))
        pygame.draw.rect(art, body, (x - 1, top, wide + 1, 2 * height), border_radius=2)
        x += wide
        if dice.random() < x / width + 0.1:
            lit, drop = 1 + int((x / width) ** 2 * wide * 0.6), height * dice.uniform(0.6, 1)
            face = [(-lit, top + 1), (0, top + 1), (0, drop), (-lit / 2, drop * 0.8)]
            pygame.draw.polygon(art, light, [(x - 1 + dx, y) for dx, y in face])
    for y in (height // 4, height * 3 // 5):
        art.fill(body, (width // 4, y, width // 2, 1))
    return art


def _arch(width: int, height: int, body: str, light: str) -> Surface:
    """A fin of sandstone that the wind has worn through."""
    crest, beds = wave(4, width, 2, 5), wave(9, height, 3, 5)

    def colour_at(x: int, y: int) -> str | None:
        across, up = (x + 2.5 * beds(y // 5 * 5)) / width * 2 - 1, 1 - y / height
        flank = 0.6 - 0.1 * up + 0.38 * (1 - up) ** 4
        roof = 0.9 + 0.07 * crest(x // 9 * 9) - 0.12 * across
        outer = abs(across / flank) ** 6 + (up / roof) ** 6
        hole = abs((across - 0.06) / 0.31) ** 2.3 + abs((up - 0.3) / 0.42) ** 2.3
        return body if outer < 1 < hole else None

    return rim(rim(shade(width, height, colour_at), light, 5, 0), light, 1, -2)


def _range(buttes: Sequence[tuple[int, int, int]], foot: int, *ramp: str) -> Surface:
    layer, roll = blank(sky.WIDTH, sky.HEIGHT), wave(foot, sky.WIDTH, 3, 8, 17)
    for x, width, height in buttes:
        sky.place(layer, _butte(width, height, ramp, x), x, foot)
    sky.ground(layer, ramp[0], lambda x: foot - 6 + 5 * roll(x))
    sky.streaks(layer, ramp[1], range(foot + 2, foot + 22), 26)
    return layer


def _skies() -> list[Surface]:
    far = (40, 90, 52), (150, 30, 40), (215, 12, 46), (440, 110, 48), (600, 44, 58), (790, 130, 42)
    middle = (
        (84, 62, 104), (136, 10, 84), (340, 36, 56), (452, 26, 98), (480, 9, 76),
        (660, 120, 88), (850, 34, 70),
    )  # fmt: skip
    near = _range(((20, 70, 74), (520, 100, 64), (590, 14, 92)), 258, p.PLUM, p.GRAPE)
    sky.place(near, _arch(170, 78, p.PLUM, p.GRAPE), 270, 258)
    sky.place(near, mirror(_arch(110, 50, p.PLUM, p.GRAPE)), 800, 258)
    for x, height in ((150, 26), (172, 18), (384, 30), (690, 22), (716, 30), (880, 20)):
        sky.place(near, silhouette(_saguaro(height, 3, x), p.PLUM), x, 258)
    dunes = wave(2, sky.WIDTH, 4, 9)
    sky.ground(near, p.NIGHT, lambda x: 296 + 8 * dunes(x))
    return [
        _sunset(),
        _range(far, 180, p.HAZE, p.CORAL),
        _range(middle, 218, p.WINE, p.MAUVE),
        near,
    ]


def _saguaro(height: int, girth: int, seed: int) -> Surface:
    """Smooth and spineless, because thorns mean danger in this game."""
    dice, art = Random(seed), blank(girth * 4 + 2, height)
    middle, slim = (art.width - girth) // 2, girth - 1

    def limb(x: int, top: int, wide: int, tall: int) -> None:
        pygame.draw.rect(art, p.SAGE, (x, top, wide, tall), border_radius=wide // 2)
        art.fill(p.PINE, (x, top + 2, 1, tall - 4))
        if wide > 4:
            art.fill(p.PINE, (x + 2, top + 3, 1, tall - 6))

    for x, share in zip((0, art.width - slim), dice.sample((0.18, 0.36), 2), strict=True):
        top, tall = int(height * share), height // 3
        elbow = (min(x, middle), top + tall - slim, middle + slim, slim)
        pygame.draw.rect(art, p.SAGE, elbow, border_radius=slim // 2)
        limb(x, top, slim, tall)
    limb(middle, 0, girth, height + 6)
    return rim(rim(art, p.PINE, 0, 1), p.LEAF, 1, 0)


def _juniper() -> Surface:
    wood, tips = scenery.tree((64, 64), p.UMBER, 5)
    art, dice = rim(wood, p.CLAY, 1, 0), Random(3)
    for tip in sorted(tips, key=lambda tip: tip.y):
        pad = blank(64, 64)
        for dx, dy in ((-4, 1), (4, 1), (0, -2), (dice.randint(-6, 6), 0)):
            pygame.draw.ellipse(pad, p.SAGE, (tip.x + dx - 4, tip.y + dy - 3, 9, 6))
        art.blit(rim(rim(pad, p.PINE, -1, 2), p.LEAF, 1, -1))
    return art


def _decor() -> Decor:
    straw, green = (p.CLAY, p.OCHRE, p.SAND, p.CREAM), (p.PINE, p.SAGE, p.LEAF)
    stone, root = (p.RUST, p.BRICK, p.CLAY), (p.UMBER, p.BRICK, p.BRICK)
    return Decor(
        small=[
            sprig(scenery.TUFTS[0], *straw),
            sprig(scenery.TUFTS[1], *green),
            sprig(scenery.TUFTS[2], *straw),
            sprig(scenery.PEBBLES, p.BRICK, p.CLAY, p.OCHRE),
            sprig(scenery.FLOWERS, *green, p.CREAM, p.CORAL),
            sprig(AGAVE, *green),
            sprig(PEAR, *green, p.APRICOT),
            sprig(scenery.SKULL, p.UMBER, p.TAUPE, p.TAN),
        ],
        hanging=[scenery.creepers(*root, seed) for seed in range(4)],
        trailing=[scenery.creepers(p.UMBER, p.SAGE, p.SAGE, seed, 2) for seed in (4, 5)],
        tall=[stand(_saguaro(height, 3, height), 1, 2) for height in (21, 28)],
        wide=[scenery.boulders(stone, 1), mirror(scenery.boulders(stone, 2))],
        large=[
            stand(_saguaro(45, 6, 1), 2, 3),
            rim(scenery.tree((32, 48), p.UMBER, 2)[0], p.BRICK, 1, -1),
        ],
        giant=_juniper(),
        moving=[
            sway(sprig(scenery.REEDS, *straw)),
            sway(sprig(scenery.FLOWERS, *green, p.VIOLET, p.CREAM)),
        ],
    )


CANYON = Mood(
    name="canyon",
    rock=(p.UMBER, p.RUST, p.BRICK, p.CLAY, p.OCHRE),
    cap=(p.OCHRE, p.SAND, p.CREAM),
    cap_depth=4,
    wall=(p.NIGHT, p.PLUM, p.GRAPE),
    slab=1.7,
    skies=_skies,
    decor=_decor,
)
