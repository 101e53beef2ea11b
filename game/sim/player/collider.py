"""The one mover. Running, dashes, knockback, springs and platforms all change position here."""

from ..hitbox import STEEPEST_FLOOR, Face, GrownShape, Hitbox, has_room
from ..shapes import Kind, Point
from ..units import EPSILON, SEAM, sign

_DEFLECTIONS, _LEGS = range(6), range(256)  # at the most, in one move
_TOUCH = 4 * EPSILON  # a gap this small is contact
_LEVEL = EPSILON / 100  # surfaces this close are at one height

Hit = tuple[float, Face, GrownShape]


class Move:
    """One move of the player's box among `shapes`: where it ends, and what it met.

    Every leg is swept, so no speed tunnels. In the air a move slides along what it meets. On the
    ground it follows the floor piece by piece, so it needs no snapping and never skips off a slope.
    """

    def __init__(
        self, shapes: list[GrownShape], x: float, y: float, lift: float = 0.0, slip: float = 0.0
    ) -> None:
        self.shapes = shapes
        self.x = x
        self.y = y

        # The help that it gets
        self.lift = lift  # how far feet may be raised onto a ledge
        self.slip = slip  # how far a head may be slid around a corner
        self.ducks = False  # whether that includes down, under a corner ahead
        self.catches_one_way = False  # whether feet are raised onto a one-way ledge too

        # What happened
        self.floor: GrownShape | None = None  # what it ends on
        self.landed = False  # it met a floor, even if it then ran off the edge
        self.blocked = 0  # the side on which something stopped it
        self.bumped = False  # it met a ceiling
        self.crushed = False  # a platform left it no room
        self.slipped = False  # it slid clear of that
        self.met: tuple[Hitbox, ...] = ()  # the solid objects that it ran into or stood on
        self.path: list[Point] = [(x, y)]

    def go(self, dx: float, dy: float, floor: GrownShape | None = None) -> None:
        """Move by (dx, dy), or by dx along the ground if it starts on `floor` and is not rising."""
        if not self.shapes:
            self.x += dx
            self.y += dy
        elif floor is None or dy < 0.0:
            self._fly(dx, dy)
        elif abs(floor.slope_at(self.x)) > STEEPEST_FLOOR:
            self._fly(dx, 0.01)  # Wedged in a V: pressing down finds out whether that still holds.
        else:
            self.landed = True
            self._fly(self._walk(dx), 0.0)
        if self.shapes and (dy >= 0.0 or self.landed):
            self.settle(SEAM if floor else _TOUCH)
        self.path.append((self.x, self.y))

    def settle(self, reach: float = _TOUCH) -> None:
        """Stand on the floor within `reach` below, if there is one."""
        floor = self._floor_under(self.x, self.y, reach)
        if floor:
            self.floor = floor
            self.landed = True
            self.y = floor.surface(self.x)
            self._meet(floor)

    def _meet(self, shape: GrownShape) -> None:
        if shape.hitbox and shape.hitbox not in self.met:
            self.met += (shape.hitbox,)

    def touches_any(self) -> bool:
        """A quick test by bounds, which spares most ticks in the air the search for a wall."""
        x, y = self.x, self.y
        for shape in self.shapes:
            if shape.y0 < y < shape.y1 and shape.x0 - _TOUCH <= x <= shape.x1 + _TOUCH:
                return True
        return False

    def wall_within(self, side: int, reach: float) -> bool:
        """Whether there is a wall to slide on or jump from, at most `reach` away on `side`."""
        hit = self._first_hit(side * (reach + _TOUCH), 0.0)
        return hit is not None and hit[1].is_wall and hit[2].kind is Kind.SOLID

    def can_clear_wall(self, side: int, reach: float, rise: float) -> bool:
        """This moves it up against the wall, if there is one."""
        if self._advance(side * (reach + _TOUCH), 0.0) is None:
            return True
        top = self._ledge(side, rise)
        return top is not None and self._first_hit(0.0, top - self.y) is None

    def _fly(self, dx: float, dy: float) -> None:
        """Collide and slide: go to the first hit, turn what is left along it, and repeat."""
        rising = dy < 0.0
        if self.catches_one_way and dx and not rising:
            dx, dy = self._catch_one_way_ledge(dx, dy)
        for _ in _DEFLECTIONS:
            if not (dx or dy):
                return
            x, y = self.x, self.y
            hit = self._advance(dx, dy)
            if hit is None:
                return
            dx -= self.x - x
            dy -= self.y - y
            face = hit[1]
            if face.is_floor:
                self.landed = True
                dx, dy = self._walk(dx), 0.0
            elif face.is_wall:
                dx, dy = self._meet_wall(face, dx, dy)
            else:
                dx, dy = self._meet_ceiling(face, dx, dy, rising)
        if dy > 0.0:  # A fall that gets nowhere is wedged between steep sides, which is standing.
            self.floor = next((s for s in self.shapes if self._rests_on(s)), None)
            self.landed = self.floor is not None

    def _rests_on(self, shape: GrownShape) -> bool:
        return shape.x0 < self.x < shape.x1 and abs(shape.surface(self.x) - self.y) < 1e-3

    def _meet_wall(self, face: Face, dx: float, dy: float) -> Point:
        """What is left of a move through the air after it meets a wall."""
        side = -sign(face.nx)
        ledge = None if face.ny else self._ledge(side, self.lift)
        if ledge is None:
            if self.ducks and not face.ny and self._duck_under_corner(side):
                return dx, dy
            self.blocked = side
        elif dy >= 0.0:
            self.y = ledge
            self.landed = True
            return self._walk(dx), 0.0
        # Feet that are still rising clear the ledge by themselves. They keep their speed, and are
        # not lifted, which would make the jump higher than its setting.
        return -dy * face.ny / face.nx, dy

    def _meet_ceiling(self, face: Face, dx: float, dy: float, rising: bool) -> Point:
        """The same for a ceiling. This is where corner correction happens."""
        way = self._slip_round_corner() if rising else 0
        if way:
            goes_on = dx * way > 0  # Going back toward the corner would meet it again.
            return dx if goes_on else 0.0, dy
        self.bumped = True
        return dx, -dx * face.nx  # along the ceiling, which may slope

    def _catch_one_way_ledge(self, dx: float, dy: float) -> Point:
        """What is left of a move after ledge assist. A one-way ledge has no wall to be hit."""
        side = sign(dx)
        for shape in self.shapes:
            if shape.kind is not Kind.ONE_WAY:
                continue
            edge = shape.x0 if side > 0 else shape.x1
            share = (edge - self.x) / dx
            if not -EPSILON <= share < 1:
                continue
            depth = self.y + dy * share - shape.surface(edge)
            is_inside = any(each.holds(self.x, self.y) for each in self.shapes)  # dropping through
            if is_inside or not _TOUCH < depth <= self.lift + _TOUCH:
                continue
            there = Move(self.shapes, self.x, self.y)
            is_clear = there._advance(dx * share, dy * share) is None
            ledge = there._ledge(side, self.lift) if is_clear else None
            if ledge is not None:
                self.x = there.x
                self.y = ledge
                self.landed = True
                return self._walk(dx * (1 - share)), 0.0
        return dx, dy

    def _duck_under_corner(self, side: int) -> bool:
        """Slide down to the nearest place where the way ahead is free, if that is near enough."""
        for y in sorted(shape.y1 for shape in self.shapes):
            drop = y - self.y
            if 0 < drop <= self.slip + EPSILON:
                is_free = self.fits(self.x + side * 0.5, y) and not self._first_hit(0.0, drop)
                if is_free:
                    self.y = y
                    return True
        return False

    def _walk(self, dx: float) -> float:
        """Follow the floor for `dx`. Returns the part that is left where the floor ends.

        It goes in legs. Each is straight, and ends where the slope changes or the shape does.
        """
        side = sign(dx)
        for _ in _LEGS:
            if dx * side <= 1e-12:
                break
            ahead = self.x + side * EPSILON  # At a seam, the next piece of floor is what counts.
            floor = self._floor_under(ahead, self.y, SEAM)
            if floor is None:
                return dx
            self.y = floor.surface(self.x)
            end = floor.x1 if side > 0 else floor.x0
            if floor.slope and (floor.knee - ahead) * side > 0:
                end = floor.knee
            leg = dx if dx * side <= (end - self.x) * side else end - self.x
            x = self.x
            hit = self._advance(leg, leg * floor.slope_at(ahead))
            dx -= self.x - x if hit else leg
            if hit and not hit[1].is_floor:  # a wall, unless it is low enough to step onto
                is_upright = not hit[1].ny
                ledge = self._ledge(side, max(self.lift, SEAM)) if is_upright else None
                if ledge is None:
                    self.blocked = side
                    break
                self.y = ledge
        return 0.0

    def _advance(self, dx: float, dy: float) -> Hit | None:
        """Go straight until something is in the way, and end exactly against it."""
        hit = self._first_hit(dx, dy)
        if hit is None:
            self.x += dx
            self.y += dy
            return None
        face = hit[1]
        nx = face.nx
        ny = face.ny
        offset = face.offset
        gap = nx * self.x + ny * self.y - offset
        if gap > 0.0:
            share = gap / -(nx * dx + ny * dy)
            self.x = offset * nx if not ny else self.x + dx * share
            self.y = offset * ny if not nx else self.y + dy * share
        self.path.append((self.x, self.y))
        self._meet(hit[2])
        return hit

    def _first_hit(self, dx: float, dy: float) -> Hit | None:
        x, y = self.x, self.y
        left, right = (x, x + dx) if dx > 0.0 else (x + dx, x)
        top, bottom = (y, y + dy) if dy > 0.0 else (y + dy, y)
        first: Hit | None = None
        for shape in self.shapes:
            if bottom > shape.y0 and right > shape.x0 and left < shape.x1 and top < shape.y1:
                met = shape.sweep(x, y, dx, dy)
                if met and (first is None or met[0] < first[0]):
                    first = (*met, shape)
        return first

    def _floor_under(self, x: float, y: float, reach: float) -> GrownShape | None:
        """The highest surface from y to `reach` below it, unless that is too steep to stand on."""
        best = None
        lowest = y + reach
        for shape in self.shapes:
            if shape.x0 + EPSILON / 2 < x < shape.x1 - EPSILON / 2:
                surface = shape.surface(x)
                if y - _TOUCH - _LEVEL <= surface <= lowest + _LEVEL and (
                    best is None
                    or surface < lowest - _LEVEL
                    or _footing(shape, x) < _footing(best, x)
                ):
                    best = shape
                    lowest = surface
        if best and best.slope and abs(best.slope_at(x)) > STEEPEST_FLOOR:
            return None
        return best

    def _ledge(self, side: int, rise: float) -> float | None:
        """The height of a floor on `side` that is at most `rise` up and has room to stand."""
        ahead = self.x + side * _TOUCH
        floor = self._floor_under(ahead, self.y - rise, rise)
        if floor is None or not self.fits(ahead + side * _TOUCH, floor.surface(ahead) - _TOUCH * 2):
            return None
        return floor.surface(self.x) if self.fits(self.x, floor.surface(self.x)) else None

    def _slip_round_corner(self) -> int:
        """Slide a head to the nearest place where it can go on rising. Returns which way, or 0."""
        edges = {x for shape in self.shapes for x in (shape.x0, shape.x1)}
        near = (x for x in edges if abs(x - self.x) <= self.slip + EPSILON)
        ways = sorted(
            (abs(x - self.x), x)
            for x in near
            if self.fits(x, self.y - 0.5) and self._first_hit(x - self.x, 0.0) is None
        )
        if not ways:
            return 0
        distance, x = ways[0]
        if any(abs(other - x) > EPSILON and far - distance < EPSILON for far, other in ways):
            return 0  # Dead centre under something thin, neither side is the nearer.
        way = 1 if x > self.x else -1
        self.x = x
        return way

    def fits(self, x: float, y: float) -> bool:
        return has_room(self.shapes, x, y)


def _footing(shape: GrownShape, x: float) -> tuple[float, bool, bool, float]:
    """Of two floors at one height, the one under the middle of the feet counts: lower is better."""
    overhang = max(shape.left - x, x - shape.right, 0.0)
    is_belt = shape.hitbox is not None and shape.hitbox.surface_speed != 0
    return round(overhang, 5), not is_belt, shape.hitbox is not None, -shape.friction
