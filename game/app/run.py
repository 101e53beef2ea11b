"""A level being played: the attempt, its scene, and whoever runs along."""

from collections import deque
from collections.abc import Mapping

from pygame import Surface

from game.lab.attempt import Attempt
from game.lab.company import TRAIL_TICKS, Ghost, Rival
from game.lab.explain import Note, explain
from game.sim.intent import Intent, Script
from game.sim.player import Player
from game.sim.preset import Preset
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
    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        self.stage, self.attempt = stage, attempt
        self.scene = Scene(stage, self.world, attempt.preset)
        self._begin()

    def restart(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.scene.restart(self.world, attempt.preset)
        self._begin()

    def _begin(self) -> None:
        self.rivals: dict[Rival, Hero] = {}
        self.ghost: tuple[Ghost, Hero] | None = None
        self.final: World | None = None  # as it was on reaching the goal
        self.holding = 0  # ticks left of the freeze after a hit
        self.past: deque[Player] = deque([self.world.player.copy()], maxlen=2 * TRAIL_TICKS)
        self.notes: deque[Note] = deque(maxlen=3)

    @property
    def world(self) -> World:
        return self.attempt.world

    def retune(self, preset: Preset) -> None:
        self.attempt.preset = self.scene.preset = preset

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
        if note := explain(*self.scene.stride):
            self.notes.append(note)
        self.holding = cues.freeze
        return cues

    def hold(self) -> None:
        """Let a tick pass for the view alone."""
        self.scene.tick(self.world, breathing=not self.holding)
        self.holding = max(0, self.holding - 1)

    def rewind(self) -> None:
        if self.attempt.rewind():
            recent = list(self.attempt.history)[-TRAIL_TICKS:]
            self.past.clear()
            self.past.extend(world.player.copy() for world in [*recent, self.world])
            self.line_up({rival.name: rival.preset for rival in self.rivals})
            self.ghost = None
            self.notes.clear()
        self.hold()

    def draw(self, canvas: Surface, alpha: float, with_ghost: bool = False) -> None:
        between = 1.0 if self.holding else alpha
        self.scene.draw(canvas, alpha, lambda: self._draw_company(canvas, between, with_ghost))

    def _draw_company(self, canvas: Surface, alpha: float, with_ghost: bool) -> None:
        scene = self.scene
        if with_ghost and self.ghost and (player := self.ghost[0].player):
            ghost, hero = self.ghost
            feet = scene.feet_on_screen(Stride(ghost.before, player), alpha)
            hero.draw(canvas, picture_of(hero.look(player, "white"), _GHOST_ALPHA), feet)
        if self.rivals:
            trail = [(each.x, each.y) for each in self.past][-TRAIL_TICKS:]
            overlay.draw_dots(
                canvas, scene.corner, trail, art.SCARVES[scene.preset.effects.scarf].light
            )
        for row, (rival, hero) in enumerate(self.rivals.items()):
            scarf, player = rival.preset.effects.scarf, rival.world.player
            overlay.draw_dots(canvas, scene.corner, rival.trail, art.SCARVES[scarf].light)
            x, y = scene.feet_on_screen(Stride(rival.before, player), alpha)
            if player.state is not State.DEAD:
                hero.draw(canvas, picture_of(hero.look(player, scarf)), (x, y))
            # The name stays in view, and so points the way to one who has run off.
            name = text.label(text.fit(rival.name, 160), art.SCARVES[scarf].light)
            place = name.get_rect(midbottom=(x, y - 46 - 20 * row))
            canvas.blit(name, place.clamp(canvas.get_clip().inflate(-8, -80)))
