"""From arguments to calls, and from errors to exit codes.

0 is done, 1 is a true "no", and 2 is bad input. Stdout holds the result alone.
"""

import codecs
import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module

from game.cli.arguments import parse
from game.sim.errors import UserError

_INTERRUPTED = 130
_IN_ASCII = str.maketrans({"²": "^2", "×": "x", "°": "deg", "…": "...", "→": "->", "·": "."})


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    double_clicked = getattr(sys, "frozen", False) and not argv and not os.isatty(2)
    return _run_with_no_console(argv) if sys.stderr is None or double_clicked else _run(argv)


def _run_with_no_console(argv: Sequence[str]) -> int:
    """Nobody would see an error on stderr, and on Windows there are no streams at all."""
    with redirect_stdout(sys.stdout or io.StringIO()), redirect_stderr(io.StringIO()) as said:
        try:
            code = _run(argv)
        except SystemExit as refusal:  # from argparse
            code = int(refusal.code or 0)
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if code == 2:
        import pygame  # Only here, so that commands which need no window start fast.

        with suppress(pygame.error):  # The error may be that there is no display.
            pygame.display.message_box("Hangtime cannot start", said.getvalue().strip(), "error")
    return code


def _run(argv: Sequence[str]) -> int:
    codecs.register_error("in_ascii", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="in_ascii")
    try:
        arguments = parse(argv)
        # Each command is a module, imported only when it is the one asked for.
        code: int = import_module(f"game.cli.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (UserError, OSError) as error:  # The second may be a full disk behind stdout.
        if _is_closed_pipe(error):
            # The reader has seen enough. Python would complain again when it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        print(f"hangtime: {error}", file=sys.stderr)
        return 2
    return code


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument. So it does a bad file name, but that comes named."""
    return isinstance(error, BrokenPipeError) or (
        isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    )


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    """What to print for letters that the output's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    spelled = error.object[error.start : error.end].translate(_IN_ASCII)
    return spelled.encode("ascii", "backslashreplace").decode(), error.end
