"""Solid blocks that do not last."""

from collections.abc import Sequence
from typing import NamedTuple

from ..events import EventKind
from ..player.states import Dash
from ..shapes import Box, Shape
from ..units import sign, ticks
from .base import LevelObject, WorldLike, prop


class Crumbling(NamedTuple):
    since: int
    until: int
    gone: bool = False


class Crumble(LevelObject):
    """Solid. It breaks soon after the player stands on it, and returns when there is room."""

    delay: float = prop(0.5, "How long it holds, divided by the player's `weight`.", "s", (0, 3600))
    back: float = prop(2.5, "How long it is gone.", "s", (0, 3600))

    is_footing = False
    lasts = False

    def touch_shapes(self) -> Sequence[Shape]:
        return ()

    def solid_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box)]

    def is_solid(self, state: Crumbling) -> bool:
        return not state.gone

    def collide(self, world: WorldLike) -> None:
        player = world.player
        if player.floor and player.y <= self.box.top + 1e-3 and world.state_of(self) is None:
            holds = ticks(self.delay / player.tuning.weight)
            world.set_state(self, Crumbling(world.tick, world.tick + holds))

    def update(self, world: WorldLike) -> None:
        state: Crumbling = world.state_of(self)
        if world.tick < state.until:
            return
        if not state.gone:
            world.set_state(self, Crumbling(world.tick, world.tick + ticks(self.back), gone=True))
            world.player.report(EventKind.CRUMBLE, source=self)
        elif not world.player.overlaps(self.box):
            world.set_state(self, None)


class Cracked(LevelObject):
    """Solid. It breaks under a landing, or a dash into it, by a player who is heavy enough."""

    strength: float = prop(1.5, "The least `weight` that breaks it.", "", (0, 100))
    impact: float = prop(1.0, "Multiplies the shake, freeze and rubble as it breaks.", "", (0, 5))

    not_in_fingerprint = ("impact",)

    def touch_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box.grown(1))]

    def solid_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box)]

    def is_solid(self, state: bool) -> bool:
        return False

    def touch(self, world: WorldLike) -> None:
        player = world.player
        state = world.player.state
        if world.state_of(self) or player.tuning.weight < self.strength:
            return
        landed = any(event.kind is EventKind.LAND for event in player.events)
        way = (sign(state.vx), sign(state.vy)) if isinstance(state, Dash) else (0, 0)
        left, top, right, bottom = self.box
        ahead = (Box(left - x, top - y, right - x, bottom - y) for x, y in (way, (0, landed)))
        if any(map(player.overlaps, ahead)):
            world.set_state(self, True)
            player.report(EventKind.BREAK, source=self)
