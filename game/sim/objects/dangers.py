"""Objects that hurt. They act after all others, so a gem or a goal among them still counts."""

from statistics import fmean

from ..units import EPSILON, sign
from .base import WorldLike
from .moving import Moving


class Deadly(Moving):
    """Kills the player."""

    hurts = True
    order = 1

    def touch(self, world: WorldLike) -> None:
        if not world.finished:
            world.player.die()


class Hazard(Moving):
    """Knocks the player back."""

    floats = True
    hurts = True
    order = 2

    def touch(self, world: WorldLike) -> None:
        """All the hazards that are touched push as one, away from their middle."""
        if not world.finished:
            player, before = world.player, world.tick - 1
            hazards = [each for each in world.touching if isinstance(each, Hazard)]
            middle = fmean(each.box.centre[0] + each.track.offset(before)[0] for each in hazards)
            offset = player.path[0][0] - middle
            player.hit(sign(offset) if abs(offset) > EPSILON else -player.facing, self)
