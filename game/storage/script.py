"""Input scripts. Each line has a count of ticks and the held buttons, as in "20 right jump"."""

import re
from functools import lru_cache
from itertools import compress

from game.sim.errors import UserError, suggest
from game.sim.intent import Intent, Script
from game.storage.files import AnyPath, read_text

MAX_TICKS = 10_000_000

_DIRECTIONS = {"left": ("x", -1.0), "right": ("x", 1.0), "up": ("y", -1.0), "down": ("y", 1.0)}
_NAMES = {direction: word for word, direction in _DIRECTIONS.items()}
_BUTTONS = ("jump", "dash", "retry")
_WORDS = (*_DIRECTIONS, *_BUTTONS)
_TOO_LONG = f"the script is too long. The limit is {MAX_TICKS:,} ticks."


def load_script(path: AnyPath) -> Script:
    return parse_script(read_text(path), str(path))


def parse_script(text: str, source: str = "input script") -> Script:
    script: Script = []
    total = 0
    for number, line in enumerate(text.split("\n"), start=1):
        if written := line.partition("#")[0].strip():
            try:
                ticks, intent = _parse_line(written)
                total += ticks
                if total > MAX_TICKS:
                    raise UserError(_TOO_LONG)
            except UserError as error:
                raise UserError(f"{source}, line {number}: {error}") from None
            script.append((ticks, intent))
    return script


@lru_cache(maxsize=4096)  # A long script has few different lines.
def _parse_line(line: str) -> tuple[int, Intent]:
    count, *held = re.sub(r"(?<!\s)\s*=\s*", "=", line.lower()).split()
    if not re.fullmatch("[0-9]+", count):
        raise UserError(f'start with a whole count of ticks, as in "30 right", not {count[:40]!r}.')
    if len(count) >= 20:  # `int` refuses thousands of digits.
        raise UserError(_TOO_LONG)
    return int(count), _intent(held)


def _intent(held: list[str]) -> Intent:
    words = dict.fromkeys(held)
    axes: dict[str, float] = {"x": 0.0, "y": 0.0}
    for word in words:
        if word in _DIRECTIONS:
            axis, push = _DIRECTIONS[word]
            axes[axis] += push
        elif word[:2] in ("x=", "y="):
            if sum(_DIRECTIONS.get(other, other)[0] == word[0] for other in words) > 1:
                raise UserError(f"{word[0]} is given twice. Keep one.")
            axes[word[0]] = _stick(word)
        elif word not in _WORDS:
            raise UserError(f"unknown input {word[:40]!r}. {suggest(word[:40], _WORDS)}")
    return Intent(axes["x"], axes["y"], *(button in words for button in _BUTTONS))


def _stick(word: str) -> float:
    number = re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?", word[2:])
    if not number or abs(float(word[2:])) > 1:
        raise UserError(f"{word[:40]} must be from -1 to 1, with a decimal point, as in x=0.2.")
    return float(word[2:])


def format_script(script: Script) -> str:
    return "".join(" ".join([str(count), *_held(intent)]) + "\n" for count, intent in script)


def _held(intent: Intent) -> list[str]:
    pushes = [("x", intent.x), ("y", intent.y)]
    words = [_NAMES.get((axis, push), f"{axis}={push!r}") for axis, push in pushes if push]
    return words + list(compress(_BUTTONS, intent[2:]))
