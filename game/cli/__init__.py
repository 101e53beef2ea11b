"""From arguments to calls, and from errors to exit codes.

0 is done, 1 is a true "no", and 2 is bad input. Stdout holds the result alone.
"""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parse
from game.sim.errors import UserError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A console may lack a name's letters.
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        # Each command is a module, imported only when it is the one asked for.
        code: int = import_module(f"game.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (UserError, OSError) as error:  # The second may be a full disk behind stdout.
        print(f"hangtime: {error}", file=sys.stderr)
        return 2
    return code
