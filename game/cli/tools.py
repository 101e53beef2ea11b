"""The commands other than play. Each is imported only when it is asked for, to start fast."""

from argparse import Namespace

from game.paths import LICENCES


def run(arguments: Namespace) -> int:
    match arguments.command:
        case "simulate":
            from game.cli.simulate import run as tool
        case "measure":
            from game.cli.measure import run as tool
        case "export":
            from game.cli.export import run as tool
        case "check":
            from game.cli.check import run as tool
        case "replay":
            from game.cli.replay import run as tool
        case "picture":
            from game.cli.picture import run as tool
        case "new":
            from game.cli.new import run as tool
        case "licences":
            print(LICENCES.read_text("utf-8"))
            return 0
    return tool(arguments)
