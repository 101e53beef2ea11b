"""The defaults that a Tiled project gives to the properties of each class."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import fromstring

from game.sim.errors import UserError
from game.tiled.normalize.reading import Sources, beside, is_json, parse_errors, parse_json
from game.tiled.notices import MapNotices
from game.tiled.properties import Properties, key

_USES = "map", "layer", "object", "tile"
_FOLDERS_UP = 4  # How many of the folders that hold the map are searched for a sibling project.


ClassDefaults = dict[tuple[str, str], Properties]  # by what the class is used as, and its key


def class_defaults(
    path: Path, sources: Sources, notices: MapNotices, release: int
) -> ClassDefaults:
    """From the nearest project that is beside the map, or lists a folder that holds it."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 - by name, as Tiled does
    for file in _projects(path, release):
        with notices.leaving_out("", f"the project {file}"), parse_errors("it"):
            project = parse_json(sources.read(file))
            if not _holds(file, project, path):
                continue
            classes: ClassDefaults = {}
            for each in project.get("propertyTypes", []):
                # Release 2 ignored `useAs`, and release 3 took a missing one to mean every use.
                uses = each.get("useAs", () if release >= 4 else _USES)
                values = {one["name"]: one["value"] for one in each.get("members") or ()}
                classes |= _class(each["name"], values, uses if release >= 3 else _USES)
            if project.get("objectTypesFile") and release >= 3:
                types = beside(file, project["objectTypesFile"])
                where = f"the object types of {file.name}"
                with notices.leaving_out("", where), parse_errors(types.name):
                    for name, values in _object_types(sources.read(types)).items():
                        # A property with an empty default says nothing.
                        given = {one: v for one, v in values.items() if v not in (None, "")}
                        classes |= _class(name, given, ("object", "tile"))
            return classes
    return {}


def _class(name: str, values: dict[str, object], uses: Any) -> ClassDefaults:
    own = Properties({one: str(value) for one, value in values.items()})
    return {(use, key(name)): own for use in uses if own}


def _projects(path: Path, release: int) -> Iterator[Path]:
    with suppress(OSError):
        for folder in path.parents:
            yield from sorted(folder.glob("*.tiled-project"))
    # Then the sibling folders, but not those in the home folder or at the top of a disk,
    # where macOS would ask for permission.
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, this never raises
    for folder in path.parents[:-1][:_FOLDERS_UP]:
        if release >= 3 and not home.is_relative_to(folder):
            with suppress(OSError):
                for file in sorted(folder.glob("*/*.tiled-project")):
                    # A broken one is most likely another game's, so nobody is told.
                    with suppress(UserError), parse_errors("it"):
                        if _holds(file, parse_json(Sources().read(file)), path):
                            yield file


def _holds(file: Path, project: Any, path: Path) -> bool:
    folders = [beside(file, each) for each in project.get("folders", [])]
    return file.parent == path.parent or any(map(path.is_relative_to, folders))


def _object_types(data: bytes) -> dict[str, dict[str, Any]]:
    """Tiled 1.8's classes."""
    if is_json(data):
        return {
            each["name"]: {one["name"]: one.get("value") for one in each.get("properties", [])}
            for each in parse_json(data)
        }
    root = fromstring(data)
    if root.tag != "objecttypes":
        raise ValueError(root.tag)
    return {
        each.get("name", ""): {one.get("name", ""): one.get("default") for one in each}
        for each in root
    }
