"""pytmx does not read templates, so an object is given what its template says."""

from collections.abc import Callable
from pathlib import Path
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.names import key
from game.tiled.normalize.objects import check_object
from game.tiled.normalize.reading import Sources, beside, to_gid, whole

# From a <tileset> and the file that names it, to the number of its first tile in the map.
FirstGid = Callable[[Element, Path], int]


class Templates:
    def __init__(self, sources: Sources, first_gid_of: FirstGid | None = None) -> None:
        """Collision shapes show no tile, so for them `first_gid_of` is not needed."""
        self._sources = sources
        self._first_gid_of = first_gid_of
        self._objects: dict[Path, Element] = {}

    def fill_in(self, node: Element, path: Path) -> None:
        reference = node.get("template")
        if not reference:
            return
        file = beside(path, reference)
        if file not in self._objects:
            self._objects[file] = self._read(file)
        template = self._objects[file]
        node.attrib = template.attrib | node.attrib
        forms = [child for child in template if child.tag != "properties"]
        node[:] = [_inherited(template, node), *forms, *node]

    def _read(self, path: Path) -> Element:
        """A template's object, with its tile renumbered for this map."""
        root = self._sources.xml(path, "template")
        node = root.find("object")
        if node is None:
            raise UserError(f"the template {path.name} has no object. Save it again from Tiled.")
        trial = Element("object", node.attrib)  # a copy, since checking changes it
        trial.extend(node)
        check_object(trial)
        gid = to_gid(node.get("gid", "0"))
        tileset = root.find("tileset")
        if gid and tileset is not None and self._first_gid_of:
            first_gid = self._first_gid_of(tileset, path)
            node.set("gid", str(gid - whole(tileset, "firstgid", 1, 1) + first_gid))
        return node


def _inherited(template: Element, node: Element) -> Element:
    """The template's properties that the object does not override."""
    own = {key(each.get("name", "")) for each in node.findall("properties/property")}
    inherited = Element("properties")
    for each in template.findall("properties/property"):
        if key(each.get("name", "")) not in own:
            inherited.append(each)
    return inherited
