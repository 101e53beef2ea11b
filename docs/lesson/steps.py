"""Follows docs/lesson.md as a reader does, and gives the program after each step."""

import re
from itertools import takewhile
from pathlib import Path
from types import ModuleType

PAGE = Path(__file__).parents[1] / "lesson.md"

_CODE = re.compile(r"([^\n]*)\n\n```python\n(.*?)\n```", re.DOTALL)
_ORDER = re.compile(
    r"(Above|Below|Replace|Replace the whole method|Replace the lines from)"
    r" `([^`]+)`(?: to `([^`]+)`)?(?:, add| with):$"
)


def programs() -> list[str]:
    """The start, each numbered step, and last the exercise's answer."""
    found = []
    lines: list[str] = []
    for section in PAGE.read_text("utf-8").split("\n## "):
        changes = _CODE.findall(section)
        for order, code in changes:
            new = code.split("\n")
            lines = _changed(lines, order, new) if lines else new
        if changes:
            found.append("\n".join(lines) + "\n")
    return found


def load(program: str) -> ModuleType:
    module = ModuleType("player")
    exec(program, vars(module))
    return module


def _changed(lines: list[str], order: str, new: list[str]) -> list[str]:
    match = _ORDER.search(order)
    if not match:
        raise ValueError(f"This does not say where the code goes: {order}")
    verb, first, last = match.groups()
    start = _find(lines, first)
    end = _find(lines, last or first) + 1
    if verb == "Above":
        gap = list(takewhile(lambda line: not line, reversed(lines[:start])))
        return lines[:start] + new + gap + lines[start:]
    if verb == "Below":
        return lines[:end] + new + lines[end:]
    if verb == "Replace the whole method":
        end = lines.index("", start)
    return lines[:start] + new + lines[end:]


def _find(lines: list[str], beginning: str) -> int:
    """An editor's search, which ignores case, must find one line and no other."""
    places = [place for place, line in enumerate(lines) if beginning.lower() in line.lower()]
    if len(places) != 1 or not lines[places[0]].lstrip().startswith(beginning):
        raise ValueError(f"This is not the start of one line, or not only that: {beginning}")
    return places[0]
