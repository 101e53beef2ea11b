"""settings.toml as a file: reading it, and adding a preset to it."""

from collections.abc import Mapping
from pathlib import Path

import tomli_w

from game.sim.errors import UserError
from game.sim.preset_text import Settings, as_table, read_settings
from game.sim.setting import Value
from game.storage.files import AnyPath, locked, read_text, write_atomically


def load_settings(path: AnyPath) -> Settings:
    return read_settings(read_text(path), str(path))


def append_preset(path: AnyPath, name: str, parent: str, values: Mapping[str, Value]) -> Settings:
    """Add a preset at the end of the file. Every byte before it stays as it is."""
    with locked(path):
        text = read_text(path)
        if name in read_settings(text, str(path)).presets:
            raise UserError(f"{path}: there is already a preset {name!r}. Choose another name.")
        table = {"presets": {name: {"extends": parent, **as_table(values)}}}
        addition = ("\n" if text.endswith("\n") else "\n\n") + tomli_w.dumps(table)
        settings = read_settings(text + addition, str(path))
        before = Path(path).read_bytes()
        line_end = "\r\n" if b"\r\n" in before else "\n"
        write_atomically(path, before + addition.replace("\n", line_end).encode())
    return settings
