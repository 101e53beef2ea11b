"""Tiles whose picture cannot be had. Where they collide they are drawn as their shapes.

Elsewhere they are not drawn, since a backdrop of stand-ins would hide the level.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

import pygame

from game.sim.shapes import Kind
from game.sim.units import TILE
from game.tiled.affine import Affine
from game.tiled.model import Frame, Layer, Map, PlacedTile, Tile
from game.tiled.names import Properties
from game.tiled.solids import kind_of_outline, layer_defaults

_COLOURS = {Kind.SOLID: "slategray", Kind.ONE_WAY: "tan"}


def with_stand_ins(tiled: Map, colliding: Collection[Layer]) -> Map:
    """The map with stand-ins in just these layers."""
    return replace(tiled, layers=[_dressed(each, each in colliding) for each in tiled.layers])


def _dressed(layer: Layer, collides: bool) -> Layer:
    inherited = layer_defaults(layer, lambda _: None)
    drawn = cache(lambda tile: _drawn(tile, inherited))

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


def _drawn(tile: Tile, inherited: Properties) -> Tile:
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    for points, closed, role, own in PlacedTile(tile, Affine().scaled(TILE - 1, TILE - 1)).outlines:
        if closed and len(points) > 2:
            kind = kind_of_outline(role, Properties(inherited, own))
            pygame.draw.polygon(image, _COLOURS.get(kind, "red3"), points)
        pygame.draw.lines(image, "gainsboro", closed, points)
    return replace(tile, frames=(Frame(image, 0),))
