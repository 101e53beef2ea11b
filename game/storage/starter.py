"""A new level to paint in, with its own copy of a tileset."""

import os
from pathlib import Path
from xml.etree import ElementTree

from game.paths import ASSETS
from game.sim.errors import UserError
from game.storage.files import AnyPath, locked, write_atomically


def write_starter(path: AnyPath, mood: str) -> list[Path]:
    path = Path(path)
    if path.suffix.lower() != ".tmx" or not path.name.isprintable():
        raise UserError(f"{path}: give the level a printable name that ends in .tmx.")
    tileset, image = (path.with_name(f"{path.stem}-tiles{end}") for end in (".tsx", ".png"))
    source = ASSETS / "tiles" / mood
    in_map = [
        ("tileset", "source", _reference(tileset)),
        ("properties/property[@name='mood']", "value", mood),
        ("properties/property[@name='title']", "value", path.stem),
    ]
    files = {
        image: source.with_suffix(".png").read_bytes(),
        tileset: _edited(source.with_suffix(".tsx"), [("image", "source", _reference(image))]),
        path: _edited(ASSETS / "starter.tmx", in_map),
    }
    with locked(path):
        taken = next(filter(os.path.lexists, reversed(files)), None)
        if taken:
            raise UserError(f"{taken} already exists. Choose another name.")
        for target, data in files.items():
            write_atomically(target, data)
    return list(reversed(files))


def _reference(path: Path) -> str:
    # Tiled takes whatever comes before a colon for a URL's scheme.
    return f"./{path.name}" if ":" in path.name else path.name


def _edited(path: Path, edits: list[tuple[str, str, str]]) -> bytes:
    root = ElementTree.parse(path).getroot()
    for where, attribute, value in edits:
        for node in root.findall(where):
            node.set(attribute, value)
    data: bytes = ElementTree.tostring(root, "UTF-8", xml_declaration=True)
    return data
