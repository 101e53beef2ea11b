"""A copy of the tuning done in the panel, so that no crash or editor can lose it.

Each running game keeps one file. The next start offers whatever in them the settings lack.
"""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import tomli_w

from game.sim.bug_fixes import LATEST
from game.sim.errors import UserError
from game.sim.preset import Preset
from game.sim.preset_text import Settings, as_table, read_values
from game.sim.rates import only
from game.sim.setting import Value
from game.sim.toml_text import parse_toml
from game.storage.files import check_format, locked, read_text, write_atomically
from game.storage.older_presets import with_hero

FORMAT = 1


class Draft(NamedTuple):
    name: str
    base: Preset
    edits: Mapping[str, Value]
    saved: bool = False  # It was saved, but an editor may yet write an older text over it.

    def followed_by(self, later: "Draft") -> "Draft":
        """Both saves as one, from this one's base."""
        changes = later.base.changed(later.edits).differences(self.base)
        keys = {*self.edits, *later.edits}
        return self._replace(edits=only(changes, keys))

    def is_missing_from(self, settings: Settings) -> bool:
        if self.base.changed(self.edits) in settings.presets.values():
            return False
        now = settings.presets.get(self.name)
        if now is None or not self.saved:
            return True
        return bool(self.edits) and not only(self.edits, now.differences(self.base))


def _base_of(values: Mapping[str, Value]) -> Preset:
    """A draft that had its release's bug fixes gets today's, or it would keep them out."""
    fixes = LATEST if values.get("bug_fixes", LATEST) else 0
    return Preset().changed(with_hero(values) | {"bug_fixes": fixes})


def _missing(drafts: list[Draft], settings: Settings) -> list[Draft]:
    missing: list[Draft] = []
    for draft in drafts:
        # A save includes those after it.
        is_included = draft.saved and any(
            each.saved and each.name == draft.name for each in missing
        )
        if draft.is_missing_from(settings) and not is_included:
            missing.append(draft)
    return missing


class Drafts:
    def __init__(self, folder: Path, settings_path: str) -> None:
        self._folder = folder
        self._settings = os.path.realpath(settings_path)
        self._own = folder / f"{time.time_ns()}-{os.getpid()}.toml"
        self._written: list[Draft] = []
        self._left: dict[Path, list[Draft]] = {}

    def keep(self, drafts: list[Draft]) -> None:
        """Write them if they have changed, or if another running copy has removed the file."""
        if drafts == self._written and (not drafts or self._own.exists()):
            return
        self._written = drafts
        tables = [
            {"name": name, "saved": saved, "edits": as_table(edits), "base": as_table(base.values)}
            for name, base, edits, saved in drafts
        ]
        text = tomli_w.dumps({"format": FORMAT, "settings": self._settings, "drafts": tables})
        with locked(self._own):
            write_atomically(self._own, text.encode(errors="replace"))

    def left_over(self, settings: Settings) -> list[Draft]:
        """What earlier games tuned and `settings` lacks, the oldest first."""
        for path in sorted(self._folder.glob("*.toml")):
            # A file that cannot be read is left as it is: a newer version may have written it.
            with suppress(UserError, OSError, KeyError, TypeError, AttributeError):
                if path != self._own and (drafts := self._read(path)) is not None:
                    self._left[path] = _missing(drafts, settings)
                    if not self._left[path]:
                        path.unlink()
        return [draft for drafts in self._left.values() for draft in drafts]

    def forget_left_over(self) -> None:
        for path in self._left:
            with suppress(OSError):
                path.unlink()
        self._left.clear()

    def _read(self, path: Path) -> list[Draft] | None:
        document = parse_toml(read_text(path), path)
        check_format(document, FORMAT, "draft")
        if document["settings"] != self._settings:
            return None
        return [
            Draft(
                str(each["name"]),
                _base_of(read_values(each["base"], "base")),
                read_values(each["edits"], "edits"),
                bool(each["saved"]),
            )
            for each in document["drafts"]
        ]
