"""Noticing that a file was saved."""

from collections.abc import Iterable
from pathlib import Path

_Mark = tuple[int, int, int] | None


class Watch:
    """Compares each path's size, time and identity, so it also sees a file that was replaced."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = list(paths)
        self._reported = self._last = self._look()

    def saved(self) -> bool:
        """True once for each change, when it has held for two calls and so is fully written."""
        before, self._last = self._last, self._look()
        if self._last != before or self._last == self._reported:
            return False
        self._reported = self._last
        return True

    def _look(self) -> list[_Mark]:
        return [_mark(path) for path in self._paths]


def _mark(path: Path) -> _Mark:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
