"""A new object: a conveyor belt."""

from collections.abc import Sequence

from ..shapes import Shape
from .base import LevelObject, WorldLike, prop

_CARRY_TIME = 0.1  # s. Its pull reaches as far past each end as it runs in this time.


class Conveyor(LevelObject):
    """Solid. It carries the player along its top, and adds its speed to a jump."""

    speed: float = prop(120.0, "To the right; less than 0 is left.", "px/s", (-2000, 2000))

    @property
    def surface_speed(self) -> float:
        return self.speed

    def solid_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box)]

    def touch_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box.grown(abs(self.speed) * _CARRY_TIME))]

    def touch(self, world: WorldLike) -> None:
        """It carries feet on past its end, until ledge assist cannot lift them back onto it."""
        player = world.player
        ride = player.ride
        if player.floor or not ride or ride.platform.owner is not self:
            return
        has_jumped = player.last_jump.tick >= ride.until
        if not has_jumped and 0 <= player.y - self.box.top <= player.tuning.ledge_assist:
            player.push(self.speed, 0.0)
