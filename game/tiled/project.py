"""The defaults that a Tiled project gives to the properties of each class."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.tiled.names import Properties, key
from game.tiled.normalize.reading import Sources, beside, json_errors, parse_json
from game.tiled.notices import Notices

ClassDefaults = dict[str, Properties]


def class_defaults(path: Path, sources: Sources, notices: Notices) -> ClassDefaults:
    """From the nearest project that is beside the map, or lists a folder that holds it."""
    path = Path(os.path.abspath(path))  # noqa: PTH100 - by name, as Tiled does
    for file in _project_files(path):
        with notices.leaving_out("", f"the project {file}"), json_errors("it"):
            project = parse_json(sources.read(file))
            folders = [beside(file, each) for each in project.get("folders", [])]
            if file.parent == path.parent or any(map(path.is_relative_to, folders)):
                return {
                    key(each["name"]): Properties(
                        {member["name"]: _value(member["value"]) for member in each["members"]}
                    )
                    for each in project.get("propertyTypes", [])
                    if each.get("members")
                }
    return {}


def _project_files(path: Path) -> Iterator[Path]:
    for folder in path.parents:
        try:
            yield from sorted(folder.glob("*.tiled-project"))
        except OSError:
            return


def _value(value: object) -> object:
    """Every number in a map arrives as a float."""
    return float(value) if type(value) is int else value
