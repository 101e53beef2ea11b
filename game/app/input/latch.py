"""From buttons, which change at any moment, to one intent a tick."""

from collections import Counter, deque

from game.app.input.buttons import Action, Button
from game.sim.intent import Intent

# Presses pile up while the game is frozen. Only this many of them are kept.
_MOST_WAITING = 2
# A stick that is let go springs past its centre. For this many ticks after a push one way, the
# other way needs at least this tilt.
_SPRING_TICKS = 5
_SPRING_TILT = 0.75


class _StickAxis:
    def __init__(self) -> None:
        self._recent: deque[float] = deque([0.0], maxlen=_SPRING_TICKS)

    def steady(self, tilt: float) -> float:
        sprung = any(tilt * before < 0 and abs(before) > 0.5 for before in self._recent)
        if sprung and abs(tilt) >= _SPRING_TILT:
            self._recent.clear()  # A real turn.
        self._recent.append(0.0 if sprung and abs(tilt) < _SPRING_TILT else tilt)
        return self._recent[-1]


class Latch:
    """Keeps each press until a tick has seen it, so a tap between ticks is not lost or doubled."""

    def __init__(self) -> None:
        self._held: dict[Button, Action] = {}  # in the order pressed
        self._unseen: Counter[Action] = Counter()
        self._last = Intent()
        self._stick = _StickAxis(), _StickAxis()

    def press(self, button: Button, action: Action) -> None:
        self.hold(button, action)
        self._unseen[action] = min(self._unseen[action] + 1, _MOST_WAITING)

    def hold(self, button: Button, action: Action) -> None:
        """With no press, a button can keep a jump or a dash going, but cannot start one."""
        self._held[button] = action

    def release(self, button: Button) -> None:
        self._held.pop(button, None)

    def clear(self) -> None:
        self._held.clear()
        self._unseen.clear()

    def resume(self, last: Intent) -> None:
        """Go on from `last`, the latest intent that the rules have seen."""
        self._last = last
        self._unseen.clear()

    def is_held(self, action: Action) -> bool:
        return action in self._held.values()

    def intent(self, stick: tuple[float, float] = (0.0, 0.0)) -> Intent:
        """Call once a tick."""
        x, y = self._stick[0].steady(stick[0]), self._stick[1].steady(stick[1])
        self._last = Intent(
            self._axis(Action.LEFT, Action.RIGHT) or x,
            self._axis(Action.UP, Action.DOWN) or y,
            self._button(Action.JUMP, self._last.jump),
            self._button(Action.DASH, self._last.dash),
        )
        return self._last

    def _axis(self, minus: Action, plus: Action) -> float:
        """Of two opposite keys the later wins, so a quick turn never stalls."""
        tapped = [way for way in (minus, plus) if self._unseen.pop(way, 0)]
        ways = [way for way in self._held.values() if way in (minus, plus)] or tapped
        return 0.0 if not ways else 1.0 if ways[-1] is plus else -1.0

    def _button(self, action: Action, was_down: bool) -> bool:
        if not self._unseen[action]:
            return was_down and self.is_held(action)
        if was_down:
            return False  # The rules see a press only after a tick with the button up.
        self._unseen[action] -= 1
        return True
