"""A new object: a switch that opens a door for a while."""

from collections.abc import Sequence

from ..shapes import Shape
from ..units import ticks
from .base import LevelObject, Link, WorldLike, link, prop


class Switch(LevelObject):
    """Its state is the tick on which the door closes."""

    door: Link | None = link("The box that is solid until the switch is touched.")
    open_time: float = prop(3.0, "How long the door stays open.", "s", (0, 60))

    def solid_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.door.box)] if self.door else []

    def is_solid(self, state: int) -> bool:
        return False

    def touch(self, world: WorldLike) -> None:
        if world.state_of(self) is None:
            world.player.report("switch", source=self)
        world.set_state(self, world.tick + ticks(self.open_time))

    def update(self, world: WorldLike) -> None:
        in_doorway = self.door and world.player.overlaps(self.door.box)
        if world.tick >= world.state_of(self) and not in_doorway:
            world.set_state(self, None)
