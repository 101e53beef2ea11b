"""The spring."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..events import EventKind
from ..shapes import Shape
from ..units import TILE
from .base import LevelObject, WorldLike, prop

# Only the pad at the foot of its box throws, so it is not set off from well above.
_PAD = TILE / 2


@dataclass(frozen=True, eq=False)
class Spring(LevelObject):
    """Throws the player up, and refills air jumps and dashes."""

    height: float = prop(192.0, "The top of the throw, above its base.", "px", (1, 10_000))

    def touch_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box._replace(top=max(self.box.top, self.box.bottom - _PAD)))]

    def touch(self, world: WorldLike) -> None:
        player, base = world.player, self.box.bottom
        if player.vy >= 0:
            # It is pressed flat first, so that every throw peaks at the same height.
            player.sink(max(0.0, base - player.y), world.tick)
            player.bounce(max(player.y - base + self.height, 1.0))
            player.report(EventKind.SPRING, source=self)
