"""A menu that takes typed text."""

import pygame

from game.app.app import App
from game.app.input.buttons import Button, Device, key
from game.app.screens.menu_screen import MenuScreen

_LONGEST = 32
_MENU_KEYS = {key(name) for name in ("RETURN", "KP_ENTER", "ESCAPE", "UP", "DOWN")}


class TypingScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.text = ""

    def shown(self) -> None:
        super().shown()
        pygame.key.start_text_input()

    def back(self) -> None:
        pygame.key.stop_text_input()
        super().back()

    def press(self, button: Button) -> None:
        if button == (Device.KEYS, key("BACKSPACE")):
            self.text = self.text[:-1]
        elif button.device is Device.PAD or button.code in _MENU_KEYS:
            super().press(button)

    def repeat(self, button: Button) -> None:
        """Here W and S are letters."""

    def typed(self, letters: str) -> None:
        """The system repeats the letter of a held key, even of one from before this screen."""
        devices = self.app.devices
        if devices.fresh or not devices.down:
            self.text = (self.text + letters)[:_LONGEST]
