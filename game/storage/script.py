"""Input scripts: one line a stretch, as in "20 right jump"."""

import io
import re
from functools import lru_cache
from itertools import accumulate, compress

from game.sim.errors import UserError, blame, suggest
from game.sim.intent import Intent, Script
from game.storage.files import AnyPath, read_text

MAX_TICKS = 10_000_000

_DIRECTIONS = {"left": ("x", -1), "right": ("x", 1), "up": ("y", -1), "down": ("y", 1)}
_BUTTONS = ("jump", "dash", "retry")
_WORDS = (*_DIRECTIONS, *_BUTTONS)
_START_WITH_A_COUNT = 'start with a whole count of ticks, as in "30 right"'
_COUNT = re.compile(r"\s*+([0-9]++)(?![^\s#=])")


def load_script(path: AnyPath) -> Script:
    return parse_script(read_text(path), str(path))


def parse_script(text: str, source: str = "input script") -> Script:
    _check_length(text, source)
    script: Script = []
    for number, line in enumerate(text.split("\n"), start=1):
        if words := line.partition("#")[0].lower().replace("=", " = ").split():
            with blame(f"{source}, line {number}"):
                if not _COUNT.match(line):
                    raise UserError(f"{_START_WITH_A_COUNT}, not {words[0][:40]!r}.")
                script.append((_ticks(line), _intent(" ".join(words[1:]).replace(" = ", "="))))
    return script


def _check_length(text: str, source: str) -> None:
    """First, and from the counts alone: reading millions of lines in full takes half a minute."""
    totals = accumulate(map(lru_cache(maxsize=4096)(_ticks), io.StringIO(text)))
    for number, total in enumerate(totals, start=1):
        if total > MAX_TICKS:
            with blame(f"{source}, line {number}"):
                raise UserError(f"the script is too long. The limit is {MAX_TICKS:,} ticks.")


def _ticks(line: str) -> int:
    count = _COUNT.match(line)
    if not count:
        return 0
    return int(count[1]) if len(count[1]) < 20 else MAX_TICKS + 1


def _intent(held: str) -> Intent:
    words = dict.fromkeys(held.split())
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
    names = {direction: word for word, direction in _DIRECTIONS.items()}
    pushes = [("x", intent.x), ("y", intent.y)]
    words = [
        names[axis, int(push)] if abs(push) == 1 else f"{axis}={push!r}"
        for axis, push in pushes
        if push
    ]
    return words + list(compress(_BUTTONS, intent[2:]))
