"""What moving platforms do to the player: carry, push and crush."""

from game.sim.collider import SEAM, Move
from game.sim.level import Level
from game.sim.shapes import Face, Kind, Point, Shape
from game.sim.things import Thing


def ride(move: Move, level: Level, tick: int) -> bool:
    """Go on with the player's own `move` while the platforms make theirs. False if crushed.

    The player moves first, among platforms that stand still, so a jump leaves cleanly and a rider
    shifts by exactly what its one carrier does.
    """
    reach = level.platform_reach + SEAM
    if not level.platforms.near(move.x, move.y, reach):
        return True
    start, floor = (move.x, move.y), move.floor
    move.shapes = level.solids_near(move.x, move.y, reach, tick)
    carrier = floor.platform if floor else None
    if carrier:
        _shove(move, carrier, *carrier.shift(tick))

    grounded, squeezed = floor is not None, False
    for shape in move.shapes:
        platform = shape.platform
        if platform and platform is not carrier and (face := _met(shape, start, move, tick)):
            _push(move, platform, face)
            grounded |= face.is_floor
            squeezed |= shape.kind is Kind.SOLID and _met(shape, start, move, tick) is not None

    if grounded:
        if carrier or (move.x, move.y) != start:
            move.floor = None
        move.settle(SEAM)
    return not squeezed and move.fits(move.x, move.y)


def _met(shape: Shape, start: Point, move: Move, tick: int) -> Face | None:
    """Seen from the platform it is the player who moves, so even a fast one cannot pass through."""
    assert shape.platform
    dx, dy = shape.platform.shift(tick)
    x, y = start[0] + dx, start[1] + dy
    met = shape.sweep(x, y, move.x - x, move.y - y)
    return met[1] if met else None


def _push(move: Move, platform: Thing, face: Face) -> None:
    depth = face.offset - face.nx * move.x - face.ny * move.y
    if face.is_wall:
        _shove(move, platform, depth / face.nx, 0.0, move.floor)
        move.blocked = -1 if face.nx > 0 else 1
    else:
        _shove(move, platform, 0.0, depth * face.ny)
        move.bumped |= face.ny > 0


def _shove(move: Move, platform: Thing, dx: float, dy: float, floor: Shape | None = None) -> None:
    shove = Move([shape for shape in move.shapes if shape.platform is not platform], move.x, move.y)
    shove.go(dx, dy, floor)
    move.x, move.y = shove.x, shove.y
    move.path += shove.path[1:]
