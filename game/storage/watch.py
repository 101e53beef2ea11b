"""Noticing that a file was saved."""

from collections.abc import Iterable
from pathlib import Path

from game.storage.files import AnyPath

_Mark = tuple[int, int, int] | None


class Watch:
    """Compares each path's size, time and identity, so it also sees a file that was replaced."""

    def __init__(self, paths: Iterable[AnyPath]) -> None:
        self._reported: dict[Path, _Mark] = {}
        self.follow(paths)

    def follow(self, paths: Iterable[AnyPath]) -> None:
        """Watch these from now on. A change to one that was watched before is not forgotten."""
        self._reported = {path: self._reported.get(path, _mark(path)) for path in map(Path, paths)}
        self._last = self._reported

    def saved(self) -> bool:
        """True once for each change, when it has held for two calls and so is fully written."""
        before = self._last
        self._last = {path: _mark(path) for path in self._reported}
        if self._last != before or self._last == self._reported:
            return False
        self._reported = self._last
        return True


def _mark(path: Path) -> _Mark:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
