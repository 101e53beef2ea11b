"""What every screen can be asked, and the usual answers."""

from collections.abc import Iterator

import pygame
from pygame import Surface

from game.app.hud import HudContent
from game.app.input.buttons import Button
from game.sim.choice import NO_GATE, GateSetting


class Screen:
    speed = 0.0  # how fast time passes for it. At 0 it gets no ticks.
    # Work that is too slow for one frame, as a generator that yields after each small piece.
    # The app does a few pieces in each frame, for as long as this screen is on top.
    work: Iterator[None] | None = None

    @property
    def gate(self) -> GateSetting:
        """The setting of the last gate that the player passed."""
        return NO_GATE

    def shown(self) -> None:
        """Called when the screen comes to the top of the stack."""

    def press(self, button: Button) -> None: ...

    def repeat(self, button: Button) -> None: ...

    def mouse(self, event: pygame.Event) -> None: ...

    def wheel(self, step: int) -> None:
        """One notch: 1 is down, and -1 is up."""

    def typed(self, letters: str) -> None: ...

    def composing(self, letters: str, start: int) -> None:
        """An input method, as for Korean or Japanese, holds these letters and may change them.

        They come after the first `start` letters that it held before.
        """

    def interrupted(self) -> None:
        """The window lost the focus, or the pad in use is gone."""

    def watch_files(self) -> None:
        """Reload what has been saved."""

    def update(self, seconds: float) -> None:
        """Called once a frame, before its ticks."""

    def tick(self) -> None:
        """Called 60 times a second, by the loop."""

    def hud_content(self, alpha: float) -> HudContent:
        """Asked just after `draw`."""
        raise NotImplementedError

    def draw(self, canvas: Surface, alpha: float) -> None: ...
