"""The objects in a level: one class for each kind. Start with `base.py`."""

from .base import KINDS, LevelObject, Link, WorldLike, link, prop
from .blocks import Cracked, Crumble
from .checkpoint import Checkpoint
from .dangers import Critter, Deadly, Hazard
from .gate import Gate
from .markers import CameraHint, CameraRoom, Climax, Gem, Goal, Region, Sign
from .moving import Platform
from .refill import Refill
from .spring import Spring

__all__ = [
    "KINDS",
    "CameraHint",
    "CameraRoom",
    "Checkpoint",
    "Climax",
    "Cracked",
    "Critter",
    "Crumble",
    "Deadly",
    "Gate",
    "Gem",
    "Goal",
    "Hazard",
    "LevelObject",
    "Link",
    "Platform",
    "Refill",
    "Region",
    "Sign",
    "Spring",
    "WorldLike",
    "link",
    "prop",
]
