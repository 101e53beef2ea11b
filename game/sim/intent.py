"""What the player asks for on one tick, whatever device or script it came from."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple


class Intent(NamedTuple):
    """The stick, from -1 to 1 on each axis with y down, and the buttons that are held."""

    x: float = 0.0
    y: float = 0.0
    jump: bool = False
    dash: bool = False
    retry: bool = False  # give up, and go back to the checkpoint

    @property
    def down(self) -> bool:
        # A stick held sideways sags a little, and that must not drop anyone through a ledge.
        return self.y > 0.5


REST = Intent()

# Stretches of play: so many ticks of one intent, then so many of the next.
Script = list[tuple[int, Intent]]


def each_tick(script: Script) -> Iterator[Intent]:
    for count, intent in script:
        yield from repeat(intent, count)


def extend(script: Script, intent: Intent, count: int = 1) -> None:
    if script and script[-1][1] == intent:
        count += script.pop()[0]
    script.append((count, intent))
