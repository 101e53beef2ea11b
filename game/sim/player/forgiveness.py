"""Coyote time, the jump buffer, and the other ways to accept a press that is not quite on time.

People cannot press a button on an exact tick. They are often 50 ms early or late. A game that takes
only exact presses seems to ignore them, so this game gives each moment a short *window*:

    coyote time    The feet leave the ground, and the window opens. A jump inside it still works,
                   like the cartoon coyote who runs on in the air. It forgives a late press.

    jump buffer    The button is pressed, and the window opens. If a jump becomes possible inside
                   it, the jump happens then. It forgives an early press.

    tick           1   2   3   4   5   6   7   8   9
    on the ground  ========
    coyote time            [-----------]                a press here is a ground jump
    jump buffer                        ^[----------]    a landing here starts a jump

A window remembers the tick on which it opened, and nothing counts down. A jump closes the windows
that it used, so one press or one ledge never gives two jumps.

Forgiveness in space, corner correction and ledge assist, is in collider.py.
"""

from dataclasses import dataclass, field

from ..tuning import Tuning
from ..units import NEVER, ticks


@dataclass(slots=True)
class Window:
    length: int = 0  # in ticks; with 0, it is open only on the tick on which it opens
    opened: int = NEVER

    def open(self, tick: int) -> None:
        self.opened = tick

    def is_open(self, tick: int) -> bool:
        return tick - self.opened <= self.length

    def close(self) -> None:
        self.opened = NEVER

    def age(self, tick: int) -> int:
        return tick - self.opened


@dataclass(slots=True)
class Forgiveness:
    coyote: Window = field(default_factory=Window)  # opened again by every tick on the ground
    wall_coyote: Window = field(default_factory=Window)  # the same, for a wall
    jump_buffer: Window = field(default_factory=Window)  # opened by a press

    def retune(self, tuning: Tuning) -> None:
        self.coyote.length = ticks(tuning.coyote_time)
        self.wall_coyote.length = ticks(tuning.wall_coyote_time)
        self.jump_buffer.length = ticks(tuning.jump_buffer)

    def copy(self) -> "Forgiveness":
        windows = self.coyote, self.wall_coyote, self.jump_buffer
        return Forgiveness(*[Window(each.length, each.opened) for each in windows])
