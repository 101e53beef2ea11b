"""A real SDL virtual pad, so that tests go through SDL's own controller layer."""

import ctypes as c

import pygame
import pytest

_RUMBLE = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_uint16, c.c_uint16)


class _Description(c.Structure):
    _fields_ = [
        *(
            (name, c.c_uint16)
            for name in ["version", "type", "axes", "buttons", "hats", "vendor", "product", "gap"]
        ),
        *((name, c.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", c.c_char_p),
        *((name, c.c_void_p) for name in ("userdata", "update", "set_index")),
        ("rumble", _RUMBLE),
        *((name, c.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    ]


class VirtualPad:
    def __init__(self, name="Test pad", vendor=0, mapped=True, mapping=""):
        self._sdl = sdl = c.CDLL(pygame.base.__file__)
        if not hasattr(sdl, "SDL_JoystickAttachVirtualEx"):
            pytest.skip("SDL's virtual pads cannot be reached on this platform")
        self.rumbles = []
        self._on_rumble = _RUMBLE(lambda _, low, high: self.rumbles.append(low) or 0)
        description = _Description(
            1, int(mapped), 6, 15, 0, vendor, 1, name=name.encode(), rumble=self._on_rumble
        )
        index = sdl.SDL_JoystickAttachVirtualEx(c.byref(description))
        if mapping:
            guid = pygame.Joystick(index).get_guid()
            sdl.SDL_GameControllerAddMapping(f"{guid},{name},{mapping}".encode())
        sdl.SDL_JoystickOpen.restype = c.c_void_p
        self._handle = c.c_void_p(sdl.SDL_JoystickOpen(index))
        self._id = sdl.SDL_JoystickInstanceID(self._handle)

    def button(self, code, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, code, int(down))
        pygame.event.pump()

    def axis(self, axis, tilt):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, round(tilt * 32767))
        pygame.event.pump()

    def unplug(self):
        sdl = self._sdl
        for index in range(sdl.SDL_NumJoysticks()):
            if sdl.SDL_JoystickGetDeviceInstanceID(index) == self._id:
                sdl.SDL_JoystickDetachVirtual(index)
                sdl.SDL_JoystickClose(self._handle)
