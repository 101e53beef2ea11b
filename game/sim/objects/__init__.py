"""The objects in a level: one class for each kind. Start with `base.py`."""

from .base import KINDS, LevelObject, Link, WorldLike, link, prop
from .checkpoint import Checkpoint
from .dangers import Deadly, Hazard
from .markers import Gem, Goal, Sign
from .moving import Platform
from .spring import Spring

__all__ = [
    "KINDS",
    "Checkpoint",
    "Deadly",
    "Gem",
    "Goal",
    "Hazard",
    "LevelObject",
    "Link",
    "Platform",
    "Sign",
    "Spring",
    "WorldLike",
    "link",
    "prop",
]
