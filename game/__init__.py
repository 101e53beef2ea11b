"""Hangtime: a platformer about game feel."""

import os

__version__ = "2.0.0"

# pygame greets on stdout when it is imported, and stdout is for results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
