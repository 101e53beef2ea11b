"""Some games paint the start, as one tile among the ground."""

from dataclasses import replace

from game.sim.units import TILE
from game.tiled.affine import UNIT_SQUARE
from game.tiled.model import Layer, Map, MapObject, Outline, PlacedTile, first_cell
from game.tiled.start import marks_start


def with_painted_start(layer: Layer, tiled: Map) -> Layer:
    """The layer with an object in place of such a tile."""
    starts = {
        gid: _as_object(placed, first_cell(layer.cells, gid), tiled)
        for gid, placed in {**layer.tiles, **layer.stand_ins}.items()
        if marks_start(placed.tile.role, placed.tile.properties) and _is_painted_once(gid, layer)
    }
    return replace(
        layer,
        tiles={gid: each for gid, each in layer.tiles.items() if gid not in starts},
        stand_ins={gid: each for gid, each in layer.stand_ins.items() if gid not in starts},
        objects=[*layer.objects, *starts.values()],
    )


def _is_painted_once(gid: int, layer: Layer) -> bool:
    return sum(row.count(gid) for row in layer.cells) == 1


def _as_object(placed: PlacedTile, cell: tuple[int, int], tiled: Map) -> MapObject:
    column, row = cell
    place = placed.place.shifted(column * tiled.cell_width, row * TILE)
    outline = Outline(place.apply(UNIT_SQUARE), True, "start", placed.tile.properties)
    label = f"{placed.tile.label} at {tuple(tiled.own_pixels(place.box[:2]))}"
    return MapObject(-1, "start", label, outline, None, 0.0)
