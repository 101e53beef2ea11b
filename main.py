"""Runs the game from a checkout. It is the same program as the installed `hangtime`."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
