"""Tiles whose picture cannot be had. Where they collide they are drawn as their shapes.

Elsewhere they are not drawn, since a backdrop of stand-ins would hide the level.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import pygame

from game.sim.shapes import Kind
from game.sim.units import TILE
from game.tiled.affine import Affine
from game.tiled.model import Frame, Layer, Map, PlacedTile, Tile, Use
from game.tiled.names import Properties
from game.tiled.solids import in_use, kind_of_outline, layer_defaults

_COLOURS = {Kind.SOLID: "slategray", Kind.ONE_WAY: "tan"}


def with_stand_ins(tiled: Map, uses: Mapping[Layer, Use]) -> Map:
    """The map with stand-ins in just the layers that collide."""
    return replace(tiled, layers=[_dressed(each, uses[each]) for each in tiled.layers])


def _dressed(layer: Layer, use: Use) -> Layer:
    collides = use is not Use.OFF
    inherited = layer_defaults(layer, lambda _: None)
    drawn = cache(lambda tile: _drawn(tile, inherited, use))

    def shown(placed: PlacedTile) -> PlacedTile:
        return PlacedTile(drawn(placed.tile), placed.place)

    tiles = {gid: each for gid, each in layer.tiles.items() if gid not in layer.stand_ins}
    if collides:
        tiles |= {gid: shown(each) for gid, each in layer.stand_ins.items()}
    objects = [
        replace(each, tile=shown(each.stand_in) if collides else None) if each.stand_in else each
        for each in layer.objects
    ]
    return replace(layer, tiles=tiles, objects=objects)


def _drawn(tile: Tile, inherited: Properties, use: Use) -> Tile:
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    for each in in_use(PlacedTile(tile, Affine().scaled(TILE - 1, TILE - 1)).outlines, use):
        if each.closed and len(each.points) > 2:
            kind = each.kind or kind_of_outline(each.role, Properties(inherited, each.properties))
            pygame.draw.polygon(image, _COLOURS.get(kind, "red3"), each.points)
        pygame.draw.lines(image, "gainsboro", each.closed, each.points)
    return replace(tile, frames=(Frame(image, 0),))
