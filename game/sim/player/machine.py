"""The player's state machine, and what the world can do to the player."""

import math
from dataclasses import dataclass
from typing import Self

from ..events import EventKind
from ..intent import Intent
from ..shapes import Point
from ..tuning import Tuning
from ..units import DT, NEVER, ticks
from . import vertical
from .character import Character
from .forgiveness import Save
from .states import IDLE, Airborne, Dash, Dead, Free, State, Stunned, free_state
from .transitions import TRANSITIONS
from .vertical import Arc

# After a hit, hazards do nothing for the stun and the grace, and at least for this many ticks.
SHORTEST_GRACE = 12


@dataclass(slots=True)
class Player(Character):
    state: State = IDLE
    safe_until: int = NEVER  # the last tick on which hazards cannot hit

    def step(self, intent: Intent) -> None:
        """One tick: the buttons may start a move, and then the state moves the body."""
        self.start_tick(intent)
        self.change_state(self.state.prepare(self, intent))
        pressed = self.forgiveness.holds_a_press(self.tick)
        for row in TRANSITIONS:
            if row.on_press and not pressed:
                continue
            if isinstance(self.state, row.source) and (
                started := row.move(self, intent, self.state)
            ):
                self.change_state(started)
                break
        self.held = intent
        self.change_state(self.state.update(self, intent))
        if self.crushed:
            self.die()

    def change_state(self, state: State) -> None:
        if type(state) is type(self.state):
            self.state = state
        elif not isinstance(state, State):
            raise TypeError(f"{self.state} must return a state: self, or free_state(player).")
        else:
            self.state.exit(self)
            self.state = state
            state.enter(self)

    # What the world can do to the player

    def fresh_at(self, where: Point) -> Self:
        """The same player after a respawn: at rest, with every move back."""
        fresh = type(self)(self.solids, self.sensors, self.tuning, *where, self.tick)
        fresh.facing, fresh.held, fresh.safe_until = self.facing, self.held, self.safe_until
        fresh.forgiveness.retune(self.tuning)
        fresh.note_contacts(fresh.settle())
        fresh.state = free_state(fresh)
        return fresh

    def bounce(self, height: float) -> None:
        """Rise exactly `height` from here, and get back the air jumps and dashes."""
        self.throw(None, -vertical.launch_speed(max(height, 0.0), Arc.FREE, self.tuning))
        self.air_jumps_used = self.air_dashes_used = 0

    def hit(self, side: int, source: object = None) -> None:
        """Knock the player up and toward `side`, unless the last hit was only a moment ago."""
        if self.tick > self.safe_until and not self.is_dead:
            speed, stun = self.tuning.knockback_speed / math.sqrt(2), ticks(self.tuning.stun_time)
            if self.tuning.avoid_traps and self.is_cornered(side):
                side = -side  # Thrown at the wall, it would come down in the same hazard.
            self.throw(side * speed, -speed)
            if stun:
                self.change_state(Stunned(self.tick + stun))
            self.safe_until = self.tick + max(stun + ticks(self.tuning.hit_grace), SHORTEST_GRACE)
            self.report(EventKind.HIT, source=source)
        elif isinstance(self.state, Free):
            self.save = Save.HIT_GRACE

    def throw(self, vx: float | None, vy: float) -> None:
        """Set the velocity; None keeps the sideways speed. Letting go of jump never cuts it."""
        if self.is_dead:
            return
        self.change_state(IDLE)  # The old state ends first, as a dash then gives up its speed.
        self.vx, self.vy = self.vx if vx is None else vx, vy
        self.forgiveness.jump_buffer.close()
        self.forgiveness.wall_coyote.close()
        self.forgiveness.after_jump.close()
        if vy < 0:
            self.leave_ground()
        self.change_state(free_state(self))

    def die(self) -> None:
        if not self.is_dead:
            self.change_state(Dead(self.tick + Dead.TICKS))

    @property
    def is_dead(self) -> bool:
        return type(self.state) is Dead

    def retune(self, tuning: Tuning) -> None:
        """Swap tunings. A rise keeps its height, which its old speed in new gravity would not."""
        state = self.state
        if self.vy < 0 and not isinstance(state, Dash) and tuning.gravity != self.tuning.gravity:
            flight = state if isinstance(state, Airborne) else Airborne()
            hold = max(flight.steady_until - self.tick - 1, 0) * DT * (flight.arc is Arc.HELD)
            old, new = self.tuning.with_bonus(flight.bonus), tuning.with_bonus(flight.bonus)
            rise = vertical.rise_left(self.vy, flight.arc, old) - self.vy * hold
            self.vy = -vertical.launch_speed(rise, flight.arc, new, hold)
        self.tuning = tuning
        self.forgiveness.retune(tuning)
