"""Translates a map made for another game into this game's words.

All guessing at ground and danger is done here, and none of it to a map made for this game.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from game.sim.units import TILE
from game.tiled.affine import UNIT_SQUARE
from game.tiled.layers import is_plainly_solid
from game.tiled.model import Layer, Map, MapObject, Outline, PlacedTile, Tile, first_cell
from game.tiled.names import Properties, key
from game.tiled.properties import as_flag
from game.tiled.start import marks_start
from game.tiled.words import is_main, kind_named, solid_mark, special_kind


def translated(tiled: Map) -> Map:
    if tiled.literal or _is_ours(tiled):
        return tiled
    ground = _ground(tiled.layers)
    tile = cache(_tile)
    layers = [
        replace(_with_painted_start(_layer(each, tile), tiled), solid_mark=each in ground)
        for each in tiled.layers
    ]
    return replace(tiled, layers=layers, literal=True)


def _is_ours(tiled: Map) -> bool:
    """A map with plain ground and a goal needs no guess, and a guess could void its records."""
    has_goal = any(item.outline.role == "goal" for each in tiled.layers for item in each.objects)
    return "mood" in tiled.properties or (has_goal and any(map(is_plainly_solid, tiled.layers)))


def _ground(layers: Sequence[Layer]) -> set[Layer]:
    def collides(layer: Layer) -> bool:
        mark = "solid" in layer.roles or solid_mark(layer.properties)
        return any(map(kind_named, layer.roles + layer.names)) if mark is None else mark

    on = set(filter(collides, layers))
    if any(not any(map(special_kind, each.roles + each.names)) for each in on):
        return on
    # Weaker signs, which beside a layer of plain ground are often wrong.
    marked = {each for each in layers if any(solid_mark(t.properties) for t in each.all_tiles)}
    return on | (marked or {each for each in layers if each.cells and is_main(each.names[-1])})


def _layer(layer: Layer, tile: Callable[[Tile], Tile]) -> Layer:
    def placed(each: PlacedTile) -> PlacedTile:
        return PlacedTile(tile(each.tile), each.place)

    def item(each: MapObject) -> MapObject:
        own = each.outline
        return replace(
            each,
            outline=own._replace(properties=_with_flags(own.properties)),
            # Not by its role, since a `hazard` hurts even in a layer that does not collide.
            shape_kind=special_kind(own.role),
            tile=each.tile and placed(each.tile),
            stand_in=each.stand_in and placed(each.stand_in),
        )

    return replace(
        layer,
        properties=_with_flags(layer.properties, *layer.roles, *layer.names),
        tiles={gid: placed(each) for gid, each in layer.tiles.items()},
        stand_ins={gid: placed(each) for gid, each in layer.stand_ins.items()},
        objects=[item(each) for each in layer.objects],
    )


def _tile(tile: Tile) -> Tile:
    outlines = (
        each._replace(role=_role(each.role), properties=_with_flags(each.properties))
        for each in tile.outlines
    )
    return replace(
        tile,
        role=_role(tile.role),
        properties=_with_flags(tile.properties),
        outlines=tuple(outlines),
        solid_mark=solid_mark(tile.properties),
    )


def _role(role: str) -> str:
    return key(special_kind(role) or role)


def _with_flags(own: Properties, *names: str) -> Properties:
    """Adds the bool `hazard` for a name such as "Spikes", or a bool such as `isSpike`."""
    said = dict.fromkeys(names, True) | {name: as_flag(own[name]) is True for name in own}
    flags = {key(kind): True for name in said if said[name] and (kind := special_kind(name))}
    return Properties(flags, own) if flags else own


def _with_painted_start(layer: Layer, tiled: Map) -> Layer:
    """Some games paint the start, as one tile among the ground."""
    starts = {}
    for gid, (tile, place) in {**layer.tiles, **layer.stand_ins}.items():
        if marks_start(tile.role, tile.properties) and sum(r.count(gid) for r in layer.cells) == 1:
            x, y = first_cell(layer.cells, gid)
            placed = PlacedTile(tile, place.shifted(x * tiled.cell_width, y * TILE))
            outline = Outline(placed.place.apply(UNIT_SQUARE), True, "start", tile.properties)
            label = f"{tile.label} at {tuple(tiled.own_pixels(placed.place.box[:2]))}"
            starts[gid] = MapObject(-1, "start", label, outline, None, 0.0, True)

    def others(tiles: Mapping[int, PlacedTile]) -> dict[int, PlacedTile]:
        return {gid: each for gid, each in tiles.items() if gid not in starts}

    objects = [*layer.objects, *starts.values()]
    return replace(
        layer, tiles=others(layer.tiles), stand_ins=others(layer.stand_ins), objects=objects
    )
