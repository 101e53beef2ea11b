"""The stack of screens, and what they share: window, devices, sound, settings and profile."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from game.app.hud import Hud, Notices
from game.app.input.buttons import Device
from game.app.input.devices import Devices
from game.app.screen import Screen
from game.app.tuning.rival_choice import RivalChoice
from game.app.tuning.tuner import Tuner
from game.app.window import GameWindow
from game.sim.errors import UserError
from game.storage.files import most_playable
from game.storage.profile import Profile
from game.storage.watch import Watch
from game.view.sound import Sound

_WATCH_SECONDS = 0.1
_WORK_SECONDS = 0.004  # of each frame
_MINIMISED_RATE = 10
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
# pygame also reports each turn of the wheel as a click, which would select what is pointed at.
_WHEEL_CLICKS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)


class App:
    def __init__(
        self,
        profile: Profile,
        tuner: Tuner,
        watch: Watch,
        play: Callable[..., None],
        quit: Callable[["App"], None],
    ) -> None:
        """`watch` is on the settings file.

        `play` and `quit` can be called from any screen. They are passed in, because they open
        screens that import this module.
        `play` takes the app, a map or a replay, and maybe `with_panel`.
        """
        self.profile = profile
        self.tuner = tuner
        self._watch = watch
        self.play = partial(play, self)
        self.quit = partial(quit, self)
        self.rivals = RivalChoice()
        self.window = GameWindow()
        self.devices = Devices(profile)
        self.sound = Sound()
        self.notices = Notices()
        self.hud = Hud()
        if not self.sound.has_device:
            self.notices.say("No audio device was found, so the game is silent.")
        self.screens: list[Screen] = []
        self.running = True
        self.frame_seconds = 0.0  # the work in a frame, smoothed
        self._frame_started = 0.0
        self._since_watch = 0.0
        self._told: set[str] = set()

    @property
    def frame_rate(self) -> float:
        return _MINIMISED_RATE if self.window.is_minimised else self.window.frame_rate

    # The stack

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def go_to(self, screen: Screen) -> None:
        pygame.key.stop_text_input()  # A file may be dropped on a screen that takes typing.
        self.screens.clear()
        self.open(screen)

    def open(self, screen: Screen) -> None:
        self.profile.save()  # A disk that was full may have room by now.
        self.screens.append(screen)
        self.devices.ignore_held()
        screen.shown()

    def opener(self, screen: Callable[..., Screen], *details: object) -> Callable[[], None]:
        """For a row that opens `screen(app, *details)`."""
        return lambda: self.open(screen(self, *details))

    def close(self) -> None:
        self.screens.pop()
        self.open(self.screens.pop())

    def close_menus(self) -> None:
        while len(self.screens) > 1:
            self.close()

    def stop(self) -> None:
        self.running = False

    # A frame. The loop runs the ticks between these two calls.

    def start_frame(self, seconds: float) -> None:
        self._frame_started = time.perf_counter()
        self.notices.update(seconds)
        for event in pygame.event.get(exclude=pygame.DROPFILE):
            with self._telling_errors():
                self._handle(event)
        with self._telling_errors():
            self._play_what_is_dropped()
        self._update(seconds)
        self._do_some_work(self.top)

    def _play_what_is_dropped(self) -> None:
        try:
            drops = pygame.event.get(pygame.DROPFILE, pump=False)
        except SystemError:  # pygame-ce fails on a name in an old encoding.
            raise UserError("That file's name is not UTF-8. Rename it, and try again.") from None
        if path := most_playable(Path(drop.file) for drop in drops):
            self.notices.news = ""  # It may be about the file that was dropped before.
            self.play(path)

    def _do_some_work(self, screen: Screen) -> None:
        if not screen.work:
            return
        deadline = time.perf_counter() + _WORK_SECONDS
        for _ in screen.work:
            if time.perf_counter() > deadline:
                return
        screen.work = None

    def draw(self, alpha: float) -> bool:
        """Draw, unless the window is minimised. True if it drew."""
        if self.window.is_minimised:
            return False
        canvas = self.window.canvas
        self.screens[0].draw(canvas, alpha)
        if self.top is not self.screens[0]:
            self.top.draw(canvas, alpha)
        self.hud.draw(canvas, self.top.hud_content(alpha), self.notices.message, self.devices.names)
        self.frame_seconds += (time.perf_counter() - self._frame_started - self.frame_seconds) / 20
        return True

    @contextmanager
    def _telling_errors(self) -> Iterator[None]:
        """What the player asks for may be refused, as a broken level is. That is only a notice."""
        try:
            yield
        except UserError as error:
            self.notices.say(str(error).strip())

    def _handle(self, event: pygame.Event) -> None:
        lost_pad = (
            event.type == pygame.CONTROLLERDEVICEREMOVED
            and self.devices.last_used is Device.PAD
            and self.devices.pads.is_in_use(event.instance_id)
        )
        self.window.handle(event)
        for button in self.devices.presses(event):
            if self.devices.switches_fullscreen(button):
                self.profile.change("options", {"fullscreen": not self.profile.options.fullscreen})
            else:
                self.top.press(button)
        if lost_pad or event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.devices.release_all()
            self.top.interrupted()
        if lost_pad:
            self.devices.last_used = Device.KEYS
            self.notices.say("The pad was unplugged.")
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in _MOUSE and getattr(event, "button", None) not in _WHEEL_CLICKS:
            self.top.mouse(event)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.top.wheel(-1 if event.y > 0 else 1)
        elif event.type == pygame.TEXTINPUT:
            self.top.typed(event.text)
        elif event.type == pygame.TEXTEDITING:
            # Under Fcitx, a long text comes in pieces, each with its own start and length.
            is_piece = 0 < event.length == len(event.text)
            self.top.composing(event.text, event.start if is_piece else 0)

    def _update(self, seconds: float) -> None:
        options = self.profile.options
        self.sound.set_volumes(options.sound_volume, options.music_volume)
        with self._telling_errors():
            self.window.set_fullscreen(options.fullscreen)
        self._since_watch += seconds
        if self._since_watch >= _WATCH_SECONDS:
            self._since_watch = 0.0
            self._watch_files()
        self.devices.pads.update(seconds)
        self._tell_new_troubles()
        button = self.devices.repeat(seconds)
        if button:
            self.top.repeat(button)
        self.top.update(seconds)

    def _tell_new_troubles(self) -> None:
        """A trouble that lasts is told once, when it begins."""
        troubles = {
            f"The game does not know the buttons of {name}.\n"
            "Try its XInput mode, or map it in SDL_GAMECONTROLLERCONFIG."
            for name in self.devices.pads.unknown
        } | {self.profile.problem}
        for words in filter(None, troubles - self._told):
            self.notices.say(words)
        self._told = troubles

    def back_up_tuning(self) -> None:
        try:
            self.tuner.back_up()
            self.notices.problems.pop("backup", "")
        except UserError as error:
            self.notices.problems["backup"] = f"Your tuning has no backup yet. {error}"

    def _watch_files(self) -> None:
        self.back_up_tuning()
        if self._watch.saved():
            mended = self.notices.problems.pop("settings", "") and "The settings work again."
            try:
                if news := self.tuner.reload(self.screens[0].gate) or mended:
                    self.notices.say(news)
            except UserError as error:
                self.notices.complain("settings", f"{error}\nThe last good values are still used.")
        for screen in self.screens:
            screen.watch_files()
