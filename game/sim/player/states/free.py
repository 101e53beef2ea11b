"""The five states in which the player steers.

Each answers three questions: how it steers, how fast it may fall, and which state comes next.
A new state changes the answers that it needs to, and inherits the rest.
"""

from dataclasses import dataclass, replace

from ...intent import Intent
from ...tuning import Tuning
from ...units import DT, EPSILON, NEVER
from .. import horizontal, vertical
from ..character import Character
from ..vertical import HELD, Arc
from .base import State


class Free(State):
    def prepare(self, player: Character, intent: Intent) -> State:
        if intent.x * player.facing < 0.0 and not player.is_steering_locked():
            player.facing = -player.facing
        return self


def free_state(player: Character) -> State:
    """The state that fits the player's feet and speed. Return it to give control back."""
    if player.floor:
        return RUN if player.vx else IDLE
    if player.vy < 0.0:
        return Jump()
    return WallSlide() if player.pushes_wall() else Fall()


# On the ground


class Grounded(Free):
    def update(self, player: Character, intent: Intent) -> State:
        floor = player.floor
        assert floor, "In the air, return free_state(player) and not a state for the ground."
        player.move(self.steer(player, intent), 0.0)
        if player.floor:
            return self.next_state(player)

        is_uphill = floor.slope * player.vx < 0.0
        if is_uphill and abs(player.vx) > player.tuning.max_speed + EPSILON:
            player.vy = floor.slope * player.vx * player.tuning.ramp_launch
        return free_state(player)

    def steer(self, player: Character, intent: Intent) -> float:
        """Change the sideways speed, and return how far to go on this tick."""
        floor = player.floor
        tuning = player.tuning
        assert floor
        is_slippery = floor.friction < 1 and tuning.slope_pull
        slope = floor.slope_at(player.x) if is_slippery else 0.0
        if slope:
            player.vx, dx = horizontal.slide(player.vx, intent.x, floor.friction, slope, tuning)
        else:
            grip = horizontal.on_ground(floor.friction)
            player.vx, dx = horizontal.run(player.vx, intent.x, grip, tuning)
        return dx

    def next_state(self, player: Character) -> State:
        """Asked after each tick that ends on the ground."""
        return self


class Idle(Grounded):
    name = "idle"

    def next_state(self, player: Character) -> State:
        return RUN if player.vx else self


class Run(Grounded):
    name = "run"

    def next_state(self, player: Character) -> State:
        return self if player.vx else IDLE


IDLE = Idle()
RUN = Run()


# In the air


@dataclass(frozen=True)
class Airborne(Free):
    arc: Arc = Arc.FREE
    bonus: float = 0.0  # the share of extra height that running gave this jump

    def update(self, player: Character, intent: Intent) -> State:
        dx = self.steer(player, intent)
        dy = self.fall(player, intent)
        was_rising = player.vy < 0.0
        move = player.move(dx, dy)
        if player.floor:
            return free_state(player)
        if move.landed or (move.bumped and was_rising):
            # It met a ceiling, or touched a ledge and went on. The jump's own arc is over.
            return replace(self, arc=Arc.FREE, bonus=0.0).next_state(player)
        return self.next_state(player)

    def steer(self, player: Character, intent: Intent) -> float:
        """Change the sideways speed, and return how far to go on this tick."""
        tuning = player.tuning
        is_hanging = self.arc is HELD and vertical.is_near_top(player.vy, self.tuning(player))
        grip = horizontal.in_air(tuning, is_hanging, self.control(player))
        player.vx, dx = horizontal.run(player.vx, intent.x, grip, tuning)
        return dx

    def control(self, player: Character) -> float:
        """The share of the usual steering that the player has."""
        return player.tuning.wall_jump_control if player.is_steering_locked() else 1.0

    def fall(self, player: Character, intent: Intent) -> float:
        """Let gravity change the vertical speed, and return how far to go on this tick."""
        cap = self.fall_cap(player, intent)
        player.vy, dy = vertical.fall(player.vy, self.arc, cap, intent.down, self.tuning(player))
        return dy

    def fall_cap(self, player: Character, intent: Intent) -> float:
        """How fast it may fall."""
        return player.tuning.fast_fall_speed if intent.down else player.tuning.max_fall_speed

    def next_state(self, player: Character) -> State:
        """Asked after each tick that ends in the air."""
        return self

    def tuning(self, player: Character) -> Tuning:
        """A higher jump takes the same time, so it has its own gravity."""
        return player.tuning.with_bonus(self.bonus) if self.bonus else player.tuning


@dataclass(frozen=True)
class Jump(Airborne):
    """Rising, for any reason. A jump is variable: letting go of the button cuts the rise short."""

    boost: float = 0.0  # the part of its speed that a platform gave
    steady_until: int = NEVER  # a held jump does not slow down before this tick
    name = "jump"

    def update(self, player: Character, intent: Intent) -> State:
        jump = self.cut(player) if self.arc is HELD and not intent.jump else self
        return Airborne.update(jump, player, intent)

    def cut(self, player: Character) -> "Jump":
        player.vy, arc = vertical.cut(player.vy, self.boost, self.tuning(player))
        return replace(self, arc=arc)

    def fall(self, player: Character, intent: Intent) -> float:
        if player.tick < self.steady_until and self.arc is HELD:
            return player.vy * DT
        return Airborne.fall(self, player, intent)

    def fall_cap(self, player: Character, intent: Intent) -> float:
        """The top may come in the middle of a tick. The rest of that tick is a slide or a fall."""
        if player.pushes_wall():
            return WallSlide().fall_cap(player, intent)
        return Airborne.fall_cap(self, player, intent)

    def next_state(self, player: Character) -> State:
        if player.vy < 0.0:
            return self
        return Fall(self.arc, self.bonus).next_state(player)


class Fall(Airborne):
    name = "fall"

    def update(self, player: Character, intent: Intent) -> State:
        if player.pushes_wall():  # The slide holds from the first tick of the push.
            return WallSlide(self.arc, self.bonus).update(player, intent)
        return Airborne.update(self, player, intent)

    def next_state(self, player: Character) -> State:
        if player.vy < 0.0:
            return Jump(self.arc, self.bonus)
        return WallSlide(self.arc, self.bonus) if player.pushes_wall() else self


class WallSlide(Airborne):
    """Falling while pushing into a wall."""

    name = "wall_slide"

    def update(self, player: Character, intent: Intent) -> State:
        if not player.pushes_wall():
            return Fall(self.arc, self.bonus).update(player, intent)
        return Airborne.update(self, player, intent)

    def fall_cap(self, player: Character, intent: Intent) -> float:
        return min(player.tuning.wall_slide_speed, player.tuning.max_fall_speed)

    def next_state(self, player: Character) -> State:
        if player.pushes_wall() and player.vy >= 0.0:
            return self
        return Fall(self.arc, self.bonus).next_state(player)
