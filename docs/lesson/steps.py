"""Follows both pages of the lesson as a reader does, and gives the program after each step."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from types import ModuleType
from unittest.mock import Mock, patch

import pygame

PAGES = [Path(__file__).parents[1] / name for name in ("lesson.md", "lesson-2.md")]
TEXT = "".join(page.read_text("utf-8") for page in PAGES)

_CODE = re.compile(r"([^\n]*)\n\n```python\n(.*?)\n```", re.DOTALL)
_ORDER = re.compile(
    r"(Above|Below|Replace|Replace the whole method|Replace the lines from)"
    r" `([^`]+)`(?: to `([^`]+)`)?(?:, add| with):$"
)


def programs() -> list[str]:
    """The start, each numbered step, and last the exercise's answer."""
    found = []
    lines: list[str] = []
    for section in TEXT.split("\n## "):
        changes = _CODE.findall(section)
        for order, code in changes:
            new = code.split("\n")
            lines = _changed(lines, order, new) if lines else new
        if changes:
            found.append("\n".join(lines) + "\n")
    return found


def load(program: str, **constants: object) -> ModuleType:
    """The program, with other values for some of its constants."""
    for name, value in constants.items():
        program = re.sub(rf"(?m)^{name} = .*", f"{name} = {value}", program)
    module = ModuleType("player")
    exec(program, vars(module))
    return module


def each_tick(script: str) -> Iterator[tuple[int, bool, bool]]:
    """Yields move, jump and dash. "2 right, 1" is right for two ticks, then nothing for one."""
    for count, *held in map(str.split, script.split(",")):
        move = ("right" in held) - ("left" in held)
        yield from [(move, "jump" in held, "dash" in held)] * int(count)


def run_main(code: ModuleType, script: str, pictures_per_tick: int = 1) -> pygame.Surface:
    """Play the program as a game, with a made-up keyboard and clock. Returns its last picture."""
    names = pygame.K_RIGHT, pygame.K_LEFT, pygame.K_SPACE, pygame.K_x
    keys = [
        defaultdict(bool, zip(names, (move > 0, move < 0, jump, dash), strict=True))
        for move, jump, dash in each_tick(script)
    ]
    events = [*([] for _ in keys), [pygame.Event(pygame.QUIT)]]
    clock = Mock(tick=lambda _: 1000 * code.DT / pictures_per_tick + 1e-6)
    with (
        patch("pygame.init", pygame.font.init),
        patch("pygame.key.get_pressed", side_effect=keys),
        patch("pygame.event.get", side_effect=events),
        patch("pygame.time.Clock", return_value=clock),
        patch("pygame.display.set_mode", return_value=(screen := pygame.Surface(code.VIEW))),
        patch("pygame.display.flip"),
    ):
        code.main()
    return screen


def hero_in(screen: pygame.Surface) -> pygame.Rect:
    [box] = pygame.mask.from_threshold(screen, "#ffb97d", (1, 1, 1)).get_bounding_rects()
    return box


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
