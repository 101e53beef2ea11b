"""The one error that people are meant to see."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class UserError(ValueError):
    """Bad input. The message names the file, the place and the fix, in a line or two."""


def suggest(name: str, known: Iterable[str]) -> str:
    """The sentence that follows "no such name": the nearest name, or else all of them."""
    names = list(known)
    nearest = get_close_matches(name.lower(), names, n=1, cutoff=0.5)
    if nearest:
        return f"Did you mean {nearest[0]!r}?"
    return f"Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}"


def respell_number(typed: str) -> str:
    """How to write a number that is in another notation, or "" if `typed` is no such thing."""
    typed = typed[:40]
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", typed):
        return f"write numbers without commas, as in {typed.replace(',', '')}"
    parts = re.fullmatch(r"([-+]?)(\d*)([.,])(\d*)", typed)
    if parts:
        sign, whole, point, fraction = parts.groups()
        meant = f"{sign}{whole or 0}.{fraction or 0}"
        if point == "," and fraction:
            return f"write decimals with a point, as in {meant}"
        if point == "." and bool(whole) != bool(fraction):
            return f"write a digit on each side of the point, as in {meant}"
    return ""


@contextmanager
def blame(place: object) -> Iterator[None]:
    """Put `place` in front of any UserError from inside, so that each caller adds what it knows."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{place}: {error}") from None
