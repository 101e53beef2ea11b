"""What moving platforms do to the player: carry, push and crush."""

from game.sim.collider import SEAM, Move
from game.sim.level import Level
from game.sim.shapes import Shape
from game.sim.things import Thing


def ride(move: Move, level: Level, tick: int) -> bool:
    """Go on with the player's own `move` while the platforms make theirs. False if crushed.

    The player moves first, among platforms that stand still, so a jump leaves cleanly and a rider
    shifts by exactly what its one carrier does.
    """
    reach = level.platform_reach + SEAM
    platforms = level.platforms.near(move.x, move.y, reach)
    if not platforms:
        return True
    x, y, floor = move.x, move.y, move.floor
    shapes = level.solids_near(x, y, reach, tick)
    carrier = floor.platform if floor else None
    grounded = floor is not None
    if carrier:
        _shove(move, shapes, carrier, *carrier.shift(tick))
    for platform in dict.fromkeys(shape.platform for shape in shapes):
        if platform and platform is not carrier:
            grounded |= _push(move, shapes, platform, x, y, tick)
    move.shapes = shapes
    if grounded:
        move.floor = floor if floor and not carrier and (move.x, move.y) == (x, y) else None
        move.settle(SEAM)
    return move.fits(move.x, move.y)


def _push(move: Move, shapes: list[Shape], platform: Thing, x: float, y: float, tick: int) -> bool:
    """Push the player, who was at (x, y), ahead of `platform`. True if that was from below."""
    shift_x, shift_y = platform.shift(tick)
    lifted = False
    for shape in shapes:
        if shape.platform is not platform:
            continue
        # Seen from the platform it is the player who moves, so even a fast one cannot pass through.
        met = shape.sweep(x + shift_x, y + shift_y, move.x - x - shift_x, move.y - y - shift_y)
        if met is None:
            continue
        face = met[1]
        depth = face.offset - face.nx * move.x - face.ny * move.y
        if face.is_wall:
            _shove(move, shapes, platform, depth / face.nx, 0.0)
            move.blocked = -1 if face.nx > 0 else 1
        else:
            _shove(move, shapes, platform, 0.0, depth * face.ny)
            move.bumped |= face.ny > 0
            lifted |= face.ny < 0
    return lifted


def _shove(move: Move, shapes: list[Shape], platform: Thing, dx: float, dy: float) -> None:
    shove = Move([shape for shape in shapes if shape.platform is not platform], move.x, move.y)
    shove.go(dx, dy)
    move.x, move.y = shove.x, shove.y
    move.path += shove.path[1:]
