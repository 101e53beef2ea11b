"""Keyboard and pads together: what is down, what was used last, and what to call the buttons."""

from collections.abc import Iterable

import pygame

from game.app.input import bindings, buttons
from game.app.input.bindings import Bindings
from game.app.input.buttons import DIRECTIONS, Action, Button, Device
from game.app.input.latch import Latch
from game.app.input.pads import Pads
from game.sim.intent import Intent
from game.storage.profile import Profile

_REPEAT_AFTER = 0.35
_REPEAT_EVERY = 0.06


class Devices:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.bindings = Bindings({device: profile.section(device) for device in Device})
        self.pads = Pads()
        self.latch = Latch()
        self.last_used = Device.KEYS
        self.is_pointing = False  # The mouse has moved since the last button was pressed.
        self.down: list[Button] = []  # in the order pressed
        self.fresh: list[Button] = []  # those of them that were pressed in the screen on top
        self._until_repeat = 0.0

    def presses(self, event: pygame.Event) -> list[Button]:
        """Take note of `event`, and return the buttons that it pressed.

        Releases are dealt with here, whatever screen is open, so that no menu can swallow one.
        """
        if event.type == pygame.KEYMAPCHANGED:
            buttons.key_names.cache_clear()
        self.is_pointing |= event.type == pygame.MOUSEMOTION
        dead_zone = self._profile.options.dead_zone
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            changes = [(Button(Device.KEYS, event.scancode), event.type == pygame.KEYDOWN)]
        else:
            changes = [
                (Button(Device.PAD, c), down) for c, down in self.pads.handle(event, dead_zone)
            ]
        if event.type == pygame.CONTROLLERAXISMOTION and any(self.pads.stick(dead_zone)):
            self.last_used = Device.PAD
        for button, down in changes:
            self.down = [each for each in self.down if each != button]
            self.fresh = [each for each in self.fresh if each != button]
            if down:
                self.down.append(button)
                self.fresh.append(button)
                self.last_used = button.device
                self.is_pointing = False
                self._until_repeat = _REPEAT_AFTER
            else:
                self.latch.release(button)
        return [button for button, down in changes if down]

    def ignore_held(self) -> None:
        """What is down now does nothing in a menu until it is pressed again. Play still sees it."""
        self.fresh.clear()

    def repeat(self, seconds: float) -> Button | None:
        """A held direction, each time that it is due again in a menu."""
        if self.fresh and bindings.action_in(bindings.MENUS, self.fresh[-1]) in DIRECTIONS:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = _REPEAT_EVERY
                return self.fresh[-1]
        return None

    def is_down(self, *names: str) -> bool:
        """Whether any of the keys with these names is."""
        return any(Button(Device.KEYS, buttons.key(name)) in self.down for name in names)

    def switches_fullscreen(self, button: Button) -> bool:
        enter = button in [Button(Device.KEYS, buttons.key(n)) for n in ("RETURN", "KP_ENTER")]
        own = bindings.action_in(bindings.RESERVED, button) is Action.FULLSCREEN
        return own or (enter and self.is_down("LALT", "RALT"))

    def intent(self) -> Intent:
        return self.latch.intent(self.pads.stick(self._profile.options.dead_zone))

    def resume_play(self, last: Intent) -> None:
        """After a menu, what is down counts as held, and nothing as newly pressed.

        So the button that closed the menu starts no jump, but keeps up one that was paused.
        """
        self.latch.resume(last)
        for button in self.down:
            action = bindings.action_in(self.bindings.play, button)
            if action:
                self.latch.hold(button, action)

    def release_all(self) -> None:
        self.down.clear()
        self.latch.clear()
        self.ignore_held()

    def rumble(self, strength: float) -> None:
        strength *= self._profile.options.rumble
        if strength > 0.02 and self.last_used is Device.PAD:
            self.pads.rumble(strength)

    def save_bindings(self, device: Device, actions: Iterable[Action]) -> None:
        """Save only these actions, to keep what another running copy of the game has bound."""
        self._profile.change(
            device.value, {a.value: list(self.bindings.play[device][a]) for a in actions}
        )

    def name(self, device: Device, code: int) -> str:
        return buttons.name_of(Button(device, code), self.pads.make)

    @property
    def names(self) -> dict[str, list[str]]:
        """For prompts: each action's first button on the device used last."""
        device = self.last_used
        play = self.bindings.play[device]
        taken = {code for codes in play.values() for code in codes}
        for_moves = taken - set(play[Action.RESTART])
        spare = {a: c for a, c in bindings.LAB[device].items() if c[0] not in for_moves}
        own = bindings.RESERVED[device]
        panel = bindings.PANEL[device]
        if buttons.on_a_mac():  # The last of each is the one that a laptop has.
            own, panel = (
                {a: codes if codes[-1] in taken else codes[-1:] for a, codes in each.items()}
                for each in (own, panel)
            )
        layout = bindings.MENUS[device] | own | spare | play
        names = {a.value: [self.name(device, codes[0])] for a, codes in layout.items() if codes}
        sideways = names.get(Action.LEFT, []) + names.get(Action.RIGHT, [])
        names["move"] = ["Stick"] if device is Device.PAD else sideways
        for action, codes in panel.items():
            names[f"panel_{action}"] = [self.name(device, codes[0])]
        return names
