"""What happened on a tick: the simulation's only way to reach effects, sound and statistics."""

from enum import StrEnum, auto
from typing import NamedTuple


class EventKind(StrEnum):
    JUMP = auto()
    AIR_JUMP = auto()
    WALL_JUMP = auto()
    LAND = auto()
    DASH = auto()
    HIT = auto()
    SPRING = auto()
    DIE = auto()
    RESPAWN = auto()
    CHECKPOINT = auto()
    GEM = auto()
    GOAL = auto()
    GATE = auto()
    REFILL = auto()
    CRUMBLE = auto()
    BREAK = auto()
    STOMP = auto()


class Event(NamedTuple):
    kind: str  # an EventKind, or a name of your own
    x: float
    y: float
    late: int = 0  # ticks of coyote time that a jump needed
    early: int = 0  # ticks that a jump or a dash waited in its buffer
    source: object = None  # the level object that caused it
