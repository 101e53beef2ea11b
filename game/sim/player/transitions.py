"""Every way from one state to another.

                      the feet and the speed choose among the free states (`free_state`)
                     +---------------------------------------------------------------+
                     |   Grounded: Idle <-> Run                                      |
                     |       ^ landing      v a jump, a drop or a ledge              |
                     |   Airborne: Jump  -> Fall <-> WallSlide                       |
                     +---------------------------------------------------------------+
                         | ^                     | ^                     | ^
             dash button v | time is up      hit v | time is up      die v | respawn
                         Dash                  Stunned                   Dead

The buttons start the moves in the table below. The world calls `Player.hit`, `bounce` and `die`,
which work from any living state. A state ends itself by returning another from its `update`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..intent import Intent
from . import jumps
from .character import Character
from .states import Airborne, Dash, Free, Grounded, State


class Transition(NamedTuple):
    source: type[State]
    # Given the present state too. It returns the new state, or None if it does not start now.
    move: Callable[[Character, Intent, Any], State | None]


# On each tick, the first move that starts wins. So their order is part of the design.
TRANSITIONS = [
    Transition(Free, Dash.start),
    Transition(Airborne, jumps.wall_jump),
    Transition(Grounded, jumps.drop_through),
    Transition(Free, jumps.ground_jump),
    Transition(Airborne, jumps.air_jump),
]
