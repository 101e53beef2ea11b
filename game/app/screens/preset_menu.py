"""What the pause menu and the classics share: presets as cards, over the paused level."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.instruments import Instruments
from game.app.play.session import Session
from game.app.screens.menu_screen import AnyMenuScreen
from game.app.widgets.card_menu import CARDS_AREA, CardMenu, Part, Parts
from game.app.widgets.menu import Row
from game.app.widgets.preset_card import Card, Extent, draw_card, extent_of, film_ticks
from game.lab.card import summary
from game.lab.check.finish import FinishCheck
from game.sim.preset import Preset
from game.sim.tuning import Tuning
from game.sim.units import TICK_RATE
from game.sim.world import World
from game.storage import places
from game.view import palette
from game.view.ui import hud, text

_SEARCH_SECONDS = 0.004  # in each frame
_AWAKE_SECONDS = 20  # With no input for longer, the heroes stand still and the game idles.
_REST_TICKS = 30  # between two runs
_VERDICTS = {
    None: ("Looking for a way through…", palette.SKY),
    True: ("✓ It can finish this level", palette.LEAF),
    False: ("No way found in this level", palette.CORAL),
}


@dataclass(frozen=True)
class PausedPlay:
    """What a menu can see of the level under it, and do to it."""

    app: App
    session: Session
    lab: Instruments
    act: Callable[[Action], None]  # as if the action's button had been pressed in play
    tap_restart: Callable[[], None]

    def resume_with(self, action: Action) -> None:
        self.act(action)  # First, since a restart changes what play resumes from.
        self.app.close_menus()

    def back_to_campfire(self) -> None:
        self.app.close_menus()  # First, since play forgets the restart button as it resumes.
        self.tap_restart()

    def press(self, button: Button) -> bool:
        """The lab's keys work from the menus too, which tell of them. True if it was one."""
        action = bindings.action_in(bindings.RESERVED, button)
        if action is None or action is Action.PAUSE:
            return False
        self.resume_with(action)
        return True


class PresetMenu(AnyMenuScreen):
    menu: CardMenu

    def __init__(self, play: PausedPlay) -> None:
        self.app = play.app
        self.play = play
        self.session = play.session
        self.menu = CardMenu(self.parts, self.app.sound)
        self._checks: dict[Tuning, FinishCheck] = {}
        self._run_seconds = 0.0
        self._idle_seconds = 0.0

    # What each menu decides for itself

    def names(self) -> list[str]:
        raise NotImplementedError

    def parts(self) -> Parts:
        raise NotImplementedError

    def note(self) -> str:
        """What holds for all of the cards."""
        raise NotImplementedError

    # Rows

    def cards(self) -> list[Row]:
        return [Row(name, choose=partial(self.session.swap, name)) for name in self.names()]

    def playground_rows(self) -> list[Row]:
        path = places.shipped_levels().get(places.PLAYGROUND)
        if path is None or self.session.level.name == places.PLAYGROUND:
            return []
        go = partial(self.app.play, path)
        return [Row("Go to the playground", choose=go, help="Every preset is at home there.")]

    def finish_check(self, name: str) -> FinishCheck:
        preset = self.app.tuner.now.preset(name)
        if preset.tuning not in self._checks:
            choice = replace(self.session.choice, preset=preset)
            start = World.start(self.session.attempt.world.level, choice)
            self._checks[preset.tuning] = FinishCheck(start)
        return self._checks[preset.tuning]

    def is_stuck(self, name: str) -> bool:
        check = self._checks.get(self.app.tuner.now.preset(name).tuning)
        return check is not None and check.verdict is False

    # Input and time

    def shown(self) -> None:
        super().shown()
        self._idle_seconds = 0.0
        if self.session.preset_in_force in self.names():
            self.menu.places[Part.CARDS] = self.names().index(self.session.preset_in_force)

    def press(self, button: Button) -> None:
        self._idle_seconds = 0.0
        if not self.play.press(button):
            super().press(button)

    def mouse(self, event: pygame.Event) -> None:
        self._idle_seconds = 0.0
        super().mouse(event)

    def update(self, seconds: float) -> None:
        # Set first, so that a frame which has new cards to prepare does less searching.
        deadline = time.perf_counter() + _SEARCH_SECONDS
        self.session.follow_tuner()
        self._run_heroes(seconds)
        on_card = self.menu.part is Part.CARDS
        self._search(self.menu.current().label if on_card else self.app.tuner.now.name, deadline)
        sideways = "" if self.menu.part is Part.BAR else "{panel_left}{panel_right} presets    "
        verb = "swap" if on_card else "choose"
        self.footer = f"{sideways}{{confirm}} {verb}    {{back}} back"

    def _run_heroes(self, seconds: float) -> None:
        """They all set off together, so that they can be compared."""
        self._idle_seconds += seconds
        was_animated = self.animated
        self.animated = self._idle_seconds < _AWAKE_SECONDS or self._run_seconds > 0
        if not self.animated:
            if was_animated:
                self.app.redraw()
            return
        self._run_seconds += seconds
        if self._run_seconds * TICK_RATE > max(map(film_ticks, self._shown())) + _REST_TICKS:
            self._run_seconds = 0.0

    def _shown(self) -> list[Preset]:
        names = self.names()
        return [self.app.tuner.now.preset(names[place]) for place in self.menu.cards_shown()]

    def _search(self, name: str, deadline: float) -> None:
        check = self.finish_check(name)
        if check.verdict is None:
            check.work(lambda: time.perf_counter() < deadline)
            if check.verdict is not None:
                self.app.redraw()

    # Drawing

    def draw(self, canvas: Surface, alpha: float) -> None:
        hud.dim(canvas)
        hud.dim(canvas)  # Twice, since these words have no box behind them.
        text.write(canvas, self.title, CARDS_AREA.centerx, 6, palette.APRICOT, "midtop", 3)
        corner = CARDS_AREA.right - 36, CARDS_AREA.top - 6
        text.write(canvas, self.note(), *corner, palette.SKY, "bottomright")
        self.menu.draw(canvas, partial(self._draw_card, canvas, extent_of(self._shown())))
        labels = [text.label(words, colour) for words, colour in self._details() if words]
        x = CARDS_AREA.centerx - sum(label.width + text.LINE for label in labels) // 2
        for label in labels:
            text.put(canvas, label, x + text.LINE // 2, CARDS_AREA.bottom + 3)
            x += label.width + text.LINE

    def card(self, place: int) -> Card:
        tuning = self.app.tuner.now
        name = self.names()[place]
        return Card(
            name,
            remark=tuning.caption(name).removeprefix(name),
            preset=tuning.preset(name),
            is_playing=name == self.session.preset_in_force,
            is_stuck=self.is_stuck(name),
        )

    def _draw_card(
        self, canvas: Surface, extent: Extent, place: int, box: Rect, selected: bool
    ) -> None:
        tick = int(self._run_seconds * TICK_RATE)
        draw_card(canvas, box, self.card(place), extent, tick, selected)

    def _details(self) -> list[tuple[str, str]]:
        """The line under the cards, as words and their colours."""
        row = self.menu.current()
        tuning = self.app.tuner.now
        if self.menu.part is Part.CARDS:
            figures = summary(tuning.preset(row.label).tuning), palette.SKY
            check = self.finish_check(row.label)
            return [figures, _VERDICTS[check.verdict]] if check.applies else [figures]
        if self.is_stuck(tuning.name) and not row.help:
            return [_VERDICTS[False]]
        return [(row.help, palette.SKY)]
