"""Reading TOML, with errors that name the line and the fix."""

import json
import re
import tomllib
from typing import Any

from .errors import UserError
from .preset import SETTINGS
from .setting import show

Table = dict[str, Any]
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")
_BY_LAST_NAME = {key.rpartition(".")[2]: about for key, about in SETTINGS.items()}


def parse_toml(text: str, source: object) -> Table:
    if re.search(r"(?m)^[^#=.\n]*(\.[^#=.\n]*){64}", text):  # tomllib would take minutes.
        raise UserError(f"{source}: a key is nested too deeply. The limit is 64 dots.")
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise UserError(f"{source}: brackets are nested too deeply.") from None
    except ValueError as error:
        raise UserError(_explain_syntax(str(error), text, source)) from None


def _explain_syntax(message: str, text: str, source: object) -> str:
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+)", message)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = re.sub(r"\s+#\s.*", "", lines[number - 1][:200]).strip("\ufeff \t\r")
    cause = message.partition(" (at ")[0]
    if "overwrite a value" in cause or "twice" in cause:
        cause = "this is set twice; remove one"
    elif not _is_toml(line):
        try:
            if _is_toml(mended := _mended(line.translate(_STRAIGHT_QUOTES))):
                return f"{source}, line {number}: write it like this:\n  {mended}"
        except UserError as error:
            cause = str(error)
    return f"{source}, line {number}: {cause}.\n  {line[:100]}"


def _is_toml(line: str) -> bool:
    try:
        tomllib.loads(line)
    except ValueError:
        return False
    return True


def _mended(line: str) -> str:
    """The line as it was meant. A value that its setting could not take is never guessed."""
    if header := re.fullmatch(r"\[\s*presets[\s.]+([^\[\]]+)(\]\s*(#.*)?)?", line):
        return f"[{_spelled(['presets', *_names_in(header[1])])}]"
    key, equals, value = (part.strip() for part in line.partition("="))
    if not equals:
        return line
    *tables, name = _names_in(key)
    name = "_".join(name.split())
    typed = value.partition("#")[0].strip("\"' ,;")
    if about := _BY_LAST_NAME.get(name.lower()):
        meant = about.meant_by(typed)
        if meant is None:
            raise UserError(f"{name} must be {about.allowed}")
        value = show(meant)
    elif name in ("preset", "extends") and typed:
        value = f'"{typed}"'
    return f"{_spelled([*tables, name])} = {value}"


def _names_in(key: str) -> list[str]:
    """A dot in quotes, or between digits as in "v1.5", is part of a name."""
    names = re.findall(r""" *("[^"]*"|'[^']*'|(?:\d\.(?=\d)|[^.])+)""", key)
    return [name.strip("\"' ") for name in names] or [""]


def _spelled(names: list[str]) -> str:
    bare = re.compile(r"[\w-]+", re.ASCII)
    return ".".join(n if bare.fullmatch(n) else json.dumps(n, ensure_ascii=False) for n in names)
