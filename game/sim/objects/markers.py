"""Objects that mark the player's progress, or tell the way."""

from collections.abc import Sequence

from ..events import EventKind
from ..shapes import Shape
from .base import LevelObject, WorldLike, prop


class Goal(LevelObject):
    """Ends the level. With none, the level is a playground."""

    def touch(self, world: WorldLike) -> None:
        if not world.finished:
            world.finished = True
            world.player.report(EventKind.GOAL, source=self)


class Gem(LevelObject):
    """Collected once, and kept through a respawn."""

    floats = True

    def touch(self, world: WorldLike) -> None:
        if self not in world.gems:
            world.gems |= {self}
            world.player.report(EventKind.GEM, source=self)


class Sign(LevelObject):
    """Shows its words while the player is near."""

    text: str = prop(
        "", "`{move}`, `{up}`, `{down}`, `{jump}`, `{dash}`, `{pause}` and `{panel}` show buttons."
    )

    def touch_shapes(self) -> Sequence[Shape]:
        return ()


class Region(LevelObject, abstract=True):
    """An invisible rectangle for the camera or the music. It never changes how a level plays."""

    def touch_shapes(self) -> Sequence[Shape]:
        return ()

    def covers(self, x: float, y: float) -> bool:
        return self.box.left <= x <= self.box.right and self.box.top <= y <= self.box.bottom


class CameraHint(Region):
    """While the player is inside it, the view moves over, to show a danger early."""

    across: float = prop(0.0, "How far to the right; less than 0 is left.", "px", (-400, 400))
    down: float = prop(0.0, "How far down; less than 0 is up.", "px", (-400, 400))

    name = "camera_hint"


class CameraRoom(Region):
    """While the player is inside it, the view stays inside it. The view glides between rooms.

    A room that is smaller than the view, 960 by 540 px, is centred. Where rooms overlap, the
    smaller one counts. Put a room's edge where the player passes once, and not where a plain jump
    crosses it and comes back.
    """

    name = "camera_room"


class Climax(Region):
    """The music rises while the player's campfire is inside it. So draw it over the campfires."""
