"""What every screen can be asked, and the usual answers."""

import pygame
from pygame import Surface

from game.app.hud import SCREEN, HudContent
from game.app.input.buttons import Button
from game.sim.choice import NO_GATE, GateSetting
from game.view.ui.hud import MENU_AREA


class Screen:
    animated = False  # A still screen is drawn only when something happens, so the game idles.
    footer = ""  # a line of prompts, such as "{confirm} choose"

    @property
    def speed(self) -> float:
        """How fast time passes for it. At 0 it gets no ticks."""
        return 0.0

    @property
    def gate(self) -> GateSetting:
        """The one that the player is behind."""
        return NO_GATE

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def press(self, button: Button) -> None: ...

    def repeat(self, button: Button) -> None: ...

    def mouse(self, event: pygame.Event) -> None: ...

    def typed(self, letters: str) -> None: ...

    def composing(self, letters: str) -> None:
        """An input method, as for Korean or Japanese, holds these letters and may change them."""

    def interrupted(self) -> None:
        """The window lost the focus, or the pad in use is gone."""

    def watch_files(self) -> bool:
        """Reload what has been saved. True if there was any."""
        return False

    def update(self, seconds: float) -> None:
        """Called once a frame, before its ticks."""

    def tick(self) -> None:
        """Called 60 times a second, by the loop."""

    def hud_content(self, alpha: float) -> HudContent:
        """Asked just after `draw`. A menu leaves only the bottom of the screen."""
        below_menu = SCREEN.move(0, MENU_AREA.bottom).clip(SCREEN)
        return HudContent(below_menu, prompt=self.footer)

    def draw(self, canvas: Surface, alpha: float) -> None: ...
