"""A new object: a place where the wind blows."""

from ..player.states import Airborne
from .base import LevelObject, WorldLike, prop

_EASE_TIME = 0.1  # s. A lift fades when its top is this near, so the player comes to rest there.


class Wind(LevelObject):
    """It moves the player along, and adds to any run, jump or dash. Upward, it ends a fall."""

    across: float = prop(120.0, "To the right; less than 0 is left.", "px/s", (-2000, 2000))
    down: float = prop(0.0, "Only in the air; less than 0 is up.", "px/s", (-2000, 2000))

    def touch(self, world: WorldLike) -> None:
        player = world.player
        if self.down < 0 and isinstance(player.state, Airborne):
            player.vy = min(player.vy, 0.0)  # Or the fall would speed up until it beat the lift.
        depth = max(player.y - self.box.top, 0.0)
        player.push(self.across, max(self.down, -depth / _EASE_TIME))
