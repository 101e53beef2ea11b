"""Where the program starts: it plays the game, unless the command line asks for a tool."""

from argparse import Namespace
from collections.abc import Sequence

from game.cli import console, tools
from game.cli.arguments import parse
from game.cli.libraries import check_libraries


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit code. `console` turns an error into a message."""
    return console.run(_run_command, argv)


def _run_command(argv: Sequence[str]) -> int:
    arguments = parse(argv)
    check_libraries()
    if arguments.command == "play":
        return _play(arguments)
    return tools.run(arguments)


def _play(arguments: Namespace) -> int:
    # Imported only now, so that a tool does not wait for the whole game to load.
    from game.app import launch
    from game.app.loop import Loop
    from game.cli.play import build_game

    app = build_game(arguments)
    with launch.running(app):
        Loop(app).run()
    return 0
