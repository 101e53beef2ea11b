"""The player, in three layers. Each builds on the one before.

body.py       a box with a speed; it alone calls the collider
character.py  what the states share: input, air jumps left, and the windows in forgiveness.py
machine.py    the state machine; the states are in states/, and what joins them in transitions.py
"""

from .machine import Player

__all__ = ["Player"]
