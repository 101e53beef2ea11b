"""The refill."""

from ..events import EventKind
from ..units import ticks
from .base import LevelObject, WorldLike, prop


class Refill(LevelObject):
    """Gives back the air jumps and dashes, if any is used."""

    back: float = prop(2.0, "How long it is gone after that.", "s", (0, 3600))

    floats = True
    lasts = False

    def touch(self, world: WorldLike) -> None:
        player = world.player
        if world.state_of(self) is None and (player.air_jumps_used or player.air_dashes_used):
            player.refill()
            world.set_state(self, world.tick + ticks(self.back))
            player.report(EventKind.REFILL, source=self)

    def update(self, world: WorldLike) -> None:
        if world.tick >= world.state_of(self):
            world.set_state(self, None)
