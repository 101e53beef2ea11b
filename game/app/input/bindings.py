"""Which button does what. Play can be rebound; menus cannot, so nobody is ever locked out."""

from collections.abc import Mapping

from game.app.input import buttons as pad
from game.app.input.buttons import Action, Button, Device, key
from game.sim.errors import UserError
from game.sim.toml_text import Table

_Layout = dict[Action, list[int]]


def _keys(**names: str) -> _Layout:
    return {Action(action): [key(name) for name in each.split()] for action, each in names.items()}


def _pad(**codes: list[int]) -> _Layout:
    return {Action(action): each for action, each in codes.items()}


_ARROWS = {"left": "LEFT A", "right": "RIGHT D", "up": "UP W", "down": "DOWN S"}
_RESET = "DELETE 0"  # A Mac laptop has no Delete: the key of that name is Backspace, which rewinds.
_DPAD = {
    "left": [pad.DPAD_LEFT],
    "right": [pad.DPAD_RIGHT],
    "up": [pad.DPAD_UP],
    "down": [pad.DPAD_DOWN],
}

# Shift is not the first for dash, because five presses of it open Sticky Keys on Windows.
DEFAULTS = {
    Device.KEYS: _keys(**_ARROWS, jump="SPACE Z", dash="X LSHIFT RSHIFT", restart="R"),
    Device.PAD: _pad(**_DPAD, jump=[pad.SOUTH], dash=[pad.WEST, pad.RT], restart=[pad.NORTH]),
}
MENUS = {
    Device.KEYS: _keys(**_ARROWS, confirm="RETURN SPACE KP_ENTER", back="ESCAPE", reset=_RESET),
    Device.PAD: _pad(
        **{
            way: [*codes, stick]
            for (way, codes), stick in zip(_DPAD.items(), pad.STICK, strict=True)
        },
        confirm=[pad.SOUTH],
        back=[pad.EAST],
    ),
}
# These are the game's own, and the first of each cannot be taken for play. The digits are for
# laptops, whose F-keys need Fn.
RESERVED = {
    Device.KEYS: _keys(
        **{"pause": "ESCAPE", "panel": "TAB", "overlay": "F3 3", "compare": "F4 4"},
        **{"regroup": "F5 5", "freeze": "F6 6", "step": "F7 7", "slow": "F8 8"},
        **{"save_replay": "F9 9", "fullscreen": "F11"},
        rewind="BACKSPACE",
    ),
    Device.PAD: _pad(pause=[pad.START], panel=[pad.SELECT]),
}
# A pad is short of buttons, so these serve the lab only where no move wants them.
LAB = {
    Device.KEYS: _keys(),
    Device.PAD: _pad(regroup=[pad.R3], freeze=[pad.NORTH], step=[pad.RB], rewind=[pad.LB]),
}
# The tuning panel takes these, and leaves WASD and the stick to play on with.
PANEL = {
    Device.KEYS: _keys(
        left="LEFT",
        right="RIGHT",
        up="UP",
        down="DOWN",
        confirm="RETURN",
        reset=_RESET,
        saved="Q",
        form="F",
        page_up="PAGEUP",
        page_down="PAGEDOWN",
    ),
    Device.PAD: _pad(**_DPAD, confirm=[pad.EAST], reset=[pad.L3], saved=[pad.LT]),
}
# A pad has no button to spare, so its d-pad does these while the one for `saved` is held.
PANEL_SHIFTED = {
    Device.KEYS: _keys(),
    Device.PAD: _pad(page_up=[pad.DPAD_UP], page_down=[pad.DPAD_DOWN]),
}


def action_in(layouts: Mapping[Device, _Layout], button: Button) -> Action | None:
    layout = layouts[button.device]
    return next((action for action, codes in layout.items() if button.code in codes), None)


def can_bind(button: Button) -> bool:
    is_stick = button.device is Device.PAD and button.code in pad.STICK
    return not is_stick and all(button.code != own for own, *_ in RESERVED[button.device].values())


def _with_defaults(saved: Table, defaults: _Layout) -> _Layout:
    """An action with no button gets its usual ones, unless the player has given those away."""
    taken = {code for codes in saved.values() for code in codes}
    return {
        action: list(saved.get(action) or (code for code in codes if code not in taken))
        for action, codes in defaults.items()
    }


class Bindings:
    def __init__(self, saved: Mapping[Device, Table]) -> None:
        self.play = {device: _with_defaults(saved[device], DEFAULTS[device]) for device in Device}

    def action_of(self, button: Button) -> Action | None:
        """What the button does during play."""
        played = action_in(self.play, button) if can_bind(button) else None
        return played or action_in(RESERVED, button)

    def rebind(self, action: Action, button: Button) -> Action | None:
        """Make `button` the first for `action`. Returns the action that it was taken from.

        That one gets the button that was given up, if it would otherwise have none. When there is
        none to give, the binding is refused, so no move is ever left without a button.
        """
        layout = self.play[button.device]
        loser = action_in(self.play, button)
        if loser is action:
            layout[action].sort(key=lambda code: code != button.code)
            return None
        given_up = layout[action][:1]
        if loser:
            left = [code for code in layout[loser] if code != button.code] or given_up
            if not left and loser is not Action.RESTART:
                raise UserError(f"That is the only button for {loser}. Give {loser} another first.")
            layout[loser] = left
        layout[action] = [button.code, *layout[action][1:]]
        return loser

    def reset(self, device: Device) -> None:
        self.play[device] = _with_defaults({}, DEFAULTS[device])
