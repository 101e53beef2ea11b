"""A clear message, in place of a traceback, when the wrong libraries are installed."""

import sys
from importlib.util import find_spec

from game.sim.errors import UserError

OLDEST_PYGAME = (2, 5, 7)  # Before it, plugging in a pad aborts the game.
_PACKAGES = {"pygame": "pygame-ce", "pytmx": "pytmx", "tomli_w": "tomli-w"}


def check_libraries() -> None:
    pip = f'"{sys.executable}" -m pip'
    missing = [package for module, package in _PACKAGES.items() if not find_spec(module)]
    if missing:
        raise UserError(f"a library is missing. Run:\n  {pip} install {' '.join(missing)}")

    import pygame

    # The two share one folder, so installing or removing one damages the other.
    if not getattr(pygame, "IS_CE", False):
        raise UserError(
            "it needs pygame-ce, and this Python has the original pygame, or remains of it. Run:\n"
            f"  {pip} uninstall -y pygame pygame-ce\n"
            f"  {pip} install pygame-ce\n"
            "To keep the original for other projects, use a virtual environment, as in the README."
        )
    if tuple(pygame.version.vernum) < OLDEST_PYGAME:
        raise UserError(
            f"pygame-ce {pygame.version.ver} is too old. Run:\n  {pip} install --upgrade pygame-ce"
        )
