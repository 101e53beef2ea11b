"""A level being played: the attempt, its scene, and whoever runs along."""

from collections import deque
from collections.abc import Mapping

from pygame import Surface

from game.lab.attempt import Attempt
from game.lab.company import TRAIL_TICKS, Ghost, Rival
from game.sim.intent import Intent, Script
from game.sim.player import Player
from game.sim.preset import Preset
from game.sim.shapes import Point
from game.sim.states import State
from game.sim.world import World
from game.tiled.stage import Stage
from game.view import art, overlay, text
from game.view.hero import Hero, picture_of
from game.view.motion import Stride
from game.view.reactions import Cues
from game.view.scene import Scene

_GHOST_ALPHA = 110


class Run:
    def __init__(self, stage: Stage, preset: Preset, start: Point | None = None) -> None:
        self.stage = stage
        self.attempt = Attempt(stage.level, preset, start)
        self.scene = Scene(stage, self.world, preset)
        self._begin()

    def restart(self, preset: Preset, start: Point | None = None) -> None:
        self.attempt = Attempt(self.stage.level, preset, start)
        self.scene.restart(self.world, preset)
        self._begin()

    def moved_to(self, stage: Stage) -> "Run":
        """A run on an edited map, with the player where it stood if that is still free."""
        player, level = self.world.player, stage.level
        inside = (
            player.state is not State.DEAD and player.x < level.width and player.y < level.height
        )
        start = level.free_place(player.x, player.y, 0) if inside else None
        return Run(stage, self.attempt.preset, start)

    def _begin(self) -> None:
        self.rivals: dict[Rival, Hero] = {}
        self.ghost: tuple[Ghost, Hero] | None = None
        self.final: World | None = None  # as it was on reaching the goal
        self.holding = 0  # ticks left of the freeze after a hit
        self.past: deque[Player] = deque([self.world.player.copy()], maxlen=2 * TRAIL_TICKS)

    @property
    def world(self) -> World:
        return self.attempt.world

    def retune(self, preset: Preset) -> None:
        self.attempt.retune(preset)
        self.scene.preset = preset

    def line_up(self, presets: Mapping[str, Preset]) -> None:
        """Start these presets from where the player is. With none, the player runs alone."""
        self.rivals = {Rival(name, each, self.world): Hero() for name, each in presets.items()}

    def race(self, script: Script) -> None:
        self.ghost = Ghost(self.stage.level, self.attempt.preset.tuning, script), Hero()

    def tick(self, intent: Intent) -> Cues:
        self.attempt.step(intent)
        if self.world.finished and not self.final:
            self.final = self.world.copy()
        for rival, hero in self.rivals.items():
            rival.step(intent)
            hero.tick(Stride(rival.before, rival.world.player), rival.preset.effects)
        if self.ghost:
            ghost, hero = self.ghost
            ghost.step()
            if ghost.player:
                hero.tick(Stride(ghost.before, ghost.player), self.attempt.preset.effects)
        cues = self.scene.tick(self.world)
        self.past.append(self.scene.stride.now)
        self.holding = cues.freeze
        return cues

    def hold(self) -> None:
        """Let a tick pass for the view alone."""
        self.holding = max(0, self.holding - 1)
        self.scene.tick(self.world)

    def rewind(self) -> None:
        if self.attempt.rewind():
            recent = list(self.attempt.history)[-TRAIL_TICKS:]
            self.past.clear()
            self.past.extend(world.player.copy() for world in [*recent, self.world])
            self.line_up({rival.name: rival.preset for rival in self.rivals})
            self.ghost = None
        self.hold()

    def draw(self, canvas: Surface, alpha: float) -> None:
        self.scene.draw(
            canvas, alpha, lambda: self._draw_company(canvas, 1.0 if self.holding else alpha)
        )

    def _draw_company(self, canvas: Surface, alpha: float) -> None:
        scene = self.scene
        if self.ghost and (player := self.ghost[0].player):
            ghost, hero = self.ghost
            feet = scene.feet_on_screen(Stride(ghost.before, player), alpha)
            hero.draw(canvas, picture_of(hero.look(player, "white"), _GHOST_ALPHA), feet)
        if self.rivals:
            trail = [(each.x, each.y) for each in self.past][-TRAIL_TICKS:]
            overlay.draw_dots(
                canvas, scene.corner, trail, art.SCARVES[scene.preset.effects.scarf][1]
            )
        for row, (rival, hero) in enumerate(self.rivals.items()):
            scarf, player = rival.preset.effects.scarf, rival.world.player
            overlay.draw_dots(canvas, scene.corner, rival.trail, art.SCARVES[scarf][1])
            x, y = scene.feet_on_screen(Stride(rival.before, player), alpha)
            if player.state is not State.DEAD:
                hero.draw(canvas, picture_of(hero.look(player, scarf)), (x, y))
            # The name stays in view, and so points the way to one who has run off.
            name = text.label(text.fit(rival.name, 160), art.SCARVES[scarf][1])
            place = name.get_rect(midbottom=(x, y - 46 - 20 * row))
            canvas.blit(name, place.clamp(canvas.get_clip().inflate(-8, -80)))
