"""Streams, pipes and exit codes. Nothing here is about the game, so a reader can skip it.

0 is done, 1 is a true "no", and 2 is bad input. Stdout holds the result alone.
"""

import codecs
import errno
import io
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from game.sim.errors import UserError

Command = Callable[[Sequence[str]], int]  # from the words that were typed to an exit code

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_IN_ASCII = str.maketrans({"²": "^2", "×": "x", "°": "deg", "…": "..."})


def run(command: Command, argv: Sequence[str] | None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    is_only_files = all(map(os.path.isfile, argv))  # as after a double click, or a drop
    is_from_desktop = getattr(sys, "frozen", False) and is_only_files and not os.isatty(2)
    if sys.stderr is None or is_from_desktop:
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
    code = 0
    try:
        code = command(argv)
        sys.stdout.flush()
    except (UserError, OSError) as error:  # The second may be a full disk behind stdout.
        if not _is_closed_pipe(error):
            say(*f"hangtime: {error}".split("\n"), file=sys.stderr)
            return 2
        _discard(sys.stdout)
    return code


def say(*lines: str, file: TextIO, end: str = "\n") -> None:
    """Print text as text. If the reader has gone, the command goes on to its own exit code."""
    try:
        print(*map(printable, lines), sep="\n", end=end, file=file, flush=True)
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        _discard(file)


def printable(text: str) -> str:
    """A terminal would obey the control characters in a name, so they are spelled out."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def option(name: str, value: object) -> str:
    """As it must be typed in this system's shell."""
    text = str(value)
    quoted = shlex.quote(text)
    if sys.platform == "win32" and quoted != text:
        quoted = '"{}"'.format(text.replace('"', '""'))
    return f"--{name}{'=' if text.startswith('-') else ' '}{quoted}"


@contextmanager
def status(words: str) -> Iterator[None]:
    """Show `words` on a terminal during a wait, and then erase them. A pipe gets nothing."""
    terminal = sys.stderr if sys.stderr.isatty() else io.StringIO()
    say(words, file=terminal, end="\r")
    try:
        yield
    finally:
        say(" " * len(words), file=terminal, end="\r")


def _discard(stream: TextIO) -> None:
    """Python would complain of the closed pipe again when it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
