"""A small window in which a hero shows one effect. It runs the real rules and effects."""

from pygame import Rect, Surface

from game.app.play.runners import Runner
from game.effects import Feel
from game.lab.flat_ground import FLAT, START
from game.sim.events import EventKind
from game.sim.intent import REST, Intent
from game.sim.preset import Preset
from game.sim.world import World
from game.view import art, palette
from game.view.hero import picture_of
from game.view.reactions import Reactions
from game.view.ui import text

_SIZE = 300, 196
_FEET = 70, 160  # where the hero starts, in the window
_MOVE_TICKS = range(6, 28)
_HIT_TICK = 16
_LAST_TICK = 80
_LONG_FALL = 300
_MOVES = {
    "effects.stretch": Intent(0.5, jump=True),
    "effects.hit_shake": Intent(0.5, jump=True),
    "effects.hit_freeze": Intent(0.5, jump=True),
    "effects.dash_shake": Intent(dash=True),
    "effects.dash_trail": Intent(dash=True),
    "effects.lean": Intent(1.0),
    "effects.hero": Intent(1.0),
    "effects.scarf": Intent(1.0),
}  # Every other effect is shown by a long fall.


class EffectDemo:
    """The movement is always standard's, so that it fits the window whatever the tuning."""

    def __init__(self, key: str, preset: Preset, shake_share: float) -> None:
        self.key = key
        self.preset = preset
        effects = {
            name: each for name, each in preset.values.items() if name.startswith("effects.")
        }
        world = World.start(FLAT, Preset().changed(effects))
        if key not in _MOVES:
            world.place((START + 80, -_LONG_FALL))
        self._runner = Runner(world)
        dust = art.coloured("dust", palette.SAND)
        self._feel = Feel(FLAT, world.player, preset, _SIZE, dust=dust)
        self._feel.shake_share = shake_share
        self._frozen_ticks = 0

    @property
    def is_over(self) -> bool:
        return self._runner.world.tick >= _LAST_TICK

    def tick(self) -> float:
        """Returns the strength of the pad's rumble."""
        runner = self._runner
        world = runner.world
        if self._frozen_ticks:
            self._frozen_ticks -= 1
            self._feel.tick(world.player, self.preset)
            return 0.0
        runner.step(_MOVES.get(self.key, REST) if world.tick in _MOVE_TICKS else REST)
        if world.tick == _HIT_TICK and self.key.startswith("effects.hit"):
            world.player.report(EventKind.HIT)
        self._feel.tick(world.player, self.preset)
        cues = Reactions(runner.hero, self._feel, self.preset.effects, "canyon").react(runner.pair)
        self._frozen_ticks = cues.freeze
        return cues.rumble

    def draw(self, canvas: Surface, right: int, top: int) -> None:
        frame = text.panel(canvas, Rect((right - _SIZE[0], top), _SIZE))
        view = canvas.subsurface(frame.inflate(-16, -16))
        feel = self._feel
        shake_x, shake_y = feel.camera.shake.offset
        left, top = round(START - _FEET[0] + shake_x), round(shake_y - _FEET[1])
        view.fill(palette.PLUM)
        view.fill(palette.BRICK, (0, -top, *_SIZE))
        view.fill(palette.OCHRE, (0, -top, view.width, 4))
        feel.particles.draw(view, (left, top))
        hero = self._runner.hero
        player = self._runner.world.player
        look = hero.look(player, self.preset.effects.scarf, feel.squash.scale)
        hero.draw(view, picture_of(look), (round(player.x) - left, round(player.y) - top))
