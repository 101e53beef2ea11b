"""A desert canyon at dusk."""

from collections.abc import Sequence
from random import Random

import pygame
from pygame import Surface

from assets.studio import palette as p
from assets.studio.canvas import blank
from assets.studio.land import scenery, sky
from assets.studio.land.brush import mirror, rim, shade, silhouette, stand, sway, wave
from assets.studio.land.mood import Decor, Mood
from assets.studio.land.scenery import sprig

SKULL = """
2..........2 2..........2 12.222222.21 .1222222221. ...202202... ...202202... ....2221....
....2121....
"""
PEAR = """
.......33... ......2211.. .3...21111.. .221.21110.. 21111.110... 21110221.... .1102111.22.
...121110211 ....1110110. .....100....
"""
AGAVE = """
.....22..... .22..21..22. ..21.21.21.. 2..2121210.2 121.11110121 .1110110110. ..00100100..
"""


def _sunset() -> Surface:
    bands = (p.PLUM, p.GRAPE, p.WINE, p.MAUVE, p.ROSE, p.CORAL, p.APRICOT)
    picture = sky.gradient(list(zip((0, 22, 46, 70, 98, 128, 160), bands, strict=True)))
    sky.stars(picture, 44, 56, p.MAUVE, p.CREAM)
    pygame.draw.circle(picture, p.APRICOT, (318, 146), 35)
    pygame.draw.circle(picture, p.CREAM, (318, 146), 29)
    for seed, (x, y, width, body, light) in enumerate(
        (
            (20, 40, 150, p.MAUVE, p.ROSE),
            (330, 24, 120, p.WINE, p.MAUVE),
            (180, 76, 110, p.ROSE, p.CORAL),
            (370, 84, 140, p.MAUVE, p.CORAL),
            (-30, 104, 130, p.CORAL, p.APRICOT),
            (236, 122, 76, p.CORAL, p.APRICOT),
        )
    ):
        picture.blit(sky.cloud(width, body, light, seed), (x, y))
    return picture


def _butte(width: int, height: int, ramp: Sequence[str], seed: int) -> Surface:
    """A fluted cliff on a skirt of scree, with the low sun on its right."""
    body, light = ramp
    dice, cliff = Random(seed), int(height * 0.55)
    skirt = int((height - cliff) * 2.2)
    art = blank(width + 2 * skirt, height)
    x, end = skirt, skirt + width
    while x < end:
        wide = min(dice.randint(5, 15), end - x)
        outer = x == skirt or x + wide == end
        top = dice.randint(4, cliff // 2) if outer and width > 16 else dice.choice((0, 0, 0, 2, 3))
        pygame.draw.rect(art, body, (x - 1, top, wide + 1, height), border_radius=2)
        along = (x + wide - skirt) / width
        if dice.random() < along + 0.1:
            lit, drop = 1 + int(along**2 * wide * 0.6), cliff * dice.uniform(0.6, 1)
            edge = x + wide - 1
            face = [
                (edge - lit, top + 1),
                (edge, top + 1),
                (edge, drop),
                (edge - lit / 2, drop * 0.8),
            ]
            pygame.draw.polygon(art, light, face)
        x += wide
    for y in (cliff // 4, cliff // 4 + 3, cliff * 3 // 5):
        art.fill(body, (skirt + width // 4, y, width // 2, 0 if y < 5 else 1))
    for y in range(cliff, height):
        along = (y - cliff) / (height - cliff)
        spread = 2 + int(skirt * (0.45 * along + 0.5 * along**2.5))
        art.fill(body, (skirt - spread, y, width + 2 * spread, 1))
        if (y - cliff) % 7 < 5:
            lit = int((spread + width * 0.3) * (1 - along) * (1 - (y - cliff) % 7 / 6))
            art.fill(light, (end + spread - lit, y, lit, 1))
    return rim(art, light, 0, -1)


def _arch(width: int, height: int, body: str, light: str) -> Surface:
    rough, layers = wave(4, width, 3, 7, 13), wave(9, height, 4, 9)

    def colour_at(x: int, y: int) -> str | None:
        across, up = (x + 3 * layers(y // 3 * 3)) / width * 2 - 1, 1 - (y + 3 * rough(x)) / height
        outer = abs(across / (0.95 - 0.22 * max(up, 0) ** 0.5)) ** 4 + abs(up / 0.95) ** 4
        hole = abs((across - 0.08) / 0.46) ** 2.4 + abs((up - 0.25) / 0.52) ** 2.4
        return body if outer < 1 < hole else None

    return rim(shade(width, height, colour_at), light, 2, -1)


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
        (84, 62, 104), (136, 10, 84), (250, 40, 52), (452, 26, 98), (480, 9, 76),
        (660, 120, 88), (850, 34, 70),
    )  # fmt: skip
    near = _range(((20, 70, 74), (520, 100, 64), (590, 14, 92)), 278, p.GRAPE, p.WINE)
    sky.place(near, _arch(130, 76, p.GRAPE, p.WINE), 270, 278)
    sky.place(near, mirror(_arch(84, 52, p.GRAPE, p.WINE)), 800, 278)
    for x, height in ((150, 26), (172, 18), (384, 30), (690, 22), (716, 30), (880, 20)):
        sky.place(near, silhouette(_saguaro(height, 3, x), p.GRAPE), x, 278)
    dunes = wave(2, sky.WIDTH, 4, 9)
    sky.ground(near, p.PLUM, lambda x: 306 + 8 * dunes(x))
    return [
        _sunset(),
        _range(far, 200, p.ROSE, p.CORAL),
        _range(middle, 238, p.MAUVE, p.ROSE),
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
            sprig(SKULL, p.UMBER, p.TAUPE, p.TAN),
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
