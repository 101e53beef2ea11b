"""A message: a sign, a title, a prompt or a notice, as one picture."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.view import palette
from game.view.ui import text

_KEYS_LINE = 30
_MOST_LINES = 16
_MARGINS = 18  # above and below, together


class Message(NamedTuple):
    words: str
    colour: str = palette.CREAM
    has_keys: bool = False  # {jump} and the like are drawn as keys
    is_title: bool = False
    progress: float | None = None  # from 0 to 1: a bar under the words


def picture_of(message: Message, room: Rect, keys: text.Keys) -> Surface:
    """The whole message. Its letters are small if the usual size does not fit in `room`."""
    width = room.width - 56
    if message.is_title:
        return text.label(text.fit(message.words, width - 40, 4), message.colour, 4)
    if message.has_keys:
        lines = text.wrap(message.words, room.width - 16, 4)
        rows = tuple(text.prompt(line, keys, message.colour) for line in lines)
        return _boxed(rows, _KEYS_LINE, message.progress, centred=True)

    scale = 2
    lines = text.wrap(message.words, width, _MOST_LINES)
    if len(lines) * text.LINE + _MARGINS > room.height:
        scale = 1
        lines = text.wrap(message.words.replace("\n", "   "), 2 * width, _MOST_LINES)
    rows = tuple(text.label(line, message.colour, scale) for line in lines)
    return _boxed(rows, text.LINE * scale // 2, message.progress, centred=False)


@lru_cache(maxsize=16)
def _boxed(rows: tuple[Surface, ...], line: int, progress: float | None, centred: bool) -> Surface:
    bar_height = 0 if progress is None else 16
    size = max(row.width for row in rows) + 36, line * len(rows) + _MARGINS + bar_height
    picture = Surface(size, pygame.SRCALPHA)
    box = text.panel(picture, picture.get_rect())
    for number, row in enumerate(rows):
        left = (box.width - row.width) // 2 if centred else 16
        picture.blit(row, (left, (10 if centred else 8) + number * line))
    if progress is not None:
        bar = Rect(24, box.bottom - 24, box.width - 48, 8)
        picture.fill(palette.INK, bar)
        picture.fill(palette.GOLD, bar.move_to(width=bar.width * min(progress, 1)))
    return picture
