"""What the pause menu and the classics share: a list, and presets as cards beside it."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.math import clamp

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.screens.card_grid import backdrop
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import ROW_HEIGHT, SIDEWAYS, UP_OR_DOWN, Row, draw_cursor, is_click
from game.app.widgets.preset_card import Film, PresetCard, draw_card, extent_of, film_of
from game.lab.card import summary
from game.lab.check.finish import FinishCheck
from game.sim.tuning import Tuning
from game.sim.units import TICK_RATE
from game.sim.world import World
from game.storage import places
from game.view import palette
from game.view.ui import text

# The grid. The title is over the list, and a heading is over the cards.
HEADING_LINE = 44
LIST = Rect(24, 80, 256, 372)
CARDS = Rect(296, 80, 640, 268)
_DETAILS = Rect(CARDS.left, CARDS.bottom + 8, CARDS.width, 96)
_PAGER = Rect(CARDS.right - 170, _DETAILS.top, 170, 48)
_ROW_STEP = 36
_GAP = 8
_MOST_CARDS = 4  # With more, the line of cards scrolls.
_REST_TICKS = 30  # between two runs
_VERDICTS = {
    None: ("Looking for a route…", palette.STEEL),
    True: ("✓ It can finish this level", palette.LEAF),
    False: ("No route found in this level", palette.CORAL),
}


class PausedMenu(MenuScreen):
    def press(self, button: Button) -> None:
        """The lab's keys also work while paused, since the menus show those keys."""
        action = bindings.action_in(bindings.RESERVED, button)
        if action and action is not Action.PAUSE:
            self.resume_with(action)
        else:
            super().press(button)


class PresetMenu(PausedMenu):
    """Its rows are the cards, and then the list. Left and right go along the cards."""

    footer = "{panel_left}{panel_right} presets    {confirm} {verb}    {back} back"
    card_count = 0  # as of the last frame
    heading = ""
    note = ""  # a line of text about all the cards

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._checks: dict[Tuning, FinishCheck] = {}
        self._films: dict[str, Film] = {}
        self._level_picture: Surface | None = None
        self._first_card = 0
        self._seconds = 0.0

    def names(self) -> list[str]:
        """The names of the presets that have a card."""
        raise NotImplementedError

    def list_rows(self) -> list[Row]:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        swap = self.session.swap
        cards = [Row(name, choose=partial(swap, name), verb="swap") for name in self.names()]
        return cards + self.list_rows()

    def playground_rows(self) -> list[Row]:
        path = places.shipped_levels().get(places.PLAYGROUND)
        if path is None or self.session.level.name == places.PLAYGROUND:
            return []
        go = partial(self.app.play, path)
        return [Row("Go to the playground", choose=go, help="Every preset works there.")]

    def finish_check(self, name: str) -> FinishCheck:
        preset = self.tuning.preset(name)
        if preset.tuning not in self._checks:
            choice = replace(self.session.choice, preset=preset)
            start = World.start(self.session.attempt.world.level, choice)
            self._checks[preset.tuning] = FinishCheck(start)
        return self._checks[preset.tuning]

    def is_stuck(self, name: str) -> bool:
        check = self._checks.get(self.tuning.preset(name).tuning)
        return check is not None and check.verdict is False

    @property
    def card_index(self) -> int:
        """The card that has the cursor, or else the card of the preset in play."""
        names = self.names()
        if self.menu.index < len(names):
            return self.menu.index
        playing = self.session.preset_in_force
        return names.index(playing) if playing in names else 0

    def shown_cards(self) -> dict[int, str]:
        """The names on the visible cards, by index. The cards scroll to show `card_index`."""
        names = self.names()
        index = self.card_index
        first = min(self._first_card, max(len(names) - _MOST_CARDS, 0))
        self._first_card = int(clamp(first, index - _MOST_CARDS + 1, index))
        return dict(list(enumerate(names))[self._first_card :][:_MOST_CARDS])

    # Input

    def shown(self) -> None:
        super().shown()
        self._keep_cursor()

    def act(self, action: Action | None) -> None:
        cards = len(self.names())
        if action in SIDEWAYS:
            self.menu.select((self.card_index + SIDEWAYS[action]) % cards)
        elif action in UP_OR_DOWN:
            row = self.menu.index - cards
            row = 0 if row < 0 else row + UP_OR_DOWN[action]
            self.menu.select(cards + row % len(self.list_rows()))
        else:
            super().act(action)

    def wheel(self, step: int) -> None:
        self.act(Action.RIGHT if step > 0 else Action.LEFT)

    def mouse(self, event: pygame.Event) -> None:
        shown = self.shown_cards()
        count = len(self.names())
        if is_click(event) and len(shown) < count and _PAGER.collidepoint(event.pos):
            is_forward = event.pos[0] > _PAGER.centerx
            self.menu.select((max(shown) + 1 if is_forward else min(shown) - 1) % count)
        super().mouse(event)

    # Time

    def update(self, seconds: float) -> None:
        self.session.follow_tuner()
        self._keep_cursor()
        presets = {name: self.tuning.preset(name) for name in self.shown_cards().values()}
        self._films = {name: film_of(each.tuning, each.effects) for name, each in presets.items()}
        self._seconds += seconds
        check = self.finish_check(self.names()[self.card_index])
        self.work = check.work if check.applies and check.verdict is None else None

    def _keep_cursor(self) -> None:
        """Cards come and go with the settings file, and the cursor must stay on its row."""
        count = len(self.names())
        if self.menu.index >= self.card_count:
            self.menu.index += count - self.card_count
        else:
            self.menu.index = min(self.menu.index, count - 1)
        self.card_count = count

    # Drawing

    def draw(self, canvas: Surface, alpha: float) -> None:
        self._level_picture = self._level_picture or canvas.copy()
        canvas.blit(backdrop(self._level_picture))
        text.write(canvas, self.title, LIST.left, HEADING_LINE, palette.APRICOT, "midleft", 4)
        text.write(canvas, self.heading, CARDS.left, HEADING_LINE, anchor="midleft")
        self.menu.places = {}
        self._draw_cards(canvas)
        self._draw_list(canvas)
        self._draw_details(canvas)

    def _draw_cards(self, canvas: Surface) -> None:
        shown = self.shown_cards()
        step = (CARDS.width + _GAP) // max(len(shown), 3)
        extent = extent_of(self._films.values())
        # The heroes all set off together, so that they can be compared.
        tick = int(self._seconds * TICK_RATE) % (max(map(len, self._films.values())) + _REST_TICKS)
        for column, (index, name) in enumerate(shown.items()):
            box = CARDS.move(column * step, 0).move_to(width=step - _GAP)
            self.menu.places[index] = box
            draw_card(canvas, box, self.card(name), extent, tick, index == self.menu.index)

    def card(self, name: str) -> PresetCard:
        return PresetCard(
            name,
            remark=self.tuning.caption(name).removeprefix(name),
            preset=self.tuning.preset(name),
            film=self._films[name],
            is_playing=name == self.session.preset_in_force,
            is_stuck=self.is_stuck(name),
        )

    def _draw_list(self, canvas: Surface) -> None:
        first = len(self.names())
        for line, row in enumerate(self.list_rows()):
            box = LIST.move(0, line * _ROW_STEP).move_to(height=ROW_HEIGHT)
            self.menu.places[first + line] = box
            if first + line == self.menu.index:
                draw_cursor(canvas, box, 4)
            words = text.fit(row.label, box.width - 26)
            text.write(canvas, words, box.left + 22, box.top, row.colour)

    def _draw_details(self, canvas: Surface) -> None:
        """Three lines: the card's name, its figures, and its verdict or the selected row's help."""
        pygame.draw.rect(canvas, palette.NIGHT, _DETAILS, border_radius=6)
        inner = _DETAILS.inflate(-24, -16)
        names = self.names()
        name = names[self.card_index]
        title = text.fit(name, _PAGER.left - inner.left)
        text.write(canvas, title, *inner.topleft, palette.APRICOT)
        if len(names) > _MOST_CARDS:
            words = f"◀ {self.card_index + 1} of {len(names)} ▶"
            text.write(canvas, words, _PAGER.centerx, inner.top, palette.GOLD, "midtop")
        figures = summary(self.tuning.preset(name).tuning)
        text.write(canvas, text.fit(figures, inner.width), inner.left, inner.top + 26)
        words, colour = self.menu.current().help or self.note, palette.SKY
        check = self.finish_check(name)
        if check.applies and self.menu.index < len(names):
            words, colour = _VERDICTS[check.verdict]
        text.write(canvas, text.fit(words, inner.width), inner.left, inner.top + 52, colour)
