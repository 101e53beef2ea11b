"""Streams, pipes and exit codes. Nothing here is about the game, so a reader can skip it.

0 is done, 1 is a true "no", and 2 is bad input. Stdout holds the result alone.
"""

import codecs
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress

from game.sim.errors import UserError

Command = Callable[[Sequence[str]], int]  # from the words that were typed to an exit code

_INTERRUPTED = 130
_IN_ASCII = str.maketrans({"²": "^2", "×": "x", "°": "deg", "…": "...", "→": "->", "·": "."})


def run(command: Command, argv: Sequence[str] | None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    double_clicked = getattr(sys, "frozen", False) and not argv and not os.isatty(2)
    if sys.stderr is None or double_clicked:
        return _run_with_no_console(command, argv)
    return _run(command, argv)


def _run_with_no_console(command: Command, argv: Sequence[str]) -> int:
    """Nobody would see an error on stderr, and on Windows there are no streams at all."""
    with redirect_stdout(sys.stdout or io.StringIO()), redirect_stderr(io.StringIO()) as said:
        try:
            code = _run(command, argv)
        except SystemExit as refusal:  # from argparse
            code = int(refusal.code or 0)
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if code == 2:
        # The error may be that there is no display, or that pygame-ce is not installed.
        with suppress(RuntimeError, ImportError, AttributeError):
            import pygame

            pygame.display.message_box("Hangtime cannot start", said.getvalue().strip(), "error")
    return code


def _run(command: Command, argv: Sequence[str]) -> int:
    codecs.register_error("in_ascii", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="in_ascii")
    try:
        code = command(argv)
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
