"""The defaults that a Tiled project gives to the properties of each class."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from game.sim.errors import UserError
from game.tiled.names import Properties, key
from game.tiled.normalize.reading import Sources, beside, json_errors, parse_json, parse_xml
from game.tiled.notices import Notices

ClassDefaults = dict[tuple[str, str], Properties]  # by what the class is used as, and its key

_USES = "map", "layer", "object", "tile"
_FOLDERS_UP = 4  # How many of the folders that hold the map are searched for a sibling project.


def class_defaults(path: Path, sources: Sources, notices: Notices, release: int) -> ClassDefaults:
    """From the nearest project that is beside the map, or lists a folder that holds it."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 - by name, as Tiled does
    # Replays of earlier releases need them to see no siblings, `useAs` or object types.
    is_older = release < 3
    aside = () if is_older else _projects_aside(path)
    for file in chain(_projects_above(path), aside):
        with notices.leaving_out("", f"the project {file}"), json_errors("it"):
            project = parse_json(sources.read(file))
            if not _holds(file, project, path):
                continue
            classes = project.get("propertyTypes", [])
            if is_older:
                return _classes(each | {"useAs": _USES} for each in classes)
            return _classes(classes) | _from_object_types(file, project, sources, notices)
    return {}


def _projects_above(path: Path) -> Iterator[Path]:
    with suppress(OSError):
        for folder in path.parents:
            yield from sorted(folder.glob("*.tiled-project"))


def _projects_aside(path: Path) -> Iterator[Path]:
    """It never looks through the home folder or a whole disk, where a Mac asks permission."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - unlike Path.home, this never raises
    for folder in path.parents[:-1][:_FOLDERS_UP]:
        if not home.is_relative_to(folder):
            with suppress(OSError):
                files = sorted(folder.glob("*/*.tiled-project"))
                yield from (each for each in files if _lists_the_map(each, path))


def _lists_the_map(file: Path, path: Path) -> bool:
    """A broken project in another folder is most likely another game's, so nobody is told."""
    with suppress(UserError), json_errors("it"):
        return _holds(file, parse_json(Sources().read(file)), path)
    return False


def _holds(file: Path, project: Any, path: Path) -> bool:
    folders = [beside(file, each) for each in project.get("folders", [])]
    return file.parent == path.parent or any(map(path.is_relative_to, folders))


def _from_object_types(
    file: Path, project: Any, sources: Sources, notices: Notices
) -> ClassDefaults:
    if project.get("objectTypesFile"):
        types = beside(file, project["objectTypesFile"])
        with notices.leaving_out("", f"the object types of {file.name}"), json_errors(types.name):
            return _classes(
                {"name": name, "members": members, "useAs": ["object", "tile"]}
                for name, members in _object_types(types, sources)
            )
    return {}


def _classes(classes: Iterable[Any]) -> ClassDefaults:
    return {
        (use, key(each["name"])): Properties(
            {member["name"]: _value(member["value"]) for member in each["members"]}
        )
        for each in classes
        if each.get("members")
        for use in each.get("useAs", _USES)
    }


def _object_types(file: Path, sources: Sources) -> Iterator[tuple[str, list[Any]]]:
    """Tiled 1.8's classes. A property with an empty default says nothing."""
    data = sources.read(file)
    if file.suffix.lower() == ".json":
        for each in parse_json(data):
            members = each.get("properties", [])
            yield each["name"], [one for one in members if one.get("value") not in (None, "")]
    else:
        root = parse_xml(data, file.name)
        if root.tag != "objecttypes":
            raise UserError(f"{file.name} holds a <{root.tag}>, not object types.")
        for each in root.findall("objecttype"):
            given = [one for one in each.findall("property") if one.get("default")]
            members = [{"name": one.get("name", ""), "value": one.get("default")} for one in given]
            yield each.get("name", ""), members


def _value(value: object) -> object:
    """Every number in a map arrives as a float."""
    return float(value) if type(value) is int else value
