"""Small steps in front of pytmx. Each enforces a limit, or rewrites one thing that it cannot read.

The steps change the map's XML in place, and find little to change in an ordinary map.
What pytmx has no field for goes into an attribute of our own, which it keeps as text.
"""

from pathlib import Path
from xml.etree.ElementTree import Element

from game.sim.errors import UserError
from game.tiled.normalize.cells import Area, check_cells
from game.tiled.normalize.infinite import join_chunks
from game.tiled.normalize.layers import check_layer, number_layers
from game.tiled.normalize.objects import check_objects
from game.tiled.normalize.properties import simplify_types
from game.tiled.normalize.reading import Sources, check_numbers, check_whole
from game.tiled.normalize.templates import Templates
from game.tiled.normalize.tilesets import Tilesets
from game.tiled.normalize.unused import drop_unused
from game.tiled.notices import Notices

MAX_LAYERS = 1_000
MAX_OBJECTS = 50_000


def normalize(root: Element, path: Path, sources: Sources, notices: Notices) -> Area:
    """Make the map in `root` fit for pytmx. Returns the cells that it covers, as Tiled counts."""
    _check_map(root)
    layers = number_layers(root)
    _check_counts(root, layers)

    patches = check_cells(root, [each for each in layers if each.tag == "layer"])
    area = join_chunks(root, patches)

    tilesets = Tilesets(root, path, sources, notices)
    tilesets.embed_all()
    templates = Templates(sources, tilesets.first_gid_of)
    for layer in layers:
        check_layer(layer, path)
        if layer.tag == "objectgroup":
            where = f"layer {layer.get('name', '')!r}"
            check_objects(layer, path, templates.fill_in, notices, where)

    drop_unused(root)
    simplify_types(root)
    return area


def _check_map(root: Element) -> None:
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise UserError(
            f"the map's orientation is {orientation}. Only orthogonal maps can be played:"
            " see Map > Map Properties > Orientation."
        )
    check_whole(root, "width", "height", "tilewidth", "tileheight", least=1)
    check_numbers(root, "parallaxoriginx", "parallaxoriginy")


def _check_counts(root: Element, layers: list[Element]) -> None:
    not_groups = [each for each in layers if each.tag != "group"]
    if len(not_groups) > MAX_LAYERS or len(root.findall(".//object")) > MAX_OBJECTS:
        raise UserError(
            f"the map is past the limit of {MAX_LAYERS:,} layers or {MAX_OBJECTS:,} objects."
        )
