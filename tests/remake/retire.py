"""Keeping the old map of an edited level, so that its replays still play."""

import base64
import io
import struct
import subprocess
import zipfile
import zlib
from xml.etree import ElementTree

from game.paths import LEVELS, ROOT
from game.storage.places import retired_maps
from game.tiled.stage import load_stage

RETIRED = LEVELS / "retired"


def maps_at(commit, folder):
    """Unpack that commit's maps and tilesets into `folder`. Returns the maps, by level name."""
    command = ["git", "archive", "--format=zip", commit, "--", "levels", "assets/tiles"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    maps = [*folder.glob("levels/*.tmx"), *folder.glob("levels/trials/*.tmx")]
    return {path.stem.lstrip("0123456789").removeprefix("-") or path.stem: path for path in maps}


def retire(name, path, project):
    """`path` is the old map, in a copy of the project at `project`."""
    fingerprint = load_stage(path).level.fingerprint
    if any(load_stage(each).level.fingerprint == fingerprint for each in retired_maps(name)):
        return
    target = RETIRED / f"{name}.{fingerprint}.tmx"
    target.write_bytes(packed(path, project))
    print(f"{name}: the old map is now levels/retired/{target.name}")


def packed(path, project):
    """The map as levels/retired keeps it: small, and with its tilesets inside it."""
    root = ElementTree.parse(path).getroot()
    for tileset in root.findall("tileset"):
        home = path
        if "source" in tileset.attrib:
            home = path.parent / tileset.attrib.pop("source")
            whole = ElementTree.parse(home).getroot()
            tileset.attrib.update(whole.attrib)
            tileset.extend(whole)
        for image in tileset.iter("image"):
            picture = (home.parent / image.get("source")).resolve().relative_to(project.resolve())
            image.set("source", f"../../{picture.as_posix()}")
    for data in root.iterfind(".//data[@encoding='csv']"):
        for cells in data.findall("chunk") or [data]:
            numbers = [int(each) for each in cells.text.split(",")]
            binary = struct.pack(f"<{len(numbers)}I", *numbers)
            cells.text = base64.b64encode(zlib.compress(binary, 9)).decode()
        data.attrib.update(encoding="base64", compression="zlib")
    return ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n"
