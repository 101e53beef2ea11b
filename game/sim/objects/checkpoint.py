"""The checkpoint, and where it puts the player back."""

import math
from itertools import filterfalse
from typing import cast

from ..events import EventKind
from ..hitbox import STEEPEST_FLOOR, GrownShape
from ..player import Player
from ..shapes import Box, Kind, Point
from ..units import EPSILON, TILE
from .base import LevelObject, WorldLike


class Checkpoint(LevelObject):
    """The player respawns on safe ground under it. Make it tall, so that nobody jumps over."""

    def touch(self, world: WorldLike) -> None:
        # Two that overlap must not take turns.
        *_, chosen = (each for each in world.touching if isinstance(each, Checkpoint))
        if self is chosen and world.checkpoint not in world.touching:
            player = world.player
            place = self._respawn_place(player)
            if place:
                world.set_checkpoint(self, place)
                player.report(EventKind.CHECKPOINT, source=self)

    def _respawn_place(self, player: Player) -> Point | None:
        if not player.tuning.has_fix.respawn_place:
            return player.solids.free_place(*self.box.feet, TILE) or (player.x, player.y)
        places = (self.ground_under(x, player.y, player) for x in (self.box.centre[0], player.x))
        return next(filter(None, places), None)

    def ground(self, player: Player) -> Point | None:
        """A place to respawn. With none, it does not light for a player who passes through it."""
        left, top, right, bottom = self.box
        across = (self.box.centre[0], left, right)
        places = (self.ground_under(x, y, player) for x in across for y in (bottom, top))
        return next(filter(None, places), None)

    def ground_under(self, x: float, y: float, player: Player) -> Point | None:
        """Safe, fixed ground under (x, y), with no solid in between. Its own base comes first."""
        # What is gone only for a while is back at the respawn.
        gone = (each for each in player.solids.gone if cast(LevelObject, each).lasts)
        solids = player.solids.without(frozenset(gone))
        start = solids.free_place(x, min(y, self.box.bottom), 2 * TILE)
        if start is None:
            return None
        x, y = start
        column = filterfalse(_moves, solids.within(Box(x, y, x, math.inf), 0))
        surfaces = [(shape.surface(x), shape) for shape in column if shape.x0 < x < shape.x1]
        tops = [(top, shape) for top, shape in surfaces if top >= y - EPSILON]
        floors = [top for top, shape in tops if _is_floor(shape, x)]
        solid = min((top for top, shape in tops if shape.kind is Kind.SOLID), default=math.inf)
        reached = [top for top in floors if top <= solid]
        at_base = [top for top in reached if top >= self.box.bottom - TILE]
        safe = (
            top
            for top in sorted(at_base) + sorted(reached, reverse=True)
            if player.sensors.is_safe([(x, top)], 0)
        )
        return next(((x, top) for top in safe), None)


def _moves(shape: GrownShape) -> bool:
    return bool(shape.hitbox and shape.hitbox.track)


def _is_floor(shape: GrownShape, x: float) -> bool:
    holds = not shape.hitbox or cast(LevelObject, shape.hitbox.owner).is_footing
    return holds and abs(shape.slope_at(x)) <= STEEPEST_FLOOR
