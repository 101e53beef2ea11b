"""An attempt on the screen: its scene, the rivals and the ghost. It never steps the attempt."""

from collections import deque
from collections.abc import Mapping
from functools import partial

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from game.lab.attempt import Attempt
from game.lab.explain import Note, explain
from game.lab.rivals import TRAIL_TICKS, Ghost, Rival
from game.sim.events import EventKind
from game.sim.player import Player
from game.sim.preset import Preset
from game.sim.world import World
from game.tiled.stage import Stage
from game.view import art, palette
from game.view.ghost_ground import draw_ghost_ground
from game.view.hero import Hero, picture_of
from game.view.interpolation import TickPair
from game.view.reactions import Cues
from game.view.scene import Scene, Style
from game.view.ui import overlay, text
from game.view.ui.messages import Message

_GHOST_ALPHA = 110
_COACHING_TICKS = 150


class LevelView:
    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        self.stage = stage
        self.scene = Scene(stage, attempt.world, attempt.preset)
        self.restart(attempt)

    def restart(self, attempt: Attempt) -> None:
        self.scene.restart(attempt.world, attempt.preset)
        self.rivals: dict[Rival, Hero] = {}
        self.ghost: tuple[Ghost, Hero] | None = None
        self.hit_stop = 0  # ticks left of the freeze after a hit
        self.past: deque[Player] = deque([self.scene.pair.now], maxlen=2 * TRAIL_TICKS)
        self.notes: deque[Note] = deque(maxlen=3)

    def start_rivals(self, presets: Mapping[str, Preset], leader: World) -> None:
        """Start these presets from where the player is. With none, the player runs alone."""
        rivals = [Rival(name, each, leader) for name, each in presets.items()]
        self.rivals = {each: Hero(each.world.preset.effects.hero) for each in rivals}

    def race(self, ghost: Ghost | None) -> None:
        self.ghost = (ghost, Hero(ghost.preset.effects.hero)) if ghost else None

    def follow(self, world: World, style: Style) -> Cues:
        """Call after each step of the world."""
        for rival, hero in self.rivals.items():
            rival.step(world.player.held)
            hero.tick(TickPair(rival.before, rival.world.player), rival.world.preset.effects)
        if self.ghost and world.clock:
            ghost, hero = self.ghost
            ghost.step()
            if ghost.player:
                hero.tick(TickPair(ghost.before, ghost.player), ghost.preset.effects)
        cues = self.scene.tick(world, style)
        self.past.append(self.scene.pair.now)
        if any(event.kind is EventKind.GATE for event in world.player.events):
            self.notes.clear()  # They were about the rules before it, and would hide its sign.
        note = explain(*self.scene.pair)
        if note:
            self.notes.append(note)
        self.hit_stop = cues.freeze
        return cues

    def wait(self, world: World, style: Style) -> None:
        """Let a tick pass for the view alone."""
        self.scene.tick(world, style, animate_hero=not self.hit_stop)
        self.hit_stop = max(0, self.hit_stop - 1)

    def go_back(self, attempt: Attempt) -> None:
        """Call after each step of a rewind."""
        recent = [*attempt.history, attempt.world][-TRAIL_TICKS:]
        self.past.clear()
        self.past.extend(world.player.copy() for world in recent)
        self.start_rivals({rival.name: rival.preset for rival in self.rivals}, attempt.world)
        self.ghost = None
        self.notes.clear()

    def draw(self, canvas: Surface, alpha: float, style: Style, with_ghost: bool) -> None:
        with_ghost |= bool(self.ghost and self.ghost[0].is_gold)  # The player asked for that one.
        others = partial(
            self._draw_others, canvas, 1.0 if self.hit_stop else alpha, style, with_ghost
        )
        self.scene.draw(canvas, alpha, style, others)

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

    def _draw_others(self, canvas: Surface, alpha: float, style: Style, with_ghost: bool) -> None:
        scene = self.scene
        if with_ghost and self.ghost and (player := self.ghost[0].player):
            ghost, hero = self.ghost
            pair = TickPair(ghost.before, player)
            draw_ghost_ground(canvas, scene.corner, pair, alpha, scene.world.player)
            feet = scene.feet_on_screen(pair, alpha)
            picture = picture_of(hero.look(player, "white"), _GHOST_ALPHA)
            hero.draw(canvas, _gilded(picture) if ghost.is_gold else picture, feet)
        if self.rivals:
            trail = [(each.x, each.y) for each in self.past][-TRAIL_TICKS:]
            overlay.draw_dots(
                canvas, scene.corner, trail, art.SCARVES[style.preset.effects.scarf].light
            )
        for row, (rival, hero) in enumerate(self.rivals.items()):
            scarf = rival.world.preset.effects.scarf
            player = rival.world.player
            overlay.draw_dots(canvas, scene.corner, rival.trail, art.SCARVES[scarf].light)
            x, y = scene.feet_on_screen(TickPair(rival.before, player), alpha)
            if not player.is_dead:
                hero.draw(canvas, picture_of(hero.look(player, scarf)), (x, y))
            # The name stays in view, and so points the way to one who has run off.
            name = text.label(text.fit(rival.name, 160), art.SCARVES[scarf].light)
            place = name.get_rect(midbottom=(x, y - 46 - 20 * row))
            canvas.blit(name, place.clamp(canvas.get_clip().inflate(-8, -80)))


def _gilded(picture: Surface) -> Surface:
    """Brighter than the other ghost, since it is there to be copied."""
    picture = picture.copy()
    picture.fill((90, 90, 90), special_flags=BLEND_RGB_ADD)
    picture.fill(palette.GOLD, special_flags=BLEND_RGB_MULT)
    picture.set_alpha(190)
    return picture
