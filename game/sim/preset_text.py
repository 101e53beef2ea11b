"""Presets as people type them: the text of a settings.toml, and KEY=VALUE."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from .built_in import CLASSICS, SHIPPED
from .errors import UserError, blame, suggest
from .other_words import advice_for
from .preset import SETTINGS, Preset
from .rates import forms_of, with_changes
from .setting import Value, show
from .toml_text import Table, parse_toml

MAX_PRESETS = 500
BUILT_IN = SHIPPED | CLASSICS
_PARTS = ("camera", "effects")
# The part of a preset that each name belongs in. "" is the preset's own table.
_HOMES = {"extends": ""} | {key.rpartition(".")[2]: key.rpartition(".")[0] for key in SETTINGS}


@dataclass(frozen=True)
class Settings:
    source: str  # where the text came from
    start: str
    presets: Mapping[str, Preset]  # the file's own
    lines: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # in each one's tables
    parents: Mapping[str, str] = field(default_factory=dict)  # what each extends, if anything

    @cached_property
    def known(self) -> dict[str, Preset]:
        """The file's own presets, and then the classics whose names the file does not use."""
        return {**self.presets, **CLASSICS, **self.presets}

    def choose(self, name: str | None) -> str:
        """`name` if there is such a preset; with no name, the one to start with."""
        if name is not None and name not in self.known:
            raise UserError(f"{self.source}: {_no_preset(name, self.known)}")
        return self.start if name is None else name


def read_preset(text: str, name: str | None = None) -> Preset:
    """One preset from the text of a settings file. With no name, the one that it starts with."""
    settings = read_settings(text)
    return settings.known[settings.choose(name)]


def read_settings(text: str, source: str = "settings.toml") -> Settings:
    # Before parsing, since TOML takes this slip for `preset` being set twice.
    slip = re.search(r"(?m)^[ \t]*\[[ \t]*preset[ \t]*\.(.{1,80}?)\]", text)
    if slip:
        line = text.count("\n", 0, slip.start()) + 1
        raise UserError(f"{source}, line {line}: write [presets.{slip[1]}], with an s.")
    document = parse_toml(text, source)
    with blame(source):
        key = next((key for key in document if key not in ("preset", "presets")), None)
        if key:
            part = key if key in _PARTS else _HOMES.get(key)
            if part is not None:
                home = _table("[presets.standard]", part)
                raise UserError(f"{key} must be inside a preset, such as {home}.")
            raise UserError(f"unknown key {key!r}. {suggest(key, ('preset', 'presets'))}")
        tables = _preset_tables(document)
        lines = {name: _own_values(name, table) for name, table in tables.items()}
        presets = {name: _resolve(name, tables, lines) for name in tables}
        start = document.get("preset", "standard" if "standard" in presets else next(iter(presets)))
        if not isinstance(start, str) or start not in presets | CLASSICS:
            raise UserError(f"preset: {_no_preset(start, presets | CLASSICS)}")
    parents = {name: table["extends"] for name, table in tables.items() if "extends" in table}
    return Settings(source, start, presets, lines, parents)


def _preset_tables(document: Table) -> Table:
    tables = document.get("presets")
    if not isinstance(tables, dict) or not tables:
        raise UserError("there are no presets. Add a table such as [presets.standard].")
    if len(tables) > MAX_PRESETS:
        raise UserError(f"too many presets. The limit is {MAX_PRESETS}.")
    return tables


def _resolve(name: str, tables: Table, lines: Mapping[str, dict[str, Value]]) -> Preset:
    lineage = _lineage(name, tables)
    changes: dict[str, Value] = {}
    for each in reversed(lineage):
        changes = with_changes(changes, _implied_by_name(each) | lines[each])
    built_in = tables[lineage[-1]].get("extends", "standard")
    return BUILT_IN[built_in].changed(changes)


def _implied_by_name(name: str) -> dict[str, Value]:
    """Nimble and heavy extend standard, and an older file does not say that their heroes differ."""
    return {"effects.hero": name} if name in ("nimble", "heavy") else {}


def _own_values(name: str, table: object) -> dict[str, Value]:
    if not isinstance(table, dict):
        raise UserError(f"presets.{name} must be a table, written as [presets.{name}].")
    place = f"[presets.{name}]"
    for part, keys in [("", table), *((part, table.get(part)) for part in _PARTS)]:
        for key in keys if isinstance(keys, dict) else ():
            home = _HOMES.get(key, part)
            if home != part:
                found = _table(place, part)
                right = _table(place, home)
                raise UserError(f"{key} is under {found}, but belongs under {right}.")
    return read_values({k: v for k, v in table.items() if k != "extends"}, place)


def _table(preset: str, part: str) -> str:
    """The heading of one part of the preset whose heading is given."""
    return f"{preset[:-1]}.{part}]" if part else preset


def _lineage(name: str, tables: Table) -> list[str]:
    """A preset's name, then the one that it extends, and so on, as far as they are in the file."""
    lineage = [name]
    while "extends" in tables[lineage[-1]]:
        parent = tables[lineage[-1]]["extends"]
        if not isinstance(parent, str) or (parent not in tables and parent not in BUILT_IN):
            known = tables | BUILT_IN
            raise UserError(f"[presets.{lineage[-1]}] extends: {_no_preset(parent, known)}")
        if parent in BUILT_IN and (parent not in tables or parent == lineage[-1]):
            break
        if parent in lineage:
            circle = " -> ".join([*lineage[lineage.index(parent) :], parent])
            raise UserError(f"extends goes in a circle: {circle}. Remove one of them.")
        lineage.append(parent)
    return lineage


def _no_preset(name: object, known: Iterable[str]) -> str:
    return f"there is no preset {show(name)}. The presets are: {', '.join(known)}."


def read_values(table: Table, place: str) -> dict[str, Value]:
    """A preset's table as checked values under their full keys."""
    values = {}
    for key, value in table.items():
        if key not in _PARTS:
            values[key] = value
        elif isinstance(value, dict):
            values |= {f"{key}.{name}": each for name, each in value.items()}
        else:
            raise UserError(f"{place} {key} must be a table of settings, not {show(value)}.")
    for key, value in values.items():
        _check(key, value, place)
    _check_forms(values, place)
    return values


def _check_forms(values: Mapping[str, Value], place: str) -> None:
    for key in values:
        given = [form for form in forms_of(key) if form in values]
        if len(given) > 1:
            raise UserError(f"{place} {' and '.join(given)} set the same thing. Keep only one.")


def _check(key: str, value: object, place: str) -> None:
    if key.rpartition(".")[2] == "preset":
        raise UserError(f"{place} preset must be at the top of the file, above every table.")
    if key not in SETTINGS:
        raise UserError(f"{place} unknown key {key!r}. {advice_for(key) or _nearest_key(key)}")
    try:
        SETTINGS[key].check(key, value)
    except UserError as error:
        raise UserError(f"{place} {error}") from None


def _nearest_key(key: str) -> str:
    # A right name under the wrong heading is nearer than any name that looks alike.
    moved = [each for each in SETTINGS if each.split(".")[-1] == key.split(".")[-1]]
    known = SETTINGS if "." in key else [*SETTINGS, "extends", *_PARTS]
    return suggest(moved[0] if moved else key, known)


def as_table(values: Mapping[str, Value]) -> Table:
    """The inverse of `read_values`."""
    table: Table = {}
    for key, value in values.items():
        part, _, name = key.rpartition(".")
        whole = isinstance(value, float) and value.is_integer()
        (table.setdefault(part, {}) if part else table)[name] = int(value) if whole else value
    return table


def parse_overrides(assignments: Iterable[str], place: str = "--set:") -> dict[str, Value]:
    """The values of KEY=VALUE words. `place` is where they were typed, for messages."""
    values = {}
    for assignment in assignments:
        key, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise UserError(f"{place} {assignment[:60]!r} must be KEY=VALUE, as in accel=900.")
        try:
            values[key] = tomllib.loads("value = " + re.sub(r"^\.", "0.", text))["value"]
        except (ValueError, RecursionError):
            values[key] = text  # The shell has taken the quotes off a word.
        _check(key, values[key], place)
    _check_forms(values, place)
    return values
