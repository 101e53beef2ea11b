"""profile.toml: what the menus change, the records and the medals."""

import os
from collections.abc import Container, Iterable, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

from game.sim.errors import UserError, blame
from game.sim.preset_text import Settings
from game.sim.toml_text import Table, parse_toml
from game.storage import places
from game.storage.files import AnyPath, check_format, locked, read_text, write_atomically
from game.storage.medals import AWARDS, Award
from game.storage.older_medals import LEVELS, medals_won
from game.storage.options import OPTIONS, Options
from game.storage.records import Finish, Record, RecordKey
from game.storage.toml_dump import dump_toml

FORMAT = 4
_HEADER = "# Hangtime keeps its menus' choices and your records here. Tuning is in settings.toml.\n"
_EARNED = ("medals", "records", "finishes")
_SECTIONS = ("preset", "options", "keys", "buttons", "layers", "used", *_EARNED)


class Profile:
    """A save merges only this copy's changes into the file, so two running copies lose nothing.

    When the file cannot be read or written, play goes on from memory and `problem` says why.
    """

    def __init__(self, path: AnyPath) -> None:
        self.path = Path(path)
        self.problem = ""
        self._unsaved: list[tuple[str, str, object]] = []
        self._last_seen: tuple[str | None, Table] = None, {}  # the file's text, and what it says
        try:
            self._document = self._read()
        except UserError as error:
            self._document = _copy({})
            self.problem = f"{error}\nIt is left as it is, and nothing is saved to it."
        self.options = self._options()

    def section(self, name: str) -> Table:
        table: Table = self._document[name]
        return table

    def change(self, section: str, values: Table) -> None:
        for key, value in values.items():
            _merge(self._document, section, key, value)
            self._unsaved.append((section, key, value))
        self.options = self._options()
        self.save()

    def save(self) -> None:
        """Write what has not been written yet, if anything."""
        if not self._unsaved:
            return
        try:
            with locked(self.path):
                document = self._read()
                for change in self._unsaved:
                    _merge(document, *change)
                text = _HEADER + dump_toml(document)
                write_atomically(self.path, text.encode(errors="replace"))
                self._last_seen = text, _copy(document)
        except UserError as error:
            self.problem = f"{error}\nYour changes hold until you quit."
        else:
            self._document |= {section: document[section] for section in _EARNED}
            self.problem = ""
            self._unsaved.clear()

    @property
    def has_unsaved_wins(self) -> bool:
        return any(section in _EARNED for section, _, _ in self._unsaved)

    def preset_for(self, settings: Settings) -> str:
        """The menu's choice, unless `preset` in the settings has been edited since."""
        remembered = self.section("preset")
        chosen = remembered.get("chosen")
        current = remembered.get("settings_said") == settings.start
        return str(chosen) if current and chosen in settings.known else settings.start

    def remember_preset(self, name: str, settings: Settings) -> None:
        self.change("preset", {"chosen": name, "settings_said": settings.start})

    def layer_specs(self, level: str) -> list[str]:
        """What the player chose in this map's Layers menu: see tiled/layers.py."""
        return list(self.section("layers").get(level, []))

    def remember_layer_specs(self, level: str, specs: Sequence[str]) -> None:
        self.change("layers", {level: list(specs)})

    def records(self, level: str) -> dict[RecordKey, Record]:
        """All that were ever set on this level, the fastest first."""
        return _records(self._document, level)

    def finish(self, level: str) -> Finish | None:
        """The latest finish. Release 1 stored no finishes, so records count too."""
        finishes = [Finish(each.ticks, each.gems) for each in self.records(level).values()]
        latest = self.section("finishes").get(level)
        if latest:
            finishes.insert(0, Finish(**_only(Finish._fields, latest)))
        if not finishes:
            return None
        return finishes[0]._replace(gems=max(each.gems for each in finishes))

    def add_finish(self, level: str, finish: Finish) -> None:
        self.change("finishes", {level: finish._asdict()})

    def add_record(self, key: RecordKey, record: Record) -> None:
        """Store the record, unless there is a faster one."""
        self.change("records", {str(key): record._asdict()})

    def award(self, level: str, presets: Iterable[str]) -> Award | None:
        """The best that any of these presets has won."""
        words = (self.section("medals").get(f"{level} {preset}") for preset in presets)
        return max((AWARDS[word] for word in words if word), default=None)

    def add_award(self, level: str, preset: str, award: Award) -> None:
        """Store the medal, unless there is a better one."""
        self.change("medals", {f"{level} {preset}": str(award)})

    def _options(self) -> Options:
        return Options(**_only(OPTIONS, self.section("options")))

    def _read(self) -> Table:
        if not os.path.lexists(self.path):
            return _copy({})
        text = read_text(self.path)
        if text != self._last_seen[0]:  # Parsing hundreds of records would be a visible pause.
            document = parse_toml(text, self.path)
            with blame(self.path):
                check_format(document, FORMAT, "profile")
                for section in _SECTIONS:
                    _check_section(section, document.get(section, {}))
                if document["format"] < FORMAT:
                    _judge_older_medals(document)
            self._last_seen = text, document
        return _copy(self._last_seen[1])


def _judge_older_medals(document: Table) -> None:
    """Work out the shipped levels' medals from the records.

    Formats 1 and 2 stored no medals, so they get these. Format 3 also stored medals that were won
    on edited maps, so it keeps only those that its records prove.
    """
    since_3 = "layers" in document  # Release 3 wrote that table at every save, even if empty.
    won: Table = {}
    for level in LEVELS:
        for key, record in _records(document, level).items():
            for preset, award in medals_won(key, record, since_3):
                _merge(won, "medals", f"{level} {preset}", str(award))
    proven: Table = won.get("medals", {})
    medals: Table = document.setdefault("medals", proven)
    for name in list(medals):
        level = _level_in(document, name)
        has_records = any(each.startswith(f"{level} ") for each in document.get("records", {}))
        if name in proven:
            medals[name] = min(medals[name], proven[name], key=AWARDS.__getitem__)
        elif level in LEVELS and has_records:
            del medals[name]


def _copy(document: Table) -> Table:
    """In today's format, and deep enough for a merge, which replaces a section's values whole."""
    return (
        document | {"format": FORMAT} | {each: dict(document.get(each, {})) for each in _SECTIONS}
    )


def _only(names: Container[str], table: Table) -> Table:
    """The table with only these keys. Another release may have stored more."""
    return {name: value for name, value in table.items() if name in names}


def _level_in(document: Table, key: str, *levels: str) -> str:
    """The longest level name that `key` starts with. Levels and presets may both have spaces.

    A map that was removed from levels/ still has its name in [finishes].
    """
    known = *levels, *places.shipped_levels(), *document.get("finishes", {})
    return max((each for each in known if key.startswith(f"{each} ")), key=len, default="")


def _records(document: Table, level: str) -> dict[RecordKey, Record]:
    """The fastest first."""
    records = {}
    for text, table in document.get("records", {}).items():
        words = text.removeprefix(f"{level} ").rsplit(" ", 2)
        is_candidate = text.startswith(f"{level} ") and len(words) == 3
        if is_candidate and _level_in(document, text, level) == level:
            records[RecordKey(level, *words)] = Record(**_only(Record._fields, table))
    return dict(sorted(records.items(), key=lambda each: each[1].ticks))


def _merge(document: Table, section: str, key: str, new: Any) -> None:
    """The newer value wins, but nothing that was earned is lost."""
    table = document.setdefault(section, {})
    old = table.get(key, new)
    if section == "medals":
        new = max(old, new, key=AWARDS.__getitem__)
    elif section == "records":
        new = min(old, new, key=itemgetter("ticks"))
    elif section == "finishes":
        new = new | {"gems": max(old["gems"], new["gems"])}
    table[key] = new


def _check_section(section: str, table: object) -> None:
    if not isinstance(table, dict):
        raise UserError(f"{section} must be a table.")
    for key, value in table.items():
        if section == "options" and key in OPTIONS and not OPTIONS[key].accepts(value):
            raise UserError(f"[options] {key} must be {OPTIONS[key].allowed}.")
        match section, value:
            case "records", {"ticks": int(), "gems": int(), "inputs": str()} if isinstance(
                value.get("tuning", ""), str
            ) and isinstance(value.get("gates", {}), dict):
                pass
            case "finishes", {"ticks": int(), "gems": int()} if all(
                type(n) is int for n in value.values()
            ):
                pass
            case "medals", str() if value in AWARDS:
                pass
            case "keys" | "buttons", list() if all(type(n) is int and 0 <= n < 512 for n in value):
                pass
            case "layers", list() if all(type(each) is str for each in value):
                pass
            case ("preset", str()) | ("options" | "used", _):
                pass
            case _:
                raise UserError(f"[{section}] {key} is damaged.")
