"""What all the menus share."""

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.hud import HudContent
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.screen import Screen
from game.app.widgets.card_menu import CardMenu
from game.app.widgets.grid import Grid
from game.app.widgets.menu import Menu, Row
from game.sim.units import VIEW_WIDTH
from game.view import palette
from game.view.ui import hud, text


class AnyMenuScreen(Screen):
    """Hands the buttons and the mouse to a menu.

    A menu stays within `hud.MENU_AREA`. The app draws its `footer` below, or a notice instead.
    """

    app: App
    menu: Menu | CardMenu | Grid
    title = ""
    footer = "{confirm} choose    {back} back"

    def shown(self) -> None:
        self.app.sound.slide(False)
        pygame.mouse.set_visible(True)

    def back(self) -> None:
        self.app.sound.play("menu_back")
        self.app.close()

    def press(self, button: Button) -> None:
        action = bindings.action_in(bindings.MENUS, button)
        if action is Action.BACK or bindings.action_in(bindings.RESERVED, button) is Action.PAUSE:
            self.back()
        else:
            self.menu.act(action)

    def repeat(self, button: Button) -> None:
        self.menu.act(bindings.action_in(bindings.MENUS, button))

    def mouse(self, event: pygame.Event) -> None:
        self.menu.mouse(event)

    def hud_content(self, alpha: float) -> HudContent:
        content = super().hud_content(alpha)
        if self.app.devices.is_pointing:
            return content._replace(prompt=self.footer.replace("{confirm}", "Click to"))
        return content


class MenuScreen(AnyMenuScreen):
    """A titled box of rows over the dimmed world, with a line of help for the row selected."""

    menu: Menu
    width = 560
    middle = VIEW_WIDTH // 2
    dims = True

    def __init__(self, app: App) -> None:
        self.app = app
        self.menu = Menu(self.rows, app.sound)

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def draw(self, canvas: Surface, alpha: float) -> None:
        rows = self.rows()
        keys = self.app.devices.names
        help_height = 34 if any(row.help for row in rows) else 0
        list_height = min(sum(row.height for row in rows), hud.MENU_AREA.height - 72 - help_height)
        box = Rect(0, 0, self.width, list_height + help_height + 68)
        box.center = self.middle, hud.MENU_AREA.centery
        if self.dims:
            hud.dim(canvas)
        text.panel(canvas, box)
        title = text.fit(self.title, box.width - 60, 3)
        text.write(canvas, title, box.centerx, box.top + 10, palette.APRICOT, "midtop", 3)
        area = Rect(box.left + 22, box.top + 52, box.width - 44, list_height)
        self.menu.draw(canvas, area, rows, keys)
        words = text.fit(self.menu.current(rows).help, area.width)
        text.write(canvas, words, box.centerx, area.bottom + 10, palette.SKY, "midtop")
