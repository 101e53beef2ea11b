"""What all the menus share."""

from collections.abc import Sequence
from typing import Protocol, cast

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.hud import HudContent
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.instruments import Instruments
from game.app.play.session import Session
from game.app.screen import Screen
from game.app.tuning.state import TuningState
from game.app.widgets.menu import Menu, Row, height_of
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import palette
from game.view.ui import text

_BELOW_MENU = Rect(text.MENU_AREA.bottomleft, (VIEW_WIDTH, VIEW_HEIGHT - text.MENU_AREA.bottom))


class LevelInPlay(Protocol):
    """The part of the `Play` screen that the menus over it use."""

    session: Session
    instruments: Instruments
    time_rows: list[Row]

    def act(self, action: Action) -> None: ...

    def race_rows(self) -> list[Row]: ...


class MenuScreen(Screen):
    """A titled box of rows over the dimmed world, with a line of help for the row selected.

    A screen that lays its rows out in another way has its own `draw` and `act`. It stays within
    `text.MENU_AREA`. The app draws its `footer` below, or a notice instead.
    """

    title = ""
    footer = "{confirm} {verb}    {back} back"  # The verb is that of the selected row.
    width = 560
    middle = VIEW_WIDTH // 2
    dims = True

    def __init__(self, app: App) -> None:
        self.app = app
        self.menu = Menu(self.rows, app.sound)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    @property
    def tuning(self) -> TuningState:
        return self.app.tuner.now

    @property
    def play(self) -> LevelInPlay:
        """For a menu that opens only over a level that is being played."""
        return cast(LevelInPlay, self.app.screens[0])

    @property
    def session(self) -> Session:
        return self.play.session

    def resume_with(self, action: Action) -> None:
        """As if the action's button had been pressed in play."""
        self.play.act(action)  # First, since a restart changes what play resumes from.
        self.app.close_menus()

    def shown(self) -> None:
        self.app.sound.slide(False)
        pygame.mouse.set_visible(True)

    def back(self) -> None:
        self.app.sound.play("menu_back")
        self.app.close()

    def press(self, button: Button) -> None:
        action = bindings.action_in(bindings.MENUS, button)
        if action is Action.BACK:
            self.back()
        elif bindings.action_in(bindings.RESERVED, button) is Action.PAUSE:
            self.back()  # Call this first, so that the screen can clean up.
            if self not in self.app.screens:
                self.app.close_menus()
        else:
            self.act(action)

    def repeat(self, button: Button) -> None:
        self.act(bindings.action_in(bindings.MENUS, button))

    def act(self, action: Action | None) -> None:
        self.menu.act(action)

    def mouse(self, event: pygame.Event) -> None:
        self.menu.mouse(event)

    def wheel(self, step: int) -> None:
        self.menu.move(step, wrap=False)

    def hud_content(self, alpha: float) -> HudContent:
        """The HUD under a menu: notices and the footer, at the bottom of the screen."""
        prompt = self.footer.replace("{verb}", self.menu.current().verb)
        if self.app.devices.is_pointing:
            prompt = prompt.replace("{confirm}", "Click to")
        return HudContent(_BELOW_MENU, prompt=prompt)

    def draw(self, canvas: Surface, alpha: float) -> None:
        rows = self.rows()
        help_height = 34 if any(row.help for row in rows) else 0
        list_height = min(height_of(rows), text.MENU_AREA.height - 72 - help_height)
        box = Rect(0, 0, self.width, list_height + help_height + 68)
        box.center = self.middle, text.MENU_AREA.centery
        if self.dims:
            text.dim(canvas)
        text.panel(canvas, box)
        title = text.fit(self.title, box.width - 60, 3)
        text.write(canvas, title, box.centerx, box.top + 10, palette.APRICOT, "midtop", 3)
        area = Rect(box.left + 22, box.top + 52, box.width - 44, list_height)
        self.menu.draw(canvas, area, self.app.devices.names)
        words = text.fit(self.menu.current().help, area.width)
        text.write(canvas, words, box.centerx, area.bottom + 10, palette.SKY, "midtop")

    def draw_plain_box(self, canvas: Surface, top: Rect, margin: int) -> None:
        """The rows alone. The box grows down from `top`."""
        box = top.move_to(height=height_of(self.rows()) + margin)
        area = text.panel(canvas, box).inflate(-margin, -margin)
        self.menu.draw(canvas, area, self.app.devices.names)
