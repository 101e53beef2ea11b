"""The player's states.

Five are free: the player steers, and `free_state` picks among them after every move.

    IDLE <-> RUN <-> JUMP -> FALL <-> WALL_SLIDE

Three take control away for a set number of ticks, and then hand back to a free one.

    DASH      from a free state, on the dash button
    STUNNED   from any state but DEAD, on touching a hazard
    DEAD      from any state, by a pit, a deadly thing or being crushed
"""

from enum import StrEnum, auto


class State(StrEnum):
    IDLE = auto()
    RUN = auto()
    JUMP = auto()
    FALL = auto()
    WALL_SLIDE = auto()
    DASH = auto()
    STUNNED = auto()
    DEAD = auto()


TIMED = frozenset({State.DASH, State.STUNNED, State.DEAD})


def free_state(on_ground: bool, vx: float, vy: float, pushing_wall: bool) -> State:
    if on_ground:
        return State.RUN if vx else State.IDLE
    if vy < 0:
        return State.JUMP
    return State.WALL_SLIDE if pushing_wall else State.FALL
