"""A box with a speed. Only this class calls the collider, so only it changes the position."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..hitbox import GrownShape, Hitbox
from ..sensors import Sensors
from ..shapes import Box, Kind, Point, Shape
from ..solids import Solids
from ..track import STILL
from ..tuning import Tuning
from ..units import DT, SEAM
from .collider import Move
from .riding import ride


@dataclass(slots=True)
class Body:
    """`x` and `y` are the middle of its feet."""

    solids: Solids
    sensors: Sensors
    tuning: Tuning
    x: float
    y: float
    tick: int = 0
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    floor: GrownShape | None = None
    pushed: Point | None = None  # a velocity beside its own, such as a wind's
    blocked: int = 0  # the side on which a wall stopped it on this tick
    crushed: bool = False
    collided: Sequence[Hitbox] = ()  # the solid objects that it met on this tick
    path: Sequence[Point] = ()  # the way that it went on this tick

    def sweep(self, dx: float, dy: float, ducks: bool = False) -> Move:
        """Go (dx, dy), as far as there is room, and lose any speed into what is met."""
        push_x = 0.0
        if self.pushed:
            push_x, push_y = self.pushed
            dx += push_x * DT
            dy += 0.0 if self.floor else push_y * DT
        move = self.start_move(abs(dx) + abs(dy), self.tick - 1)
        if move.shapes:
            move.ducks = ducks
            move.catches_one_way = self.tuning.has_fix.one_way_ledge
        move.go(dx, dy, self.floor)
        solids = self.solids
        if solids.object_reach and solids.has_object_near(
            move.x, move.y, solids.object_reach, self.tick
        ):
            move = ride(move, solids, self.tick, self.tuning, self.facing)
        self.x = move.x
        self.y = move.y
        self.floor = move.floor
        self.path = move.path
        self.blocked = move.blocked
        self.crushed = move.crushed
        self.collided = move.met
        if move.blocked and move.blocked * self.vx > 0.0:
            # It keeps the speed that holds it there against a push, or it would bounce off.
            self.vx = -push_x if move.blocked * push_x < 0.0 else 0.0
        if move.landed or (move.bumped and self.vy < 0.0):
            self.vy = 0.0
        return move

    def settle(self) -> Move:
        """Find the floor under a body that has just been placed."""
        move = self.start_move(0.0, self.tick)
        move.settle()
        self.y = move.y
        self.floor = move.floor
        return move

    def sink(self, depth: float, tick: int, through: Kind | None = None) -> bool:
        """Go down by `depth`, past shapes of the kind `through`. True if a floor stopped that."""
        move = self.start_move(abs(depth), tick)
        move.shapes = [shape for shape in move.shapes if shape.kind is not through]
        move.go(0.0, depth)
        self.x, self.y = move.x, move.y
        return move.landed

    def start_move(self, length: float, tick: int) -> Move:
        """A move of up to `length` from here, with the platforms as they stand after `tick`."""
        lift = self.tuning.ledge_assist
        slip = self.tuning.corner_correction
        # Slopes and nudges can carry a move a little further than it asked to go.
        reach = length * 1.5 + lift + slip + SEAM
        return Move(self.solids.near(self.x, self.y, reach, tick), self.x, self.y, lift, slip)

    def overlaps(self, box: Box) -> bool:
        return GrownShape(Shape.from_box(box), self.solids.size).holds(self.x, self.y)

    def passed_through(self, box: Box) -> bool:
        """Whether it overlapped `box` at any moment of this tick."""
        hitbox = Hitbox(None, [Shape.from_box(box)], STILL, self.solids.size)
        return hitbox.touches(self.path, self.tick)

    def can_clear_wall(self, side: int, rise: float) -> bool:
        """Whether going up by `rise` gets it past whatever wall is within reach on `side`."""
        reach = self.tuning.wall_reach
        return self.start_move(rise + reach, self.tick - 1).can_clear_wall(side, reach, rise)

    def is_cornered(self, side: int) -> bool:
        """Whether there is a wall close by on `side`, and room on the other."""
        reach = 2 * self.solids.size.width
        move = self.start_move(reach, self.tick)
        return move.wall_within(side, reach) and not move.wall_within(-side, reach)
