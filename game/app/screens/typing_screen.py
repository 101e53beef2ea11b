"""A menu that takes typed text."""

import pygame
from pygame import Rect, Surface

from game.app.app import App
from game.app.input.buttons import Button, Device, key
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.view import palette
from game.view.ui import text

_LONGEST = 32
_INDENT = 6  # px from a row's side to its first letter
_MENU_KEYS = {key(name) for name in ("RETURN", "KP_ENTER", "ESCAPE", "UP", "DOWN")}


class TypingScreen(MenuScreen):
    """Its first row ends with the text, and then a cursor."""

    width = 720  # for the longest text, in the widest letters

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._typed = ""
        self._unfinished = ""  # what an input method still holds
        # This lasts to the end of the frame: the key that ends a composition may come after it.
        self._is_composing = False

    @property
    def text(self) -> str:
        return (self._typed + self._unfinished)[:_LONGEST]

    def field(self, name: str, offered: str) -> Row:
        if self.text:
            return Row(f"{name}: {self.text}_")
        return Row(f"{name}: {offered}", colour=palette.SKY)

    def shown(self) -> None:
        super().shown()
        pygame.key.start_text_input()

    def back(self) -> None:
        pygame.key.stop_text_input()
        super().back()

    def press(self, button: Button) -> None:
        if button.device is Device.KEYS and self._is_composing:
            return  # Enter, Escape, Backspace and the arrows are the input method's.
        if button == (Device.KEYS, key("BACKSPACE")):
            self._typed = self._typed[:-1]
        elif button.device is Device.PAD or button.code in _MENU_KEYS:
            super().press(button)

    def repeat(self, button: Button) -> None:
        """Ignore key repeat, so that a held W or S does not move the menu's cursor."""

    def typed(self, letters: str) -> None:
        """Add typed text. Ignore repeats from a key that was held before this screen opened."""
        devices = self.app.devices
        if self._is_composing or devices.fresh or not devices.down:
            self._typed = (self._typed + letters)[:_LONGEST]
        self._unfinished = ""

    def composing(self, letters: str, start: int) -> None:
        self._unfinished = self._unfinished[:start] + letters
        self._is_composing |= bool(letters)

    def update(self, seconds: float) -> None:
        self._is_composing = bool(self._unfinished)

    def draw(self, canvas: Surface, alpha: float) -> None:
        super().draw(canvas, alpha)
        row = self.menu.places[0]
        end = row.left + _INDENT + text.width_of(self.rows()[0].label.removesuffix("_"))
        width = text.width_of(self.text.removeprefix(self._typed))
        canvas.fill(palette.GOLD, (end - width, row.bottom - 2, width, 2))
        self.app.window.type_at(Rect(end - width, row.top, width, row.height))
