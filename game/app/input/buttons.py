"""Keys and pad buttons as one kind of thing, what they do, and what they are called."""

from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

import pygame


class Device(StrEnum):
    """The values name their sections in the profile."""

    KEYS = "keys"
    PAD = "buttons"


class Button(NamedTuple):
    device: Device
    code: int  # a scancode, which is a physical place, or a button of SDL's controller layout


class Action(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    JUMP = auto()
    DASH = auto()
    RESTART = auto()

    CONFIRM = auto()
    BACK = auto()
    RESET = auto()
    PAUSE = auto()
    PANEL = auto()
    OVERLAY = auto()
    COMPARE = auto()
    REGROUP = auto()
    FREEZE = auto()
    STEP = auto()
    SLOW = auto()
    REWIND = auto()
    SAVE_REPLAY = auto()
    FULLSCREEN = auto()
    SAVED = auto()
    START_OVER = auto()


DIRECTIONS = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
REBINDABLE = (*DIRECTIONS, Action.JUMP, Action.DASH, Action.RESTART)

# SDL's layout by position, then codes of our own for the triggers and the stick's four ways.
SOUTH, EAST, WEST, NORTH, SELECT, _, START, L3, R3, LB, RB = range(11)
DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT = range(11, 15)
LT, RT, STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN = range(100, 106)
STICK = (STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN)

_PAD_NAMES = {SELECT: "Select", START: "Start", L3: "L3", R3: "R3", LB: "LB", RB: "RB"}
_PAD_NAMES |= {LT: "LT", RT: "RT", DPAD_UP: "↑", DPAD_DOWN: "↓", DPAD_LEFT: "←", DPAD_RIGHT: "→"}
_FACES = {
    ("playstation", "dualsense", "dualshock", "ps3", "ps4", "ps5"): "Cross Circle Square Triangle",
    ("nintendo", "switch", "joy-con"): "B A Y X",
}
_KEY_NAMES = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "RETURN": "Enter", "ESCAPE": "Esc"}
_KEY_NAMES |= {
    "LSHIFT": "Shift",
    "RSHIFT": "Right Shift",
    "DELETE": "Del",
    "LCTRL": "Ctrl",
    "LALT": "Alt",
}


def key(name: str) -> int:
    code: int = getattr(pygame, f"KSCAN_{name}")
    return code


def name_of(button: Button, pad_name: str = "") -> str:
    if button.device is Device.KEYS:
        return key_names().get(button.code, f"Key {button.code}")
    if button.code <= NORTH:
        makes = (
            faces for words, faces in _FACES.items() if any(w in pad_name.lower() for w in words)
        )
        return next(makes, "A B X Y").split()[button.code]
    return _PAD_NAMES.get(button.code, f"Button {button.code}")


@cache
def key_names() -> dict[int, str]:
    """What is printed on each key in the layout in use."""
    places = {name[6:]: getattr(pygame, name) for name in dir(pygame) if name.startswith("KSCAN_")}
    names = {
        code: _KEY_NAMES.get(name, name.replace("_", " ").title()) for name, code in places.items()
    }
    # This wrapper turns a letter into its place before looking it up, so give it the places.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    for letter in map(chr, [*range(0x430, 0x450), *range(0xA1, 0x100), *range(33, 127)]):
        if place := int(place_of[ord(letter)]):
            names[place] = letter.upper()
    return names
