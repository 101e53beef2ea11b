"""settings.toml as a file: reading it, adding a preset to it, and saving over one."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import tomli_w

from game.sim.errors import UserError
from game.sim.preset_text import Settings, as_table, read_settings
from game.sim.rates import forms_of
from game.sim.setting import Value
from game.sim.toml_text import Table, parse_toml
from game.storage.files import AnyPath, locked, read_text, write_atomically
from game.storage.toml_edit import Key, line_ending, set_value, spell


def load_settings(path: AnyPath) -> Settings:
    return read_settings(read_text(path), str(path))


def append_preset(
    path: AnyPath, name: str, parent: str | None, values: Mapping[str, Value]
) -> Settings:
    """Add a preset at the end of the file. Every byte before it stays as it is."""
    own = as_table(values) if parent is None else {"extends": parent, **as_table(values)}
    with locked(path):
        if name in load_settings(path).presets:
            raise UserError(f"{path}: there is already a preset {name!r}. Choose another name.")
        text = _exact_text(path)
        meant = parse_toml(text, path)
        meant.setdefault("presets", {})[name] = own
        gap = "\n" if text.endswith("\n") else "\n\n"
        addition = gap + tomli_w.dumps({"presets": {name: own}})
        text += addition.replace("\n", line_ending(text))
        _check_edit(path, text, meant, ("presets", name))
        return _save(path, text)


def update_preset(path: AnyPath, name: str, values: Mapping[str, Value]) -> Settings:
    """Change these values of a preset. Every comment, and every other byte, stays as it is.

    A rate has several forms, such as `accel` and `accel_time`. It replaces the line of any of them.
    """
    with locked(path):
        if name not in load_settings(path).presets:
            raise UserError(f"{path}: the preset {name!r} is no longer there.")
        text = _exact_text(path)
        meant = parse_toml(text, path)
        for setting, value in values.items():
            key = "presets", name, *setting.split(".")
            *tables, last = key
            table = meant
            for each in tables:
                table = table.setdefault(each, {})
            old_form = next((each for each in forms_of(setting) if each in table), last)
            table.pop(old_form, None)
            table |= as_table({last: value})
            text = set_value(text, (*tables, old_form), last, table[last])
            _check_edit(path, text, meant, key)
        return _save(path, text)


def _exact_text(path: AnyPath) -> str:
    """With the BOM and the CRs, which `read_text` drops."""
    return Path(path).read_bytes().decode()


def _check_edit(path: AnyPath, text: str, meant: Table, key: Key) -> None:
    """People write this file themselves, so a slip in editing it must never reach the disk."""
    with suppress(UserError):
        if parse_toml(text, path) == meant:
            return
    raise UserError(
        f"{path}: the game cannot edit {spell(key)} as the file is written."
        " If a table there is in { }, put each of its values on its own line."
    )


def _save(path: AnyPath, text: str) -> Settings:
    settings = read_settings(text, str(path))
    write_atomically(path, text.encode())
    return settings
