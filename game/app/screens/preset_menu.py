"""What the pause menu and the classics share: presets as cards, over the paused level."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import ROW_HEIGHT, SIDEWAYS, UP_OR_DOWN, Menu, Row, draw_cursor, is_click
from game.app.widgets.preset_card import Film, PresetCard, draw_card, extent_of, film_of
from game.lab.card import summary
from game.lab.check.finish import FinishCheck
from game.sim.tuning import Tuning
from game.sim.units import TICK_RATE, VIEW_WIDTH
from game.sim.world import World
from game.storage import places
from game.view import palette
from game.view.ui import text

CARDS_AREA = Rect(20, 48, 920, 240)
LIST_TOP = 326
_MOST_CARDS = 5  # With more, they turn in pages, and the arrows take the room of one.
_WIDEST_CARD = 264
_GAP = 8
_PADDING = 24  # on each side of a label
_LEFT_ARROW = CARDS_AREA.move_to(width=36)
_RIGHT_ARROW = _LEFT_ARROW.move_to(right=CARDS_AREA.right)
_AWAKE_SECONDS = 20  # With no input for longer, the heroes stand still and the game idles.
_REST_TICKS = 30  # between two runs
_VERDICTS = {
    None: ("Looking for a way through…", palette.SKY),
    True: ("✓ It can finish this level", palette.LEAF),
    False: ("No way found in this level", palette.CORAL),
}


class PausedMenu(MenuScreen):
    def press(self, button: Button) -> None:
        """The lab's keys work from the menus too, which tell of them."""
        action = bindings.action_in(bindings.RESERVED, button)
        if action and action is not Action.PAUSE:
            self.resume_with(action)
        else:
            super().press(button)


class PresetMenu(PausedMenu):
    """A line of cards, and a short list below it. `menu` is the part that has the cursor."""

    note = ""  # what holds for all of the cards

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.list_menu = self.menu
        self.card_menu = Menu(self._card_rows, app.sound)
        self.parts = [self.card_menu, self.list_menu]  # from the top down
        self._checks: dict[Tuning, FinishCheck] = {}
        self._films: dict[str, Film] = {}
        self._run_seconds = 0.0
        self._idle_seconds = 0.0

    def names(self) -> list[str]:
        """Of the presets that have a card."""
        raise NotImplementedError

    def _card_rows(self) -> list[Row]:
        swap = self.session.swap
        return [Row(name, choose=partial(swap, name), verb="swap") for name in self.names()]

    def playground_rows(self) -> list[Row]:
        path = places.shipped_levels().get(places.PLAYGROUND)
        if path is None or self.session.level.name == places.PLAYGROUND:
            return []
        go = partial(self.app.play, path)
        return [Row("Go to the playground", choose=go, help="Every preset is at home there.")]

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

    def page(self) -> dict[int, str]:
        """The names on the cards that are shown, by their places among all."""
        names = list(enumerate(self.names()))
        size = _MOST_CARDS if len(names) <= _MOST_CARDS else _MOST_CARDS - 1
        self.card_menu.current()
        first = self.card_menu.index // size * size
        return dict(names[first : first + size])

    # Input

    def shown(self) -> None:
        super().shown()
        self._idle_seconds = 0.0
        if self.session.preset_in_force in self.names():
            self.card_menu.index = self.names().index(self.session.preset_in_force)

    def act(self, action: Action | None) -> None:
        """Left and right reach the cards from the list too, so a neighbour is one move away."""
        self._idle_seconds = 0.0
        if action in SIDEWAYS:
            if self.menu is self.list_menu:
                self.menu = self.card_menu
            self.menu.move(SIDEWAYS[action])
        elif action not in UP_OR_DOWN:
            super().act(action)
        elif not (self.menu is self.list_menu and self.menu.move(UP_OR_DOWN[action], wrap=False)):
            place = self.parts.index(self.menu) + UP_OR_DOWN[action]
            self.menu = self.parts[place % len(self.parts)]
            self.list_menu.index = 0 if action is Action.DOWN else len(self.rows()) - 1
            self.app.sound.play("menu_move")

    def wheel(self, step: int) -> None:
        self._idle_seconds = 0.0
        self.menu = self.card_menu
        self.menu.move(step)

    def mouse(self, event: pygame.Event) -> None:
        self._idle_seconds = 0.0
        page = self.page()
        if is_click(event) and len(page) < len(self.names()):
            for arrow, place in ((_LEFT_ARROW, min(page) - 1), (_RIGHT_ARROW, max(page) + 1)):
                if arrow.collidepoint(event.pos):
                    self.wheel(place - self.card_menu.index)
        for part in self.parts:
            if part.mouse(event):
                self.menu = part

    # Time

    def update(self, seconds: float) -> None:
        self.session.follow_tuner()
        self._run_heroes(seconds)
        row = self.menu.current()
        presets = {name: self.tuning.preset(name) for name in self.page().values()}
        check = self.finish_check(row.label if self.menu is self.card_menu else self.tuning.name)
        self._films = {name: film_of(each.tuning, each.effects) for name, each in presets.items()}
        self.work = check.work if check.applies and check.verdict is None else None
        in_bar = self.menu not in (self.card_menu, self.list_menu)
        sideways = "" if in_bar else "{panel_left}{panel_right} presets    "
        self.footer = f"{sideways}{{confirm}} {row.verb}    {{back}} back"

    def _run_heroes(self, seconds: float) -> None:
        """They all set off together, so that they can be compared."""
        self._idle_seconds += seconds
        self.animated = self._idle_seconds < _AWAKE_SECONDS or self._run_seconds > 0
        if self.animated:
            self._run_seconds += seconds
        longest = max(map(len, self._films.values()), default=0)
        if self._run_seconds * TICK_RATE > longest + _REST_TICKS:
            self._run_seconds = 0.0
            self.app.redraw()

    # Drawing

    def draw(self, canvas: Surface, alpha: float) -> None:
        text.dim(canvas)
        text.dim(canvas)  # Twice, since these words have no box behind them.
        text.write(canvas, self.title, CARDS_AREA.centerx, 6, palette.APRICOT, "midtop", 3)
        corner = _RIGHT_ARROW.left, CARDS_AREA.top - 6
        text.write(canvas, self.note, *corner, palette.SKY, "bottomright")
        self._draw_cards(canvas)
        self.draw_lines(canvas, self.list_menu, [[row] for row in self.rows()], LIST_TOP)
        labels = [text.label(*each) for each in self._details()]
        widths = [label.width + text.LINE - _GAP for label in labels]
        for label, box in zip(labels, _side_by_side(widths, CARDS_AREA), strict=True):
            text.put(canvas, label, box.centerx, box.bottom + 3, "midtop")

    def _draw_cards(self, canvas: Surface) -> None:
        page = self.page()
        count = len(self.names())
        width = (CARDS_AREA.width + _GAP) // count
        if len(page) < count:
            width = (_RIGHT_ARROW.left - _LEFT_ARROW.right + _GAP) // (_MOST_CARDS - 1)
            for box, arrow in ((_LEFT_ARROW, "◀"), (_RIGHT_ARROW, "▶")):
                text.write(canvas, arrow, *box.center, palette.APRICOT, "center", 3)
            words = f"{self.card_menu.index + 1} of {count}"
            corner = _LEFT_ARROW.right, CARDS_AREA.top - 6
            text.write(canvas, words, *corner, palette.SKY, "bottomleft")
        boxes = _side_by_side([min(_WIDEST_CARD, width - _GAP)] * len(page), CARDS_AREA)
        self.card_menu.places = dict(zip(page, boxes, strict=True))
        extent = extent_of(self._films.values())
        tick = int(self._run_seconds * TICK_RATE)
        for index, box in self.card_menu.places.items():
            selected = self.menu is self.card_menu and index == self.menu.index
            draw_card(canvas, box, self.card(page[index]), extent, tick, selected)

    def card(self, name: str) -> PresetCard:
        return PresetCard(
            name,
            remark=self.tuning.caption(name).removeprefix(name),
            preset=self.tuning.preset(name),
            film=self._films.get(name, []),
            is_playing=name == self.session.preset_in_force,
            is_stuck=self.is_stuck(name),
        )

    def draw_lines(self, canvas: Surface, part: Menu, lines: list[Sequence[Row]], top: int) -> None:
        """The rows of each line stand side by side."""
        part.places = {}
        for number, rows in enumerate(lines):
            line = Rect(0, top + number * ROW_HEIGHT, VIEW_WIDTH, ROW_HEIGHT)
            widths = [text.width_of(row.label) + 2 * _PADDING for row in rows]
            for row, box in zip(rows, _side_by_side(widths, line), strict=True):
                if part is self.menu and part.index == len(part.places):
                    draw_cursor(canvas, box, 4)
                part.places[len(part.places)] = box
                text.write(canvas, row.label, *box.midtop, row.colour, "midtop")

    def _details(self) -> list[tuple[str, str]]:
        """The line under the cards, as words and their colours."""
        row = self.menu.current()
        if self.menu is self.card_menu:
            figures = summary(self.tuning.preset(row.label).tuning), palette.SKY
            check = self.finish_check(row.label)
            return [figures, _VERDICTS[check.verdict]] if check.applies else [figures]
        if self.is_stuck(self.tuning.name) and not row.help:
            return [_VERDICTS[False]]
        return [(row.help, palette.SKY)]


def _side_by_side(widths: Sequence[int], area: Rect) -> list[Rect]:
    """Boxes of these widths, in the middle of the area."""
    left = area.centerx - (sum(widths) + _GAP * (len(widths) - 1)) // 2
    boxes = []
    for width in widths:
        boxes.append(Rect(left, area.top, width, area.height))
        left += width + _GAP
    return boxes
