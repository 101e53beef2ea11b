"""A menu in three parts: a line of cards, a short list below it, and a bar along the bottom."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial

import pygame
from pygame import Rect, Surface

from game.app.input.buttons import Action
from game.app.widgets.menu import ROW_HEIGHT, Row
from game.view import palette
from game.view.sound import Sound
from game.view.ui import hud, text

CARDS_AREA = Rect(20, 48, 920, 240)
_MOST_CARDS = 5  # With more, they turn in pages, and the arrows take the room of one.
_WIDEST_CARD = 264
_GAP = 8
_ARROW_WIDTH = 36
LIST_TOP = 326
_PADDING = 24  # on each side of a label


class Part(Enum):
    CARDS = auto()
    LIST = auto()
    BAR = auto()


Parts = Mapping[Part, Sequence[Row]]


class CardMenu:
    """Left and right reach the cards from the list too, so a neighbour is one move away."""

    def __init__(self, parts: Callable[[], Parts], sound: Sound) -> None:
        self.parts = parts
        self._sound = sound
        self.part = Part.LIST
        self.places = dict.fromkeys(Part, 0)  # Each part remembers where the cursor was.
        self._targets: list[tuple[Rect, Part, int]] = []  # what the mouse can point at
        self._arrows: list[tuple[Rect, int]] = []

    def _place(self, part: Part) -> int:
        """Rows come and go, as when the settings file is saved."""
        return min(self.places[part], len(self.parts()[part]) - 1)

    def current(self) -> Row:
        return self.parts()[self.part][self._place(self.part)]

    def act(self, action: Action | None) -> None:
        if action in (Action.UP, Action.DOWN):
            self._move_down(1 if action is Action.DOWN else -1)
        elif action in (Action.LEFT, Action.RIGHT):
            part = Part.BAR if self.part is Part.BAR else Part.CARDS
            self._move_along(part, 1 if action is Action.RIGHT else -1)
        elif action is Action.CONFIRM:
            choose = self.current().choose
            assert choose
            self._sound.play("menu_select")
            choose()

    def _move_down(self, step: int) -> None:
        parts = self.parts()
        stops = [(Part.CARDS, self._place(Part.CARDS))]
        stops += [(Part.LIST, place) for place in range(len(parts[Part.LIST]))]
        if Part.BAR in parts:
            stops.append((Part.BAR, self._place(Part.BAR)))
        here = stops.index((self.part, self._place(self.part)))
        self._go_to(*stops[(here + step) % len(stops)])

    def _move_along(self, part: Part, step: int) -> None:
        self._go_to(part, (self._place(part) + step) % len(self.parts()[part]))

    def _turn_page(self, step: int) -> None:
        shown = self.cards_shown()
        place = shown.stop if step > 0 else shown.start - 1
        self._go_to(Part.CARDS, place % len(self.parts()[Part.CARDS]))

    def _go_to(self, part: Part, place: int) -> None:
        self.part = part
        self.places[part] = place
        self._sound.play("menu_move")

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            if event.y:
                self._move_along(Part.CARDS, -1 if event.y > 0 else 1)
            return
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        for box, step in self._arrows:
            if clicked and box.collidepoint(event.pos):
                self._turn_page(step)
        for box, part, place in self._targets:
            if box.collidepoint(event.pos):
                self.part = part
                self.places[part] = place
                if clicked:
                    self.act(Action.CONFIRM)

    def cards_shown(self) -> range:
        count = len(self.parts()[Part.CARDS])
        if count <= _MOST_CARDS:
            return range(count)
        page = _MOST_CARDS - 1
        first = self._place(Part.CARDS) // page * page
        return range(first, min(first + page, count))

    def draw(self, canvas: Surface, draw_card: Callable[[int, Rect, bool], None]) -> None:
        """`draw_card` takes the card's place in the line, its box, and whether it is selected."""
        parts = self.parts()
        cursor = self.part, self._place(self.part)
        self._targets = []
        self._arrows = []
        shown = self.cards_shown()
        count = len(parts[Part.CARDS])
        area = CARDS_AREA
        slots = count
        if len(shown) < count:
            self._draw_paging(canvas, count)
            area = CARDS_AREA.inflate(-2 * _ARROW_WIDTH, 0)
            slots = _MOST_CARDS - 1
        width = min(_WIDEST_CARD, (area.width + _GAP) // slots - _GAP)
        for place, box in zip(shown, _side_by_side([width] * len(shown), area), strict=True):
            self._targets.append((box, Part.CARDS, place))
            draw_card(place, box, cursor == (Part.CARDS, place))

        draw_row = partial(self._draw_row, canvas, cursor)
        line = Rect(0, LIST_TOP, hud.MENU_AREA.width, ROW_HEIGHT)
        for place, row in enumerate(parts[Part.LIST]):
            [box] = _side_by_side([_width_of(row)], line.move(0, place * ROW_HEIGHT))
            draw_row(row, box, Part.LIST, place)
        bar = parts.get(Part.BAR, [])
        boxes = _side_by_side(list(map(_width_of, bar)), line.move_to(bottom=hud.MENU_AREA.bottom))
        for place, row in enumerate(bar):
            draw_row(row, boxes[place], Part.BAR, place)

    def _draw_paging(self, canvas: Surface, count: int) -> None:
        left = CARDS_AREA.move_to(width=_ARROW_WIDTH)
        right = left.move_to(right=CARDS_AREA.right)
        for box, arrow, step in ((left, "◀", -1), (right, "▶", 1)):
            self._arrows.append((box, step))
            text.write(canvas, arrow, *box.center, palette.APRICOT, "center", 3)
        words = f"{self._place(Part.CARDS) + 1} of {count}"
        text.write(canvas, words, left.right, CARDS_AREA.top - 6, palette.SKY, "bottomleft")

    def _draw_row(
        self, canvas: Surface, cursor: tuple[Part, int], row: Row, box: Rect, part: Part, place: int
    ) -> None:
        self._targets.append((box, part, place))
        if cursor == (part, place):
            pygame.draw.rect(canvas, palette.GRAPE, box, border_radius=4)
            text.write(canvas, "▶", box.left + 4, box.top, palette.GOLD)
        text.write(canvas, row.label, box.centerx, box.top, row.colour, "midtop")


def _width_of(row: Row) -> int:
    return text.width_of(row.label) + 2 * _PADDING


def _side_by_side(widths: Sequence[int], area: Rect) -> list[Rect]:
    """Boxes of these widths, in the middle of the area."""
    left = area.centerx - (sum(widths) + _GAP * (len(widths) - 1)) // 2
    boxes = []
    for width in widths:
        boxes.append(Rect(left, area.top, width, area.height))
        left += width + _GAP
    return boxes
