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
_PRESS, _RELEASE = 0.6, 0.4
_AXIS_BUTTONS = {
    pygame.CONTROLLER_AXIS_LEFTX: ((-1, buttons.STICK_LEFT), (1, buttons.STICK_RIGHT)),
    pygame.CONTROLLER_AXIS_LEFTY: ((-1, buttons.STICK_UP), (1, buttons.STICK_DOWN)),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ((1, buttons.LT),),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ((1, buttons.RT),),
}

Change = tuple[int, bool]  # a button's code, and whether it is now down


class _Pad:
    def __init__(self, index: int) -> None:
        self.device = controller.Controller(index)  # Its events stop if this is dropped.
        # Read once, since the controller's own id goes stale when pads are replugged.
        self.id = self.device.as_joystick().get_instance_id()
        self.name = self.device.name or ""
        self.axes: dict[int, float] = {}
        self.held: set[int] = set()


class Pads:
    def __init__(self) -> None:
        # By position, so that jump is the bottom button on a Nintendo pad too.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        self._open: dict[int, _Pad] = {}
        self._in_use: _Pad | None = None
        with suppress(pygame.error):  # The keyboard still works.
            controller.init()
            for index in range(controller.get_count()):
                self._plug_in(index)

    @property
    def name(self) -> str:
        return self._in_use.name if self._in_use else ""

    def is_in_use(self, instance_id: int) -> bool:
        return self._in_use is not None and self._in_use.id == instance_id

    def handle(self, event: pygame.Event, dead_zone: float) -> list[Change]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        elif pad := self._open.get(getattr(event, "instance_id", -1)):
            return [
                change for change in self._changes(pad, event, dead_zone) if _note(pad, *change)
            ]
        return []

    def _changes(self, pad: _Pad, event: pygame.Event, dead_zone: float) -> list[Change]:
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            del self._open[pad.id]
            self._in_use = None if pad is self._in_use else self._in_use
            with suppress(pygame.error):
                pad.device.quit()
            return [(code, False) for code in pad.held]
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            self._in_use = pad
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return [(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)]
        if event.type != pygame.CONTROLLERAXISMOTION or event.axis not in _AXIS_BUTTONS:
            return []
        pad.axes[event.axis] = tilt = event.value / _AXIS_RANGE
        if abs(tilt) > dead_zone:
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

    def stick(self, dead_zone: float) -> tuple[float, float]:
        """Each axis has its own dead zone, so aiming a little up does not slow a run."""
        axes = self._in_use.axes if self._in_use else {}
        x, y = axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0), axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        return _past_dead_zone(x, dead_zone), _past_dead_zone(y, dead_zone)

    def release_all(self) -> None:
        for pad in self._open.values():
            pad.axes.clear()
            pad.held.clear()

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
