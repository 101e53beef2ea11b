"""Tiles whose picture cannot be had. Where they collide they are drawn as their shapes.

Elsewhere they are not drawn, since a backdrop of stand-ins would hide the level.
"""

from collections.abc import Collection
from dataclasses import replace

import pygame

from game.sim.shapes import Kind
from game.sim.units import TILE
from game.tiled.affine import Affine
from game.tiled.model import Frame, Layer, Map, PlacedTile, Tile
from game.tiled.solids import kind_of_outline

_COLOURS = {Kind.SOLID: "slategray", Kind.ONE_WAY: "tan"}


def stand_in(tile: Tile) -> Tile:
    image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    for points, closed, role, own in PlacedTile(tile, Affine().scaled(TILE - 1, TILE - 1)).outlines:
        if closed and len(points) > 2:
            pygame.draw.polygon(image, _COLOURS.get(kind_of_outline(role, own), "red3"), points)
        pygame.draw.lines(image, "gainsboro", closed, points)
    return replace(tile, frames=(Frame(image, 0),))


BLOCK = stand_in(Tile("a block", ()))


def with_stand_ins(tiled: Map, colliding: Collection[Layer]) -> Map:
    """The map with stand-ins in just these layers."""

    def dressed(layer: Layer) -> Layer:
        on = layer in colliding
        tiles = {gid: each for gid, each in layer.tiles.items() if gid not in layer.stand_ins}
        objects = [
            replace(each, tile=each.stand_in if on else None) if each.stand_in else each
            for each in layer.objects
        ]
        return replace(layer, tiles={**tiles, **(layer.stand_ins if on else {})}, objects=objects)

    return replace(tiled, layers=list(map(dressed, tiled.layers)))
