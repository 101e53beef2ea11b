"""The jump button also confirms, and a player who reaches a goal is often still pressing it."""

from game.app.input.bindings import Bindings
from game.app.input.buttons import Action, Button

_QUIET_SECONDS = 0.5
_LONGEST_SECONDS = 3.0


class StrayJumps:
    """For a menu that opens by itself. Jump counts there once the button has had a rest."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self._seconds = 0.0
        self._until = _QUIET_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def catch(self, button: Button) -> bool:
        if self._seconds >= self._until or self._bindings.action_of(button) is not Action.JUMP:
            return False
        self._until = min(self._seconds + _QUIET_SECONDS, _LONGEST_SECONDS)
        return True
