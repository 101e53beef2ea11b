"""Tiles whose picture cannot be had. Where they collide they are drawn as their shapes.

Elsewhere they stay clear, since a backdrop of stand-ins would hide the level.
"""

from dataclasses import replace
from functools import cache

import pygame

from game.sim.shapes import Kind
from game.sim.units import TILE
from game.tiled.affine import Affine
from game.tiled.model import Frame, Layer, PlacedTile, Tile, Use
from game.tiled.solids import ShapeMaker, as_used

_COLOURS = {Kind.SOLID: "slategray", Kind.ONE_WAY: "tan"}


def with_stand_ins(layer: Layer, use: Use, release: int) -> Layer:
    @cache
    def drawn(tile: Tile) -> Tile:
        image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
        placed = PlacedTile(tile, Affine(xx=TILE - 1, yy=TILE - 1))
        for shape in as_used(ShapeMaker(use, layer).of_tile(placed), use):
            pygame.draw.polygon(image, _COLOURS.get(shape.kind, "red3"), shape.corners)
            pygame.draw.polygon(image, "gainsboro", shape.corners, width=1)
        return replace(tile, frames=(Frame(image, 0),))

    def shown(placed: PlacedTile) -> PlacedTile:
        return PlacedTile(drawn(placed.tile), placed.place) if placed.tile.fault else placed

    tiles = {gid: shown(each) for gid, each in layer.tiles.items()}
    # Before release 4, such an object lost its tile in a layer that does not collide.
    keeps_shapes = use or release >= 4
    objects = [
        replace(each, tile=shown(each.tile) if keeps_shapes else None)
        if each.tile and each.tile.tile.fault
        else each
        for each in layer.objects
    ]
    return replace(layer, tiles=tiles, objects=objects)
