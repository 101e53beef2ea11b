"""What a map holds that could not be used as it is. None of it is a reason to refuse the map."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.sim.errors import UserError

_MOST_NAMED = 3


class MapNotices:
    """Things with one problem in one layer share a notice, since a map may have hundreds."""

    def __init__(self) -> None:
        self._things: dict[tuple[str, str], dict[str, None]] = {}

    def add(self, where: str, thing: str, problem: str) -> None:
        self._things.setdefault((where, problem), {})[thing] = None

    @contextmanager
    def leaving_out(self, where: str, thing: str) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.add(where, thing, f"{error} It is left out.")

    def __iter__(self) -> Iterator[str]:
        for (where, problem), things in self._things.items():
            named = ", ".join(filter(None, [where, *list(things)[:_MOST_NAMED]]))
            more = len(things) - _MOST_NAMED
            yield f"{named}{f' and {more:,} more' if more > 0 else ''}: {problem}"
