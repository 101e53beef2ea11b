"""The player: a small state machine, and the one owner of its own motion."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any

from game.sim import dash, jump, platforms, run
from game.sim.collider import SEAM, Move
from game.sim.events import Event, Happened
from game.sim.intent import REST, Intent
from game.sim.jump import Arc
from game.sim.level import Level
from game.sim.moves import MOVES
from game.sim.shapes import Kind, Point, Shape
from game.sim.states import TIMED, State, free_state
from game.sim.tuning import Tuning
from game.sim.units import DT, NEVER

DEAD_TICKS = 24


@dataclass(slots=True)
class Player:
    """Nothing here counts down. Each window is open while its tick is recent enough."""

    level: Level
    tuning: Tuning
    x: float
    y: float
    tick: int = 0
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    state: State = State.IDLE
    state_ends: int = NEVER  # when a timed state hands back control
    held: Intent = REST  # the tick before, to tell a press from a hold

    floor: Shape | None = None
    wall: int = 0  # the side on which a wall is touched in the air
    carried: Point = (0.0, 0.0)  # how far the last floor moves in a tick

    arc: Arc = Arc.FREE
    boost: float = 0.0  # the share of this jump's speed that a platform gave
    pressed_at: int = NEVER  # opens the jump buffer
    left_ground: int = NEVER  # opens coyote time: the first tick to end off the ground
    air_jumps_used: int = 0

    last_wall: int = 0
    left_wall: int = NEVER  # opens the wall's coyote time
    kicked_wall: int = 0
    kicked_at: int = NEVER  # opens the steering lock and the regrab time

    dash_velocity: Point = (0.0, 0.0)
    dash_ended: int = NEVER  # opens the cooldown
    air_dashes_used: int = 0

    events: list[Event] = field(default_factory=list)  # of the last tick

    def step(self, intent: Intent) -> list[Point]:
        """One tick: read, decide, integrate, collide, report. Returns the way that it went."""
        self._read(intent)
        if self.state is State.DEAD:
            return []
        if self.state not in TIMED and (intent.dash or self.wants_jump):
            self._decide(intent)
        self.held = intent

        dx, dy = self._integrate(intent)

        move = self.start_move(abs(dx) + abs(dy), self.tick - 1)
        move.go(dx, dy, self.floor)
        survived = platforms.ride(move, self.level, self.tick)
        self._absorb(move)

        if not survived:
            self.die()
        elif self.state not in TIMED or (self.state is State.STUNNED and self._time_is_up):
            self._go_free()
        return move.path

    def _read(self, intent: Intent) -> None:
        self.tick += 1
        self.events = []
        if intent.jump and not self.held.jump:
            self.pressed_at = self.tick
        if self.floor:
            platform = self.floor.platform
            self.carried = platform.shift(self.tick) if platform else (0.0, 0.0)
        if self.state is State.DASH and self._time_is_up:
            self._go_free()
        if self.state is State.DEAD:
            self.held = intent
        elif intent.x and self.state not in TIMED and not self._steering_locked:
            self.facing = 1 if intent.x > 0 else -1

    def _decide(self, intent: Intent) -> None:
        for try_move in MOVES:
            if try_move(self, intent):
                return

    def _integrate(self, intent: Intent) -> Point:
        """Update the velocity as the state demands. Returns the distance that it asks for."""
        tuning = self.tuning
        if self.state is State.DASH:
            self.vx, self.vy = self.dash_velocity
            return self.vx * DT, self.vy * DT
        stunned = self.state is State.STUNNED
        if stunned:
            intent = REST
        if self.floor:
            self.vx, dx = run.run(self.vx, intent.x, run.on_ground(self.floor.friction), tuning)
            return dx, 0.0

        if self.arc is Arc.HELD and self.vy < 0 and not intent.jump:
            self.vy, self.arc = jump.cut(self.vy, self.boost, tuning)
        control = 0.0 if stunned else tuning.wall_jump_control if self._steering_locked else 1.0
        grip = run.in_air(tuning, jump.hanging(self.vy, self.arc, tuning), control)
        self.vx, dx = run.run(self.vx, intent.x, grip, tuning)
        self.vy, dy = jump.fall(self.vy, self.arc, self._fall_cap(intent), intent.down, tuning)
        return dx, dy

    def _fall_cap(self, intent: Intent) -> float:
        tuning = self.tuning
        if self.wall * intent.x > 0:
            return min(tuning.wall_slide_speed, tuning.max_fall_speed)
        return tuning.fast_fall_speed if intent.down else tuning.max_fall_speed

    def _absorb(self, move: Move) -> None:
        """Take on the place and the contacts that `move` ended with."""
        self.x, self.y = move.x, move.y
        if move.blocked * self.vx > 0:
            self.vx = 0.0
        if move.bumped and self.vy < 0:
            self.vy, self.arc = 0.0, Arc.FREE
        if move.landed:
            if move.floor and not self.floor:
                self.report(Happened.LAND, impact=max(self.vy, 0.0))
            self.vy, self.arc = 0.0, Arc.FREE
            self.left_ground = self.tick + 1 if move.floor else self.tick
            self.left_wall = self.kicked_at = NEVER
            self.air_jumps_used = self.air_dashes_used = 0
        self.floor = move.floor
        self.wall = self._wall_beside(move, 0.0) if move.shapes and not move.floor else 0
        if self.wall:
            self.last_wall, self.left_wall = self.wall, self.tick + 1

    # The state machine

    def enter(self, state: State, ticks: int = 0) -> None:
        """Change state; a timed one lasts `ticks`. However a dash ends, it gives up its speed."""
        if self.state is State.DASH:
            self.vx, self.vy = dash.exit_velocity(self.vx, self.vy, self.tuning)
            self.dash_ended = self.tick
        self.state, self.state_ends = state, self.tick + ticks

    def _go_free(self) -> None:
        pushing = self.wall * self.held.x > 0
        state = free_state(self.floor is not None, self.vx, self.vy, pushing)
        if state is not self.state:
            self.enter(state)

    def die(self) -> None:
        self.enter(State.DEAD, DEAD_TICKS)
        self.vx = self.vy = 0.0
        self.leave_ground()
        self.report(Happened.DIE)

    def throw(self, vx: float, vy: float, stun_ticks: int = 0) -> None:
        """Set the velocity from outside, as a spring or a hazard does. It is never cut."""
        self.enter(State.STUNNED if stun_ticks else State.JUMP, stun_ticks)
        self.vx, self.vy, self.arc = vx, vy, Arc.FREE
        self.pressed_at = self.left_wall = NEVER
        if vy < 0:
            self.leave_ground()

    def sink(self, depth: float, tick: int, through: Kind | None = None) -> bool:
        """Go down by `depth`, past shapes of the kind `through`. True if a floor stopped that."""
        move = self.start_move(depth, tick)
        move.shapes = [shape for shape in move.shapes if shape.kind is not through]
        move.go(0.0, depth)
        self.x, self.y = move.x, move.y
        return move.landed

    def leave_ground(self) -> None:
        """Go up or down on purpose, which gives no coyote time."""
        self.floor, self.left_ground, self.wall = None, NEVER, 0

    def settle(self) -> None:
        """Find the footing of a player who has just been placed."""
        move = self.start_move(0.0, self.tick)
        move.settle()
        self.floor = move.floor
        self._absorb(move)
        self._go_free()

    def retune(self, tuning: Tuning) -> None:
        """Swap tunings. A rise keeps its height, which its old speed in new gravity would not."""
        if self.vy < 0 and self.state is not State.DASH and tuning.gravity != self.tuning.gravity:
            rise = jump.rise_left(self.vy, self.arc, self.tuning)
            self.vy = -jump.launch_speed(rise, self.arc, tuning)
        self.tuning = tuning

    # Questions

    @property
    def wants_jump(self) -> bool:
        return self.tick - self.pressed_at <= self.tuning.buffer_ticks

    @property
    def in_coyote_time(self) -> bool:
        """Whether a ground jump works. Standing on the ground is tick 0 of coyote time."""
        return self.tick - self.left_ground <= self.tuning.coyote_ticks

    @property
    def _steering_locked(self) -> bool:
        return self.tick - self.kicked_at < self.tuning.lock_ticks

    @property
    def _time_is_up(self) -> bool:
        return self.tick >= self.state_ends

    def wall_within(self, reach: float) -> int:
        return self._wall_beside(self.start_move(reach, self.tick - 1), reach)

    def _wall_beside(self, move: Move, reach: float) -> int:
        """The side with a usable wall within `reach`, or 0. The side faced is tried first."""
        if self.tuning.wall_moves:
            just_left = self.tick - self.kicked_at <= self.tuning.regrab_ticks
            for side in (self.facing, -self.facing):
                if not (just_left and side == self.kicked_wall) and move.wall_within(side, reach):
                    return side
        return 0

    # Plumbing

    def start_move(self, length: float, tick: int) -> Move:
        """A move of up to `length` from here, with the platforms as they stand after `tick`."""
        lift, slip = self.tuning.ledge_assist, self.tuning.corner_correction
        # Slopes and nudges can carry a move a little further than it asked to go.
        reach = length * 1.5 + lift + slip + SEAM
        shapes = self.level.solids_near(self.x, self.y, reach, tick)
        return Move(shapes, self.x, self.y, lift, slip)

    def report(self, kind: Happened, **details: Any) -> None:
        self.events.append(Event(kind, self.x, self.y, **details))

    def copy(self) -> "Player":
        return Player(*_all_fields(self))


_all_fields = attrgetter(*(each.name for each in fields(Player)))
