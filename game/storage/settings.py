"""settings.toml as a file: reading it, and adding a preset to it."""

from collections.abc import Callable, Mapping
from pathlib import Path

import tomli_w

from game.sim.errors import UserError
from game.sim.preset_text import Settings, as_table, read_settings
from game.sim.setting import Value
from game.sim.toml_text import parse_toml
from game.storage.files import AnyPath, locked, read_text, write_atomically
from game.storage.toml_edit import set_value


def load_settings(path: AnyPath) -> Settings:
    return read_settings(read_text(path), str(path))


def append_preset(
    path: AnyPath, name: str, parent: str | None, values: Mapping[str, Value]
) -> Settings:
    """Add a preset at the end of the file. Every byte before it stays as it is."""

    def appended(text: str) -> str:
        if name in read_settings(text, str(path)).presets:
            raise UserError(f"{path}: there is already a preset {name!r}. Choose another name.")
        own = as_table(values) if parent is None else {"extends": parent, **as_table(values)}
        addition = ("\n" if text.endswith("\n") else "\n\n") + tomli_w.dumps(
            {"presets": {name: own}}
        )
        return text + addition.replace("\n", "\r\n" if "\r\n" in text else "\n")

    return _rewrite(path, appended)


def update_preset(path: AnyPath, name: str, values: Mapping[str, Value]) -> Settings:
    """Change these values of a preset. Every comment, and every other byte, stays as it is."""

    def updated(text: str) -> str:
        if name not in read_settings(text, str(path)).presets:
            raise UserError(f"{path}: the preset {name!r} is no longer there.")
        meant = parse_toml(text, path)
        for key, value in values.items():
            *part, last = key.split(".")
            table = meant["presets"][name]
            table = table.setdefault(part[0], {}) if part else table
            table |= as_table({last: value})
            try:
                text = set_value(text, ("presets", name, *part, last), table[last])
                as_meant = parse_toml(text, path) == meant
            except ValueError:
                as_meant = False
            if not as_meant:
                raise UserError(
                    f"{path}: {key} of {name!r} is in a form that the game cannot edit, such"
                    " as a table in { }. Put each value on its own line, or save as a new preset."
                )
        return text

    return _rewrite(path, updated)


def _rewrite(path: AnyPath, change: Callable[[str], str]) -> Settings:
    with locked(path):
        read_text(path)  # for its messages; it drops the BOM and the CRs, which must stay
        text = change(Path(path).read_bytes().decode())
        settings = read_settings(text, str(path))
        write_atomically(path, text.encode())
    return settings
