"""Objects that mark the player's progress, or tell the way."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..events import EventKind
from ..shapes import Shape
from ..units import TILE
from .base import LevelObject, WorldLike, prop


class Goal(LevelObject):
    """Ends the level. With none, the level is a playground."""

    def touch(self, world: WorldLike) -> None:
        if not world.finished:
            world.finished = True
            world.player.report(EventKind.GOAL, source=self)


class Checkpoint(LevelObject):
    """The player respawns here. Make it tall, so that it cannot be jumped over."""

    def touch(self, world: WorldLike) -> None:
        # Two that overlap must not take turns.
        *_, chosen = (each for each in world.touching if isinstance(each, Checkpoint))
        if self is chosen and world.checkpoint not in world.touching:
            player = world.player
            place = player.solids.free_place(*self.box.feet, TILE)
            world.set_checkpoint(self, place or (player.x, player.y))
            player.report(EventKind.CHECKPOINT, source=self)


class Gem(LevelObject):
    """Collected once, and kept through a respawn."""

    floats = True

    def touch(self, world: WorldLike) -> None:
        if self not in world.gems:
            world.gems |= {self}
            world.player.report(EventKind.GEM, source=self)


@dataclass(frozen=True, eq=False)
class Sign(LevelObject):
    """Shows its words while the player is near."""

    text: str = prop(
        "", "`{move}`, `{up}`, `{down}`, `{jump}`, `{dash}`, `{pause}` and `{panel}` show buttons."
    )

    def touch_shapes(self) -> Sequence[Shape]:
        return ()
