"""A stage's own art, in a part behind the player and a part in front."""

from itertools import groupby

import pygame
from pygame import Surface

from game.sim.shapes import Box, Kind, Point
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.tiled.model import Layer
from game.tiled.stage import Stage
from game.view import palette
from game.view.interpolation import Pixel, on_screen
from game.view.map.chunks import Sheet
from game.view.map.tile_sprites import TileSprites


class MapLayers:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        layers = stage.map.layers
        self.sprites = TileSprites(
            stage.map, stage.spawns | {item for item, _ in stage.objects.values()}
        )
        split = layers.index(stage.spawn_layer) + 1 if stage.spawn_layer else len(layers)
        self.behind, self.in_front = self._sheets(layers[:split]), self._sheets(layers[split:])

    def _sheets(self, layers: list[Layer]) -> list[Sheet]:
        shown = filter(self.sprites.is_seen, layers)
        return [
            Sheet(self.sprites, list(together), parallax, self._stage.map.parallax_origin)
            for parallax, together in groupby(shown, self._parallax)
        ]

    def _parallax(self, layer: Layer) -> Point:
        # What is drawn as solid must be drawn where it is solid.
        return (1.0, 1.0) if layer in self._stage.colliding else layer.parallax

    def draw_behind(self, canvas: Surface, corner: Pixel, seconds: float) -> None:
        if not (self.behind or self.in_front):
            self._draw_shapes(canvas, corner)
        for sheet in self.behind:
            sheet.draw(canvas, corner, seconds * 1000)

    def draw_in_front(self, canvas: Surface, corner: Pixel, seconds: float) -> None:
        for sheet in self.in_front:
            sheet.draw(canvas, corner, seconds * 1000)

    def _draw_shapes(self, canvas: Surface, corner: Pixel) -> None:
        """A map blocked out in shapes alone has no art, but its ground must still be seen."""
        left, top = corner
        view = Box(left, top, left + VIEW_WIDTH, top + VIEW_HEIGHT)
        for shape in self._stage.level.solids.ground.within(view):
            points = on_screen(shape.shape.corners, corner)
            pygame.draw.polygon(
                canvas, palette.BRICK if shape.kind is Kind.SOLID else palette.CLAY, points
            )
            pygame.draw.line(canvas, palette.SAND, points[0], points[1], 3)
