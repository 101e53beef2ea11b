"""profile.toml: what the menus change, and the records."""

import os
from collections.abc import Sequence
from pathlib import Path

from game.sim.errors import UserError, blame
from game.sim.preset_text import Settings
from game.sim.toml_text import Table, parse_toml
from game.storage.files import AnyPath, check_format, locked, read_text, write_atomically
from game.storage.options import OPTIONS, Options
from game.storage.records import Finish, Record, RecordKey
from game.storage.toml_dump import dump_toml

FORMAT = 2
_HEADER = "# Hangtime keeps its menus' choices and your records here. Tuning is in settings.toml.\n"
_SECTIONS = ("preset", "options", "keys", "buttons", "layers", "records", "finishes")


class Profile:
    """A save merges only this copy's changes into the file, so two running copies lose nothing.

    When the file cannot be read or written, play goes on from memory and `problem` says why.
    """

    def __init__(self, path: AnyPath) -> None:
        self.path = Path(path)
        self.problem = ""
        self._unsaved: dict[tuple[str, str], object] = {}
        self._last_seen: tuple[str | None, Table] = None, {}  # the file's text, and what it says
        try:
            self._document = self._read()
        except UserError as error:
            self._document = _empty()
            self.problem = f"{error}\nIt is left as it is, and nothing is saved to it."
        self.options = self._options()

    def section(self, name: str) -> Table:
        table: Table = self._document[name]
        return table

    def change(self, section: str, values: Table) -> None:
        self._unsaved |= {(section, key): value for key, value in values.items()}
        self._merge_into(self._document)
        self.options = self._options()
        self.save()

    def save(self) -> None:
        """Write what has not been written yet, if anything."""
        if not self._unsaved:
            return
        try:
            with locked(self.path):
                document = self._read()
                self._merge_into(document)
                text = _HEADER + dump_toml(document)
                write_atomically(self.path, text.encode(errors="replace"))
                self._last_seen = text, _copy(document)
        except UserError as error:
            self.problem = f"{error}\nYour changes hold until you quit."
        else:
            self._document |= {section: document[section] for section in ("records", "finishes")}
            self.problem = ""
            self._unsaved.clear()

    def preset_for(self, settings: Settings) -> str:
        """The menu's choice, unless `preset` in the settings has been edited since."""
        remembered = self.section("preset")
        chosen = remembered.get("chosen")
        current = remembered.get("settings_said") == settings.start
        return str(chosen) if current and chosen in settings.known else settings.start

    def remember_preset(self, name: str, settings: Settings) -> None:
        self.change("preset", {"chosen": name, "settings_said": settings.start})

    def switches(self, level: str) -> list[str]:
        """What the player switched in this map's Layers menu, written as for `--solid`."""
        return list(self.section("layers").get(level, []))

    def remember_switches(self, level: str, switches: Sequence[str]) -> None:
        self.change("layers", {level: list(switches)})

    def records(self, level: str) -> dict[RecordKey, Record]:
        """All that were ever set on this level, the fastest first."""
        records = {}
        for text, table in self.section("records").items():
            key = RecordKey.read(level, text)
            if key:
                records[key] = Record(**{k: v for k, v in table.items() if k in Record._fields})
        return dict(sorted(records.items(), key=lambda each: each[1].ticks))

    def has_finished(self, level: str) -> bool:
        return self.finish(level) is not None

    def finish(self, level: str) -> Finish | None:
        """Release 1 kept only records, so those count too."""
        tables = [t for key, t in self.section("records").items() if key.startswith(f"{level} ")]
        tables.sort(key=lambda table: -table["ticks"])
        tables += filter(None, [self.section("finishes").get(level)])
        if not tables:
            return None
        latest = {k: v for k, v in tables[-1].items() if k in Finish._fields}
        return Finish(**latest)._replace(gems=max(table["gems"] for table in tables))

    def add_finish(self, level: str, finish: Finish) -> None:
        gems = max(finish.gems, (self.finish(level) or finish).gems)
        self.change("finishes", {level: finish._replace(gems=gems)._asdict()})

    def add_record(self, key: RecordKey, record: Record) -> None:
        """Keep it, unless there is a faster one."""
        table = record._asdict() | {"gates": dict(record.gates)}
        if _beats(table, self.section("records").get(str(key))):
            self.change("records", {str(key): table})

    def _merge_into(self, document: Table) -> None:
        for (section, key), value in self._unsaved.items():
            old = document[section].get(key)
            if section == "finishes" and old and isinstance(value, dict):
                document[section][key] = value | {"gems": max(value["gems"], old["gems"])}
            elif section != "records" or _beats(value, old):
                document[section][key] = value

    def _options(self) -> Options:
        return Options(**{k: v for k, v in self.section("options").items() if k in OPTIONS})

    def _read(self) -> Table:
        if not os.path.lexists(self.path):
            return _empty()
        text = read_text(self.path)
        if text != self._last_seen[0]:  # Parsing hundreds of records would be a visible pause.
            document = parse_toml(text, self.path)
            with blame(self.path):
                check_format(document, FORMAT, "profile")
                document = _empty() | document | {"format": FORMAT}
                for section in _SECTIONS:
                    _check_section(section, document[section])
            self._last_seen = text, document
        return _copy(self._last_seen[1])


def _copy(document: Table) -> Table:
    """Deep enough for a merge, which replaces a section's values whole."""
    return document | {section: dict(document[section]) for section in _SECTIONS}


def _empty() -> Table:
    return {"format": FORMAT, **{section: {} for section in _SECTIONS}}


def _beats(new: object, old: Table | None) -> bool:
    assert isinstance(new, dict)
    return old is None or bool(new["ticks"] < old["ticks"])


def _check_section(section: str, table: object) -> None:
    if not isinstance(table, dict):
        raise UserError(f"{section} must be a table.")
    for key, value in table.items():
        if section == "options" and key in OPTIONS and not OPTIONS[key].accepts(value):
            raise UserError(f"[options] {key} must be {OPTIONS[key].allowed}.")
        match section, value:
            case "records", dict() if _is_record(value):
                pass
            case "finishes", {"ticks": int(), "gems": int()} if all(
                type(n) is int for n in value.values()
            ):
                pass
            case "keys" | "buttons", list() if all(type(n) is int and 0 <= n < 512 for n in value):
                pass
            case "layers", list() if all(type(each) is str for each in value):
                pass
            case ("preset", str()) | ("options", _):
                pass
            case _:
                raise UserError(f"[{section}] {key} is damaged.")


def _is_record(table: Table) -> bool:
    kinds = {"ticks": int, "gems": int, "inputs": str, "tuning": str, "gates": dict}
    table = {"tuning": "", "gates": {}} | table
    return all(isinstance(table.get(name), kind) for name, kind in kinds.items())
