"""Naming a new preset, and the word before unsaved tuning is dropped."""

from itertools import count

import pygame

from game.app.app import App
from game.app.input.buttons import Button, Device, key
from game.app.screens.menu_screen import MenuScreen
from game.app.widgets.menu import Row
from game.sim.errors import UserError
from game.view import palette
from game.view.ui import text

_LONGEST_NAME = 32
_MENU_KEYS = {key(name) for name in ("RETURN", "KP_ENTER", "ESCAPE", "UP", "DOWN")}


class SavePreset(MenuScreen):
    """It offers a name, so a pad needs no typing."""

    title = "Save as new preset"

    def __init__(self, app: App, parent: str) -> None:
        super().__init__(app)
        self._parent, self._count = parent, len(app.tuner.changes_of(parent))
        names = (f"{parent}-{number}" for number in count(2))
        self._offered = next(name for name in names if name not in app.tuner.settings.presets)
        self._typed = ""

    def rows(self) -> list[Row]:
        name, colour = (
            (f"{self._typed}_", palette.CREAM) if self._typed else (self._offered, palette.SKY)
        )
        about = f"{self._count} changed from {self._parent}. Type to rename it."
        return [
            Row(f"Name: {name}", colour=colour),
            Row("Save", choose=self._save, help=about),
            Row("Cancel", choose=self.back, help="You keep playing with your changes."),
        ]

    def shown(self) -> None:
        super().shown()
        pygame.key.start_text_input()

    def back(self) -> None:
        pygame.key.stop_text_input()
        super().back()

    def press(self, button: Button) -> None:
        if button == (Device.KEYS, key("BACKSPACE")):
            self._typed = self._typed[:-1]
        elif button.device is Device.PAD or button.code in _MENU_KEYS:
            super().press(button)

    def repeat(self, button: Button) -> None:
        """Here W and S are letters."""

    def typed(self, letters: str) -> None:
        self._typed = (self._typed + letters)[:_LONGEST_NAME]

    def _save(self) -> None:
        name, tuner = self._typed.strip() or self._offered, self.app.tuner
        try:
            tuner.save_as(name, self._parent)
        except UserError as error:
            self.app.notices.say(f"Not saved. {error}")
        else:
            self.app.notices.say(f"Saved {name} in\n{tuner.settings.source}")
            self.back()


class ConfirmQuit(MenuScreen):
    title = "Unsaved tuning"

    def rows(self) -> list[Row]:
        app, unsaved = self.app, self.app.tuner.unsaved
        return [
            *map(self._save_row, unsaved),
            Row("Keep playing", choose=self.back),
            Row("Quit without saving" if unsaved else "Quit", choose=app.stop),
        ]

    def _save_row(self, name: str) -> Row:
        return Row(
            f"Save {text.fit(name, 200)} as a new preset",
            f"{len(self.app.tuner.changes_of(name))} changed",
            lambda: self.app.open(SavePreset(self.app, name)),
        )


def ask_before_quitting(app: App) -> None:
    """Closing the window a second time is an answer too."""
    if app.tuner.unsaved and not any(isinstance(screen, ConfirmQuit) for screen in app.screens):
        app.open(ConfirmQuit(app))
    else:
        app.stop()
