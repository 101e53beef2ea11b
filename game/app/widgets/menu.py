"""Rows with a cursor, worked by keys, pad or mouse. Every menu and the panel is one.

It can draw itself as a scrolling list. A screen that draws the rows in another way, such as a grid
of cards, tells it their `places`.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame.math import clamp
from pygame.transform import scale_by

from game.app.input.buttons import Action
from game.view import palette
from game.view.sound import Sound
from game.view.ui import text

ROW_HEIGHT = 28
SIDEWAYS: dict[Action | None, int] = {Action.LEFT: -1, Action.RIGHT: 1}
UP_OR_DOWN: dict[Action | None, int] = {Action.UP: -1, Action.DOWN: 1}
_SLIDER_WIDTH = 96
_VALUE_WIDTH = 66


@dataclass(frozen=True)
class Slider:
    share: float
    drag: Callable[[float], None]
    advised: tuple[float, float] | None = None
    gain: float = 1.0  # how much of the mouse's motion the knob makes


@dataclass(frozen=True)
class Row:
    """A row that can be neither chosen nor adjusted is a heading or a plain fact."""

    label: str
    value: str = ""  # {jump} and the like are drawn as keys, so users' text goes in the label
    choose: Callable[[], None] | None = None
    adjust: Callable[[int], None] | None = None
    reset: Callable[[], None] | None = None
    slider: Slider | None = None
    note: str = ""  # a second line
    help: str = ""
    verb: str = "choose"  # for the prompt
    colour: str = palette.CREAM
    icon: Surface | None = None  # before the value
    zoom: int = 1  # of the value and the icon
    key: str = ""  # of the setting or the preset that it shows

    @property
    def active(self) -> bool:
        return bool(self.choose or self.adjust)

    @property
    def height(self) -> int:
        return ROW_HEIGHT * self.zoom + (22 if self.note else 0)


class Menu:
    """`rows` is asked afresh each time, so a menu can never show what is no longer so."""

    def __init__(self, rows: Callable[[], Sequence[Row]], sound: Sound) -> None:
        self.rows = rows
        self._sound = sound
        self.index = 0
        self.places: dict[int, Rect] = {}  # of the rows on the screen
        self._first = 0
        self._grip: tuple[int, float] | None = None  # the mouse's x and the share, on grabbing

    def _stops(self, rows: Sequence[Row]) -> list[int]:
        """The rows that the cursor can be on. Rows come and go, so it is put on one of them."""
        stops = [index for index, row in enumerate(rows) if row.active]
        self.index = next((index for index in stops if index >= self.index), stops[-1])
        return stops

    def current(self) -> Row:
        rows = self.rows()
        self._stops(rows)
        return rows[self.index]

    def act(self, action: Action | None) -> None:
        row = self.current()
        if action in UP_OR_DOWN:
            self.move(UP_OR_DOWN[action])
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._jump(forward=action is Action.PAGE_DOWN)
        elif action in SIDEWAYS and row.adjust:
            self._sound.play("menu_move")
            row.adjust(SIDEWAYS[action])
        elif action is Action.CONFIRM and row.choose:
            self._sound.play("menu_select")
            row.choose()
        elif action is Action.RESET and row.reset:
            self._sound.play("menu_back")
            row.reset()

    def select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._sound.play("menu_move")

    def move(self, step: int, wrap: bool = True) -> None:
        stops = self._stops(self.rows())
        place = stops.index(self.index) + step
        if wrap or 0 <= place < len(stops):
            self.select(stops[place % len(stops)])

    def _jump(self, forward: bool) -> None:
        """To the nearest start of a section, whose heading then scrolls to the top."""
        starts = [0, *(index + 1 for index, row in enumerate(self.rows()) if not row.active)]
        place = bisect_right(starts, self.index) if forward else bisect_left(starts, self.index) - 1
        self.select(starts[place % len(starts)])
        self._first = self.index

    def mouse(self, event: pygame.Event) -> bool:
        """True if it points at a row."""
        if event.type != pygame.MOUSEMOTION or not event.buttons[0]:
            self._grip = None
        if self._grip and (slider := self.current().slider):
            moved = (event.pos[0] - self._grip[0]) * slider.gain / _SLIDER_WIDTH
            slider.drag(clamp(self._grip[1] + moved, 0, 1))
            return True
        for index, place in self.places.items():
            if place.collidepoint(event.pos) and index in self._stops(self.rows()):
                self.select(index)
                if is_click(event):
                    self._click(event.pos[0], _track(place))
                elif is_click(event, pygame.BUTTON_RIGHT):
                    self.act(Action.RESET)
                return True
        return False

    def _click(self, x: int, track: Rect) -> None:
        slider = self.current().slider
        if not slider:
            self.act(Action.CONFIRM)
        elif abs(x - track.centerx) < 56:
            share = clamp((x - track.left) / track.width, 0, 1)
            on_knob = abs(share - slider.share) * track.width <= 6
            self._grip = x, slider.share if on_knob else share
            if not on_knob:
                slider.drag(share)

    def draw(self, canvas: Surface, area: Rect, keys: text.Keys) -> None:
        rows = self.rows()
        self._stops(rows)
        heading_above = self.index > 0 and not rows[self.index - 1].active
        farthest = self.index - area.height // ROW_HEIGHT
        self._first = min(max(self._first, farthest), self.index - heading_above)
        while height_of(rows[self._first : self.index + 1]) > area.height:
            self._first += 1
        self.places = {}
        y = area.top
        for index in range(self._first, len(rows)):
            place = Rect(area.left, y, area.width, rows[index].height)
            if place.bottom > area.bottom:
                break
            self.places[index], y = place, place.bottom
            if index == self.index:
                draw_cursor(canvas, place, 3)
            _draw_row(canvas, rows[index], place, index == self.index, keys)
        draw_scroll_bar(canvas, area, self.places, len(rows), palette.MAUVE)


def is_click(event: pygame.Event, button: int = pygame.BUTTON_LEFT) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == button


def height_of(rows: Sequence[Row]) -> int:
    return sum(row.height for row in rows)


def draw_cursor(canvas: Surface, place: Rect, indent: int) -> None:
    pygame.draw.rect(canvas, palette.GRAPE, place, border_radius=4)
    text.write(canvas, "▶", place.left + indent, place.top, palette.GOLD)


def draw_scroll_bar(
    canvas: Surface, area: Rect, shown: Collection[int], count: int, colour: str
) -> None:
    """Beside the area, if it shows only some of `count` lines."""
    if len(shown) < count:
        track = canvas.fill(palette.INK, (area.right + 2, area.top, 4, area.height))
        top, size = (area.height * lines / count for lines in (min(shown), len(shown)))
        canvas.fill(colour, (track.left, track.top + top, track.width, max(size, 8)))


def _track(place: Rect) -> Rect:
    return Rect(place.right - _VALUE_WIDTH - _SLIDER_WIDTH, place.top + 12, _SLIDER_WIDTH, 4)


def _draw_row(canvas: Surface, row: Row, place: Rect, selected: bool, keys: text.Keys) -> None:
    middle = place.top + ROW_HEIGHT * row.zoom // 2
    end = place.right - 4
    for piece in (text.prompt(row.value, keys, row.colour), row.icon):
        if piece:
            end = text.put(canvas, scale_by(piece, row.zoom), end, middle, "midright").left - 8
    left = place.left + (20 if row.active or row.value else 4)
    right = _track(place).left - 4 if row.slider else end
    text.write(canvas, text.fit(row.label, right - left), left, middle - 1, row.colour, "midleft")
    if row.note:
        colour = palette.CREAM if selected else palette.SKY
        text.write(canvas, text.fit(row.note, place.right - left), left, place.top + 22, colour)
    if row.slider:
        track = _track(place)
        canvas.fill(palette.INK, track)
        canvas.fill(palette.MAUVE, (*track.topleft, track.width * row.slider.share, track.height))
        if row.slider.advised:
            low, high = (track.width * share for share in row.slider.advised)
            canvas.fill(palette.LEAF, (track.left + low, track.bottom + 7, max(high - low, 4), 4))
        knob = Rect(track.left + track.width * row.slider.share - 3, track.top - 5, 6, 14)
        canvas.fill(palette.INK, knob.inflate(4, 4))
        canvas.fill(row.colour, knob)
