"""Objects that can follow a path."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from ..errors import UserError
from ..shapes import Kind, Shape
from ..track import STILL, Track
from .base import LevelObject, Link, link, prop


class Moving(LevelObject, abstract=True):
    path: Link | None = link("A polyline to follow there and back, or a polygon to loop.")
    speed: float = prop(60.0, "Its speed along the path.", "px/s", (0, 6000))

    has_outline = True
    not_in_fingerprint: ClassVar[tuple[str, ...]] = ("path", "speed")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.path and not isinstance(self.path, Link):  # a plain list of points
            object.__setattr__(self, "path", Link(self.path))
        if self.path and len({(round(x, 3), round(y, 3)) for x, y in self.path.points}) < 2:
            raise UserError("its path must be a polyline or polygon with some length.")

    @cached_property
    def track(self) -> Track:
        return Track(self.path.points, self.speed, loop=self.path.closed) if self.path else STILL


class Platform(Moving):
    """Solid. It carries and pushes the player, and can crush."""

    one_way: bool = prop(False, "Whether it can be passed from below and the sides.")

    not_in_fingerprint = (*Moving.not_in_fingerprint, "one_way")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.path:
            raise UserError(
                "this platform has no path. Draw a polyline or polygon, and choose it in"
                " a property of the platform named path, of type object."
            )

    def touch_shapes(self) -> Sequence[Shape]:
        return ()

    def solid_shapes(self) -> Sequence[Shape]:
        kind = Kind.ONE_WAY if self.one_way else Kind.SOLID
        return [shape._replace(kind=kind) for shape in super().touch_shapes()]
