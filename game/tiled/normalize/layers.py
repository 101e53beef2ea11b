"""The order, the groups and the attributes of layers."""

from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.sim.errors import UserError
from game.tiled.normalize.reading import check_numbers, check_visibility, locate_image, rename

MAX_GROUP_DEPTH = 32

_KINDS = ("layer", "objectgroup", "imagelayer", "group")


def number_layers(root: Element) -> list[Element]:
    """pytmx lists layers by kind and forgets their groups, so each is told its place.

    Returns all layers and groups, from the bottom up.
    """
    numbers = count()

    def within(parent: Element, depth: int) -> list[Element]:
        if depth > MAX_GROUP_DEPTH:
            raise UserError(f"groups are nested too deeply. The limit is {MAX_GROUP_DEPTH}.")
        layers = []
        kept = []
        for node in parent:
            if node.tag in _KINDS:
                node.set("order", str(next(numbers)))
                node.set("group", parent.attrib["order"] if depth else "")
                members = within(node, depth + 1) if node.tag == "group" else []
                if node.tag == "group" and not members:
                    continue  # No limit counts empty groups, so pytmx must not get them.
                layers += [node, *members]
            kept.append(node)
        parent[:] = kept
        return layers

    return within(root, 0)


def check_layer(layer: Element, path: Path) -> None:
    if layer.tag == "imagelayer":
        _check_image_layer(layer, path)
    if layer.tag == "objectgroup":
        layer.attrib.setdefault("draworder", "topdown")  # pytmx has another default than Tiled.
    check_visibility(layer)
    check_numbers(layer, "parallaxx", "parallaxy", "offsetx", "offsety")
    # pytmx stops at an offset with a fraction.
    rename(layer, "offsetx", "shift_x")
    rename(layer, "offsety", "shift_y")


def _check_image_layer(layer: Element, path: Path) -> None:
    if "offsetx" not in layer.attrib:  # Before Tiled 0.15, its offset was its x and y.
        layer.set("offsetx", layer.get("x", "0"))
        layer.set("offsety", layer.get("y", "0"))
    check_numbers(layer, "repeatx", "repeaty")
    if layer.find("image") is None:
        SubElement(layer, "image")
    locate_image(layer, path)
