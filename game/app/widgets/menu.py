"""A scrolling list of rows, worked by keys, pad or mouse. Every menu and the panel is one."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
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
        self._rows = rows
        self._sound = sound
        self.index = 0
        self._first = 0
        self.places: dict[int, Rect] = {}  # of the rows on the screen
        self._grip: tuple[int, float] | None = None  # the mouse's x and the share, on grabbing

    def current(self, rows: Sequence[Row] | None = None) -> Row:
        rows = rows or self._rows()
        active = [index for index, row in enumerate(rows) if row.active]
        self.index = next((index for index in active if index >= self.index), active[-1])
        return rows[self.index]

    def act(self, action: Action | None) -> None:
        rows = self._rows()
        row = self.current(rows)
        if action in (Action.UP, Action.DOWN):
            self._move(rows, 1 if action is Action.DOWN else -1)
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._jump(rows, forward=action is Action.PAGE_DOWN)
        elif action in (Action.LEFT, Action.RIGHT) and row.adjust:
            self._sound.play("menu_move")
            row.adjust(1 if action is Action.RIGHT else -1)
        elif action is Action.CONFIRM and row.choose:
            self._sound.play("menu_select")
            row.choose()
        elif action is Action.RESET and row.reset:
            self._sound.play("menu_back")
            row.reset()

    def _move(self, rows: Sequence[Row], step: int, wrap: bool = True) -> None:
        active = [index for index, row in enumerate(rows) if row.active]
        place = active.index(self.index) + step
        if wrap or 0 <= place < len(active):
            self.index = active[place % len(active)]
            self._sound.play("menu_move")

    def _jump(self, rows: Sequence[Row], forward: bool) -> None:
        """To the nearest start of a section, whose heading then scrolls to the top."""
        starts = [0, *(index + 1 for index, row in enumerate(rows) if not row.active)]
        place = bisect_right(starts, self.index) if forward else bisect_left(starts, self.index) - 1
        self._first = self.index = starts[place % len(starts)]
        self._sound.play("menu_move")

    def mouse(self, event: pygame.Event) -> None:
        rows = self._rows()
        row = self.current(rows)
        if event.type == pygame.MOUSEWHEEL:
            self._move(rows, -int(clamp(event.y, -1, 1)), wrap=False)
            return
        if event.type == pygame.MOUSEBUTTONUP or not getattr(event, "buttons", [True])[0]:
            self._grip = None
        if self._grip and row.slider:
            moved = (event.pos[0] - self._grip[0]) * row.slider.gain / _SLIDER_WIDTH
            row.slider.drag(clamp(self._grip[1] + moved, 0, 1))
            return
        under = [index for index, place in self.places.items() if place.collidepoint(event.pos)]
        if under and under[0] < len(rows) and rows[under[0]].active:
            self.index = under[0]
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._click(rows[self.index], event)

    def _click(self, row: Row, event: pygame.Event) -> None:
        track = _track(self.places[self.index])
        x = event.pos[0]
        if event.button == pygame.BUTTON_RIGHT:
            self.act(Action.RESET)
        elif event.button == pygame.BUTTON_LEFT and not row.slider:
            self.act(Action.CONFIRM)
        elif event.button == pygame.BUTTON_LEFT and row.slider and abs(x - track.centerx) < 56:
            share = clamp((x - track.left) / track.width, 0, 1)
            on_knob = abs(share - row.slider.share) * track.width <= 6
            self._grip = x, row.slider.share if on_knob else share
            if not on_knob:
                row.slider.drag(share)

    def draw(self, canvas: Surface, area: Rect, rows: Sequence[Row], keys: text.Keys) -> None:
        self.current(rows)
        self._scroll(rows, area.height)
        self.places = {}
        y = area.top
        for index in range(self._first, len(rows)):
            place = Rect(area.left, y, area.width, rows[index].height)
            if place.bottom > area.bottom:
                break
            self.places[index], y = place, place.bottom
            _draw_row(canvas, rows[index], place, index == self.index, keys)
        if len(self.places) < len(rows):
            top, size = (area.height * n / len(rows) for n in (self._first, len(self.places)))
            canvas.fill(palette.INK, (area.right + 2, area.top, 4, area.height))
            canvas.fill(palette.MAUVE, (area.right + 2, area.top + top, 4, max(size, 8)))

    def _scroll(self, rows: Sequence[Row], height: int) -> None:
        heading_above = self.index > 0 and not rows[self.index - 1].active
        self._first = min(self._first, self.index - heading_above)
        while sum(row.height for row in rows[self._first : self.index + 1]) > height:
            self._first += 1


def _track(place: Rect) -> Rect:
    return Rect(place.right - _VALUE_WIDTH - _SLIDER_WIDTH, place.top + 12, _SLIDER_WIDTH, 4)


def _draw_row(canvas: Surface, row: Row, place: Rect, selected: bool, keys: text.Keys) -> None:
    if selected:
        pygame.draw.rect(canvas, palette.GRAPE, place, border_radius=4)
        text.write(canvas, "▶", place.left + 3, place.top, palette.GOLD)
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
