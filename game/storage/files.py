"""Reading text with clear errors, and writing so that no crash leaves half a file."""

import os
import re
import shutil
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from game.errors import UserError

MAX_CHARACTERS = 16_000_000
# No save takes this long, so an older lock was left by a copy that was killed.
_STALE_LOCK_SECONDS = 2.0

Table = dict[str, Any]


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise UserError(f"{path}: this is not UTF-8 text. Save it again as UTF-8.") from None
    except (OSError, ValueError) as error:
        raise UserError(f"{path}: cannot be read: {_cause(error)}.") from None
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"{path}: too large. The limit is {MAX_CHARACTERS:,} characters.")
    return text


def parse_toml(text: str, path: Path) -> Table:
    if re.search(r"(?m)^[^#=.\n]*(\.[^#=.\n]*){64}", text):  # tomllib would take minutes.
        raise UserError(f"{path}: a key is nested too deeply. The limit is 64 dots.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise UserError(f"{path}: brackets are nested too deeply.") from None
    except ValueError as error:
        raise UserError(_explain_syntax(str(error), text, path)) from None


def _explain_syntax(message: str, text: str, path: Path) -> str:
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+)", message)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = re.sub(r"\s{2,}#.*", "", lines[number - 1]).strip()
    cause = message.partition(" (at ")[0]
    if re.search(r"=\s*-?\d+,\d", line):
        cause = "write decimals with a point, as in 0.35"
    elif re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        cause = "write true and false in lower case"
    elif re.search("[“”‘’]", line.partition("#")[0]):
        cause = 'use straight quotes (")'
    elif "overwrite a value" in cause or "twice" in cause:
        cause = "this is set twice; remove one"
    return f"{path}, line {number}: {cause}.\n  {line[:100]}"


def check_format(document: Table, newest: int, what: str) -> None:
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise UserError(f"format is missing or damaged, so this is not a Hangtime {what}.")
    if version > newest:
        raise UserError(f"this {what} is from a newer Hangtime (format {version}). Please upgrade.")


def check_replaceable(path: Path, mark: bytes) -> None:
    """An output may take the place of an earlier one, which has `mark` near its start."""
    with _saving(path):
        path.parent.stat()
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(200)
            if start and mark not in start:
                raise UserError(
                    f"{path} exists, and Hangtime did not make it. Choose another name."
                )


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all. A link stays a link, and permissions stay too."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    with _saving(path):
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError("it is read-only or not an ordinary file")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path) -> Iterator[None]:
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
            lock.unlink()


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
def _saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: could not be saved: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
