"""What every screen can be asked, and the usual answers."""

import pygame
from pygame import Surface

from game.app.input.buttons import Button
from game.sim.choice import NO_GATE, GateSetting
from game.sim.units import VIEW_WIDTH


class Screen:
    animated = False  # A still screen is drawn only when something happens, so the game idles.
    footer = ""  # a line of prompts, such as "{confirm} choose"

    @property
    def speed(self) -> float:
        """How fast time passes for it. At 0 it gets no ticks."""
        return 0.0

    @property
    def free_width(self) -> int:
        return VIEW_WIDTH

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

    def interrupted(self) -> None:
        """The window lost the focus, or the pad in use is gone."""

    def watch_files(self) -> bool:
        """Reload what has been saved. True if there was any."""
        return False

    def update(self, seconds: float) -> None:
        """Called once a frame, before its ticks."""

    def tick(self) -> None:
        """Called 60 times a second, by the loop."""

    def draw(self, canvas: Surface, alpha: float) -> None: ...
