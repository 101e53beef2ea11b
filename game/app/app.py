"""The main loop, and the stack of screens that it drives."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.app import bindings
from game.app.buttons import Action, Button, Device
from game.app.clock import Pacer
from game.app.devices import Devices
from game.app.feel import Feel
from game.app.notices import Notices
from game.app.window import Window
from game.errors import UserError
from game.storage.profile import Profile
from game.storage.watch import Watch
from game.view.sound import Sound

if TYPE_CHECKING:
    from game.app.screens.screen import Screen

_WATCH_SECONDS = 0.1
_IDLE_RATE, _MINIMISED_RATE = 30, 10
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Doors(NamedTuple):
    """Ways out of any screen. They are handed in, so that no two screens import each other."""

    play: Callable[["App", Path], None]
    quit: Callable[["App"], None]


class App:
    def __init__(self, profile: Profile, feel: Feel, watch: Watch, doors: Doors) -> None:
        """`watch` is on the settings file."""
        self.profile, self.feel, self._watch = profile, feel, watch
        self.play, self.quit = partial(doors.play, self), partial(doors.quit, self)
        self.window = Window()
        self.devices, self.sound, self.notices = Devices(profile), Sound(), Notices()
        self.screens: list[Screen] = []
        self.running = True
        self.frame_seconds = 0.0  # the work in a frame, smoothed
        self._stale, self._minimised = True, False
        self._since_watch, self._profile_problem = 0.0, ""

    def run(self) -> None:
        pacer, seconds = Pacer(), 0.0
        while self.running:
            if self.frame(seconds):
                pygame.display.flip()
            busy = self.window.frame_rate if self.top.animated else _IDLE_RATE
            seconds = pacer.wait(_MINIMISED_RATE if self._minimised else busy)

    def frame(self, seconds: float) -> bool:
        """Handle events, let `seconds` pass, and draw if anything can have changed."""
        started, showing = time.perf_counter(), self.notices.showing
        for event in pygame.event.get():
            self._handle(event)
            self._stale = True
        self._update(seconds)
        if self._minimised or not (
            self._stale or self.top.animated or showing != self.notices.showing
        ):
            return False
        self._draw()
        self.frame_seconds += (time.perf_counter() - started - self.frame_seconds) / 20
        return True

    # The stack

    @property
    def top(self) -> "Screen":
        return self.screens[-1]

    def go_to(self, screen: "Screen") -> None:
        self.screens.clear()
        self.open(screen)

    def open(self, screen: "Screen") -> None:
        self.screens.append(screen)
        screen.shown()
        self.redraw()

    def close(self) -> None:
        self.screens.pop()
        self.open(self.screens.pop())

    def close_menus(self) -> None:
        while len(self.screens) > 1:
            self.close()

    def redraw(self) -> None:
        self._stale = True

    def stop(self) -> None:
        self.running = False

    # A frame

    def _handle(self, event: pygame.Event) -> None:
        lost_pad = (
            event.type == pygame.CONTROLLERDEVICEREMOVED
            and self.devices.last_used is Device.PAD
            and self.devices.pads.is_in_use(event.instance_id)
        )
        for button in self.devices.presses(event):
            self._press(button)
        if lost_pad or event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.devices.release_all()
            self.top.interrupted()
        if lost_pad:
            self.devices.last_used = Device.KEYS
            self.notices.say("The pad was unplugged.")
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.QUIT:
            self.quit()
        elif event.type in _MOUSE:
            self.top.mouse(event)
        elif event.type == pygame.TEXTINPUT:
            self.top.typed(event.text)

    def _press(self, button: Button) -> None:
        if bindings.action_in(bindings.RESERVED, button) is Action.FULLSCREEN:
            self.profile.change("options", {"fullscreen": not self.profile.options.fullscreen})
        else:
            self.top.press(button)

    def _update(self, seconds: float) -> None:
        options = self.profile.options
        self.sound.set_volumes(options.sound_volume, options.music_volume)
        try:
            self.window.set_fullscreen(options.fullscreen)
        except UserError as error:
            self.notices.say(str(error))
        if self.profile.problem not in ("", self._profile_problem):
            self.notices.say(self.profile.problem)
        self._profile_problem = self.profile.problem

        self._since_watch += seconds
        if self._since_watch >= _WATCH_SECONDS:
            self._since_watch = 0.0
            self._watch_files()
        if button := self.devices.repeat(seconds):
            self.top.repeat(button)
            self._stale = True
        self.notices.update(seconds)
        self.top.update(seconds)

    def _watch_files(self) -> None:
        if self._watch.saved():
            self._stale, mended = True, self.notices.problems.pop("settings", "")
            try:
                if news := self.feel.reload() or (mended and "The settings are mended."):
                    self.notices.say(news)
            except UserError as error:
                self.notices.complain("settings", f"{error}\nThe last good values stay in play.")
        for screen in self.screens:
            self._stale |= screen.watch_files()

    def _draw(self) -> None:
        canvas, self._stale = self.window.canvas, False
        self.screens[0].draw(canvas)
        if self.top is not self.screens[0]:
            self.top.draw(canvas)
        self.notices.draw(canvas, self.top.free_width)
