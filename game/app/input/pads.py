"""Gamepads, through SDL's controller layout. They may come and go at any time."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.app.input import buttons

_AXIS_RANGE = 32767
# Few sticks reach the corners, so this much counts as all the way.
_FULL_TILT = 0.95
# An axis becomes a held button past the first, and lets go under the second.
_PRESS = 0.6
_RELEASE = 0.4
_AXIS_BUTTONS = {
    pygame.CONTROLLER_AXIS_LEFTX: ((-1, buttons.STICK_LEFT), (1, buttons.STICK_RIGHT)),
    pygame.CONTROLLER_AXIS_LEFTY: ((-1, buttons.STICK_UP), (1, buttons.STICK_DOWN)),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ((1, buttons.LT),),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ((1, buttons.RT),),
}
# A remapper, such as Steam or DS4Windows, shows one pad as two. For this long after a button of
# the pad in use changes, a press on any other is taken for its echo.
_ECHO_SECONDS = 0.15
_VENDORS = {"4c05": "playstation", "7e05": "nintendo"}  # as they are spelled in a GUID

Change = tuple[int, bool]  # a button's code, and whether it is now down


class _Pad:
    def __init__(self, index: int) -> None:
        self.device = controller.Controller(index)  # Its events stop if this is dropped.
        # Read once, since the controller's own id goes stale when pads are replugged.
        self.id = self.device.as_joystick().get_instance_id()
        self.make = _make_of(self.device)
        self.axes: dict[int, float] = {}
        self.held: set[int] = set()


def _make_of(device: controller.Controller) -> str:
    """Words that tell what is printed on its buttons."""
    vendor = _VENDORS.get(device.as_joystick().get_guid()[8:12], "")
    # SDL's mapping depends on this hint just where a pad is lettered like Nintendo's.
    lettered = "USE_BUTTON_LABELS" in device.get_mapping().get("hint", "")
    return f"{device.name} {vendor} {'b-at-the-bottom' * lettered}"


class Pads:
    def __init__(self) -> None:
        # By position, so that jump is the bottom button on a Nintendo pad too.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        self._open: dict[int, _Pad] = {}
        self._in_use: _Pad | None = None
        self._echo_left = 0.0
        self.unknown: set[str] = set()  # the names of pads that SDL has no mapping for
        with suppress(pygame.error):  # The keyboard still works.
            controller.init()
            for index in range(controller.get_count()):
                self._plug_in(index)

    @property
    def make(self) -> str:
        return self._in_use.make if self._in_use else ""

    def is_in_use(self, instance_id: int) -> bool:
        return self._in_use is not None and self._in_use.id == instance_id

    def update(self, seconds: float) -> None:
        self._echo_left = max(self._echo_left - seconds, 0.0)

    def handle(self, event: pygame.Event, dead_zone: float) -> list[Change]:
        if event.type in (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED):
            self._plug_in(event.device_index)
        elif pad := self._open.get(getattr(event, "instance_id", -1)):
            news = [each for each in self._changes(pad, event, dead_zone) if _note(pad, *each)]
            if not self._echo_left and any(down for _, down in news):
                self._in_use = pad
            if news and pad is self._in_use:
                self._echo_left = _ECHO_SECONDS
            return [(code, down) for code, down in news if pad is self._in_use or not down]
        return []

    def _changes(self, pad: _Pad, event: pygame.Event, dead_zone: float) -> list[Change]:
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._open[pad.id]
            if pad is self._in_use:
                self._in_use = None
                self._echo_left = 0.0
            with suppress(pygame.error):
                pad.device.quit()
            return [(code, False) for code in pad.held]
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return [(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)]
        if event.type != pygame.CONTROLLERAXISMOTION or event.axis not in _AXIS_BUTTONS:
            return []
        pad.axes[event.axis] = tilt = event.value / _AXIS_RANGE
        if abs(tilt) > dead_zone and not (self._echo_left or any(self.stick(dead_zone))):
            self._in_use = pad
        return [
            (code, tilt * way > (_RELEASE if code in pad.held else _PRESS))
            for way, code in _AXIS_BUTTONS[event.axis]
        ]

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # It may be gone again already.
            if controller.is_controller(index):
                pad = _Pad(index)
                self._open.setdefault(pad.id, pad)
            else:
                device = pygame.Joystick(index)
                # Some keyboards and mice pose as joysticks, with little on them.
                if device.get_numbuttons() > 1 and (device.get_numaxes() or device.get_numhats()):
                    self.unknown.add(device.get_name() or "this pad")

    def stick(self, dead_zone: float) -> tuple[float, float]:
        """Each axis has its own dead zone, so aiming a little up does not slow a run."""
        axes = self._in_use.axes if self._in_use else {}
        x, y = axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0), axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        return _past_dead_zone(x, dead_zone), _past_dead_zone(y, dead_zone)

    def rumble(self, strength: float) -> None:
        if self._in_use:
            with suppress(pygame.error):
                self._in_use.device.rumble(strength, strength * 0.6, round(60 + 100 * strength))


def _note(pad: _Pad, code: int, down: bool) -> bool:
    """Record a button's state. True if that is news."""
    changed = down != (code in pad.held)
    (pad.held.add if down else pad.held.discard)(code)
    return changed


def _past_dead_zone(tilt: float, dead_zone: float) -> float:
    share = min(max(abs(tilt) - dead_zone, 0) / (_FULL_TILT - dead_zone), 1.0)
    return round(share if tilt > 0 else -share, 2) + 0.0
