"""What the states share. Data that only one state needs is in that state."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, NamedTuple, Self

from ..events import Event, EventKind
from ..intent import REST, Intent
from ..shapes import Point
from ..units import NEVER
from .body import Body
from .collider import Move
from .forgiveness import Forgiveness, Rescue
from .riding import Ride


class LastJump(NamedTuple):
    kind: EventKind = EventKind.JUMP
    tick: int = NEVER


class LastDash(NamedTuple):
    side: int = 0
    began: int = NEVER  # to move, after its wind-up
    ended: int = NEVER  # for whatever reason
    ran_out: int = NEVER  # its last tick, if nothing cut it short


NO_JUMP = LastJump()
NO_DASH = LastDash()


@dataclass(slots=True)
class Character(Body):
    held: Intent = REST  # the last input, to tell a press from a hold
    forgiveness: Forgiveness = field(default_factory=Forgiveness)
    events: list[Event] = field(default_factory=list)  # of this tick
    rescue: Rescue | None = None  # of this tick

    air_jumps_used: int = 0
    air_dashes_used: int = 0
    last_jump: LastJump = NO_JUMP
    last_dash: LastDash = NO_DASH
    awaited_landing: list[object] = field(default_factory=list)  # see look_ahead.py
    ride: Ride | None = None  # if the last floor was an object

    wall: int = 0  # the side on which a wall is touched in the air
    last_wall: int = 0
    kicked_wall: int = 0
    kicked_at: int = NEVER

    def start_tick(self, intent: Intent) -> None:
        self.tick += 1
        self.events = []
        self.rescue = None
        self.path = ((self.x, self.y),)
        if intent.jump and not self.held.jump:
            self.forgiveness.jump_buffer.open(self.tick)
        if intent.dash and not self.held.dash:
            self.forgiveness.dash_buffer.open(self.tick)
        if self.floor:
            platform = self.floor.hitbox
            self.ride = Ride.on(platform, self.tick, self.ride) if platform else None

    def move(self, dx: float, dy: float, ducks: bool = False) -> Move:
        """A state calls this once a tick. If it `ducks`, its head slips under a corner."""
        in_air = self.floor is None
        move = self.sweep(dx, dy, ducks)
        if in_air and move.floor:
            self.report(EventKind.LAND)
        if move.slipped:
            self.rescue = Rescue.CRUSH_SLIP
        self.note_contacts(move)
        return move

    def note_contacts(self, move: Move) -> None:
        """A contact at the end of this tick is the start of the next, so its window opens then."""
        forgiveness = self.forgiveness
        if move.landed:
            forgiveness.coyote.open(self.tick + 1 if move.floor else self.tick)
            forgiveness.wall_coyote.close()
            self.kicked_at = NEVER
            self.refill()
        may_touch_wall = move.shapes and not move.floor and move.touches_any()
        self.wall = self._wall_beside(move, 0.0) if may_touch_wall else 0
        if self.wall:
            self.last_wall = self.wall
            forgiveness.wall_coyote.open(self.tick + 1)

    def leave_ground(self) -> None:
        """Go up or down on purpose, which gives no coyote time."""
        self.floor = None
        self.wall = 0
        self.forgiveness.coyote.close()

    def refill(self) -> None:
        self.air_jumps_used = 0
        self.air_dashes_used = 0

    def report(self, kind: str, **details: Any) -> None:
        self.events.append(Event(kind, self.x, self.y, **details))

    @property
    def wants_jump(self) -> bool:
        return self.forgiveness.jump_buffer.is_open(self.tick)

    @property
    def in_coyote_time(self) -> bool:
        """Whether a ground jump works. Standing on the ground is tick 0 of coyote time."""
        return self.forgiveness.coyote.is_open(self.tick)

    @property
    def has_air_jump(self) -> bool:
        return self.air_jumps_used < self.tuning.air_jumps

    @property
    def has_dash(self) -> bool:
        left = self.floor is not None or self.air_dashes_used < self.tuning.air_dashes
        return left and self.tuning.dash_distance > 0

    @property
    def starts_dash(self) -> bool:
        return self.last_dash.began == self.tick

    @property
    def floor_velocity(self) -> Point:
        platform = self.floor.hitbox if self.floor else None
        return platform.velocity(self.tick) if platform else (0.0, 0.0)

    def pushes_wall(self) -> bool:
        return self.wall * self.held.x > 0.0

    def is_steering_locked(self) -> bool:
        return self.tick - self.kicked_at < self.tuning.lock_ticks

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

    def copy(self) -> Self:
        cls = type(self)
        if cls not in _ALL_FIELDS:
            _ALL_FIELDS[cls] = attrgetter(*(each.name for each in fields(cls)))
        twin = cls(*_ALL_FIELDS[cls](self))
        twin.forgiveness = self.forgiveness.copy()
        return twin


# Reading all fields in one call makes a copy several times as fast as `copy.copy` does.
_ALL_FIELDS: dict[type, "attrgetter[Any]"] = {}
