"""Where the program starts: it plays the game, unless the command line asks for a tool."""

from collections.abc import Sequence

from game.cli import commands, console
from game.cli.arguments import parse
from game.cli.libraries import check_libraries


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit code. `console` turns an error into a message."""
    return console.run(_run_command, argv)


def _run_command(argv: Sequence[str]) -> int:
    arguments = parse(argv)
    check_libraries()
    return commands.run(arguments)
