"""Earlier tunings, on disk, so that no crash, editor or level can lose one.

Each is a small file, and so two running games never write the same one. `history/` has those that
were dropped. `drafts/` has what each running game has not saved, and so what a crash left behind.
"""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli_w

from game.sim.errors import UserError
from game.sim.preset_text import as_table, read_values
from game.sim.rates import with_changes
from game.sim.setting import Value
from game.sim.toml_text import Table, parse_toml
from game.storage.files import check_format, locked, read_text, write_atomically

FORMAT = 1
# A file is deleted only when it is both this old, and has this many newer ones.
KEPT_SECONDS = 7 * 24 * 3600
KEPT_FILES = 200


class Entry(NamedTuple):
    """A whole preset."""

    name: str
    values: Mapping[str, Value]
    parent: str = ""  # what it extends
    unsaved: Mapping[str, Value] = {}  # those of its values that were set in the panel


class History:
    def __init__(self, data_folder: Path, settings_path: str) -> None:
        self.unwritten: list[Entry] = []  # They wait for `write`, however long the disk is full.
        self._folder = data_folder / "history"
        self._draft = _new_file(data_folder / "drafts")
        self._drafted: list[Entry] = []
        self._settings = os.path.realpath(settings_path)

    def write(self, unsaved: list[Entry]) -> None:
        """The draft comes last: until the others are on disk, it may be their only copy."""
        while self.unwritten:
            self._write(_new_file(self._folder), self.unwritten[:1])
            self.unwritten.pop(0)
        # Another game that has started since may have taken the draft for a crash's.
        if unsaved != self._drafted or (unsaved and not self._draft.exists()):
            self._write(self._draft, unsaved)
            self._drafted = unsaved

    def entries(self) -> Iterator[tuple[float, Entry]]:
        """Each with its time, the newest first. A file is read only when it is reached."""
        for entry in self.unwritten[::-1]:
            yield time.time(), entry
        for written, path in _newest_first(self._folder, self._draft.parent):
            for entry in reversed(_read(path)[1]):
                yield written, entry

    def tidy(self) -> list[Entry]:
        """Call at the start. Returns what earlier games left unsaved, the oldest first."""
        left_over: list[Entry] = []
        for _, path in reversed(_newest_first(self._draft.parent)):
            settings, entries = _read(path)
            if settings == self._settings:
                left_over += [entry for entry in entries if entry.unsaved]
                with suppress(OSError):
                    self._put_away(path, is_empty=not entries)
        for written, path in _newest_first(self._folder)[KEPT_FILES:]:
            if written < time.time() - KEPT_SECONDS:
                with suppress(OSError):
                    path.unlink()
        return left_over

    def _put_away(self, draft: Path, is_empty: bool) -> None:
        """A move needs no room on the disk."""
        if is_empty:
            draft.unlink()
        else:
            self._folder.mkdir(exist_ok=True)
            draft.replace(self._folder / draft.name)

    def _write(self, path: Path, entries: list[Entry]) -> None:
        tables = [
            {"name": name, "extends": parent, "edits": as_table(unsaved), "base": as_table(values)}
            for name, values, parent, unsaved in entries
        ]
        text = tomli_w.dumps({"format": FORMAT, "settings": self._settings, "drafts": tables})
        with locked(path):
            write_atomically(path, text.encode(errors="replace"))


def _new_file(folder: Path) -> Path:
    return folder / f"{time.time_ns()}-{os.urandom(4).hex()}.toml"


def _newest_first(*folders: Path) -> list[tuple[float, Path]]:
    files = []
    for folder in folders:
        with suppress(OSError):
            for path in folder.glob("*.toml"):
                with suppress(OSError):  # One bad file must not hide the others.
                    files.append((path.stat().st_mtime, path))
    return sorted(files, reverse=True)


def _read(path: Path) -> tuple[str, list[Entry]]:
    """Its settings file and its entries. One that cannot be read, such as a newer one, has none."""
    try:
        document = parse_toml(read_text(path), path)
        check_format(document, FORMAT, "draft")
        return document["settings"], [_entry(each) for each in document["drafts"]]
    except (UserError, KeyError, TypeError, AttributeError):
        return "", []


def _entry(table: Table) -> Entry:
    """Release 4 did not say which values were edits. Releases 2 and 3 also listed saved edits."""
    edits = read_values(table["edits" if "edits" in table else "base"], "edits")
    values = with_changes(read_values(table["base"], "base"), edits)
    for each in (values, edits):
        each.pop("bug_fixes", None)  # Brought back, it would keep later fixes out.
    unsaved = {} if table.get("saved") else edits
    return Entry(str(table["name"]), values, str(table.get("extends", "")), unsaved)
