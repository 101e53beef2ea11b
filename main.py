"""Start reading here. This is the same program as the installed `hangtime`.

`main`, in game/cli/__init__.py, builds the game and runs its loop, which is in game/app/loop.py.
"""

import multiprocessing
import sys

from game.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # The executable needs this to use other cores.
    sys.exit(main())
