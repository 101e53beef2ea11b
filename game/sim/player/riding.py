"""What moving platforms do to the player: carry, push and crush."""

import math
from typing import NamedTuple

from ..hitbox import Face, GrownShape, Hitbox
from ..shapes import Kind, Point
from ..solids import Solids
from ..tuning import Tuning
from ..units import DT, EPSILON, SEAM
from .collider import Move


class Ride(NamedTuple):
    """The ticks for which the player has stood on one object."""

    platform: Hitbox
    since: int
    until: int

    @classmethod
    def on(cls, platform: Hitbox, tick: int, before: "Ride | None") -> "Ride":
        goes_on = before and before.platform is platform and before.until == tick - 1
        return cls(platform, before.since if before and goes_on else tick, tick)

    def velocity_for_jump(self, grace: int, push: float) -> Point:
        """A jump up to `grace` ticks after a lift stops or turns still gets its old speed."""
        first = max(self.since, self.until - grace)
        recent = [self.platform.velocity(tick) for tick in range(first, self.until + 1)]
        old_vx = recent[0][0]
        keeps_old = abs(old_vx) > EPSILON and push * old_vx >= 0  # but not against the stick
        vx = old_vx if keeps_old else recent[-1][0]
        return vx, min(vy for _, vy in recent)


def ride(move: Move, solids: Solids, tick: int, tuning: Tuning, facing: int) -> Move:
    """Finish `move` among the platforms. If they crush it, try again from a little way off."""
    x = move.x
    y = move.y
    floor = move.floor
    slip = tuning.crush_slip
    _ride(move, solids, tick, tuning)
    if not (move.crushed and slip):
        return move
    before, after = (solids.near(x, y, slip + solids.object_reach, t) for t in (tick - 1, tick))
    nudges = {(edge - x, 0.0) for shape in after for edge in (shape.x0, shape.x1)}
    nudges |= {(0.0, edge - y) for shape in after for edge in (shape.y0, shape.y1)}
    # The shortest first, and of two alike the one that the player faces.
    for dx, dy in sorted(
        nudges, key=lambda n: (round(math.hypot(*n), 5), round(n[1], 5), -n[0] * facing)
    ):
        if EPSILON < math.hypot(dx, dy) <= slip + EPSILON:
            again = Move(before, x, y)
            again.go(dx, dy, floor)
            _ride(again, solids, tick, tuning)
            if not again.crushed:
                again.settle()
                again.path = [move.path[0], *again.path]
                again.slipped = True
                return again
    return move


def _ride(move: Move, solids: Solids, tick: int, tuning: Tuning) -> None:
    """Go on with the player's own `move` while the platforms make theirs.

    The player moves first, among platforms that stand still, so a jump leaves cleanly and a rider
    shifts by exactly what its one carrier does.
    """
    start = (move.x, move.y)
    floor = move.floor
    move.shapes = solids.near(move.x, move.y, solids.object_reach, tick)
    carrier = floor.hitbox if floor else None
    if carrier:
        _shove(move, carrier, *carrier.carry(tick))
    elif move.blocked and not floor and tuning.has_fix.wall_that_moves_away:
        _follow_wall(move, tick, tuning.max_speed * DT)

    grounded = floor is not None
    squeezed = False
    for shape in move.shapes:
        platform = shape.hitbox
        if platform is None or platform is carrier:
            continue
        face = _met(shape, start, move, tick)
        if face:
            _push(move, platform, face)
            grounded |= face.is_floor
            squeezed |= shape.kind is Kind.SOLID and _met(shape, start, move, tick) is not None

    if grounded:
        if carrier or (move.x, move.y) != start:
            move.floor = None
        move.settle(SEAM)
    move.crushed = squeezed or not move.fits(move.x, move.y)


def _follow_wall(move: Move, tick: int, farthest: float) -> None:
    """A player who pushes at a wall stays against it as it moves away, if not too fast."""
    for wall in move.met:
        dx, _ = wall.track.shift(tick)
        if 0 < dx * move.blocked <= farthest:
            _shove(move, wall, dx, 0.0)
            return


def _met(shape: GrownShape, start: Point, move: Move, tick: int) -> Face | None:
    """Seen from the platform it is the player who moves, so even a fast one cannot pass through."""
    assert shape.hitbox
    dx, dy = shape.hitbox.track.shift(tick)
    x, y = start[0] + dx, start[1] + dy
    met = shape.sweep(x, y, move.x - x, move.y - y)
    return met[1] if met else None


def _push(move: Move, platform: Hitbox, face: Face) -> None:
    depth = face.offset - face.nx * move.x - face.ny * move.y
    if face.is_wall:
        _shove(move, platform, depth / face.nx, 0.0, move.floor)
        move.blocked = -1 if face.nx > 0 else 1
    else:
        _shove(move, platform, 0.0, depth * face.ny)
        move.bumped |= face.ny > 0


def _shove(
    move: Move, platform: Hitbox, dx: float, dy: float, floor: GrownShape | None = None
) -> None:
    shove = Move([shape for shape in move.shapes if shape.hitbox is not platform], move.x, move.y)
    shove.go(dx, dy, floor)
    move.x, move.y = shove.x, shove.y
    move.path += shove.path[1:]
