"""settings.toml as a file: reading it, adding a preset to it, and saving over one."""

from collections.abc import Callable, Mapping
from pathlib import Path

import tomli_w

from game.sim.errors import UserError
from game.sim.preset_text import Settings, as_table, read_settings
from game.sim.rates import forms_of
from game.sim.setting import Value
from game.sim.toml_text import parse_toml
from game.storage.files import AnyPath, locked, read_text, write_atomically
from game.storage.toml_edit import Key, inline_table_around, line_ending, rename, set_value, spell


def load_settings(path: AnyPath) -> Settings:
    return read_settings(read_text(path), str(path))


def append_preset(
    path: AnyPath, name: str, parent: str | None, values: Mapping[str, Value]
) -> Settings:
    """Add a preset at the end of the file. Every byte before it stays as it is."""

    def appended(text: str) -> str:
        if name in read_settings(text, str(path)).presets:
            raise UserError(f"{path}: there is already a preset {name!r}. Choose another name.")
        _refuse_inline_table(path, text, ("presets", name))
        own = as_table(values) if parent is None else {"extends": parent, **as_table(values)}
        addition = ("\n" if text.endswith("\n") else "\n\n") + tomli_w.dumps(
            {"presets": {name: own}}
        )
        return text + addition.replace("\n", line_ending(text))

    return _rewrite(path, appended)


def update_preset(path: AnyPath, name: str, values: Mapping[str, Value]) -> Settings:
    """Change these values of a preset. Every comment, and every other byte, stays as it is.

    A rate takes over the line that has it in another form.
    """

    def updated(text: str) -> str:
        if name not in read_settings(text, str(path)).presets:
            raise UserError(f"{path}: the preset {name!r} is no longer there.")
        for setting, value in values.items():
            key = _full_key(name, setting)
            rivals = [_full_key(name, rival) for rival in forms_of(setting)]
            text = _write(path, text, key, value, rivals)
        return text

    return _rewrite(path, updated)


def _full_key(preset: str, setting: str) -> Key:
    return ("presets", preset, *setting.split("."))


def _write(path: AnyPath, text: str, key: Key, value: Value, rivals: list[Key]) -> str:
    _refuse_inline_table(path, text, key)
    meant = parse_toml(text, path)
    table = meant
    for part in key[:-1]:
        table = table.setdefault(part, {})
    name = key[-1]
    for rival in rivals:
        if name not in table and rival[-1] in table:
            text = rename(text, rival, name)
            table[name] = table.pop(rival[-1])
    table |= as_table({name: value})
    text = set_value(text, key, table[name])
    # People write this file themselves, so a slip in editing it must never reach the disk.
    if parse_toml(text, path) != meant:
        raise UserError(f"{path}: saving {spell(key)} would change something else. Type it in.")
    return text


def _refuse_inline_table(path: AnyPath, text: str, key: Key) -> None:
    table = inline_table_around(text, key)
    if table:
        raise UserError(
            f"{path}: {spell(table)} is a table in {{ }}, which the game cannot edit."
            " Put each of its values on its own line."
        )


def _rewrite(path: AnyPath, change: Callable[[str], str]) -> Settings:
    with locked(path):
        read_text(path)  # for its messages; it drops the BOM and the CRs, which must stay
        text = change(Path(path).read_bytes().decode())
        settings = read_settings(text, str(path))
        write_atomically(path, text.encode())
    return settings
