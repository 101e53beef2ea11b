"""Keys and pad buttons as one kind of thing, what they do, and what they are called."""

import re
import sys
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
    FORM = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    START_OVER = auto()


DIRECTIONS = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
REBINDABLE = (*DIRECTIONS, Action.JUMP, Action.DASH, Action.RESTART)

# SDL's layout by position, then codes of our own for the triggers and the stick's four ways.
SOUTH, EAST, WEST, NORTH, SELECT, _, START, L3, R3, LB, RB = range(11)
DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT = range(11, 15)
LT, RT, STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN = range(100, 106)
STICK = (STICK_LEFT, STICK_RIGHT, STICK_UP, STICK_DOWN)

_DPAD_NAMES = {DPAD_UP: "↑", DPAD_DOWN: "↓", DPAD_LEFT: "←", DPAD_RIGHT: "→"}
_LABELLED = (SOUTH, EAST, WEST, NORTH, LB, RB, LT, RT, SELECT, START, L3, R3)
# What is printed on those, by words in a pad's make. The first to match counts.
_LABELS = {
    "ps3": "Cross Circle Square Triangle L1 R1 L2 R2 Select Start L3 R3",
    "ps5|dualsense": "Cross Circle Square Triangle L1 R1 L2 R2 Create Options L3 R3",
    "ps4|playstation|dualshock": "Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3",
    "nintendo|switch|joy-con": "B A Y X L R ZL ZR - + L3 R3",
    "b-at-the-bottom": "B A Y X L R L2 R2 Select Start L3 R3",
    "x-?box.?360": "A B X Y LB RB LT RT Back Start LS RS",
    "x-?box": "A B X Y LB RB LT RT View Menu LS RS",
    "": "A B X Y LB RB LT RT Select Start L3 R3",
}
_KEY_NAMES = {"LEFT": "←", "RIGHT": "→", "UP": "↑", "DOWN": "↓", "RETURN": "Enter", "ESCAPE": "Esc"}
_KEY_NAMES |= {
    "LSHIFT": "Shift",
    "RSHIFT": "Right Shift",
    "DELETE": "Del",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "LCTRL": "Ctrl",
    "LALT": "Alt",
}
_MAC_NAMES = {"BACKSPACE": "Delete", "RETURN": "Return", "LALT": "Option", "LGUI": "Command"}


def key(name: str) -> int:
    code: int = getattr(pygame, f"KSCAN_{name}")
    return code


def name_of(button: Button, pad_make: str = "") -> str:
    if button.device is Device.KEYS:
        return key_names().get(button.code, f"Key {button.code}")
    labels = next(each for words, each in _LABELS.items() if re.search(words, pad_make.lower()))
    names = _DPAD_NAMES | dict(zip(_LABELLED, labels.split(), strict=True))
    return names.get(button.code, f"Button {button.code}")


def on_a_mac() -> bool:
    return sys.platform == "darwin"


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
        place = int(place_of[ord(letter)])
        if place:
            capital = letter.upper()  # That of ß is SS, which is on no key.
            names[place] = capital if capital.lower() == letter else letter
    return names | ({key(name): mark for name, mark in _MAC_NAMES.items()} if on_a_mac() else {})
