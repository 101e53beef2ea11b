"""The pixel font, with a system font standing in for the letters that it lacks."""

import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby

import pygame
import pygame.freetype
from pygame import Surface

from game.paths import ASSETS
from game.view import art

CELL_WIDTH = 8
CELL_HEIGHT = 11
LONGEST = 400  # letters of one piece of text; far more than fits anywhere
_BASELINE = 9
_SPACE = 3
_WIDE_FONTS = (
    *("notosanscjkkr", "notosanscjkjp", "malgungothic", "yugothic", "microsoftyahei"),
    *("applesdgothicneo", "arialunicodems", "segoeui", "notosans", "dejavusans"),
)


@cache
def _glyphs() -> dict[str, Surface]:
    """The picture of each letter, which includes the gap after it."""
    sheet = art.load("ui/font")
    glyphs = {" ": Surface((_SPACE, CELL_HEIGHT), pygame.SRCALPHA)}
    for index, letter in enumerate((ASSETS / "ui/font.txt").read_text("utf-8").strip()):
        cell = sheet.subsurface(index * CELL_WIDTH, 0, CELL_WIDTH, CELL_HEIGHT)
        glyphs[letter] = cell.subsurface(0, 0, cell.get_bounding_rect().right + 1, CELL_HEIGHT)
    return glyphs


def lettering(text: str, scale: int) -> Surface:
    """One line in white. What cannot be printed, such as a line break, becomes a space."""
    text = unicodedata.normalize("NFC", text[:LONGEST])
    text = "".join(c if c.isprintable() else " " for c in text)
    pieces = [
        _system_run("".join(run), path, scale) if path else _pixel_run("".join(run), scale)
        for path, run in groupby(text, _font_with)
    ]
    return art.in_a_row(pieces, CELL_HEIGHT * scale)


def _pixel_run(text: str, scale: int) -> Surface:
    glyphs = [_glyphs().get(letter, _glyphs()["?"]) for letter in text]
    return pygame.transform.scale_by(art.in_a_row(glyphs, CELL_HEIGHT), scale)


def _system_run(text: str, path: str, scale: int) -> Surface:
    font = _open(path, 9 * scale)
    if not font.size(text)[0]:  # A lone accent has no width, which pygame refuses to draw.
        return _pixel_run("?", scale)
    letters = font.render(text, True, "white")
    run = Surface((letters.width + scale, CELL_HEIGHT * scale), pygame.SRCALPHA)
    run.blit(letters, (0, _BASELINE * scale - font.get_ascent()))
    return run


@lru_cache(maxsize=16)
def _open(path: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, size)


@lru_cache(maxsize=4096)
def _font_with(letter: str) -> str | None:
    """The file of a system font, or None if the pixel font is to draw it."""
    if letter in _glyphs():
        return None
    return next((path for path in _font_files() if _has(path, letter)), None)


def _has(path: str, letter: str) -> bool:
    try:
        font = pygame.freetype.Font(path, 16)
        return font.scalable and font.get_metrics(letter)[0] is not None
    except (OSError, pygame.error):
        return False


@cache
def _font_files() -> list[str]:
    """Listing the system's fonts is slow, so it waits until a letter needs one."""
    pygame.freetype.init()
    with warnings.catch_warnings(action="ignore"):  # pygame warns where there are none.
        names = pygame.font.get_fonts()
        ordered = [name for name in _WIDE_FONTS if name in names] + sorted(names)
        return list(dict.fromkeys(filter(None, map(pygame.font.match_font, ordered))))
