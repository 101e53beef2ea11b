"""A new object that starts a new state: a ladder, and climbing it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..intent import Intent
from ..player.character import Character
from ..player.states import Free, State, free_state
from ..shapes import Box, Kind, Shape
from ..units import DT, sign
from .base import LevelObject, WorldLike, prop

_JUMP_OFF_TICKS = 10  # For this long after a jump, a held "up" does not take hold again.


class Ladder(LevelObject):
    """Up takes hold of it, and so does down from its top, which is one-way ground."""

    speed: float = prop(140.0, "How fast the player climbs.", "px/s", (10, 2000))

    def solid_shapes(self) -> Sequence[Shape]:
        return [Shape.from_box(self.box._replace(bottom=self.box.top + 8), Kind.ONE_WAY)]

    def touch_shapes(self) -> Sequence[Shape]:
        """A little higher than it is, so that feet on its top touch it."""
        return [Shape.from_box(self.box._replace(top=self.box.top - 1))]

    def touch(self, world: WorldLike) -> None:
        player = world.player
        can_start = isinstance(player.state, Free) and not isinstance(player.state, Climb)
        if can_start and self._is_wanted(world):
            player.change_state(Climb(self.box, self.speed))

    def _is_wanted(self, world: WorldLike) -> bool:
        player = world.player
        way = _up_or_down(player.held)
        if player.y < self.box.top + 1:
            return way > 0 and player.floor is not None
        if player.floor or self not in world.touched_before:
            return way < 0
        # In the air, "up" may only be left over from the climb.
        has_just_jumped = player.tick - player.last_jump.tick < _JUMP_OFF_TICKS
        steers_away = (player.x - self.box.centre[0]) * player.held.x > 0
        return way < 0 and not (has_just_jumped or steers_away)


@dataclass(frozen=True)
class Climb(Free):
    """It is `Free`, so a jump or a dash can start from it."""

    ladder: Box
    speed: float
    name = "climb"

    def enter(self, player: Character) -> None:
        player.refill()
        player.ride = None  # A jump from here gets no speed from the last lift.
        player.forgiveness.coyote.open(player.tick + 1)

    def update(self, player: Character, intent: Intent) -> State:
        player.pushed = None  # The player holds on, in any wind.
        way = _up_or_down(intent)
        step = self.speed * DT
        to_middle = self.ladder.centre[0] - player.x
        player.vx = 0.0 if way else intent.x * self.speed
        player.vy = way * self.speed
        # Climbing draws the player to the middle, where a hole in the floor has room.
        dx = sign(to_middle) * min(abs(to_middle), 2 * step) if way else player.vx * DT
        dy = max(way * step, self.ladder.top - player.y)
        if way > 0:
            self._go_through_floor(player)
        player.move(dx, dy)

        is_lining_up = way > 0 and abs(to_middle) > 2 * step
        has_arrived = player.floor and not is_lining_up
        if has_arrived or not player.overlaps(self.ladder.grown(1)):
            return free_state(player)
        player.forgiveness.coyote.open(player.tick + 1)  # For a jump, a ladder is ground.
        return self

    def _go_through_floor(self, player: Character) -> None:
        """Through one-way ground, such as the ladder's own top, if the ladder goes on below."""
        if player.floor and player.y < self.ladder.bottom - 1:
            is_stopped = player.sink(0.01, player.tick - 1, through=Kind.ONE_WAY)
            if not is_stopped:
                player.leave_ground()


def _up_or_down(intent: Intent) -> int:
    return sign(intent.y) if abs(intent.y) > 0.5 else 0
