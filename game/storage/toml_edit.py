"""Changing values in the text of a TOML file, and leaving every other byte as it is."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

import tomli_w

Key = tuple[str, ...]
_NAME = r"""(?:[\w-]+|"(?:[^"\\]|\\.)*"|'[^']*')"""
_KEY = rf"{_NAME}(?:[ \t]*\.[ \t]*{_NAME})*"
_HEADER = re.compile(rf"\ufeff?[ \t]*\[[ \t]*({_KEY})[ \t]*\]")
_ASSIGNMENT = re.compile(rf"""[ \t]*({_KEY})[ \t]*=[ \t]*("[^"]*"|'[^']*'|[^\s#]+)""")


def set_value(text: str, key: Key, value: object) -> str:
    """Replace the value at `key`, or add a line for it. Parse the result before trusting it."""
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    end = "\r\n" if "\r\n" in text else "\n"
    written = tomli_w.dumps({"v": value}).removeprefix("v = ").strip()
    home: tuple[int, Key] | None = None  # the last line of the deepest table that can hold it
    for index, table, full, match in _statements(lines):
        if match and full == key:
            lines[index] = lines[index][: match.start(2)] + written + lines[index][match.end(2) :]
            return "".join(lines)
        if table and table == key[: len(table)] and (home is None or len(table) >= len(home[1])):
            home = index, table
    if home is None:
        return text
    index, table = home
    last = lines[index].endswith("\n")
    line = f"{'.'.join(key[len(table) :])} = {written}"
    lines[index] += line + end if last else end + line
    return "".join(lines)


def _statements(lines: list[str]) -> Iterator[tuple[int, Key, Key, re.Match[str] | None]]:
    """Each header and assignment: its line, its table, its full key, and an assignment's match."""
    table: Key = ()
    for index, line in enumerate(lines):
        if header := _HEADER.match(line):
            table = _parts(header[1])
            yield index, table, table, None
        elif assignment := _ASSIGNMENT.match(line):
            yield index, table, table + _parts(assignment[1]), assignment


def _parts(key: str) -> Key:
    node: Any = tomllib.loads(f"{key} = 0")
    parts = []
    while isinstance(node, dict):
        [(name, node)] = node.items()
        parts.append(name)
    return tuple(parts)
