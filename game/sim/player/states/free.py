"""The five states in which the player steers."""

import math
from dataclasses import dataclass, replace

from ...intent import Intent
from ...units import DT, EPSILON, NEVER
from .. import horizontal, vertical
from ..character import Character
from ..forgiveness import Save
from ..vertical import HELD, Arc
from .base import State


class Free(State):
    def prepare(self, player: Character, intent: Intent) -> State:
        if intent.x * player.facing < 0.0 and not player.steering_locked:
            player.facing = -player.facing
        return self


class Grounded(Free):
    def update(self, player: Character, intent: Intent) -> State:
        floor, tuning = player.floor, player.tuning
        assert floor, "In the air, return free_state(player) and not a state for the ground."
        if floor.friction < 1 and tuning.slope_pull and (slope := floor.slope_at(player.x)):
            player.vx, dx = horizontal.slide(player.vx, intent.x, floor.friction, slope, tuning)
        else:
            player.vx, dx = horizontal.run(
                player.vx, intent.x, horizontal.on_ground(floor.friction), tuning
            )
        player.move(dx, 0.0)
        off_ramp = not player.floor and floor.slope * player.vx < 0.0
        if off_ramp and abs(player.vx) > tuning.max_speed + EPSILON:
            player.vy = floor.slope * player.vx * tuning.ramp_launch + 0.0
        return free_state(player)


class Idle(Grounded):
    name = "idle"


class Run(Grounded):
    name = "run"


@dataclass(frozen=True)
class Airborne(Free):
    arc: Arc = Arc.FREE
    boost: float = 0.0  # the part of a jump's speed that a platform gave
    peak: float = math.inf  # the y that was earned before this jump, which no cut takes away
    bonus: float = 0.0  # the share of extra height that running gave
    steady_until: int = NEVER  # a held jump does not slow down before this tick

    def update(self, player: Character, intent: Intent) -> State:
        control = player.tuning.wall_jump_control if player.steering_locked else 1.0
        return self.fly(player, intent, control)

    def fly(self, player: Character, intent: Intent, control: float) -> State:
        """One tick in the air, with the share `control` of the usual steering."""
        tuning, arc = player.tuning, self.arc
        if self.bonus:
            tuning = tuning.with_bonus(self.bonus)
        grip = horizontal.in_air(tuning, vertical.hanging(player.vy, arc, tuning), control)
        player.vx, dx = horizontal.run(player.vx, intent.x, grip, tuning)
        fast = intent.down
        cap = tuning.fast_fall_speed if fast else tuning.max_fall_speed
        if player.wall and player.wall * intent.x > 0.0:
            cap = WallSlide.fall_cap(player)
        if player.tick < self.steady_until and arc is HELD:
            vy, dy = player.vy, player.vy * DT
        else:
            vy, dy = vertical.fall(player.vy, arc, cap, fast, tuning)
        player.vy = vy
        move = player.move(dx, dy)
        stopped = move.landed or (move.bumped and vy < 0.0)
        return free_state(player, FALLING if stopped else self)


class Jump(Airborne):
    """Rising, for any reason. A jump is variable: letting go of the button cuts the rise short."""

    name = "jump"

    def fly(self, player: Character, intent: Intent, control: float) -> State:
        if self.arc is HELD and not intent.jump:
            tuning = player.tuning.with_bonus(self.bonus)
            player.vy, arc = vertical.cut(player.vy, self.boost, tuning)
            if vertical.rise_after_cut(player.vy, arc, tuning) < player.y - self.peak:
                player.vy = -vertical.launch_speed(player.y - self.peak, Arc.FREE, tuning)
                arc, player.save = Arc.FREE, Save.PEAK_KEPT
            return Airborne.fly(replace(self, arc=arc), player, intent, control)
        return Airborne.fly(self, player, intent, control)


class Fall(Airborne):
    name = "fall"


class WallSlide(Airborne):
    """Falling while pushing into a wall."""

    name = "wall_slide"

    @staticmethod
    def fall_cap(player: Character) -> float:
        """It holds from the first tick of the push."""
        return min(player.tuning.wall_slide_speed, player.tuning.max_fall_speed)


IDLE, RUN, FALLING = Idle(), Run(), Fall()


def free_state(player: Character, flight: Airborne = FALLING) -> State:
    """The state that fits the player's feet and speed. In the air it carries on `flight`."""
    if player.floor:
        return RUN if player.vx else IDLE
    pushing = player.wall and player.wall * player.held.x > 0.0
    kind = Jump if player.vy < 0.0 else WallSlide if pushing else Fall
    return flight if type(flight) is kind else kind(flight.arc, bonus=flight.bonus)
