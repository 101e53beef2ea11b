"""The one error that people are meant to see."""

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


@contextmanager
def blame(place: object) -> Iterator[None]:
    """Put `place` in front of any UserError from inside, so that each caller adds what it knows."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{place}: {error}") from None
