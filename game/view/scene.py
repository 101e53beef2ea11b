"""A world on the screen. It is told about each tick, and can draw any moment between two."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect, Surface

from game.sim.events import Happened
from game.sim.preset import Preset
from game.sim.states import State
from game.sim.units import DT, HEIGHT
from game.sim.world import World
from game.tiled.stage import Stage
from game.view import art, hud, palette, signs, text
from game.view.backdrop import Backdrop
from game.view.camera import Camera2D
from game.view.hero import Hero, picture_of
from game.view.motion import Pixel, Stride
from game.view.particles import Particles
from game.view.props import Props
from game.view.reactions import Cues, Reactions
from game.view.scenery import Scenery

_IRIS_SECONDS, _CLOSING_TICKS = 0.4, 14


class Scene:
    def __init__(self, stage: Stage, world: World, preset: Preset) -> None:
        self.backdrop, self.scenery = Backdrop(stage.map), Scenery(stage)
        self._props = Props(stage, self.scenery.stamper)
        self.wipes = True
        self.flashing, self.shake = True, 1.0  # the player's options
        self.corner: Pixel = (0, 0)  # of the view, as last drawn
        self.restart(world, preset)

    def restart(self, world: World, preset: Preset) -> None:
        self.world, self.preset = world, preset
        self.stride = Stride(world.player.copy(), world.player.copy())
        self.hero, self.particles = Hero(), Particles()
        self._props.reset()
        self._cut_at = 0.0
        self.camera = Camera2D(world.player, preset.camera)
        self._reactions = Reactions(self.hero, self.camera, self.particles, self.backdrop.mood.dust)

    def skip_opening(self) -> None:
        self._cut_at = -_IRIS_SECONDS

    def tick(self, world: World, breathing: bool = False) -> Cues:
        """Follow `world` to its next tick. If it has held still or gone back, nothing reacts.

        The hero holds still with it, unless `breathing`.
        """
        self.world, effects = world, self.preset.effects
        self.stride = before, now = Stride(self.stride.now, world.player.copy())
        self.particles.advance(DT)
        self.camera.follow(now, self.preset.camera)
        if before.state is State.DEAD and now.state is not State.DEAD:
            self.camera.cut_to(now, self.preset.camera)
            self._cut_at = self.particles.now
        if now.tick != before.tick or breathing:
            self.hero.tick(self.stride, effects, world.finished)
        if now.tick <= before.tick:
            return Cues()
        self._props.tick(world, self.particles.now)
        if self.shake != 1:
            land, hit = effects.land_shake * self.shake, effects.hit_shake * self.shake
            effects = replace(effects, land_shake=land, hit_shake=hit)
        return self._reactions.react(self.stride, effects)

    def draw(
        self, canvas: Surface, alpha: float, others: Callable[[], None] = lambda: None
    ) -> None:
        """`others` draws whoever runs along with the hero, just behind it."""
        self.corner = corner = self.camera.corner(alpha, self.stride.anchor)
        seconds = max(self.particles.now - (1 - alpha) * DT, 0.0)
        self.scenery.prepare(canvas, corner)
        self.backdrop.draw(canvas, corner, seconds)
        self.scenery.draw_behind(canvas, corner, seconds)
        self._props.draw(canvas, corner, self.world, self.stride, alpha, seconds)
        others()
        self.particles.draw(canvas, corner, seconds)
        self._draw_hero(canvas, alpha)
        self.scenery.draw_in_front(canvas, corner, seconds)
        self._frame_small_map(canvas)
        if self.wipes:
            self._draw_iris(canvas, alpha, seconds)

    def draw_sign(self, canvas: Surface, alpha: float, keys: text.Keys) -> None:
        """Its words lie over the scenery, but never over the hero."""
        if sign := signs.sign_in_reach(self.stride.now):
            view = canvas.get_clip()
            canvas.set_clip(signs.draw_words(canvas, self.corner, sign, keys))
            self._draw_hero(canvas, alpha)
            canvas.set_clip(view)

    def feet_on_screen(self, stride: Stride, alpha: float) -> Pixel:
        x, y = stride.feet(alpha)
        return x - self.corner[0], y - self.corner[1]

    def _draw_hero(self, canvas: Surface, alpha: float) -> None:
        player = self.stride.now
        if player.state is State.DEAD and player.state_ends - player.tick < 18:
            return  # It has burst.
        picture = picture_of(self.hero.look(player, self.preset.effects.scarf))
        if self.flashing and any(event.kind is Happened.HIT for event in player.events):
            picture = art.silhouette(picture, palette.WHITE)
        self.hero.draw(canvas, picture, self.feet_on_screen(self.stride, alpha))

    def _draw_iris(self, canvas: Surface, alpha: float, seconds: float) -> None:
        """It closes on a death and opens on the new start, so the camera's cut is never seen."""
        player = self.stride.now
        openness = 0.25 + max(seconds - self._cut_at, 0) / _IRIS_SECONDS
        if player.state is State.DEAD:
            openness = max(player.state_ends - player.tick - alpha, 0) / _CLOSING_TICKS
        if openness < 1:
            x, y = self.feet_on_screen(self.stride, alpha)
            hud.draw_iris(canvas, (x, y - round(HEIGHT / 2)), openness)

    def _frame_small_map(self, canvas: Surface) -> None:
        level, (width, height) = self.world.level, canvas.get_size()
        room = Rect(-self.corner[0], -self.corner[1], level.width, level.height).clip(
            canvas.get_rect()
        )
        if room.size != (width, height):
            canvas.fill(palette.INK, (0, 0, width, room.top))
            canvas.fill(palette.INK, (0, room.bottom, width, height))
            canvas.fill(palette.INK, (0, 0, room.left, height))
            canvas.fill(palette.INK, (room.right, 0, width, height))
