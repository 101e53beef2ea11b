"""A menu that is laid out as a grid of cards, under a line of buttons."""

from functools import lru_cache

from pygame import Rect, Surface
from pygame.math import clamp
from pygame.transform import smoothscale

from game.app.app import App
from game.app.input.buttons import Action
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.level_card import CAPTION, EDGE, LevelCard, draw_card, draw_frame
from game.app.widgets.menu import SIDEWAYS, UP_OR_DOWN, draw_scroll_bar
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import palette
from game.view.ui import text

LEFT_BUTTON = Rect(20, 12, 110, 32)
RIGHT_BUTTON = Rect(VIEW_WIDTH - 260, 12, 240, 32)
_AREA = Rect(12, 52, VIEW_WIDTH - 24, text.MENU_AREA.bottom - 86)
_GAP = 8


class CardGrid(MenuScreen):
    """The menu items are the `cards`, then one or two buttons, drawn above the grid (line -1)."""

    cards: list[LevelCard]

    def __init__(self, app: App, picture_size: tuple[int, int]) -> None:
        super().__init__(app)
        margin = 2 * EDGE + _GAP
        self._cell = Rect((0, 0), picture_size).inflate(margin, margin + CAPTION)
        self._columns = (_AREA.width + _GAP) // self._cell.width
        self._lines_shown = (_AREA.height + _GAP) // self._cell.height
        self._first_line = 0

    def _line_of(self, index: int) -> int:
        return index // self._columns if index < len(self.cards) else -1

    def place_of(self, index: int) -> Rect:
        if index >= len(self.cards):
            return (LEFT_BUTTON, RIGHT_BUTTON)[index - len(self.cards)]
        line, column = divmod(index, self._columns)
        x = (column - self._columns / 2) * self._cell.width
        y = (line - self._first_line - self._lines_shown / 2) * self._cell.height
        cell = self._cell.move_to(topleft=(_AREA.centerx + x, _AREA.centery + y))
        return cell.inflate(-_GAP, -_GAP)

    def act(self, action: Action | None) -> None:
        if action in SIDEWAYS:
            self.menu.move(SIDEWAYS[action])
        elif action in UP_OR_DOWN:
            self._go_to_line(self._line_of(self.menu.index) + UP_OR_DOWN[action])
        else:
            super().act(action)

    def wheel(self, step: int) -> None:
        self._go_to_line(max(self._line_of(self.menu.index) + step, 0))

    def _go_to_line(self, line: int) -> None:
        x = self.place_of(self.menu.index).centerx
        there = [index for index in range(len(self.rows())) if self._line_of(index) == line]
        if there:
            self.menu.select(min(there, key=lambda index: abs(self.place_of(index).centerx - x)))

    def draw(self, canvas: Surface, alpha: float) -> None:
        line = max(self._line_of(self.menu.index), 0)
        first = self._first_line = int(clamp(self._first_line, line - self._lines_shown + 1, line))
        lines = range(first, first + self._lines_shown)
        self.menu.places = {}
        for index, row in enumerate(self.rows()):
            if self._line_of(index) in (-1, *lines):
                place = self.menu.places[index] = self.place_of(index)
                inside = draw_frame(canvas, place, index == self.menu.index)
                if isinstance(row, LevelCard):
                    draw_card(canvas, row, inside)
                else:
                    text.write(canvas, row.label, *place.center, row.colour, "center")
        count = self._line_of(len(self.cards) - 1) + 1
        draw_scroll_bar(canvas, _AREA.move(2, 0), lines, count, palette.APRICOT)


@lru_cache(maxsize=2)
def backdrop(picture: Surface | None) -> Surface:
    """A level's colours, dark and out of focus."""
    colours = Surface((4, 4), 0, 32)
    colours.fill(palette.MAUVE)
    if picture:
        colours.blit(smoothscale(picture, colours.size))
    text.dim(colours)
    return smoothscale(colours, (VIEW_WIDTH, VIEW_HEIGHT))
