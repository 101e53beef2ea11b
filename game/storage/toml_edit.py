"""Changing values in the text of a valid TOML file, and leaving every other byte as it is."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

import tomli_w

Key = tuple[str, ...]
_NAME = r"""(?:[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*')"""
_KEY = rf"(?P<key>(?:{_NAME}[ \t]*\.[ \t]*)*(?P<name>{_NAME}))"
_LONG_STRING = r'''"""(?:[^\\]|\\[\s\S])*?"{3,5}''' + r"""|'''[\s\S]*?'{3,5}"""
_STRING = rf"""{_LONG_STRING}|"(?:[^"\\]|\\.)*"|'[^']*'"""
# No setting is an array, so the only value that has values inside it is a table in { }.
# From Python 3.15 it may span lines. They nest three deep at most: presets, a preset, its camera.
_FILLING = rf"""{_STRING}|#.*|[^"'#{{}}]"""
_INLINE_TABLE = rf"\{{(?>{_FILLING}|\{{(?>{_FILLING}|\{{(?>{_FILLING})*\}})*\}})*\}}"
_VALUE = rf"(?P<value>{_STRING}|{_INLINE_TABLE}|[^\s#]+)"
# A header or an assignment, with the rest of its line.
_STATEMENT = re.compile(
    rf"^\ufeff?[ \t]*\[?[ \t]*{_KEY}[ \t]*(?:\]|=[ \t]*{_VALUE})[^\r\n]*", re.MULTILINE
)


class _Statement(NamedTuple):
    table: Key  # that of the header above it, or its own if it is a header
    key: Key  # in full, from the top of the file
    match: re.Match[str]


def set_value(text: str, key: Key, new_name: str, value: object) -> str:
    """Give the line of `key` this last name and this value, or add such a line.

    It cannot edit a table in { }, so the caller must check the result.
    """
    written = tomli_w.dumps({"v": value}).removeprefix("v = ").strip()
    for _, own_key, match in _statements(text):
        if own_key == key:
            name = match["name"] if new_name == key[-1] else new_name
            equals = text[match.end("name") : match.start("value")]
            before, after = text[: match.start("name")], text[match.end("value") :]
            return before + name + equals + written + after
    return _add(text, key, written)


def spell(key: Key) -> str:
    """With dots between its names, and quotes round those that need them."""
    return ".".join(tomli_w.dumps({name: 0}).removesuffix(" = 0\n") for name in key)


def line_ending(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _add(text: str, key: Key, written: str) -> str:
    """TOML lets a table be written in one place only, so a new key goes after its nearest key."""

    def nearness(statement: _Statement) -> tuple[int, bool, int]:
        shared = _names_in_common(key, statement.key)
        return shared, _starts_with(key, statement.table), statement.match.start()

    nearest = max(_statements(text), key=nearness)
    if _starts_with(key, nearest.table):
        lines = [f"{spell(key[len(nearest.table) :])} = {written}"]
    else:
        lines = ["", f"[{spell(key[:-1])}]", f"{spell(key[-1:])} = {written}"]
    addition = "".join(line_ending(text) + line for line in lines)
    place = nearest.match.end()
    return text[:place] + addition + text[place:]


def _starts_with(key: Key, start: Key) -> bool:
    return key[: len(start)] == start


def _names_in_common(key: Key, other: Key) -> int:
    return max(length for length in range(len(key) + 1) if key[:length] == other[:length])


def _statements(text: str) -> Iterator[_Statement]:
    table: Key = ()
    for match in _STATEMENT.finditer(text):
        if match["value"] is None:
            table = _parts(match["key"])
            yield _Statement(table, table, match)
        else:
            yield _Statement(table, table + _parts(match["key"]), match)


def _parts(key: str) -> Key:
    node: Any = tomllib.loads(f"{key} = 0")
    parts = []
    while isinstance(node, dict):
        [(name, node)] = node.items()
        parts.append(name)
    return tuple(parts)
