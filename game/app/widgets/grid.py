"""Cards in rows, under a row of buttons, worked by keys, pad or mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface
from pygame.math import clamp

from game.app.input.buttons import Action
from game.view import art, palette
from game.view.sound import Sound
from game.view.ui import text

_GAP = 8
_EDGE = 2
_CAPTION = 48  # two lines under a picture


@dataclass(frozen=True)
class Card:
    label: str
    choose: Callable[[], None]
    verb: str  # for the prompt
    help: str = ""
    colour: str = palette.CREAM
    picture: Surface | None = None
    number: str = ""
    medal: Surface | None = None
    time: str = ""
    gems: str = ""
    gem_colour: str = palette.CREAM
    hero: Surface | None = None
    technique: str = ""  # It takes the place of the gems.


class Grid:
    """`buttons` are cards with only a label, and each has its own place."""

    def __init__(self, area: Rect, picture_size: tuple[int, int], sound: Sound) -> None:
        self._area = area
        self._sound = sound
        self._card = Rect(0, 0, picture_size[0], picture_size[1] + _CAPTION).inflate(
            2 * _EDGE, 2 * _EDGE
        )
        self._columns = (area.width + _GAP) // (self._card.width + _GAP)
        self._rows_shown = (area.height + _GAP) // (self._card.height + _GAP)
        self._first_row = 0
        self.buttons: Sequence[tuple[Card, Rect]] = []
        self.cards: Sequence[Card] = []
        self.index = 0  # into the cards. The buttons come before them, below 0.

    @property
    def _indexes(self) -> range:
        return range(-len(self.buttons), len(self.cards))

    def current(self) -> Card:
        self.index = int(clamp(self.index, self._indexes[0], self._indexes[-1]))
        return self.cards[self.index] if self.index >= 0 else self.buttons[self.index][0]

    def _row_of(self, index: int) -> int:
        return index // self._columns if index >= 0 else -1

    @property
    def _row_count(self) -> int:
        return self._row_of(len(self.cards) - 1) + 1

    def place_of(self, index: int) -> Rect:
        if index < 0:
            return self.buttons[index][1]
        row, column = divmod(index, self._columns)
        across = self._card.width + _GAP
        down = self._card.height + _GAP
        left = self._area.centerx - (self._columns * across - _GAP) // 2
        top = self._area.centery - (self._rows_shown * down - _GAP) // 2
        return self._card.move_to(
            topleft=(left + column * across, top + (row - self._first_row) * down)
        )

    def _shown(self) -> list[int]:
        rows = [-1, *range(self._first_row, self._first_row + self._rows_shown)]
        return [index for index in self._indexes if self._row_of(index) in rows]

    # Input

    def act(self, action: Action | None) -> None:
        card = self.current()
        if action in (Action.LEFT, Action.RIGHT):
            place = self._indexes.index(self.index) + (1 if action is Action.RIGHT else -1)
            self._select(self._indexes[place % len(self._indexes)])
        elif action in (Action.UP, Action.DOWN):
            self._go_to_row(self._row_of(self.index) + (1 if action is Action.DOWN else -1))
        elif action is Action.CONFIRM:
            self._sound.play("menu_select")
            card.choose()

    def _go_to_row(self, row: int) -> None:
        x = self.place_of(self.index).centerx
        there = [index for index in self._indexes if self._row_of(index) == row]
        if there:
            self._select(min(there, key=lambda index: abs(self.place_of(index).centerx - x)))

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._sound.play("menu_move")

    def mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._go_to_row(max(self._row_of(self.index) - int(clamp(event.y, -1, 1)), 0))
            return
        for index in self._shown():
            if self.place_of(index).collidepoint(event.pos):
                self._select(index)
                if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                    self.act(Action.CONFIRM)
                return

    # Drawing

    def draw(self, canvas: Surface) -> None:
        self.current()
        row = max(self._row_of(self.index), 0)
        self._first_row = int(clamp(self._first_row, row - self._rows_shown + 1, row))
        for index in self._shown():
            place = self.place_of(index)
            _draw_frame(canvas, place, index == self.index)
            if index < 0:
                _draw_button(canvas, self.buttons[index][0], place)
            else:
                _draw_card(canvas, self.cards[index], place.inflate(-2 * _EDGE, -2 * _EDGE))
        if self._row_count > self._rows_shown:
            self._draw_scroll_bar(canvas)

    def _draw_scroll_bar(self, canvas: Surface) -> None:
        track = Rect(self._area.right + 4, self._area.top, 4, self._area.height)
        each = track.height / self._row_count
        canvas.fill(palette.INK, track)
        top = track.top + each * self._first_row
        canvas.fill(palette.APRICOT, (track.left, top, track.width, each * self._rows_shown))


def _draw_frame(canvas: Surface, place: Rect, selected: bool) -> None:
    if selected:
        pygame.draw.rect(canvas, palette.GOLD, place.inflate(8, 8), border_radius=6)
    canvas.fill(palette.INK, place)
    canvas.fill(palette.GRAPE if selected else palette.NIGHT, place.inflate(-2 * _EDGE, -2 * _EDGE))


def _draw_button(canvas: Surface, card: Card, place: Rect) -> None:
    text.write(canvas, text.fit(card.label, place.width - 16), *place.center, card.colour, "center")


def _draw_card(canvas: Surface, card: Card, place: Rect) -> None:
    top = place.bottom - _CAPTION
    if card.picture:
        canvas.blit(card.picture, place, (0, 0, place.width, top - place.top))
    label = card.label
    left = place.left + 4
    right = place.right - 4
    if card.hero:  # A trial's course fills its picture, so its number is in the caption.
        label = f"{card.number}. {label}"
        right = text.put(canvas, card.hero, right, top + 24, "bottomright").left
    elif card.number:
        badge = Rect(place.topleft, (text.width_of(card.number) + 12, 22))
        pygame.draw.rect(canvas, palette.INK, badge, border_bottom_right_radius=6)
        text.write(canvas, card.number, *badge.center, anchor="center")
    text.write(canvas, text.fit(label, right - left), left, top - 2, card.colour)
    line = top + 34
    if card.medal:
        left = text.put(canvas, card.medal, left, line, "midleft").right + 2
    left = text.write(canvas, card.time, left, line, palette.APRICOT, "midleft").right
    if card.technique:
        words = text.fit(card.technique, place.right - left - 6)
        text.write(canvas, words, place.right - 2, line, palette.SKY, "midright")
    elif card.gems:
        count = text.write(canvas, card.gems, place.right - 2, line, card.gem_colour, "midright")
        text.put(canvas, art.frames("icon_gem")[0], count.left, line, "midright")
