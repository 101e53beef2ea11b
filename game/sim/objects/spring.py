"""The spring."""

from collections.abc import Sequence

from ..events import EventKind
from ..hitbox import GrownShape
from ..player import Player
from ..player.character import Character
from ..player.states import Dashing
from ..shapes import Box, Shape
from ..units import TILE
from .base import LevelObject, WorldLike, prop

# Only the pad at the foot of its box throws, so it is not set off from well above.
_PAD = TILE / 2


class Spring(LevelObject):
    """Throws the player up, and refills air jumps and dashes."""

    throw: float = prop(192.0, "How high it throws the player, from its base.", "px", (1, 10_000))

    @property
    def _pad(self) -> Box:
        return self.box._replace(top=max(self.box.top, self.box.bottom - _PAD))

    def touch_shapes(self) -> Sequence[Shape]:
        # The second is for a spring that is sunk, even level with the floor.
        return [Shape.from_box(self._pad), Shape.from_box(self.box._replace(top=self.box.top - 1))]

    def active_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self._pad)]

    def throws(self, player: Character) -> bool:
        return player.vy >= 0 and (player.passed_through(self._pad) or self._is_sunk_under(player))

    def touch(self, world: WorldLike) -> None:
        player = world.player
        base = self.box.bottom
        if self.throws(player) and not self._is_dashing_off(player):
            # It is pressed flat first, so that every throw peaks at the same height.
            player.sink(max(0.0, base - player.y), world.tick)
            player.bounce(max(player.y - base + self.throw, 1.0))
            player.report(EventKind.SPRING, source=self)

    def _is_dashing_off(self, player: Player) -> bool:
        """A dash just after the throw begins inside the pad."""
        if not (isinstance(player.state, Dashing) and player.tuning.has_fix.dash_off_spring):
            return False
        pad = GrownShape(Shape.from_box(self._pad), player.solids.size)
        return pad.holds(*player.path[0])

    def _is_sunk_under(self, player: Character) -> bool:
        floor = player.floor
        middle = self.box.centre[0]
        covered = floor is not None and floor.left <= middle <= floor.right
        return covered and player.y < self.box.bottom and player.tuning.has_fix.sunk_spring
