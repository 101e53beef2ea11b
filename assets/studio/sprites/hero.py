"""The animations of the three coyotes, each posed from its own parts."""

from types import ModuleType

import pygame
from pygame import Surface

from . import coyote, heavy, nimble
from .pen import Strips, layered, mirrored, outlined, outlined_groups, standing

SIZE = 32
HEAD_SIZE = 20

Parts = ModuleType  # coyote, nimble or heavy, which use the same names for their drawings


def head(face: Surface, ears: Surface) -> Surface:
    return layered(HEAD_SIZE, (ears, 0, 0), (face, 0, ears.height - 1))


def pose(
    c: Parts,
    body: Surface,
    top: Surface,
    tail: Surface,
    scarf: Surface,
    *,
    drop: int = 0,
    nod: int = 0,
    lean: int = 0,
    on_wall: bool = False,
) -> Surface:
    """`drop` lowers the whole figure; `nod` and `lean` move only the head and scarf."""
    at = c.ON_WALL if on_wall else c.UPRIGHT
    bow = drop + nod
    return outlined_groups(
        SIZE,
        [(tail, at.tail[0], at.tail[1] + drop)],
        [(scarf, at.scarf[0] + lean - scarf.width, at.scarf[1] + bow - scarf.height)],
        [
            (body, at.body[0], at.body[1] + drop - body.height),
            (top, at.head[0] + lean, at.head[1] + bow),
            (c.COLLAR, at.collar[0] + lean, at.collar[1] + bow),
        ],
    )


def _idle(c: Parts) -> list[Surface]:
    calm, blink = head(c.FACE, c.EARS_UP), head(c.BLINK, c.EARS_UP)
    heads = [calm] * 4 + [head(c.FACE, c.EARS_TWITCH)] + [calm] * 5 + [blink, calm]
    tails = [c.TAIL_MID, c.TAIL_HIGH, c.TAIL_HIGH, c.TAIL_MID, c.TAIL_LOW, c.TAIL_LOW]
    return [
        pose(c, c.STANDING, top, tails[i % 6], c.SCARF_HANGING[i % 4], nod=int(i % 6 >= 3))
        for i, top in enumerate(heads)
    ]


def _run(c: Parts) -> list[Surface]:
    # The ears and tail trail the bounce by a frame, which gives them weight.
    drops = [0, 1, 0, -1] * 2
    ears = [c.EARS_UP, c.EARS_TWITCH, c.EARS_BACK, c.EARS_BACK] * 2
    tails = [c.TAIL_OUT, c.TAIL_OUT, c.TAIL_LOW, c.TAIL_LOW] * 2
    frames = zip(c.RUNNING, ears, tails, c.SCARF_STREAMING * 2, drops, strict=True)
    return [
        pose(c, body, head(c.FACE, ear), tail, scarf, drop=drop, lean=1)
        for body, ear, tail, scarf, drop in frames
    ]


def _flip(c: Parts) -> list[Surface]:
    turns = [pygame.transform.rotate(c.CURLED, -90 * turn) for turn in range(4)]
    return [outlined(standing(SIZE, ball)) for ball in turns]


def _wall_slide(c: Parts) -> list[Surface]:
    looking_back = mirrored(head(c.FACE, c.EARS_UP))
    return [
        pose(c, c.CLINGING, looking_back, c.TAIL_LOW, scarf, on_wall=True)
        for scarf in c.SCARF_HANGING[:2]
    ]


def _stunned(c: Parts) -> list[Surface]:
    dazed = head(c.WINCE, c.EARS_FLAT)
    star = coyote.STAR
    y = c.UPRIGHT.head[1]
    orbits = [[(star, 9, y - 2), (star, 20, y)], [(star, 12, y), (star, 18, y - 3)]]
    figures = [
        pose(c, body, dazed, c.TAIL_OUT, scarf)
        for body, scarf in zip((c.FALLING, c.FLAILING), c.SCARF_STREAMING[::2], strict=True)
    ]
    return [
        layered(SIZE, (figure, 0, 0), (outlined_groups(SIZE, stars), 0, 0))
        for figure, stars in zip(figures, orbits, strict=True)
    ]


def _cheer(c: Parts) -> list[Surface]:
    up, back = head(c.JOY, c.EARS_UP), head(c.JOY, c.EARS_BACK)
    return [
        pose(c, c.STANDING, up, c.TAIL_MID, c.SCARF_HANGING[1], nod=1),
        pose(c, c.CHEERING, back, c.TAIL_DOWN, c.SCARF_HANGING[0], drop=-3),
        pose(c, c.TUCKED, up, c.TAIL_OUT, c.SCARF_STREAMING[1], drop=-5),
        pose(c, c.CHEERING, up, c.TAIL_MID, c.SCARF_LIFTED[0], drop=-2),
    ]


def _animations(c: Parts) -> Strips:
    alert, keen = head(c.FACE, c.EARS_UP), head(c.KEEN, c.EARS_BACK)
    startled, sleek = head(c.GASP, c.EARS_UP), head(c.KEEN, c.EARS_FLAT)
    streaming = c.SCARF_STREAMING[::2]
    falling = zip((c.FALLING, c.FLAILING), c.SCARF_LIFTED, strict=True)
    return {
        "hero_idle": _idle(c),
        "hero_run": _run(c),
        "hero_skid": [
            pose(c, c.BRAKING, startled, c.TAIL_LOW, scarf, lean=-2, nod=1)
            for scarf in c.SCARF_LIFTED
        ],
        "hero_jump": [
            pose(c, c.LEAPING, keen, c.TAIL_DOWN, scarf) for scarf in c.SCARF_HANGING[:2]
        ],
        "hero_apex": [pose(c, c.TUCKED, alert, c.TAIL_OUT, scarf) for scarf in streaming],
        "hero_fall": [pose(c, body, startled, c.TAIL_HIGH, scarf) for body, scarf in falling],
        "hero_flip": _flip(c),
        "hero_wall_slide": _wall_slide(c),
        "hero_wind_up": [pose(c, c.TUCKED, sleek, c.TAIL_HIGH, c.SCARF_LIFTED[0], lean=-2, nod=3)],
        "hero_dash": [pose(c, c.DIVING, sleek, c.TAIL_OUT, s, lean=3) for s in streaming],
        "hero_stunned": _stunned(c),
        "hero_dead": [outlined(standing(SIZE, c.FLATTENED))],
        "hero_cheer": _cheer(c),
    }


def strips() -> Strips:
    made = {"wing": [outlined_groups(SIZE, [(wing, 1, 12)]) for wing in coyote.WINGS]}
    for ending, parts in {"": coyote, "_nimble": nimble, "_heavy": heavy}.items():
        made |= {name + ending: frames for name, frames in _animations(parts).items()}
    return made
