"""The player's states: one class each. `../transitions.py` shows how they are joined."""

from .base import State
from .cheer import Cheer
from .dash import Dash, Dashing, WindUp
from .free import IDLE, Airborne, Fall, Free, Grounded, Idle, Jump, Run, WallSlide, free_state
from .hurt import Dead, Stunned

__all__ = [
    "IDLE",
    "Airborne",
    "Cheer",
    "Dash",
    "Dashing",
    "Dead",
    "Fall",
    "Free",
    "Grounded",
    "Idle",
    "Jump",
    "Run",
    "State",
    "Stunned",
    "WallSlide",
    "WindUp",
    "free_state",
]
