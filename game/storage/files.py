"""Reading text with clear errors, and writing so that no crash leaves half a file."""

import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.sim.errors import UserError
from game.sim.toml_text import Table

MAX_CHARACTERS = 16_000_000
# No save takes this long, so an older lock was left by a copy that was killed.
_STALE_LOCK_SECONDS = 2.0
_SCANNER_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16, 0.32)

AnyPath = str | os.PathLike[str]

# The endings of maps, and then that of a replay. A tileset may end in .json too.
PLAYABLE = (".tmx", ".tmj", ".json", ".xml", ".toml")


def most_playable(paths: Iterable[Path]) -> Path | None:
    """The file to play, when people drop a map together with its tileset and other files."""
    rank = {suffix: place for place, suffix in enumerate(PLAYABLE)}
    return min(paths, key=lambda path: rank.get(path.suffix.lower(), len(rank)), default=None)


def read_text(path: AnyPath) -> str:
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise UserError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None
    except (OSError, ValueError) as error:
        raise UserError(f"{path}: cannot be read: {_cause(error)}.") from None
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"{path}: too large. The limit is {MAX_CHARACTERS:,} characters.")
    return text


def check_format(document: Table, newest: int, what: str) -> None:
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise UserError(f"format is missing or damaged, so this is not a Hangtime {what}.")
    if version > newest:
        raise UserError(f"this {what} is from a newer Hangtime (format {version}). Please upgrade.")


def check_replaceable(path: AnyPath, mark: bytes) -> None:
    """Refuse a name that cannot be written, or an existing file with no `mark` near its start."""
    path = Path(path)
    with _saving(path):
        if not os.path.lexists(path):
            path.touch(exist_ok=False)  # Only trying tells, on every system, if a name will do.
            path.unlink()
        elif path.is_file():
            with path.open("rb") as file:
                start = file.read(200)
            if start and mark not in start:
                raise UserError(
                    f"{path} exists, and Hangtime did not make it. Choose another name."
                )


def write_sealed(path: AnyPath, data: bytes, comment: bytes) -> None:
    """Write text under a comment with its checksum. Refuse to replace a file that was edited."""
    with _saving(path):
        old = Path(path).read_bytes() if Path(path).is_file() else b""
    first, _, rest = old.partition(b"\n")
    if old and first.lstrip(b"#/") != _seal(rest):
        raise UserError(f"{path} exists, and someone wrote or changed it. Choose another name.")
    write_atomically(path, comment + _seal(data) + b"\n" + data)


def _seal(data: bytes) -> bytes:
    checksum = zlib.crc32(data)
    return b" Exported by Hangtime. Once you edit it, no export replaces it. (%08x)" % checksum


def write_atomically(path: AnyPath, data: bytes) -> None:
    """Replace the file whole or not at all. A link stays a link, and permissions stay too."""
    target = Path(os.path.realpath(path))
    with _saving(path):
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError("it is read-only or not an ordinary file")
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            _with_retries(lambda: draft.replace(target))
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def locked(path: AnyPath) -> Iterator[None]:
    """Keep other running copies out while `path` is read, changed and written back."""
    target = Path(os.path.realpath(path))
    lock = target.with_name(f".{target.name}.lock")
    with _saving(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        while not _take(lock):
            time.sleep(0.005)
    try:
        yield
    finally:
        with suppress(OSError):
            _with_retries(lock.unlink)


def _with_retries(change: Callable[[], object]) -> None:
    """Windows refuses to replace or remove a file while a virus scanner has it open."""
    for pause in _SCANNER_PAUSES:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()


def _take(lock: Path) -> bool:
    try:
        lock.touch(exist_ok=False)
    except FileExistsError:
        with suppress(FileNotFoundError):
            if abs(time.time() - lock.stat().st_mtime) > _STALE_LOCK_SECONDS:
                lock.unlink()
        return False
    return True


@contextmanager
def _saving(path: AnyPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: could not be saved: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
