"""What every screen can be asked, and the usual answers."""

import pygame
from pygame import Rect, Surface

from game.app import bindings
from game.app.app import App
from game.app.buttons import Action, Button
from game.app.menu import Menu, Row
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.view import hud, palette, text


class Screen:
    animated = False  # A still screen is drawn only when something happens, so the game idles.

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def free_width(self) -> int:
        return VIEW_WIDTH

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def press(self, button: Button) -> None: ...

    def repeat(self, button: Button) -> None: ...

    def mouse(self, event: pygame.Event) -> None: ...

    def typed(self, letters: str) -> None: ...

    def interrupted(self) -> None:
        """The window lost the focus, or the pad in use is gone."""

    def watch_files(self) -> bool:
        """Reload what has been saved. True if there was any."""
        return False

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Surface) -> None: ...


class MenuScreen(Screen):
    """A titled box of rows over the dimmed world, with a line of help for the row selected."""

    title = ""
    width, middle, dims = 560, VIEW_WIDTH // 2, True
    footer = "{confirm} choose    {back} back"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(self.rows, app.sound)

    def rows(self) -> list[Row]:
        raise NotImplementedError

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

    def draw(self, canvas: Surface) -> None:
        rows, keys = self.rows(), self.app.devices.names
        help_height = 34 if any(row.help for row in rows) else 0
        list_height = min(sum(row.height for row in rows), VIEW_HEIGHT - 134 - help_height)
        box = Rect(0, 0, self.width, list_height + help_height + 68)
        box.center = self.middle, VIEW_HEIGHT // 2 - 28
        if self.dims:
            hud.dim(canvas)
        text.panel(canvas, box)
        title = text.fit(self.title, box.width - 60, 3)
        text.write(canvas, title, box.centerx, box.top + 10, palette.APRICOT, "midtop", 3)
        area = Rect(box.left + 22, box.top + 52, box.width - 44, list_height)
        self.menu.draw(canvas, area, rows, keys)
        words = text.fit(self.menu.current(rows).help, area.width)
        text.write(canvas, words, box.centerx, area.bottom + 10, palette.SKY, "midtop")
        hud.draw_strip(canvas, self.footer, keys)
