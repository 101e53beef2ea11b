"""What moving platforms do to the player: carry, push and crush."""

from ..hitbox import Face, GrownShape, Hitbox
from ..shapes import Kind, Point
from ..solids import Solids
from ..units import SEAM
from .collider import Move


def ride(move: Move, solids: Solids, tick: int) -> None:
    """Go on with the player's own `move` while the platforms make theirs.

    The player moves first, among platforms that stand still, so a jump leaves cleanly and a rider
    shifts by exactly what its one carrier does.
    """
    start, floor = (move.x, move.y), move.floor
    move.shapes = solids.near(move.x, move.y, solids.object_reach, tick)
    carrier = floor.hitbox if floor else None
    if carrier:
        _shove(move, carrier, *carrier.track.shift(tick))

    grounded, squeezed = floor is not None, False
    for shape in move.shapes:
        platform = shape.hitbox
        if platform and platform is not carrier and (face := _met(shape, start, move, tick)):
            _push(move, platform, face)
            grounded |= face.is_floor
            squeezed |= shape.kind is Kind.SOLID and _met(shape, start, move, tick) is not None

    if grounded:
        if carrier or (move.x, move.y) != start:
            move.floor = None
        move.settle(SEAM)
    move.crushed = squeezed or not move.fits(move.x, move.y)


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
