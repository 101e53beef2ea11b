"""The one place that makes up for what pytmx misreads or crashes on.

`normalize` builds a plain document from whatever Tiled saved: tilesets and templates brought in,
groups folded into their layers, and every number checked.
What pytmx has no field for travels in attributes of our own, which it keeps as text.
The cells of tile layers had to be decoded for their limits to be checked, so they go around it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.names import key
from game.tiled.normalize import cells
from game.tiled.normalize.cells import Rows
from game.tiled.normalize.objects import normalize_properties, role
from game.tiled.normalize.reading import Sources, colour, element, number, whole
from game.tiled.normalize.tilesets import Tilesets, image_attributes
from game.tiled.notices import Notices

MAX_GROUP_DEPTH = 32
MAX_LAYERS = 1_000
MAX_OBJECTS = 50_000


@dataclass(frozen=True)
class _Nested:
    """A layer, and its `line`: the groups that it is in from the outermost on, then itself."""

    node: Element
    line: tuple[Element, ...]

    def total(self, name: str) -> float:
        return sum(number(each, name) for each in self.line)

    def product(self, name: str) -> float:
        value = 1.0
        for each in self.line:
            value *= number(each, name, 1)
        return value


def normalize(path: Path, sources: Sources, notices: Notices) -> tuple[Element, dict[int, Rows]]:
    """The document, and the cells of each tile layer by its place in the order."""
    root = sources.xml(path, "map")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise UserError(
            f"the map's orientation is {orientation}. Only orthogonal maps can be played:"
            " see Map > Map Properties > Orientation."
        )
    layers = list(_flatten(root, ()))
    if len(layers) > MAX_LAYERS or sum(1 for _ in root.iter("object")) > MAX_OBJECTS:
        raise UserError(
            f"the map is past the limit of {MAX_LAYERS:,} layers or {MAX_OBJECTS:,} objects."
        )
    area, patches = _read_cells(root, [each.node for each in layers if each.node.tag == "layer"])
    tile_width, tile_height = whole(root, "tilewidth", 1), whole(root, "tileheight", 1)
    # An infinite map can begin anywhere, and ours begins at zero.
    left, top = area.left * tile_width, area.top * tile_height
    plain = element(
        "map",
        width=area.width,
        height=area.height,
        tilewidth=tile_width,
        tileheight=tile_height,
        renderorder=root.get("renderorder", "right-down"),
        origin_x=number(root, "parallaxoriginx") - left,
        origin_y=number(root, "parallaxoriginy") - top,
        left=left,
        top=top,
        role=role(root),
        backdrop=root.get("backgroundcolor", ""),
    )
    plain.append(normalize_properties(root))
    tilesets = Tilesets(root, path, sources, notices)
    rows = {}
    for order, layer in enumerate(layers):
        node = layer.node
        if node.tag == "layer":
            rows[order] = cells.lay_out(patches[node], area)
            content = _tile_layer(area)
            plain.append(_with_inherited(content, layer, order, 0, 0))
        else:
            content = (
                _normalize_objects(node, path, tilesets)
                if node.tag == "objectgroup"
                else _normalize_image(node, path)
            )
            plain.append(_with_inherited(content, layer, order, left, top))
    plain.extend(tilesets.plain)
    return plain, rows


def _flatten(parent: Element, groups: tuple[Element, ...]) -> Iterator[_Nested]:
    if len(groups) > MAX_GROUP_DEPTH:
        raise UserError(f"groups are nested too deeply. The limit is {MAX_GROUP_DEPTH}.")
    for node in parent:
        if node.tag == "group":
            yield from _flatten(node, (*groups, node))
        elif node.tag in ("layer", "objectgroup", "imagelayer"):
            yield _Nested(node, (*groups, node))


def _read_cells(
    root: Element, layers: list[Element]
) -> tuple[cells.Area, dict[Element, list[cells.Patch]]]:
    area = cells.Area(0, 0, whole(root, "width", 1), whole(root, "height", 1))
    infinite = number(root, "infinite")
    if not infinite:
        cells.check_size(area.width, area.height, len(layers))
    patches = cells.read_layers(layers)
    if infinite:
        area = cells.painted_area([patch for each in patches.values() for patch in each]) or area
        cells.check_size(area.width, area.height, len(layers))
    return area, patches


def _tile_layer(area: cells.Area) -> Element:
    layer = element("layer", width=1, height=1, left=area.left, top=area.top)
    layer.append(data := element("data", encoding="csv"))
    data.text = "0"
    return layer


def _normalize_objects(node: Element, path: Path, tilesets: Tilesets) -> Element:
    layer = element("objectgroup", draworder=node.get("draworder", "topdown"))
    layer.extend(tilesets.objects(node.findall("object"), path, f"layer {node.get('name', '')!r}"))
    return layer


def _normalize_image(node: Element, path: Path) -> Element:
    if "offsetx" not in node.attrib:  # Before Tiled 0.15, an image layer's offset was its x and y.
        node.attrib |= {"offsetx": node.get("x", "0"), "offsety": node.get("y", "0")}
    repeats = {name: int(number(node, name)) for name in ("repeatx", "repeaty")}
    layer = element("imagelayer", **repeats, **image_attributes(node.find("image"), path))
    layer.append(Element("image"))
    return layer


def _with_inherited(plain: Element, layer: _Nested, order: int, left: int, top: int) -> Element:
    """Add what every kind of layer has, as it comes down through its groups."""
    tint = [1.0] * 4
    for each in layer.line:
        tint = [a * b for a, b in zip(tint, colour(each.get("tintcolor", "ffffff")), strict=True)]
    inherited = element(
        "layer",
        order=order,  # pytmx sorts layers by kind.
        name=layer.node.get("name", ""),
        names="\n".join(key(each.get("name", "")) for each in layer.line),
        roles="\n".join(map(role, layer.line)),
        strength=min(max(layer.product("opacity"), 0), 1) if layer.product("visible") else 0,
        tint=" ".join(map(str, tint)),
        parallax_x=min(max(layer.product("parallaxx"), -100), 100),
        parallax_y=min(max(layer.product("parallaxy"), -100), 100),
        shift_x=layer.total("offsetx") - left,
        shift_y=layer.total("offsety") - top,
    )
    plain.attrib |= inherited.attrib
    plain.append(normalize_properties(*layer.line))
    return plain
