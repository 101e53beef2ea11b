"""Heroes other than the player's. Each runs in a world of its own, so it touches nothing."""

from collections import deque
from dataclasses import replace

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from game.lab.splits import Splits
from game.sim.intent import REST, Intent, each_tick
from game.sim.level import Level
from game.sim.preset import Preset
from game.sim.recording import Recording
from game.sim.shapes import Point
from game.sim.world import World
from game.view import art, palette
from game.view.ghost_ground import draw_ghost_ground
from game.view.hero import Hero, picture_of
from game.view.interpolation import TickPair
from game.view.scene import Scene
from game.view.ui import overlay, text

TRAIL_TICKS = 90
_GHOST_ALPHA = 110


class Runner:
    """A world, and the animated hero that shows its player."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.hero = Hero(world.preset.effects.hero)
        self.pair = TickPair(world.player, world.player)

    def step(self, intent: Intent) -> None:
        world = self.world
        before = world.player.copy()
        world.step(intent)
        self.pair = TickPair(before, world.player)
        self.hero.tick(self.pair, world.preset.effects, world.finished)

    def picture(self) -> Surface:
        return picture_of(self.hero.look(self.pair.now, self.world.preset.effects.scarf))

    def draw(self, canvas: Surface, scene: Scene, alpha: float) -> None:
        if not self.pair.now.is_dead:
            self.hero.draw(canvas, self.picture(), scene.feet_on_screen(self.pair, alpha))


class Rival(Runner):
    """Another preset, started from the player's state and given the player's input."""

    def __init__(self, name: str, preset: Preset, leader: World) -> None:
        world = leader.copy()
        world.choose(replace(leader.choice, preset=preset, swaps=-1))
        super().__init__(world)
        self.name = name
        self.preset = preset
        self._trail: deque[Point] = deque(maxlen=TRAIL_TICKS)

    def step(self, intent: Intent) -> None:
        self._trail.append((self.pair.now.x, self.pair.now.y))
        super().step(intent)

    def draw_marks(self, canvas: Surface, scene: Scene, alpha: float, row: int) -> None:
        """Its trail and its name. The name stays in view, to point to a rival who has run off."""
        colour = art.SCARVES[self.world.preset.effects.scarf].light
        overlay.draw_dots(canvas, scene.corner, self._trail, colour)
        x, y = scene.feet_on_screen(self.pair, alpha)
        name = text.label(text.fit(self.name, 160), colour)
        place = name.get_rect(midbottom=(x, y - 46 - 20 * row))
        canvas.blit(name, place.clamp(canvas.get_clip().inflate(-8, -80)))


class Ghost(Runner):
    """A recorded attempt with its own tuning, played again tick for tick beside the present one."""

    def __init__(self, level: Level, recording: Recording, is_gold: bool = False) -> None:
        super().__init__(recording.begin(level))
        self.is_gold = is_gold
        self.splits = Splits(level, recording)
        self._intents = each_tick(recording.script)
        # Its wait before the first input was no part of its time.
        count, first = recording.script[0] if recording.script else (0, REST)
        for _ in range(count if first == REST else 0):
            self.world.step(next(self._intents))

    def race(self, leader: World) -> None:
        """Call after each step of the player's world, once its clock has started."""
        self.splits.follow(leader)
        if intent := next(self._intents, None):
            self.step(intent)
        else:
            self.world.finished = True

    def picture(self) -> Surface:
        picture = picture_of(self.hero.look(self.pair.now, "white"), _GHOST_ALPHA)
        return _gilded(picture) if self.is_gold else picture

    def draw(self, canvas: Surface, scene: Scene, alpha: float) -> None:
        if not self.world.finished:
            draw_ghost_ground(canvas, scene.corner, self.pair, alpha, scene.world.player)
            super().draw(canvas, scene, alpha)


def _gilded(picture: Surface) -> Surface:
    """Brighter than the other ghost, since it is there to be copied."""
    picture = picture.copy()
    picture.fill((90, 90, 90), special_flags=BLEND_RGB_ADD)
    picture.fill(palette.GOLD, special_flags=BLEND_RGB_MULT)
    picture.set_alpha(190)
    return picture
