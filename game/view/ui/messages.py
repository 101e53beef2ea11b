"""A message: a sign, a title, a prompt or a notice, as one picture."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.view import palette
from game.view.ui import text

_WIDEST = 680
_KEYS_LINE = 30
_CORNER_WIDTH = 56


class Message(NamedTuple):
    words: str
    colour: str = palette.CREAM
    has_keys: bool = False  # {jump} and the like are drawn as keys
    is_title: bool = False
    progress: float | None = None  # from 0 to 1: a bar under the words
    read: float = 0.0  # from 0 to 1: how far through its pages a long message is


def picture_of(message: Message, width: int, most_lines: int, keys: text.Keys) -> Surface:
    """No wider than `width`. With more than `most_lines`, it shows one page of them."""
    if message.is_title:
        return text.label(text.fit(message.words, width - 80, 4), message.colour, 4)
    if message.has_keys:
        lines = text.wrap(message.words, width, most_lines)
        rows = tuple(text.prompt(line, keys, message.colour) for line in lines)
        return _boxed(rows, _KEYS_LINE, message.progress, centred=True)

    lines = text.wrap(message.words, min(width, _WIDEST) - 40, most_lines + 1)
    corner = ""
    if len(lines) > most_lines:
        lines, corner = _page(message, width, most_lines)
    rows = tuple(text.label(line, message.colour) for line in lines)
    return _boxed(rows, text.LINE, message.progress, centred=False, corner=corner)


def _page(message: Message, width: int, most_lines: int) -> tuple[tuple[str, ...], str]:
    """Its lines, and which page it is, as in "1/2"."""
    lines = text.wrap(message.words, width - 100, 6 * most_lines)
    pages = [lines[start : start + most_lines] for start in range(0, len(lines), most_lines)]
    number = min(int(message.read * len(pages)), len(pages) - 1)
    return pages[number], f"{number + 1}/{len(pages)}" if len(pages) > 1 else ""


@lru_cache(maxsize=16)
def _boxed(
    rows: tuple[Surface, ...], line: int, progress: float | None, centred: bool, corner: str = ""
) -> Surface:
    bar_height = 0 if progress is None else 16
    margins = 36 + (_CORNER_WIDTH if corner else 0)
    size = max(row.width for row in rows) + margins, line * len(rows) + 18 + bar_height
    picture = Surface(size, pygame.SRCALPHA)
    box = text.panel(picture, picture.get_rect())
    for number, row in enumerate(rows):
        left = (box.width - row.width) // 2 if centred else 16
        picture.blit(row, (left, (10 if centred else 8) + number * line))
    text.write(picture, corner, box.right - 14, box.bottom - 8, palette.SKY, "bottomright")
    if progress is not None:
        bar = Rect(24, box.bottom - 24, box.width - 48, 8)
        picture.fill(palette.INK, bar)
        picture.fill(palette.GOLD, bar.move_to(width=bar.width * min(progress, 1)))
    return picture
