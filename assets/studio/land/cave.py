"""A deep blue cavern, lit by crystals and fungi."""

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

TOADSTOOLS = """
..2222...... .232221..... 22222111.... .000000..22. ...44...2321 ...4.....00. ...4.....4..
..44.....4..
"""
BELLS = """
....32.... ...3221... ...2211... 32..4..... 221.4..32. .4..4.2211 .4.4...4.. ..44..4...
"""
FERN = """
..22......... .2..1...222.. .21.1..1...2. ....1.1..1.2. 221.1.1..22.. ...1101.1.... ....0001.....
"""
SHAFTS = ((168, 3), (338, 11), (378, 2))  # the middle and half width of each
GLOWING, AMETHYST = (p.PINE, p.SAGE, p.TEAL, p.AQUA), (p.PLUM, p.GRAPE, p.VIOLET, p.SKY)


def _depths() -> Surface:
    """Haze, and shafts of daylight that slant through it from cracks in the roof."""

    def colour_at(x: int, y: int) -> str:
        along = x + y // 2
        shaft = max(1.2 - abs(along - middle) / (half + y / 14) for middle, half in SHAFTS)
        if min(1, shaft * 2.5) * (0.95 - y / 210) > sky.grain(along, y):
            return p.STEEL
        return p.SLATE

    return shade(*sky.VIEW, colour_at)


def _pillar(girth: int, waist: int, gap: int, body: str, light: str) -> Surface:
    """Dripstone from roof and floor, which meets at the waist unless there is a gap."""
    art, bulge = blank(girth * 6, sky.HEIGHT), wave(waist, sky.HEIGHT, 5, 11, 17)
    flutes = [(share, wave(waist + n, sky.HEIGHT, 3, 7)) for n, share in enumerate((0, 0.4, 0.8))]
    for y in range(sky.HEIGHT):
        away = (abs(y - waist) - gap) / 130
        if away < 0:
            continue
        core = min(1, 0.15 + away * 3) if gap else 1
        half = girth * min(2.6, core * 0.5 + 1.7 * away**2) + 3 * bulge(y // 4 * 4) * core
        art.fill(body, (round(art.width / 2 - half), y, round(2 * half), 1))
        for share, swell in flutes:
            wide = half * (0.3 * swell(y) + 0.22 * share) * min(1, max(0, 0.85 - away) * 4)
            art.fill(light, (art.width / 2 + half * share - wide, y, max(0, wide), 1))
    return art


def _gallery(pillars: Sequence[tuple[int, int, int]], roof: int, foot: int, *ramp: str) -> Surface:
    body, light = ramp
    layer, dice = blank(sky.WIDTH, sky.HEIGHT), Random(foot)
    for x, girth, gap in pillars:
        art = _pillar(girth, dice.randint(105, 145), gap, body, light)
        sky.place(layer, art, x, sky.HEIGHT)
    roll = wave(foot, sky.WIDTH, 4, 9, 23)
    sky.ground(layer, body, lambda x: foot + 14 * roll(x))
    for x in range(sky.WIDTH):
        layer.fill(body, (x, 0, 1, roof - 12 * roll(x)))
    for x in range(0, sky.WIDTH, 16):
        drop = scenery.dripstone(dice.randint(7, 15), int(14 + 46 * dice.random() ** 3), body, body)
        sky.place(layer, drop, x + dice.randint(0, 9), roof - 12 * roll(x) + drop.height - 6)
    sky.streaks(layer, light, range(foot + 14, foot + 36), 22)
    return layer


def _glow_worms(layer: Surface) -> None:
    dice = Random(2)
    for colony in range(40, sky.WIDTH, 110):
        for _ in range(9):
            x, length = colony + dice.randint(-26, 26), dice.randint(40, 88)
            layer.fill(p.NAVY, (x, 0, 1, length))
            layer.fill(dice.choice((p.TEAL, p.STEEL, p.SAGE)), (x, length, 1, 2))


def _skies() -> list[Surface]:
    far = [(x, 9 + x % 7, 14 * (x % 3)) for x in (30, 121, 201, 335, 420, 544, 612, 752, 861)]
    middle = (84, 22, 0), (268, 16, 26), (440, 26, 0), (590, 14, 18), (740, 20, 0), (880, 17, 34)
    layers = [
        _gallery(far, 52, 176, p.DENIM, p.SLATE),
        _gallery(middle, 40, 212, p.NAVY, p.DENIM),
        _gallery(((170, 30, 0), (520, 24, 44), (820, 36, 0)), 24, 256, p.DEEP, p.NAVY),
    ]
    _glow_worms(layers[1])
    for x, size in ((16, 40), (210, 32), (350, 56), (530, 36), (664, 48), (820, 30)):
        cluster = _crystals(size, size, (p.NAVY, p.NAVY, p.SLATE, p.STEEL), x)
        sky.place(layers[1], cluster, x, 212 + 14 * wave(212, sky.WIDTH, 4, 9, 23)(x) + 5)
    for x, size in ((60, 44), (92, 26), (340, 56), (382, 34), (640, 48), (606, 24), (930, 30)):
        fungus = _mushroom(size, size + 8, (p.ABYSS, p.DEEP, p.DEEP, p.SLATE), (p.DEEP, p.DEEP), x)
        sky.place(layers[2], fungus, x, 256 + 14 * wave(256, sky.WIDTH, 4, 9, 23)(x) + 5)
    return [_depths(), *layers]


def _crystals(width: int, height: int, ramp: Sequence[str], seed: int) -> Surface:
    """A fan of blunt prisms, rooted in the ground so that none is taken for a gem or a spike."""
    dark, body, light, glint = ramp
    art, dice = blank(width, height), Random(seed)
    for lean, share in ((-20, 0.66), (22, 0.74), (2, 0.97), (-42, 0.36), (40, 0.4)):
        long, half = height * share * dice.uniform(0.88, 1), width * (0.06 + 0.07 * share)
        turn = lean * min(1, width / height) + dice.uniform(-4, 4)
        foot = pygame.Vector2(width / 2 + lean * width / 420, height)
        neck = half - long
        faces = (
            (body, [(-half, 3), (-half, neck), (0, -long), (half, neck), (half, 3)]),
            (dark, [(-half, 3), (-half, neck), (-half * 0.7, neck), (-half * 0.7, 3)]),
            (light, [(0.5, 3), (0.5, neck), (0, -long), (half, neck), (half, 3)]),
            (glint, [(0.5, neck + long / 3), (0.5, neck), (0, -long), (half, neck), (0.5, neck)]),
        )
        for colour, corners in faces:
            pygame.draw.polygon(
                art, colour, [foot + pygame.Vector2(c).rotate(turn) for c in corners]
            )
    return art


def _mushroom(
    width: int, height: int, cap: Sequence[str], stalk: Sequence[str], seed: int
) -> Surface:
    """Steeply domed, so that it does not invite a landing."""
    gills, dark, body, light = cap
    art, dice, dome = blank(width, height), Random(seed), width * 0.5
    bend = dice.choice((-1, 1)) * width / 12
    for y in range(int(dome), height):
        along = (y - dome) / (height - dome)
        half = width * (0.06 + 0.06 * along**3) + 0.5
        left = width / 2 + bend * math.sin(along * 3.6) - half
        art.fill(stalk[0], (left, y, 2 * half, 1))
        if along > 0.22:
            art.fill(stalk[1], (left + half, y, half + 0.5, 1))

    def colour_at(x: int, y: int) -> str | None:
        across, up = (x + 0.5) / width * 2 - 1, 1 - y / dome
        if math.hypot(across / 0.94, up / 0.24) < 1 and up < 0.1:
            return dark if x % 3 == 0 and width > 20 else gills
        if up < 0 or math.hypot(across, up) > 1:
            return None
        return body if math.hypot(across - 0.25, up - 0.4) < 0.95 else dark

    head = rim(shade(width, height, colour_at), light, 1, -1)
    for across, down, size in (
        (0.3, 0.42, 0.13),
        (0.56, 0.2, 0.16),
        (0.72, 0.56, 0.12),
        (0.48, 0.62, 0.08),
    ):
        pygame.draw.ellipse(
            head, light, (across * width, down * dome, size * width, size * width * 0.7)
        )
    art.blit(head)
    return art


def _grove() -> Surface:
    art, stalk = blank(4 * TILE, 4 * TILE), (p.SLATE, p.STEEL)
    for x, width, height, cap in (
        (4, 44, 62, AMETHYST),
        (40, 22, 30, GLOWING),
        (4, 14, 16, GLOWING),
    ):
        art.blit(_mushroom(width, height, cap, stalk, height), (x, art.height - height))
    return art


def _spores() -> list[Surface]:
    frames = [sprig(BELLS, *GLOWING, p.STEEL) for _ in range(4)]
    for step, frame in enumerate(frames):
        frame.set_at((5 + step % 2, 7 - 2 * step), GLOWING[3 - step // 2])
        frame.set_at((12 - step // 2, 9 - 2 * ((step + 2) % 4)), GLOWING[2 + step // 2])
    return frames


def _decor() -> Decor:
    moss, stalk = (p.PINE, p.SAGE, p.LEAF), (p.SLATE, p.STEEL)
    stone = (p.NIGHT, p.PLUM, p.GRAPE)
    return Decor(
        small=[
            *(sprig(tuft, *moss) for tuft in scenery.TUFTS),
            sprig(scenery.PEBBLES, p.PLUM, p.GRAPE, p.MAUVE),
            sprig(TOADSTOOLS, *GLOWING, p.STEEL),
            sprig(FERN, *moss),
            sprig(TOADSTOOLS, *AMETHYST, p.STEEL),
            sprig(scenery.SKULL, p.NIGHT, p.SLATE, p.STEEL),
        ],
        hanging=[
            *(scenery.drips(p.PLUM, p.GRAPE, seed) for seed in (1, 2)),
            *(scenery.creepers(p.PINE, p.SAGE, p.TEAL, seed) for seed in (1, 2)),
        ],
        trailing=[scenery.creepers(p.PINE, p.SAGE, p.AQUA, seed, 2) for seed in (4, 5)],
        tall=[
            stand(_mushroom(16, 24, GLOWING, stalk, 1), 1, 2),
            stand(_mushroom(14, 19, AMETHYST, stalk, 5), 1, 2),
        ],
        wide=[scenery.boulders(stone, 1), stand(mirror(_crystals(24, 16, AMETHYST, 2)), 2)],
        large=[
            stand(_crystals(32, 36, AMETHYST, 1), 2, 3),
            stand(_mushroom(30, 42, GLOWING, stalk, 2), 2, 3),
        ],
        giant=_grove(),
        moving=[sway(sprig(scenery.REEDS, *moss, p.AQUA)), _spores()],
    )


CAVE = Mood(
    name="cave",
    rock=(p.INK, p.NIGHT, p.PLUM, p.WINE, p.MAUVE),
    cap=(p.SAGE, p.LEAF, p.AQUA),
    cap_depth=4,
    wall=(p.ABYSS, p.DEEP, p.NAVY),
    slab=1.15,
    skies=_skies,
    decor=_decor,
)
