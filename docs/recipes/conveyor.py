"""A new object: a conveyor belt."""

from collections.abc import Sequence

from ..shapes import Shape
from .base import LevelObject, prop


class Conveyor(LevelObject):
    """Solid. It carries the player along its top, and adds its speed to a jump."""

    speed: float = prop(120.0, "To the right; less than 0 is left.", "px/s", (-2000, 2000))

    @property
    def surface_speed(self) -> float:
        return self.speed

    def solid_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box)]
