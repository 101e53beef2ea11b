"""An attempt on the screen: its scene, the rivals and the ghost. It never steps the attempt."""

from collections import deque
from collections.abc import Mapping

from pygame import Surface

from game.app.play.runners import TRAIL_TICKS, Ghost, Rival
from game.lab.attempt import Attempt
from game.lab.explain import Note, explain
from game.sim.events import EventKind
from game.sim.player import Player
from game.sim.preset import Preset
from game.tiled.stage import Stage
from game.view import art, palette
from game.view.reactions import Cues
from game.view.scene import Scene, Style
from game.view.ui import overlay
from game.view.ui.messages import Message

_COACHING_TICKS = 150


class LevelView:
    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        self.stage = stage
        self.scene = Scene(stage, attempt.world, attempt.preset)
        self.restart(attempt)

    def restart(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.scene.restart(attempt.world, attempt.preset)
        self.rivals: list[Rival] = []
        self.ghost: Ghost | None = None
        self.hit_stop = 0  # ticks left of the freeze after a hit
        self.past: deque[Player] = deque([self.scene.pair.now], maxlen=2 * TRAIL_TICKS)
        self.notes: deque[Note] = deque(maxlen=3)

    def start_rivals(self, presets: Mapping[str, Preset]) -> None:
        """Start these presets from where the player is. With none, the player runs alone."""
        self.rivals = [Rival(name, each, self.attempt.world) for name, each in presets.items()]

    def follow(self, style: Style) -> Cues:
        """Call after each step of the attempt."""
        world = self.attempt.world
        for rival in self.rivals:
            rival.step(world.player.held)
        if self.ghost and world.clock:
            self.ghost.race(world)
        cues = self.scene.tick(world, style)
        self.past.append(self.scene.pair.now)
        if any(event.kind is EventKind.GATE for event in world.player.events):
            self.notes.clear()  # They were about the rules before it, and would hide its sign.
        note = explain(*self.scene.pair)
        if note:
            self.notes.append(note)
        self.hit_stop = cues.freeze
        return cues

    def wait(self, style: Style) -> None:
        """Let a tick pass for the view alone."""
        self.scene.tick(self.attempt.world, style, animate_hero=not self.hit_stop)
        self.hit_stop = max(0, self.hit_stop - 1)

    def go_back(self) -> None:
        """Call after each step of a rewind."""
        recent = [*self.attempt.history, self.attempt.world][-TRAIL_TICKS:]
        self.past.clear()
        self.past.extend(world.player.copy() for world in recent)
        self.start_rivals({rival.name: rival.preset for rival in self.rivals})
        self.ghost = None
        self.notes.clear()

    def draw(self, canvas: Surface, alpha: float, style: Style, with_ghost: bool) -> None:
        scene = self.scene
        their_alpha = 1.0 if self.hit_stop else alpha

        def draw_others() -> None:
            # The player asked for the gold ghost, so the option does not hide it.
            if self.ghost and (with_ghost or self.ghost.is_gold):
                self.ghost.draw(canvas, scene, their_alpha)
            if self.rivals:
                trail = [(each.x, each.y) for each in self.past][-TRAIL_TICKS:]
                colour = art.SCARVES[style.preset.effects.scarf].light
                overlay.draw_dots(canvas, scene.corner, trail, colour)
            for row, rival in enumerate(self.rivals):
                rival.draw_marks(canvas, scene, their_alpha, row)
                rival.draw(canvas, scene, their_alpha)

        scene.draw(canvas, alpha, style, draw_others)

    @property
    def coaching(self) -> Message | None:
        """The player's last early or late press, in plain words."""
        note = next((each for each in reversed(self.notes) if each.plain), None)
        if not note or self.scene.world.tick - note.tick >= _COACHING_TICKS:
            return None
        if note.missed:
            return Message(note.plain, palette.CORAL)
        # A jump that worked needs no words so badly that they should hide a sign.
        return None if self.scene.signs.is_being_read else Message(note.plain, palette.AQUA)
