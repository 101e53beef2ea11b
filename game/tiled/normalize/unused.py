"""pytmx converts every attribute that it meets, and stops at a bad one, even if nobody needs it."""

from xml.etree.ElementTree import Element

_CLASS = {"type", "class"}
_ANY_LAYER = {
    *_CLASS,
    *("name", "order", "group", "visible", "opacity", "tintcolor"),
    *("shift_x", "shift_y", "parallaxx", "parallaxy"),
}
# Only in these elements does pytmx convert attributes. The game uses those that are listed.
_ATTRIBUTES = {
    "map": {
        *_CLASS,
        *("width", "height", "tilewidth", "tileheight", "renderorder"),
        *("backgroundcolor", "parallaxoriginx", "parallaxoriginy"),
    },
    "group": _ANY_LAYER,
    "layer": {*_ANY_LAYER, "width", "height"},
    "imagelayer": {*_ANY_LAYER, "repeatx", "repeaty"},
    "objectgroup": {*_ANY_LAYER, "draworder"},
    "object": {
        *_CLASS,
        *("id", "name", "label", "form", "gid", "visible", "opacity"),
        *("x", "y", "width", "height", "rotation"),
    },
    "tileset": {
        *("firstgid", "name", "tilewidth", "tileheight", "margin", "spacing"),
        *("objectalignment", "tilerendersize", "fillmode", "fault", "built_in"),
    },
    "tile": {*_CLASS, "id", "x", "y", "part_width", "part_height"},
}
_LAYERS = {"group", "layer", "imagelayer", "objectgroup"}
_CHILDREN = {
    "map": {"properties", "tileset", *_LAYERS},
    "group": {"properties", *_LAYERS},
    "layer": {"properties", "data"},
    "imagelayer": {"properties", "image"},
    "objectgroup": {"properties", "object"},
    "object": {"properties", "polygon", "polyline"},
    "tileset": {"image", "tileoffset", "tile"},
    "tile": {"properties", "image", "animation", "objectgroup"},
    "animation": {"frame"},
    "properties": {"property"},
}


def drop_unused(node: Element) -> None:
    if node.tag in _ATTRIBUTES:
        for name in node.attrib.keys() - _ATTRIBUTES[node.tag]:
            del node.attrib[name]
    node[:] = [child for child in node if child.tag in _CHILDREN.get(node.tag, ())]
    for child in node:
        drop_unused(child)
