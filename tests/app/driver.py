"""The real game, frame by frame, with the clock in the test's hands."""

import pygame

from game.app.input.buttons import key
from game.app.loop import Loop
from game.app.screens.preset_menu import PresetMenu
from tests.app.pad import VirtualPad


class Driver:
    def __init__(self, app):
        self.app, self.loop, self.pads = app, Loop(app), []
        self.wait(1)

    def close(self):
        for pad in self.pads:
            pad.unplug()
        pygame.event.clear()

    @property
    def play(self):
        return self.app.screens[0]

    @property
    def player(self):
        return self.play.attempt.world.player

    @property
    def level(self):
        return self.play.attempt.world.level

    @property
    def tuning(self):
        return self.app.tuner.now

    @property
    def preset(self):
        return self.tuning.preset(self.tuning.name)

    @property
    def changes(self):
        return self.tuning.changes(self.tuning.name)

    @property
    def unsaved(self):
        return [entry.name for entry in self.tuning.unsaved]

    @property
    def screen(self):
        return type(self.app.top).__name__

    @property
    def playing_card(self):
        """The name on the card that the pause menu shows as playing."""
        pause = self.app.top
        cards = [pause.card(name) for name in pause.shown_cards().values()]
        [name] = [card.name for card in cards if card.is_playing]
        return name

    @property
    def labels(self):
        return [row.label for row in self.app.top.rows()]

    @property
    def notices(self):
        message = self.app.notices.message
        return message.words if message else ""

    def wait(self, ticks, each=1):
        for _ in range(ticks // each):
            self.loop.frame(each / 60)
            # How many frames a list takes to fill depends on the computer. A route takes seconds.
            while self.app.top.work and not isinstance(self.app.top, PresetMenu):
                self.loop.frame(0)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def down(self, name):
        self.post(pygame.KEYDOWN, scancode=key(name))

    def up(self, name):
        self.post(pygame.KEYUP, scancode=key(name))

    def tap(self, *names):
        for name in names:
            self.down(name)
            self.up(name)
            self.wait(1)

    def hold(self, name, ticks, each=1):
        self.down(name)
        self.wait(ticks, each)
        self.up(name)

    def plug(self, **kind):
        self.pads.append(VirtualPad(**kind))
        self.wait(1)
        return self.pads[-1]

    def push(self, *codes):
        for code in codes:
            self.pads[-1].button(code, True)
            self.pads[-1].button(code, False)
            self.wait(1)

    def select(self, label, step=None, step_right=None):
        """Move through the open menu, or else the panel, until the row is selected."""
        for _ in range(120):
            menu = getattr(self.app.top, "menu", None) or self.play.panel.menu
            if menu.current().label.startswith(label):
                return menu.current()
            if _is_alongside(self.app.top, label):
                step_right() if step_right else self.tap("RIGHT")
            else:
                step() if step else self.tap("DOWN")
        raise AssertionError(f"no row {label!r} in {self.screen}")

    def choose(self, *labels):
        for label in labels:
            self.select(label)
            self.tap("RETURN")


def _is_alongside(screen, label):
    return isinstance(screen, PresetMenu) and any(n.startswith(label) for n in screen.names())
