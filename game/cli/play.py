"""hangtime play"""

from argparse import Namespace

from game.app.launch import play
from game.storage import places
from game.storage.settings import parse_overrides


def run(arguments: Namespace) -> int:
    level = None if arguments.level is None else places.find_level(arguments.level)
    play(
        arguments.settings, arguments.preset, parse_overrides(arguments.set), level, arguments.solid
    )
    return 0
