"""What makes motion felt: the camera, shake, squash and dust. Start reading at feel.py.

This folder needs only pygame. Copy it into your own project under any name.
"""

from .camera import Camera2D
from .dust import Particles
from .feel import Feel
from .shake import Shake
from .squash import Squash

__all__ = ["Camera2D", "Feel", "Particles", "Shake", "Squash"]
