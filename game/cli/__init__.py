"""Where the program starts: it plays the game, unless the command line asks for a tool."""

from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit code. `console` turns an error into a message."""
    try:
        # Imports take a moment. Inside this block, Ctrl+C during them gives no traceback.
        from game.cli import console

        return console.run(_run_command, argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run_command(argv: Sequence[str]) -> int:
    from game.cli import arguments, commands, libraries

    parsed = arguments.parse(argv)
    libraries.check_libraries()
    return commands.run(parsed)
