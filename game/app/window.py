"""The window: a 960x540 canvas that SDL scales to fit, letterboxed and without smoothing."""

import os
import sys
from contextlib import suppress
from typing import ClassVar

import pygame
from pygame._sdl2 import video

from game.sim.errors import UserError
from game.sim.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from game.view import art

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_NO_DISPLAY = (
    "there is no display to open a window on{}. Run this on a desktop;"
    " simulate, measure, check and picture need none."
)
_WINDOWS_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Otherwise a scaled desktop blurs the window.
    "SDL_RENDER_DRIVER": "direct3d11",  # It queues one frame. SDL's first choice queues three.
}
_VIEW = VIEW_WIDTH, VIEW_HEIGHT
# A window that comes back from a Mac's Dock may never be told that it was restored.
_IN_SIGHT = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)
_COMMON_RATES = {24, 30, 50, 60, 72, 75, 85, 90, 100, 120, 144, 165, 170, 180, 200, 240, 280, 360}


class GameWindow:
    """Not `display.set_mode`, which has no Retina mode and forgets the size after fullscreen."""

    _current: ClassVar["GameWindow | None"] = None

    def __init__(self) -> None:
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
        if sys.platform == "win32":
            for name, value in _WINDOWS_HINTS.items():
                os.environ.setdefault(name, value)
        try:
            pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
                raise UserError(_NO_DISPLAY.format(""))
            self._open()
        except RuntimeError as error:  # `video` has an error of its own beside pygame's.
            raise UserError(_NO_DISPLAY.format(f" ({error})")) from None
        pygame.key.stop_text_input()  # Otherwise a Korean or Japanese input method takes the keys.
        self._fullscreen = False
        self._monitor = 0
        self.is_minimised = False
        # SDL may remake the window while it picks a renderer. That lost focus must not pause.
        pygame.event.clear()

    def _open(self) -> None:
        self._close_current()
        # Centred means on the first monitor, so that is the one to measure.
        self._window = pygame.Window(
            "Hangtime",
            starting_size(*pygame.display.get_desktop_sizes()[0]),
            pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.set_icon(art.image("ui/icon"))
        self._window.minimum_size = VIEW_WIDTH // art.PIXEL, VIEW_HEIGHT // art.PIXEL
        self._renderer = video.Renderer(self._window, vsync=True)
        self._renderer.logical_size = _VIEW  # SDL then gives the mouse's place on the canvas too.
        self.canvas = pygame.Surface(_VIEW, 0, 32)
        self._texture = video.Texture.from_surface(self._renderer, self.canvas)
        GameWindow._current = self
        pygame.register_quit(self._close_current)

    @staticmethod
    def _close_current() -> None:
        """Left to the collector, it would take a later window's focus, or outlive SDL."""
        window = GameWindow._current
        if window:
            GameWindow._current = None
            del window._texture, window._renderer
            window._window.destroy()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            self.is_minimised = True
        elif event.type in _IN_SIGHT:
            self.is_minimised = False
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self._monitor = event.display_index
        elif event.type == pygame.RENDER_DEVICE_RESET:  # The graphics driver lost its textures.
            self._texture = video.Texture.from_surface(self._renderer, self.canvas)

    def show(self) -> None:
        # Drawing fails while Direct3D resets the graphics card, and only `present` ends the reset.
        with suppress(RuntimeError):
            self._texture.update(self.canvas)
            self._renderer.clear()
            self._texture.draw()
        self._renderer.present()

    def type_at(self, place: pygame.Rect) -> None:
        """Have an input method open its list beside this place on the canvas."""
        picture = self.canvas.get_rect().fit((0, 0), self._window.size)
        scale = picture.width / VIEW_WIDTH
        in_picture = pygame.Rect([side * scale for side in place])
        pygame.key.set_text_input_rect(in_picture.move(picture.topleft))

    @property
    def frame_rate(self) -> float:
        rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
        return pace_for(rates.get(self._monitor) or TICK_RATE)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != self._fullscreen:
            self._fullscreen = wanted
            try:
                if wanted:
                    self._window.set_fullscreen(desktop=True)
                else:
                    self._window.set_windowed()
            except pygame.error:
                raise UserError("This display has no fullscreen mode.") from None


def starting_size(across: int, down: int) -> tuple[int, int]:
    """The largest that leaves room for a title bar and keeps the art's pixels whole, if any."""
    fit = min(across / VIEW_WIDTH, down / VIEW_HEIGHT)
    scale = max(int(fit * 0.9 * art.PIXEL) / art.PIXEL, min(fit, 1))
    return round(VIEW_WIDTH * scale), round(VIEW_HEIGHT * scale)


def pace_for(refresh_rate: int) -> float:
    """Frames a second: a hair under the screen's, which then repeats about one in 500.

    Any faster, and frames pile up in the driver's queue, each a refresh of input lag.
    """
    if refresh_rate + 1 in _COMMON_RATES:  # Some systems call 59.94 Hz 59, and others 60.
        refresh_rate += 1
    return refresh_rate * 0.998
