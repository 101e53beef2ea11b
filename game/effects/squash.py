"""Squash and stretch: the picture changes shape for a moment, and the collision box never does."""

from .units import approach

_RECOVERY_RATE = 12


class Squash:
    """How wide and high to draw something, as shares of its usual size."""

    def __init__(self) -> None:
        self.scale = 1.0, 1.0

    def stretch(self, amount: float) -> None:
        """Tall and thin, as on a jump."""
        self.scale = 1 - amount, 1 + amount

    def flatten(self, amount: float) -> None:
        """Wide and low, as on a landing. A weaker squash never cuts a stronger one short."""
        if 1 + amount > self.scale[0]:
            self.scale = 1 + amount, 1 - amount * 0.8

    def narrow(self, amount: float) -> None:
        """Thin and a little taller, as against a wall. It never cuts a stronger change short."""
        if amount > abs(1 - self.scale[0]):
            self.scale = 1 - amount, 1 + amount / 2

    def tick(self) -> None:
        width, height = self.scale
        self.scale = approach(width, 1, _RECOVERY_RATE), approach(height, 1, _RECOVERY_RATE)
