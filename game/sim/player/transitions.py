"""Every way from one state to another.

                      each free state chooses the next one (`next_state`)
                     +---------------------------------------------------------------+
                     |   Grounded: Idle <-> Run                                      |
                     |       ^ landing      v a jump, a drop or a ledge              |
                     |   Airborne: Jump  -> Fall <-> WallSlide                       |
                     +---------------------------------------------------------------+
                         | ^                     | ^                     | ^
             dash button v | time, jump      hit v | time is up      die v | respawn
                   WindUp -> Dash              Stunned                   Dead

The buttons start the moves in the table below. The world calls `Player.hit`, `bounce` and `die`,
which work from any living state. A state ends itself by returning another: from `prepare`, before
the buttons are read (WindUp, Dash), or from `update`, after it has moved (all the others). Only
Dead does not end itself, as the world must first find a safe moment to respawn.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..intent import Intent
from . import dash_jump, jump_moves
from .character import Character
from .states import Airborne, Dash, Free, Grounded, Jump, State, WindUp


@dataclass(frozen=True, slots=True)
class Transition:
    source: type[State] | tuple[type[State], ...]  # what it can start from, subclasses included
    # Given the present state too. It returns the new state, or None if it does not start now.
    move: Callable[[Character, Intent, Any], State | None]
    on_press: bool = False  # It is tried only while a press of jump or dash waits in its buffer.


# On each tick, the first move that starts wins. So their order is part of the design.
TRANSITIONS = [
    Transition(Jump, dash_jump.dash_just_after_jump, on_press=True),
    Transition(Free, WindUp.start, on_press=True),
    Transition(Airborne, jump_moves.wall_jump, on_press=True),
    Transition(Grounded, jump_moves.drop_through, on_press=True),
    Transition((Dash, Free), dash_jump.jump_out_of_dash, on_press=True),
    Transition(Free, jump_moves.ground_jump, on_press=True),
    Transition(Airborne, jump_moves.air_jump, on_press=True),
]
