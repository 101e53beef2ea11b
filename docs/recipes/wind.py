"""A new object: a place where the wind blows."""

from .base import LevelObject, WorldLike, prop


class Wind(LevelObject):
    """It moves the player along. Running, jumps and dashes go on as they would without it."""

    across: float = prop(120.0, "To the right; less than 0 is left.", "px/s", (-2000, 2000))
    down: float = prop(0.0, "Only in the air; less than 0 is up.", "px/s", (-2000, 2000))

    def touch(self, world: WorldLike) -> None:
        world.player.push(self.across, self.down)
