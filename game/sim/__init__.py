"""The rules of the game: no pygame, no files, no clock and no randomness.

This folder needs only Python. Copy it into your own project under any name.

>>> level = Level.from_rows([".P..", "####"])
>>> world = World.start(level, Tuning(jump_height=64))
>>> [str(event.kind) for event in world.step(Intent(x=1, jump=True))]  # 60 times a second
['jump']

Units are pixels and seconds, and y grows downward.
"""

from .choice import Choice
from .intent import Intent
from .level import Level
from .preset_text import read_preset
from .shapes import Box, Shape
from .tuning import Tuning
from .units import DT
from .world import World

__all__ = ["DT", "Box", "Choice", "Intent", "Level", "Shape", "Tuning", "World", "read_preset"]
