"""A world on the screen. It is told about each tick, and can draw any moment between two."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect, Surface

from game.effects import Feel
from game.effects.camera import Viewport
from game.sim.events import EventKind
from game.sim.objects import CameraHint, CameraRoom
from game.sim.player.states import Dead, Free
from game.sim.preset import Preset
from game.sim.units import HEIGHT, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.tiled.stage import Stage
from game.view import art, palette
from game.view.hero import Hero, picture_of
from game.view.interpolation import Pixel, TickPair
from game.view.map.layers import MapLayers
from game.view.map.sky import Sky
from game.view.objects import ObjectSprites
from game.view.reactions import Cues, Reactions
from game.view.ui import signs

_IRIS_SECONDS = 0.4
_IRIS_STEP = 6  # px
_CLOSING_TICKS = 14
_BURST_TICKS = 6


class Style(NamedTuple):
    """How to show the world: the preset's camera and effects, under the player's options."""

    preset: Preset
    shake: float = 1.0
    flashing: bool = True
    wipes: bool = True  # the iris that hides a cut
    viewport: Viewport = Viewport(VIEW_WIDTH)


class Scene:
    def __init__(self, stage: Stage, world: World, preset: Preset) -> None:
        self.sky = Sky(stage.map)
        self.layers = MapLayers(stage)
        self.objects = ObjectSprites(stage, self.layers.sprites, self.sky.name, world.player)
        self.corner: Pixel = (0, 0)  # of the view, as last drawn
        self.restart(world, preset)

    def restart(self, world: World, preset: Preset) -> None:
        self.world = world
        self.pair = TickPair(world.player.copy(), world.player.copy())
        self.hero = Hero(preset.effects.hero)
        self.signs = signs.SignReader()
        self.objects.reset()
        self._cut_at = 0.0
        self.feel = Feel(
            world.level,
            world.player,
            preset,
            view=(VIEW_WIDTH, VIEW_HEIGHT),
            dust=art.coloured("dust", self.sky.mood.dust),
            hints=world.level.all(CameraHint),
            rooms=world.level.all(CameraRoom),
        )
        self.camera = self.feel.camera
        self.particles = self.feel.particles

    def skip_opening(self) -> None:
        self._cut_at = -_IRIS_SECONDS

    def tick(self, world: World, style: Style, animate_hero: bool = False) -> Cues:
        """Follow `world` to its next tick. If the world is paused or rewound, no effect starts.

        A paused world also stops the hero's animation, unless `animate_hero`.
        """
        self.world = world
        effects = style.preset.effects
        self.pair = before, now = TickPair(self.pair.now, world.player.copy())
        self.signs.tick(world)
        self.camera.viewport = style.viewport
        self.feel.shake_share = style.shake
        self.feel.tick(now, style.preset)
        if before.is_dead and not now.is_dead:
            self._cut_at = self.particles.now
        if now.tick != before.tick or animate_hero:
            self.hero.tick(self.pair, effects, world.finished)
        if now.tick <= before.tick:
            return Cues()
        self.objects.tick(world, self.particles.now)
        return Reactions(self.hero, self.feel, effects, self.sky.name).react(self.pair)

    def draw(
        self, canvas: Surface, alpha: float, style: Style, others: Callable[[], None] = lambda: None
    ) -> None:
        """`others` draws the rivals and the ghost, just behind the hero."""
        shaken = self.camera.corner_for(self.pair.feet(alpha), alpha)
        self.corner = corner = self.camera.within_level(shaken)
        seconds = self.particles.time_at(alpha)
        view = canvas.get_clip()
        room = Rect(-corner[0], -corner[1], self.world.level.width, self.world.level.height)
        if not room.contains(view):
            canvas.fill(palette.INK)  # A small map gets a dark frame.
        canvas.set_clip(view.clip(room))
        self.sky.draw(canvas, corner, seconds)
        self.layers.draw_behind(canvas, corner, seconds)
        self.objects.draw(canvas, corner, self.world, self.pair, alpha, seconds)
        others()
        self.particles.draw(canvas, corner, alpha)
        self._draw_hero(canvas, alpha, style)
        self.layers.draw_in_front(canvas, corner, seconds)
        canvas.set_clip(view)
        # Where the map has no room for a shake, the picture slides, and its edge is repeated.
        canvas.scroll(corner[0] - shaken[0], corner[1] - shaken[1])
        self.corner = shaken
        if style.wipes:
            self._draw_iris(canvas, alpha, seconds)

    def feet_on_screen(self, pair: TickPair, alpha: float) -> Pixel:
        x, y = pair.feet(alpha)
        return x - self.corner[0], y - self.corner[1]

    def _draw_hero(self, canvas: Surface, alpha: float, style: Style) -> None:
        player = self.pair.now
        if isinstance(player.state, Dead) and player.tick - player.state.began > _BURST_TICKS:
            return  # The hero has burst into sparks.
        in_grace = player.tick <= player.safe_until and isinstance(player.state, Free)
        look = self.hero.look(player, style.preset.effects.scarf, self.feel.squash.scale)
        picture = picture_of(look, 150 if in_grace else 255)
        if style.flashing and any(event.kind is EventKind.HIT for event in player.events):
            picture = art.silhouette(picture, palette.WHITE)
        self.hero.draw(canvas, picture, self.feet_on_screen(self.pair, alpha))

    def _draw_iris(self, canvas: Surface, alpha: float, seconds: float) -> None:
        """A circle that closes on a death and opens on the respawn, to hide the camera's cut."""
        player = self.pair.now
        openness = 0.25 + max(seconds - self._cut_at, 0) / _IRIS_SECONDS
        if isinstance(player.state, Dead):
            openness = max(player.state.ends - player.tick - alpha, 0) / _CLOSING_TICKS
        if openness >= 1:
            return
        x, feet = self.feet_on_screen(self.pair, alpha)
        radius = (VIEW_WIDTH + VIEW_HEIGHT / 2) * openness**2
        for y in range(0, VIEW_HEIGHT, _IRIS_STEP):
            up = feet - HEIGHT / 2 - y
            half = math.sqrt(max(radius**2 - up**2, 0)) // _IRIS_STEP * _IRIS_STEP
            canvas.fill(palette.INK, (0, y, max(x - half, 0), _IRIS_STEP))
            canvas.fill(palette.INK, (max(x + half, 0), y, VIEW_WIDTH, _IRIS_STEP))
