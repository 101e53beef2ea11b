"""Reading Tiled's files and attributes, with errors that name the cause."""

import json
import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.sim.errors import UserError
from game.tiled.model import Tint
from game.tiled.normalize.from_json import as_xml

MAX_FILE_BYTES = 64_000_000
MAX_NUMBER = 10_000_000

# The top four bits of a gid are flags. The lowest of them turns hexagons, and pytmx misreads it.
FLIPS = 0xE000_0000
TILE_NUMBER = 0x0FFF_FFFF

_SAVE_AS = {"map": ".tmx or .tmj", "tileset": ".tsx or .tsj", "template": ".tx or .tj"}
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF")


class Sources:
    """Reads a map's files. It lists them, missing ones too, so that they can be watched."""

    def __init__(self) -> None:
        self.paths: list[Path] = []

    def read(self, path: Path) -> bytes:
        self.paths.append(path)
        try:
            if path.exists() and not path.is_file():
                raise UserError(f"{path} is not a file.")
            if path.stat().st_size > MAX_FILE_BYTES:
                raise UserError(f"{path} is too large. The limit is {MAX_FILE_BYTES:,} bytes.")
            return path.read_bytes()
        except FileNotFoundError:
            raise UserError(
                f"the file {path} is missing (letter case counts). Put it back, or locate it"
                " in Tiled."
            ) from None
        except OSError as error:
            raise UserError(f"{path} cannot be read: {error.strerror}.") from None

    def xml(self, path: Path, tag: str) -> Element:
        data = self.read(path)
        suffix = _SAVE_AS[tag]
        what = "this" if tag == "map" else f"the {tag} {path.name}"
        if data.startswith(_PICTURES):
            raise UserError(f"{what} is a picture, not a Tiled {tag}. Give the {suffix} file.")
        with parse_errors(what):
            root = as_xml(parse_json(data)) if is_json(data) else fromstring(data)
        if root.tag != tag:
            raise UserError(f"{what} holds a <{root.tag}>, not a {tag}. Give the {suffix} file.")
        for each in root.iter():
            # Tiled 1.9 wrote `class` where other versions write `type`.
            class_name = each.attrib.pop("type", "") or each.get("class")
            if class_name:
                each.set("type", class_name)
        # Every value is kept as text. pytmx would stop at a class, a list or a bad number.
        for each in root.iter("property"):
            value = each.get("value", each.text or "")
            each.attrib = {"name": each.get("name", ""), "type": "string", "value": value}
        return root


def is_json(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"{", b"["))


def parse_json(data: bytes) -> Any:
    return json.loads(data.decode("utf-8-sig", "replace"))


@contextmanager
def parse_errors(what: str) -> Iterator[None]:
    """For code that expects a file as Tiled writes it. Any other file becomes a `UserError`."""
    try:
        yield
    except UserError:
        raise
    except (ParseError, json.JSONDecodeError) as error:
        raise UserError(
            f"{what} is cut off, or is neither XML nor JSON ({error}). Save it again from Tiled."
        ) from None
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise UserError(f"{what} is not Tiled's. Save it again from Tiled.") from None


def beside(file: Path, reference: str) -> Path:
    """The file that `reference`, written in `file`, stands for."""
    joined = file.parent / reference.replace("\\", "/")
    # Tiled takes ".." by name, where the system would first follow a linked folder.
    by_name = os.path.normpath(joined)
    return joined if os.path.exists(joined) and not os.path.exists(by_name) else Path(by_name)  # noqa: PTH110


def to_number(text: str, name: str, owner: Element) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= MAX_NUMBER:
        raise UserError(
            f"{name} of {describe(owner)} is {text[:40]!r}, but must be a number such as 12.5,"
            f" within ±{MAX_NUMBER:,}."
        )
    return value


def number(node: Element, name: str, default: float = 0.0) -> float:
    text = node.get(name)
    return default if text is None else to_number(text, name, node)


def whole(node: Element, name: str, low: int, default: int = 0) -> int:
    value = number(node, name, default)
    if value < low or value != int(value):
        raise UserError(f"{name} of {describe(node)} must be a whole number, at least {low}.")
    return int(value)


def opacity_of(node: Element) -> float:
    """From 0 to 1. What is hidden has none."""
    return min(max(number(node, "opacity", 1.0), 0.0), 1.0) if number(node, "visible", 1) else 0.0


def to_gid(text: str | int) -> int:
    value = int(text)
    if not 0 <= value < 2**32:
        raise ValueError(text)
    return value & (FLIPS | TILE_NUMBER) if value & TILE_NUMBER else 0


def check_whole(node: Element, *names: str, least: int = 0) -> None:
    for name in names:
        # pytmx stops at "16.0", and at some that are left out.
        node.set(name, str(whole(node, name, least)))


def keep_only(node: Element, *names: str) -> None:
    """pytmx converts every attribute that it meets, and stops at a bad one."""
    node.attrib = {name: text for name, text in node.items() if name in names}


def locate_image(owner: Element, path: Path) -> Element | None:
    """Its image, whose source is then a path that works from anywhere, or "data:" and base64."""
    image = owner.find("image")
    if image is None:
        return None
    source = image.get("source")
    data = image.findtext("data", "").strip()
    image.set("source", str(beside(path, source)) if source else data and f"data:{data}")
    for side in ("width", "height"):
        if not re.fullmatch("[0-9]{1,5}", image.get(side, "")):
            image.set(side, "0")  # Tiled needs no size, but pytmx does.
    return image


def describe(node: Element) -> str:
    name = node.get("name")
    number = node.get("id")
    return " ".join(filter(None, [node.tag, number, name and repr(name)]))


def colour(text: str) -> Tint:
    """Tiled writes #RRGGBB or #AARRGGBB, and sometimes leaves out the #."""
    digits = text.removeprefix("#")
    if not re.fullmatch("([0-9a-fA-F]{2}){3,4}", digits):
        raise UserError(f"{text[:40]!r} is not a colour. Write it as #RRGGBB or #AARRGGBB.")
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return red / 255, green / 255, blue / 255, alpha / 255
