"""Finding room on the screen for things that must not cover each other, or the action."""

from collections.abc import Hashable, Iterable, Sequence

from pygame import Rect

from game.sim.objects import Goal
from game.sim.shapes import Box
from game.sim.units import TILE
from game.sim.world import World
from game.view.interpolation import Pixel

CLOSE_BY = 7 * TILE  # A danger or a goal within this of the hero stays in sight.
_HERO = Rect(-30, -60, 60, 66)  # from its feet, at its most stretched
_ART = 10  # how far a picture reaches past the shape that it stands for
# A thing keeps its place for as long as that is free. To take a new place it asks for this much
# room around it, so that it does not flit to and fro.
_ELBOW_ROOM = 40


def action_on_screen(world: World, feet: Pixel, corner: Pixel) -> list[Rect]:
    """The hero, and the dangers and goals close by."""
    player = world.player
    near = Box(player.x, player.y, player.x, player.y).grown(CLOSE_BY)
    rects = [_HERO.move(feet)]
    for hitbox in world.level.sensors.grid.within(near):
        if getattr(hitbox.owner, "hurts", False) or isinstance(hitbox.owner, Goal):
            for grown in hitbox.shapes_at(world.tick):
                part = _rect(grown.shape.box).inflate(2 * _ART, 2 * _ART).clip(_rect(near))
                if part:
                    rects.append(part.move(-corner[0], -corner[1]))
    return rects


def _rect(box: Box) -> Rect:
    return Rect(box.left, box.top, box.right - box.left, box.bottom - box.top)


class Layout:
    """Call `begin` once a frame, and then `place` for each thing, the most important first."""

    def __init__(self) -> None:
        self.placed: dict[Hashable, Rect] = {}
        self._spots: dict[Hashable, int | None] = {}  # which one each thing has, if any
        self._last_spots = self._spots
        self._action: list[Rect] = []

    def begin(self, action: Iterable[Rect], fixed: Iterable[Rect]) -> None:
        self._action = list(action)
        self._last_spots = self._spots
        self._spots = {}
        self.placed = dict(enumerate(fixed))

    def place(self, thing: Hashable, spots: Sequence[Rect], goes_home: bool = False) -> Rect | None:
        """One of `spots`, the earlier the better, or None if all are taken.

        With `goes_home`, it leaves a later spot as soon as the first has room again.
        """
        taken = [*self._action, *self.placed.values()]
        free = [index for index, spot in enumerate(spots) if spot.collidelist(taken) < 0]
        roomy = [index for index in free if self._has_elbow_room(spots[index])]
        last = self._last_spots.get(thing)
        was_hidden = thing in self._last_spots and last is None
        chosen: int | None
        if last in free and not (goes_home and 0 in roomy):
            chosen = last
        else:
            chosen = next(iter(roomy if roomy or was_hidden else free), None)
        self._spots[thing] = chosen
        if chosen is None:
            return None
        self.placed[thing] = spots[chosen]
        return spots[chosen]

    def _has_elbow_room(self, spot: Rect) -> bool:
        return spot.inflate(2 * _ELBOW_ROOM, 2 * _ELBOW_ROOM).collidelist(self._action) < 0
