"""hangtime new"""

import sys
from argparse import Namespace

from game.storage.starter import write_starter


def run(arguments: Namespace) -> int:
    print(*write_starter(arguments.file, arguments.mood), sep="\n")
    print("Open the map in Tiled, and play it with `hangtime play` meanwhile.", file=sys.stderr)
    return 0
