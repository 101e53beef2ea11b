"""The rules in another game: a copy of the folder game/sim, here named `movement`."""

from pathlib import Path

from movement import Box, Intent, Level, World, read_preset
from movement.objects import LevelObject, WorldLike, prop


class Mushroom(LevelObject):
    height: float = prop(40.0, "How high it bounces the player.", "px")

    def touch(self, world: WorldLike) -> None:
        if world.player.vy >= 0:
            world.player.bounce(self.height)


rows = [
    "..........",
    ".P..M.../#",
    "##########",
]
level = Level.from_rows(rows, tile=16, player_size=(12, 16), legend={"M": Mushroom})
of_boxes = Level(160, 48, [Box(0, 32, 160, 48)], spawn=(24, 32), player_size=(12, 16))

preset = read_preset(Path("settings.toml").read_text(encoding="utf-8"), "heavy")
world = World.start(level, preset.tuning)
for _ in range(60):
    world.step(Intent(x=1))
    print(world.player.x, world.player.y, world.player.state.name)
