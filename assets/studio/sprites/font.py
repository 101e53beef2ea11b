"""A proportional font: capitals seven high, lowercase five, descenders two."""

import unicodedata

from pygame import Surface

from ..canvas import blank
from .glyphs import ACCENTS, BLOCKS, MARKS, NARROW_ACCENTS
from .pen import drawings

CELL = 8, 11
CAPITAL_TOP = 2
ACCENTED = "éèêëáàâäãåíìîïñóòôöõúùûü"


def _cell(glyph: Surface) -> Surface:
    cell = blank(*CELL)
    cell.blit(glyph, (0, CAPITAL_TOP))
    return cell


def _accented(letter: Surface, accent: Surface) -> Surface:
    """The accent takes the place of anything above the lowercase, such as the dot of an i."""
    both = blank(*CELL)
    both.blit(letter, (int(letter.get_bounding_rect().width == 1), 4), (0, 4, *CELL))
    both.blit(accent)
    cell = blank(*CELL)
    cell.blit(both, (-both.get_bounding_rect().left, 0))
    return cell


def cells() -> dict[str, Surface]:
    """Every character's cell, in code point order."""
    font = {
        character: _cell(glyph)
        for characters, art in BLOCKS.items()
        for character, glyph in zip(characters, drawings(art), strict=True)
    }
    for character in ACCENTED:
        letter, mark = list(unicodedata.normalize("NFD", character))
        accents = NARROW_ACCENTS if letter == "i" else ACCENTS
        font[character] = _accented(font[letter], drawings(accents)[MARKS.index(mark)])
    return dict(sorted(font.items()))
