"""A map drawn small, with its ground coloured by kind. A large map is cut into pages."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product

import pygame
from pygame import Rect, Surface

from game.sim.level import Level
from game.sim.objects import Deadly, Hazard
from game.sim.shapes import Box, Kind, Point, Shape
from game.sim.solids import Solids
from game.sim.units import HEIGHT, TILE
from game.tiled.model import Layer
from game.tiled.stage import Stage
from game.view import palette
from game.view.interpolation import Pixel, span
from game.view.map.tile_sprites import TileSprites
from game.view.ui import text

_SMALLEST_TILE = 4  # px
_READABLE_TILE = 8
_LARGEST_TILE = 32
_MOST_ART = 40_000  # tiles on one page. No more are drawn, so a page never takes long.
_DIMMED = (125, 120, 140)

# Each kind has a pattern as well as a colour. A # is painted, and a dot is dark.
_LOOKS = {
    Kind.SOLID: ("solid", palette.STEEL, ["#"]),
    Kind.ONE_WAY: ("one-way", palette.LEAF, ["##.."]),
    Kind.HAZARD: ("hurts", palette.GOLD, ["##..", "#..#", "..##", ".##."]),
    Kind.DEADLY: ("kills", palette.RED, ["####", "#..#", "#..#", "####"]),
}


class Overview:
    """Draws one `page` of the map. At first, that is the page with the player's start."""

    def __init__(self, stage: Stage, sprites: TileSprites, size: tuple[int, int]) -> None:
        self.stage = stage
        self._sprites = sprites
        level = stage.level
        self._scale = _tile_size(level, size) / TILE
        # The pages are all alike, so that the last is no sliver.
        width = math.ceil(level.width / math.ceil(level.width * self._scale / size[0]))
        down = math.ceil(level.height * self._scale / size[1])
        height = math.ceil(level.height / down / TILE) * TILE
        whole = Rect(0, 0, level.width, level.height)
        corners = product(range(0, whole.height, height), range(0, whole.width, width))
        self._parts = [Rect(x, y, width, height) for y, x in corners]
        self.pages = len(self._parts)
        self.page = Rect(level.spawn, (1, 1)).move(0, -1).clamp(whole).collidelist(self._parts)
        self._picture_of = lru_cache(1)(lambda _page: self._picture())
        self._edges_on = lru_cache(1)(lambda _page, layer: self._edges_of(layer))

    def draw(self, canvas: Surface, area: Rect, selected: Layer | None) -> None:
        canvas.fill(palette.INK, area)
        place = text.put(canvas, self._picture_of(self.page), *area.center, "center")
        if selected:
            canvas.blit(self._edges_on(self.page, selected), place)
        x, y = self.stage.level.spawn
        if self._part.inflate(2, 4 * TILE).collidepoint(x, y) and not self.stage.no_ground:
            self._draw_start(canvas, place.move(self._shrunk((x, y - HEIGHT / 2))).topleft, area)

    def _draw_start(self, canvas: Surface, middle: Pixel, area: Rect) -> None:
        pygame.draw.circle(canvas, palette.INK, middle, 7)
        pygame.draw.circle(canvas, palette.AQUA, middle, 5)
        label = text.label("start?" if self.stage.start_is_guess else "start", palette.AQUA)
        place = label.get_rect(midbottom=(middle[0], middle[1] - 5))
        canvas.blit(label, place.clamp(area))

    @property
    def _part(self) -> Rect:
        """What the page shows of the world."""
        return self._parts[self.page]

    def _blank(self) -> Surface:
        return Surface(self._shrunk(self._part.bottomright), pygame.SRCALPHA)

    def _shrunk(self, point: Point) -> Pixel:
        x, y = point
        left, top = self._part.topleft
        return round((x - left) * self._scale), round((y - top) * self._scale)

    def _picture(self) -> Surface:
        picture = self._blank()
        picture.fill(palette.GRAPE)
        self._draw_art(picture)
        # Colour is kept for what collides, or green art would pass for one-way ground.
        picture = pygame.transform.grayscale(picture)
        picture.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        sheets = {kind: self._blank() for kind in _LOOKS}
        level = self.stage.level
        for shape, kind in shapes_near(self._part, level, level.solids, 0):
            if kind:
                self._draw_shape(sheets[kind], shape)
        for kind, sheet in sheets.items():
            pattern = self._blank()  # Multiplying by a picture with a palette is slow.
            pattern.blit(_pattern(kind, sheet.size))
            sheet.blit(pattern, special_flags=pygame.BLEND_RGB_MULT)
            picture.blit(sheet)
        return picture

    def _draw_art(self, picture: Surface) -> None:
        @cache
        def small(image: Surface) -> Surface:
            size = [math.ceil(side * self._scale) for side in image.size]
            return pygame.transform.scale(image, size)

        art = islice(self._sprites.within(self.stage.map.layers, self._part), _MOST_ART)
        picture.fblits([(small(sprite.frames[0]), self._shrunk((x, y))) for sprite, x, y in art])

    def _draw_shape(self, sheet: Surface, shape: Shape) -> None:
        """A shape is drawn at least 3 px thick, so that its pattern shows."""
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
        cells = list(self._cells_of(layer))
        for cell in cells:
            pygame.draw.rect(sheet, palette.WHITE, cell.inflate(2, 2))
        for cell in cells:
            pygame.draw.rect(sheet, (0, 0, 0, 0), cell)
        for item in layer.objects:
            if len(item.outline.points) > 1:
                points = list(map(self._shrunk, item.outline.points))
                pygame.draw.lines(sheet, palette.WHITE, item.outline.closed, points)
        return sheet

    def _cells_of(self, layer: Layer) -> Iterator[Rect]:
        width = self.stage.map.cell_width
        size = math.ceil(width * self._scale), TILE * self._scale
        x, y = layer.offset
        part = self._part.move(-x, -y)
        for row in span(part.top - TILE, part.bottom, TILE, len(layer.cells)):
            cells = layer.cells[row]
            for column in span(part.left - width, part.right, width, len(cells)):
                if cells[column]:
                    yield Rect(self._shrunk((x + column * width, y + row * TILE)), size)


def draw_legend(canvas: Surface, left: int, top: int) -> None:
    for kind, (name, _, _) in _LOOKS.items():
        swatch = canvas.blit(_pattern(kind, (16, 16)), (left, top + 5))
        left = text.write(canvas, name, swatch.right + 4, top).right + 12
    box = pygame.draw.rect(canvas, palette.WHITE, (left, top + 5, 16, 16), 1)
    text.write(canvas, "this layer", box.right + 4, top)


def _tile_size(level: Level, size: tuple[int, int]) -> float:
    """A long, low map gets more pages instead of becoming a thin strip."""
    to_fit_width = size[0] * TILE // level.width
    to_fit_height = size[1] * TILE // level.height
    fitting = min(max(to_fit_width, _READABLE_TILE), to_fit_height)
    return min(max(fitting, _SMALLEST_TILE), _LARGEST_TILE)


def shapes_near(
    area: Rect, level: Level, solids: Solids, tick: int
) -> Iterator[tuple[Shape, Kind | None]]:
    """All that the player can bump into or touch. What is harmless to touch has no kind."""
    box = Box(*area.topleft, *area.bottomright)
    for each in solids.within(box, tick):
        yield each.shape, each.kind
    for sensor in level.sensors.grid.within(box):
        kind = None
        if isinstance(sensor.owner, Deadly):
            kind = Kind.DEADLY
        elif isinstance(sensor.owner, Hazard):
            kind = Kind.HAZARD
        for each in sensor.shapes_at(tick):
            yield each.shape, kind


def _pattern(kind: Kind, size: tuple[int, int]) -> Surface:
    _, colour, rows = _LOOKS[kind]
    width, height = size
    marks = "".join((rows[y % len(rows)] * width)[:width] for y in range(height))
    pattern = pygame.image.frombytes(marks.encode(), size, "P")
    pattern.set_palette_at(ord("#"), pygame.Color(colour))
    pattern.set_palette_at(ord("."), pygame.Color(colour).lerp(palette.INK, 0.6))
    return pattern
