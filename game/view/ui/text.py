"""Putting words on the screen: outlined, wrapped, cut to fit, and with keys drawn as keys."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.sim.units import TICK_RATE, VIEW_WIDTH
from game.view import art, palette
from game.view.ui import font

LINE = 24
MENU_AREA = Rect(0, 0, VIEW_WIDTH, 470)  # Below it is the room for prompts and notices.
Keys = Mapping[str, Sequence[str]]  # what to call each action's buttons


@lru_cache(maxsize=512)
def label(text: str, colour: str = palette.CREAM, scale: int = 2) -> Surface:
    letters = font.lettering(text, scale)
    edge = min(scale, 2)
    result = Surface((letters.width + 2 * edge, letters.height + 2 * edge), pygame.SRCALPHA)
    shadow = art.multiplied(letters, palette.INK)
    result.fblits([(shadow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    result.blit(art.multiplied(letters, colour), (edge, edge))
    return result


def put(target: Surface, picture: Surface, x: float, y: float, anchor: str = "topleft") -> Rect:
    place = picture.get_rect(**{anchor: (round(x), round(y))})
    target.blit(picture, place)
    return place


def write(
    target: Surface,
    text: str,
    x: float,
    y: float,
    colour: str = palette.CREAM,
    anchor: str = "topleft",
    scale: int = 2,
) -> Rect:
    return put(target, label(text, colour, scale), x, y, anchor)


@lru_cache(maxsize=4096)
def width_of(text: str, scale: int = 2) -> int:
    return font.lettering(text, scale).width


def _fitting(text: str, width: int, scale: int = 2) -> int:
    """How many of its first letters fit."""
    lengths = range(1, min(len(text), font.LONGEST) + 1)
    return bisect_right(lengths, width, key=lambda length: width_of(text[:length], scale))


@lru_cache(maxsize=512)
def fit(text: str, width: int, scale: int = 2) -> str:
    if width_of(text, scale) <= width:
        return text
    return text[: _fitting(text, width - width_of("…", scale), scale)] + "…"


@lru_cache(maxsize=256)
def wrap(text: str, width: int, most: int = 8) -> tuple[str, ...]:
    lines: list[str] = []
    for rest in text.splitlines():
        while len(lines) <= most:
            end = max(1, _fitting(rest, width))
            if end < len(rest) and " " in rest[1 : end + 1].lstrip():
                end = rest.rindex(" ", 1, end + 1)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
            if not rest:
                break
    if len(lines) > most:
        lines[most - 1 :] = [fit(lines[most - 1] + "…", width)]
    return tuple(lines)


@lru_cache(maxsize=64)
def keycap(name: str) -> Surface:
    letters = art.multiplied(font.lettering(name, 2), palette.INK)
    cap = art.nine_slice("ui/key", max(26, letters.width + 12), 28)
    cap.blit(letters, letters.get_rect(centerx=cap.width // 2 + 1, top=0))
    return cap


def prompt(text: str, keys: Keys, colour: str = palette.CREAM) -> Surface:
    """A line in which {jump} is drawn as the key that jumps. Other braces are just text."""
    pieces: list[Surface] = []
    for part in filter(None, re.split(r"(\{\w+\})", text)):
        names = keys.get(part[1:-1]) if part.startswith("{") and part.endswith("}") else None
        pieces += map(keycap, names) if names else [label(part, colour)]
    return in_a_row(tuple(pieces), 28)


in_a_row = lru_cache(maxsize=128)(art.in_a_row)  # `label` gives the same pictures each frame.


@lru_cache(maxsize=32)
def _panel(width: int, height: int) -> Surface:
    return art.as_cut_out(art.nine_slice("ui/panel", width, height))


def panel(target: Surface, place: Rect) -> Rect:
    target.blit(_panel(*place.size), place)
    return place


def clock(ticks: int) -> str:
    seconds, hundredths = divmod(ticks * 100 // TICK_RATE, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"


def dim(canvas: Surface) -> None:
    """Darken the canvas, so that a menu can be read over it."""
    canvas.fill((110, 100, 130), special_flags=pygame.BLEND_RGB_MULT)
