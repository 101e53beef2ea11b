"""The window: a 960x540 canvas that SDL scales to fit, letterboxed and without smoothing."""

import os
import warnings

import pygame

from game.sim.errors import UserError
from game.sim.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from game.view import art

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_NO_DISPLAY = (
    "there is no display to open a window on{}. Run this on a desktop;"
    " simulate, measure, check and picture need none."
)


class Window:
    def __init__(self) -> None:
        # pygame reads this name as "scale by any factor", not only by whole ones.
        os.environ.setdefault("SDL_HINT_RENDER_SCALE_QUALITY", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
                raise UserError(_NO_DISPLAY.format(""))
            pygame.display.set_caption("Hangtime")
            pygame.display.set_icon(art.image("ui/icon"))
            # pygame makes the window as large as it is told that the desktop is.
            os.environ.setdefault("SDL_DISPLAY_USABLE_BOUNDS", _starting_bounds())
            self.canvas = _open()
        except pygame.error as error:
            raise UserError(_NO_DISPLAY.format(f" ({error})")) from None
        pygame.key.stop_text_input()  # Otherwise a Korean or Japanese input method takes the keys.
        self._fullscreen = False
        # SDL may remake the window while it picks a renderer. That lost focus must not pause.
        pygame.event.clear()

    @property
    def frame_rate(self) -> float:
        rate = pygame.display.get_current_refresh_rate() or TICK_RATE
        # With vsync the screen sets the pace. The limiter stays, a little faster so that the two
        # never fight, because vsync can claim to be on while nothing waits.
        return rate * 1.04 if pygame.display.is_vsync() else rate

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._fullscreen = wanted
            try:
                with warnings.catch_warnings(action="ignore"):
                    pygame.display.toggle_fullscreen()
            except pygame.error:
                raise UserError("This display has no fullscreen mode.") from None
            self.canvas = pygame.display.get_surface() or self.canvas


def _starting_bounds() -> str:
    """The largest size that leaves room for a title bar and keeps the art's pixels whole."""
    across, down = pygame.display.get_desktop_sizes()[0]
    fit = min(across / VIEW_WIDTH, down / VIEW_HEIGHT) * 0.9
    scale = max(int(fit * art.PIXEL) / art.PIXEL, 1)
    width, height = round(VIEW_WIDTH * scale), round(VIEW_HEIGHT * scale)
    return f"{(across - width) // 2},{(down - height) // 2},{width},{height}"


def _open() -> pygame.Surface:
    size, flags = (VIEW_WIDTH, VIEW_HEIGHT), pygame.SCALED | pygame.RESIZABLE
    with warnings.catch_warnings(action="ignore"):  # pygame warns where there is no GPU.
        try:
            return pygame.display.set_mode(size, flags, vsync=1)
        except pygame.error:
            return pygame.display.set_mode(size, flags)
