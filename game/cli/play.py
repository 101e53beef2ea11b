"""hangtime play: the game that the arguments ask for."""

from argparse import Namespace

from game.app import launch
from game.app.app import App
from game.sim.errors import UserError
from game.sim.preset_text import parse_overrides
from game.storage import places


def build_game(arguments: Namespace) -> App:
    if arguments.solid and arguments.level is None:
        raise UserError("--solid needs a LEVEL to apply to.")
    level = None if arguments.level is None else places.find_level(arguments.level)
    overrides = parse_overrides(arguments.set)
    preset, *rivals = arguments.preset or [None]
    return launch.build(arguments.settings, preset, overrides, level, arguments.solid, rivals)
