"""The player's state machine, and what the world can do to the player."""

import math
from dataclasses import dataclass
from typing import Self

from ..events import EventKind
from ..intent import Intent
from ..shapes import Point
from ..tuning import Tuning
from ..units import DT, NEVER, ticks
from . import assists, dash_jump, vertical
from .character import NO_JUMP, Character
from .forgiveness import Rescue
from .states import IDLE, Dash, Dead, Free, Jump, State, Stunned, free_state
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
        self._start_a_move(intent)
        self.held = intent
        self.change_state(self.state.update(self, intent))
        self.pushed = None
        if self.crushed:
            self.die()

    def _start_a_move(self, intent: Intent) -> None:
        is_pressed = self.forgiveness.holds_a_press(self.tick)
        if is_pressed and dash_jump.waits_to_land(self, intent, self.state):
            return
        for row in TRANSITIONS:
            if (is_pressed or not row.on_press) and isinstance(self.state, row.source):
                started = assists.start(row.move, self, intent, self.state)
                if started:
                    self.change_state(started)
                    return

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
        fresh.facing = self.facing
        fresh.held = self.held
        fresh.safe_until = self.safe_until
        fresh.forgiveness.retune(self.tuning)
        fresh.note_contacts(fresh.settle())
        fresh.state = free_state(fresh)
        return fresh

    def bounce(self, height: float) -> None:
        """Rise exactly `height` from here, and get back the air jumps and dashes."""
        self.throw(None, -vertical.launch_speed(max(height, 0.0), Arc.FREE, self.tuning))
        self.refill()

    def hit(self, side: int, source: object = None) -> None:
        """Knock the player up and toward `side`, unless the last hit was only a moment ago."""
        if self.tick > self.safe_until and not self.is_dead:
            speed = self.tuning.knockback_speed / math.sqrt(2)
            stun = ticks(self.tuning.stun_time)
            if self.tuning.has_fix.knockback_in_corner and self.is_cornered(side):
                side = -side  # Thrown at the wall, it would come down in the same hazard.
            self.throw(side * speed, -speed)
            if stun:
                self.change_state(Stunned(self.tick + stun))
            self.safe_until = self.tick + max(stun + ticks(self.tuning.hit_grace), SHORTEST_GRACE)
            self.report(EventKind.HIT, source=source)
        elif isinstance(self.state, Free):
            self.rescue = Rescue.HIT_GRACE

    def throw(self, vx: float | None, vy: float) -> None:
        """Set the velocity; None keeps the sideways speed. Letting go of jump never cuts it."""
        if self.is_dead:
            return
        self.change_state(IDLE)  # The old state ends first, as a dash then gives up its speed.
        if vx is not None:
            self.vx = vx
        self.vy = vy
        self.forgiveness.jump_buffer.close()
        self.forgiveness.wall_coyote.close()
        self.last_jump = NO_JUMP  # There is no jump left for a dash to take back.
        if vy < 0:
            self.leave_ground()
        self.change_state(free_state(self))

    def push(self, vx: float, vy: float) -> None:
        """Add a velocity to the next tick's move only. On the ground, `vy` does nothing."""
        other_x, other_y = self.pushed or (0.0, 0.0)
        self.pushed = (other_x + vx, other_y + vy)

    def die(self) -> None:
        if not self.is_dead:
            self.change_state(Dead(self.tick, ends=self.tick + Dead.TICKS))

    @property
    def is_dead(self) -> bool:
        return type(self.state) is Dead

    def retune(self, tuning: Tuning) -> None:
        """Swap tunings. A rise keeps its height, which its old speed in new gravity would not."""
        is_rising = self.vy < 0 and not isinstance(self.state, Dash)
        if is_rising and tuning.gravity != self.tuning.gravity:
            jump = self.state if isinstance(self.state, Jump) else Jump()
            steady_ticks = max(jump.steady_until - self.tick - 1, 0) if jump.arc is Arc.HELD else 0
            steady = steady_ticks * DT
            rise = vertical.rise_left(self.vy, jump.arc, jump.tuning(self)) - self.vy * steady
            self.vy = -vertical.launch_speed(rise, jump.arc, tuning.with_bonus(jump.bonus), steady)
        self.tuning = tuning
        self.forgiveness.retune(tuning)
