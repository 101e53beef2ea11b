"""A way through a level, as a person would think of it: a list of "when this happens, do that".

    now: right                  # one cue a line, in order
    x>300: jump                 # hold it to the top
    top: jump 10                # an air jump, held for about 10 ticks
    +8: to 640,320              # steer, to come down at this place
    land-2: tap                 # a little early, for the buffer

| when                    | is the moment at which                                        |
|-------------------------|---------------------------------------------------------------|
| now, +N                 | the cue before was acted on, or N ticks after that            |
| x>N, x<N, y>N, y<N      | the feet are past that line, in world pixels                  |
| edge, ground, wall, top | the feet leave the ground; are on it; touch a wall; stop rising |
| land, spring, gate, ... | that event happens                                            |
| beat P=N                | the world's tick, divided by P, leaves N: for things that move |

Any of the words can have ticks added or taken away, as in `edge+2`.

| do                               | means                                                  |
|----------------------------------|--------------------------------------------------------|
| left, right, stop; up, down, level | move the stick, on one axis                          |
| jump, jump N, tap                | hold jump to the end, for about N ticks, or for 4 to 8 |
| dash                             | press dash                                             |
| to X,Y                           | let go or push back, to come down nearest that place   |
| look                             | a newcomer stops here, to look at a new danger         |

The line `campfire X,Y` says where to go on from after a respawn near that place.
"""

import re
from pathlib import Path
from typing import NamedTuple

WAYS = Path(__file__).parents[1] / "ways"
_ACTION = re.compile(r"left|right|stop|up|down|level|jump \d+|jump|tap|dash|to -?\d+,-?\d+|look")


class Cue(NamedTuple):
    when: str
    offset: int
    actions: tuple[str, ...]


class Way(NamedTuple):
    cues: list[Cue]
    campfires: dict[tuple[float, float], int]  # the cue that follows each


def parse_way(text):
    way = Way([], {})
    for line in text.splitlines():
        line = line.partition("#")[0].strip()
        if line.startswith("campfire"):
            x, y = map(float, line.split()[1].split(","))
            way.campfires[x, y] = len(way.cues)
        elif line:
            way.cues.append(_parse_cue(line))
    return way


def _parse_cue(line):
    when, _, actions = line.partition(":")
    assert not _ACTION.sub("", actions).strip(), f"unknown action in {line!r}"
    shifted = re.fullmatch(r"([a-z_]*)([-+]\d+)", when.strip())
    word, offset = shifted.groups() if shifted else (when.strip(), 0)
    return Cue(word or "now", int(offset), tuple(_ACTION.findall(actions)))


def load_way(name):
    return parse_way((WAYS / f"{name}.txt").read_text("utf-8"))
