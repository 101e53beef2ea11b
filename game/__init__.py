"""Hangtime: a platformer about game feel."""

import os
import sys

__version__ = "4.0.0"

if sys.version_info < (3, 11):  # noqa: UP036  Nothing stops an older one from running main.py.
    sys.exit(f"Hangtime needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

# pygame greets on stdout when it is imported, and stdout is for results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
