"""A map drawn small, with its ground coloured by kind. A large map is cut into pages."""

import math
from collections.abc import Iterator
from functools import cache

import pygame
from pygame import Mask, Rect, Surface

from game.sim.level import Level
from game.sim.objects import Deadly, Hazard
from game.sim.shapes import Kind, Point, Shape
from game.sim.units import HEIGHT, TILE
from game.tiled.model import Layer
from game.tiled.stage import Stage
from game.view import palette
from game.view.map.tile_sprites import TileSprites
from game.view.ui import text

_SMALLEST_TILE = 4  # px
_LARGEST_TILE = 32
_MOST_ART = 30_000  # tiles on one page. Layers past that are not drawn, so a page never takes long.
_DIMMED = (125, 120, 140)

# Each kind has a pattern as well as a colour. A # is painted, and a dot is dark.
_LOOKS = {
    Kind.SOLID: ("solid", palette.STEEL, ["#"]),
    Kind.ONE_WAY: ("one-way", palette.LEAF, ["##.."]),
    Kind.HAZARD: ("hurts", palette.GOLD, ["##..", "#..#", "..##", ".##."]),
    Kind.DEADLY: ("kills", palette.RED, ["####", "#..#", "#..#", "####"]),
}


class Overview:
    """It opens at the page that holds the start."""

    def __init__(self, stage: Stage, sprites: TileSprites, size: tuple[int, int]) -> None:
        self.stage = stage
        self._sprites = sprites
        self._size = size
        level = stage.level
        fitting = min(size[0] * TILE // level.width, size[1] * TILE // level.height)
        self._scale = min(max(fitting, _SMALLEST_TILE), _LARGEST_TILE) / TILE
        # The pages are all alike, so that the last is no sliver.
        self._across = math.ceil(level.width * self._scale / size[0])
        down = math.ceil(level.height * self._scale / size[1])
        self.pages = self._across * down
        self._page_width = math.ceil(level.width / self._across)
        self._page_height = math.ceil(level.height / down / TILE) * TILE
        x, y = level.spawn
        row = min(max(int((y - 1) // self._page_height), 0), down - 1)
        self.page = row * self._across + min(int(x // self._page_width), self._across - 1)
        self._drawn: tuple[int, Surface] | None = None

    def draw(self, canvas: Surface, area: Rect, selected: Layer | None) -> None:
        if self._drawn is None or self._drawn[0] != self.page:
            self._drawn = self.page, self._picture()
        picture = self._drawn[1]
        canvas.fill(palette.INK, area)
        place = picture.get_rect(center=area.center)
        canvas.blit(picture, place)
        if selected:
            canvas.blit(self._edges_of(selected), place)
        x, y = self.stage.level.spawn
        if self._part.inflate(2, 4 * TILE).collidepoint(x, y) and not self.stage.no_ground:
            x, y = self._shrunk((x, y - HEIGHT / 2))
            self._draw_start(canvas, (place.left + x, place.top + y), area)

    def _draw_start(self, canvas: Surface, middle: Point, area: Rect) -> None:
        pygame.draw.circle(canvas, palette.INK, middle, 7)
        pygame.draw.circle(canvas, palette.AQUA, middle, 5)
        label = text.label("start?" if self.stage.start_is_guess else "start", palette.AQUA)
        place = label.get_rect(midbottom=(middle[0], middle[1] - 5))
        if place.top < area.top:
            place.top = round(middle[1]) + 5
        canvas.blit(label, place.clamp(area))

    @property
    def _part(self) -> Rect:
        """What the page shows of the world."""
        row, column = divmod(self.page, self._across)
        part = Rect(0, 0, self._page_width, self._page_height)
        return part.move(column * part.width, row * part.height)

    def _blank(self) -> Surface:
        size = [round(side * self._scale) for side in (self._page_width, self._page_height)]
        return Surface(size, pygame.SRCALPHA)

    def _shrunk(self, point: Point) -> tuple[int, int]:
        row, column = divmod(self.page, self._across)
        x = point[0] - column * self._page_width
        y = point[1] - row * self._page_height
        return round(x * self._scale), round(y * self._scale)

    def _picture(self) -> Surface:
        picture = self._blank()
        picture.fill(palette.GRAPE)
        self._draw_art(picture)
        picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        sheets = {kind: self._blank() for kind in _LOOKS}
        for shape in _shapes_within(self.stage.level, self._part):
            self._draw_shape(sheets[shape.kind], shape)
        for kind, sheet in sheets.items():
            sheet.blit(_pattern(kind, sheet.size), special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(sheet)
        return picture

    def _draw_art(self, picture: Surface) -> None:
        small = cache(lambda image: _scaled(image, self._scale))
        drawn = 0
        for layer in self.stage.map.layers:
            if layer.opacity and drawn < _MOST_ART:
                art = [
                    (small(sprite.frames[0][0]), self._shrunk((x, y)))
                    for sprite, x, y in self._sprites.within(layer, self._part)
                ]
                picture.fblits(art)
                drawn += len(art)

    def _draw_shape(self, sheet: Surface, shape: Shape) -> None:
        """No thinner than 3 px, or its pattern would not show."""
        top_left, top_right, bottom_right, bottom_left = map(self._shrunk, shape.corners)
        left = top_left[0]
        right = max(top_right[0] - 1, left + 1)
        corners = [
            top_left,
            (right, top_right[1]),
            (right, max(bottom_right[1] - 1, top_right[1] + 2)),
            (left, max(bottom_left[1] - 1, top_left[1] + 2)),
        ]
        pygame.draw.polygon(sheet, "white", corners)

    def _edges_of(self, layer: Layer) -> Surface:
        """A line around all that the layer holds."""
        sheet = self._blank()
        if layer.cells:
            self._fill_cells(sheet, layer)
            filled = pygame.mask.from_surface(sheet)
            edges = Mask(sheet.size)
            for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                edges.draw(filled, step)
            edges.erase(filled, (0, 0))
            return edges.to_surface(setcolor=palette.WHITE, unsetcolor=(0, 0, 0, 0))
        part = self._part
        for item in layer.objects:
            left, top, right, bottom = item.box
            is_near = part.colliderect(left, top, right - left + 1, bottom - top + 1)
            if is_near and len(item.outline.points) > 1:
                points = list(map(self._shrunk, item.outline.points))
                pygame.draw.lines(sheet, palette.WHITE, item.outline.closed, points)
        return sheet

    def _fill_cells(self, sheet: Surface, layer: Layer) -> None:
        width = self.stage.map.cell_width
        shift_x, shift_y = layer.offset
        part = self._part.move(-shift_x, -shift_y)
        rows = range(len(layer.cells))[max(part.top // TILE, 0) : max(part.bottom // TILE + 1, 0)]
        first = max(int(part.left // width), 0)
        last = max(int(part.right // width) + 1, 0)
        for row in rows:
            for column, cell in enumerate(layer.cells[row][first:last], first):
                if cell:
                    corner = self._shrunk((column * width + shift_x, row * TILE + shift_y))
                    size = math.ceil(width * self._scale), TILE * self._scale
                    sheet.fill("white", Rect(corner, size).clip(sheet.get_rect()))


def draw_legend(canvas: Surface, left: int, top: int) -> None:
    for kind, (name, _, _) in _LOOKS.items():
        swatch = canvas.blit(_pattern(kind, (16, 16)), (left, top + 5))
        left = text.write(canvas, name, swatch.right + 4, top).right + 12
    box = pygame.draw.rect(canvas, palette.WHITE, (left, top + 5, 16, 16), 1)
    text.write(canvas, "this layer", box.right + 4, top)


def _shapes_within(level: Level, part: Rect) -> Iterator[Shape]:
    shapes = list(level.shapes)
    for item in level.objects:
        shapes += item.solid_shapes()
        if isinstance(item, Hazard | Deadly):
            kind = Kind.DEADLY if isinstance(item, Deadly) else Kind.HAZARD
            shapes += [each._replace(kind=kind) for each in item.touch_shapes()]
    left, top, width, height = part
    for shape in shapes:
        is_across = shape.right > left and shape.left < left + width
        if is_across and max(shape.bottoms) > top and min(shape.tops) < top + height:
            yield shape


def _scaled(image: Surface, scale: float) -> Surface:
    return pygame.transform.scale(image, [math.ceil(side * scale) for side in image.size])


def _pattern(kind: Kind, size: tuple[int, int]) -> Surface:
    _, colour, rows = _LOOKS[kind]
    dark = pygame.Color(colour).lerp(palette.INK, 0.6)
    piece = Surface((32, 32))
    for y in range(piece.height):
        for x in range(piece.width):
            row = rows[y % len(rows)]
            piece.set_at((x, y), colour if row[x % len(row)] == "#" else dark)
    pattern = Surface(size)
    pattern.fblits((piece, (x, y)) for x in range(0, size[0], 32) for y in range(0, size[1], 32))
    return pattern
