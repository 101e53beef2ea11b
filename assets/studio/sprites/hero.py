"""The coyote's animations, posed from his parts."""

import pygame
from pygame import Surface

from . import coyote as c
from .pen import Strips, layered, mirrored, outlined, outlined_groups, standing

SIZE = 32


def head(face: Surface, ears: Surface) -> Surface:
    return layered(16, (ears, 0, 0), (face, 0, 5))


def pose(
    body: Surface,
    top: Surface,
    tail: Surface,
    scarf: Surface,
    *,
    drop: int = 0,
    nod: int = 0,
    lean: int = 0,
) -> Surface:
    """`drop` lowers the whole figure; `nod` and `lean` move only the head and scarf."""
    x, y = 12 + lean, 23 + drop + nod
    return outlined_groups(
        SIZE,
        [(tail, 2, 22 + drop)],
        [(scarf, x - scarf.width, y + 2 - scarf.height)],
        [(body, 9, 31 + drop - body.height), (top, x - 3, y - 12), (c.COLLAR, x, y)],
    )


def _idle() -> list[Surface]:
    calm, blink = head(c.FACE, c.EARS_UP), head(c.BLINK, c.EARS_UP)
    heads = [calm] * 4 + [head(c.FACE, c.EARS_TWITCH)] + [calm] * 5 + [blink, calm]
    tails = [c.TAIL_MID, c.TAIL_HIGH, c.TAIL_HIGH, c.TAIL_MID, c.TAIL_LOW, c.TAIL_LOW]
    return [
        pose(c.STANDING, top, tails[i % 6], c.SCARF_HANGING[i % 4], nod=int(i % 6 >= 3))
        for i, top in enumerate(heads)
    ]


def _run() -> list[Surface]:
    # The ears and tail trail the bounce by a frame, which gives them weight.
    drops = [0, 1, 0, -1] * 2
    ears = [c.EARS_UP, c.EARS_TWITCH, c.EARS_BACK, c.EARS_BACK] * 2
    tails = [c.TAIL_OUT, c.TAIL_OUT, c.TAIL_LOW, c.TAIL_LOW] * 2
    frames = zip(c.RUNNING, ears, tails, c.SCARF_STREAMING * 2, drops, strict=True)
    return [
        pose(body, head(c.FACE, ear), tail, scarf, drop=drop, lean=1)
        for body, ear, tail, scarf, drop in frames
    ]


def _flip() -> list[Surface]:
    turns = [pygame.transform.rotate(c.CURLED, -90 * turn) for turn in range(4)]
    return [outlined_groups(SIZE, [(ball, 7, 13)]) for ball in turns]


def _wall_slide() -> list[Surface]:
    looking_back = mirrored(head(c.FACE, c.EARS_UP))
    return [
        outlined_groups(
            SIZE,
            [(c.TAIL_LOW, 2, 23)],
            [(scarf, 3, 23)],
            [(c.CLINGING, 8, 22), (looking_back, 2, 11), (c.COLLAR, 10, 23)],
        )
        for scarf in c.SCARF_HANGING[:2]
    ]


def _stunned() -> list[Surface]:
    dazed = head(c.WINCE, c.EARS_FLAT)
    orbits = [[(c.STAR, 9, 9), (c.STAR, 20, 11)], [(c.STAR, 12, 11), (c.STAR, 18, 8)]]
    figures = [
        pose(body, dazed, c.TAIL_OUT, scarf)
        for body, scarf in zip((c.FALLING, c.FLAILING), c.SCARF_STREAMING[::2], strict=True)
    ]
    return [
        layered(SIZE, (figure, 0, 0), (outlined_groups(SIZE, stars), 0, 0))
        for figure, stars in zip(figures, orbits, strict=True)
    ]


def _cheer() -> list[Surface]:
    up, back = head(c.JOY, c.EARS_UP), head(c.JOY, c.EARS_BACK)
    return [
        pose(c.STANDING, up, c.TAIL_MID, c.SCARF_HANGING[1], nod=1),
        pose(c.CHEERING, back, c.TAIL_DOWN, c.SCARF_HANGING[0], drop=-3),
        pose(c.TUCKED, up, c.TAIL_OUT, c.SCARF_STREAMING[1], drop=-5),
        pose(c.CHEERING, up, c.TAIL_MID, c.SCARF_LIFTED[0], drop=-2),
    ]


def strips() -> Strips:
    alert, keen = head(c.FACE, c.EARS_UP), head(c.KEEN, c.EARS_BACK)
    startled, sleek = head(c.GASP, c.EARS_UP), head(c.KEEN, c.EARS_FLAT)
    streaming = c.SCARF_STREAMING[::2]
    falling = zip((c.FALLING, c.FLAILING), c.SCARF_LIFTED, strict=True)
    return {
        "hero_idle": _idle(),
        "hero_run": _run(),
        "hero_skid": [
            pose(c.BRAKING, startled, c.TAIL_LOW, scarf, lean=-2, nod=1) for scarf in c.SCARF_LIFTED
        ],
        "hero_jump": [pose(c.LEAPING, keen, c.TAIL_DOWN, scarf) for scarf in c.SCARF_HANGING[:2]],
        "hero_apex": [pose(c.TUCKED, alert, c.TAIL_OUT, scarf) for scarf in streaming],
        "hero_fall": [pose(body, startled, c.TAIL_HIGH, scarf) for body, scarf in falling],
        "hero_flip": _flip(),
        "hero_wall_slide": _wall_slide(),
        "hero_wind_up": [pose(c.TUCKED, sleek, c.TAIL_HIGH, c.SCARF_LIFTED[0], lean=-2, nod=3)],
        "wing": [outlined_groups(SIZE, [(wing, 1, 12)]) for wing in c.WINGS],
        "hero_dash": [pose(c.DIVING, sleek, c.TAIL_OUT, s, lean=3) for s in streaming],
        "hero_stunned": _stunned(),
        "hero_dead": [outlined(standing(SIZE, c.FLATTENED))],
        "hero_cheer": _cheer(),
    }
