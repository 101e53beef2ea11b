"""Reading TOML, with errors that name the line and the fix."""

import re
import tomllib
from typing import Any

from .errors import UserError, respell_number

Table = dict[str, Any]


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
    line = re.sub(r"\s{2,}#.*", "", lines[number - 1]).strip()
    cause = message.partition(" (at ")[0]
    value = re.search(r"=\s*([-+\d.,]+)", line)
    if value and (advice := respell_number(value[1].rstrip(","))):
        cause = advice
    elif re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        cause = "write true and false in lower case"
    elif re.search("[“”‘’]", line.partition("#")[0]):
        cause = 'use straight quotes (")'
    elif cause == "Invalid value" and (word := re.search(r"=\s*([^\W\d][\w-]*)\s*(#|$)", line)):
        cause = f'write a name in quotes, as "{word[1][:40]}"; a switch is true or false'
    elif "overwrite a value" in cause or "twice" in cause:
        cause = "this is set twice; remove one"
    return f"{source}, line {number}: {cause}.\n  {line[:100]}"
