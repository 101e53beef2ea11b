"""Coyote time, the jump buffer, and the other ways to accept a press that is not quite on time.

People cannot press a button on an exact tick. They are often 50 ms early or late. A game that takes
only exact presses seems to ignore them, so this game gives each moment a short *window*:

    coyote time    The feet leave the ground, and the window opens. A jump inside it still works,
                   like the cartoon coyote who runs on in the air. It forgives a late press.

    jump buffer    The button is pressed, and the window opens. If a jump becomes possible inside
                   it, the jump happens then. It forgives an early press.

    A late press                                An early press
    on the ground   ======                      on the ground              ======
    coyote time           [------]              jump buffer          [------]
    press                      ^                press                ^
    jump                       ^                jump                       ^

A window remembers the tick on which it opened, and nothing counts down. A jump closes the windows
that it used, so one press or one ledge never gives two jumps.

The same idea forgives a late wall jump and an early dash. Forgiveness in space, corner correction
and ledge assist, is in collider.py. The rest is in assists.py.
"""

from dataclasses import dataclass, field
from enum import StrEnum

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

    def hold(self, tick: int) -> None:
        """Stop its time for this tick, if it is open."""
        if self.is_open(tick):
            self.opened += 1

    def age(self, tick: int) -> int:
        return tick - self.opened

    def copy(self) -> "Window":
        return Window(self.length, self.opened)


@dataclass(slots=True)
class Forgiveness:
    coyote: Window = field(default_factory=Window)  # opened again by every tick on the ground
    wall_coyote: Window = field(default_factory=Window)  # the same, for a wall
    jump_buffer: Window = field(default_factory=Window)  # opened by a press
    dash_buffer: Window = field(default_factory=Window)  # the same, for the dash button

    def retune(self, tuning: Tuning) -> None:
        self.coyote.length = ticks(tuning.coyote_time)
        self.wall_coyote.length = ticks(tuning.wall_coyote_time)
        self.jump_buffer.length = ticks(tuning.jump_buffer)
        self.dash_buffer.length = ticks(tuning.dash_buffer)

    def holds_a_press(self, tick: int) -> bool:
        return self.jump_buffer.is_open(tick) or self.dash_buffer.is_open(tick)

    def copy(self) -> "Forgiveness":
        return Forgiveness(
            self.coyote.copy(),
            self.wall_coyote.copy(),
            self.jump_buffer.copy(),
            self.dash_buffer.copy(),
        )


class Rescue(StrEnum):
    """The other ways in which the game does what was meant, in the words that the overlay shows."""

    LATE_AIM = "the wind-up took a late aim"
    JUMP_KEPT = "jump kept until the dash ended"
    EARLY_DASH_JUMP = "jump came first, still a dash jump"
    LATE_DASH_JUMP = "dash had ended, still a dash jump"
    LANDING_WAIT = "waited to land, air jump kept"
    RISE_KEPT = "already going higher, air jump kept"
    PEAK_KEPT = "short tap, but the height is kept"
    LEDGE_FIRST = "air jump to the ledge, not a kick"
    CRUSH_SLIP = "slid clear of a squeeze"
    HIT_GRACE = "no hit: grace after the last one"
