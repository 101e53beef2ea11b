"""Writing TOML that holds megabytes of text, such as every ghost's input."""

import re
import secrets

import tomli_w

from game.sim.toml_text import Table

_LONG_AND_PLAIN = re.compile(r"[ -&(-~\n]{80,}")  # printable ASCII with no apostrophe


def dump_toml(document: Table) -> str:
    """Long strings become TOML literals. tomli_w and tomllib are slow with quoted strings."""
    mark = secrets.token_hex(4)
    literals = []

    def marked(value: object) -> object:
        if isinstance(value, dict):
            return {key: marked(each) for key, each in value.items()}
        if isinstance(value, str) and _LONG_AND_PLAIN.fullmatch(value):
            literals.append(f"'''\n{value}'''")
            return f"{mark}{len(literals) - 1}"
        return value

    text = tomli_w.dumps({k: marked(v) for k, v in document.items()}, multiline_strings=True)
    return re.sub(f'"{mark}([0-9]+)"', lambda found: literals[int(found[1])], text)
