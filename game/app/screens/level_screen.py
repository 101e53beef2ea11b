"""What playing and watching a replay share: a tick of the level, and the lab's instruments."""

import pygame
from pygame import Surface

from game.app.app import App
from game.app.hud import HudContent
from game.app.input import bindings
from game.app.input.buttons import Action, Button
from game.app.play.instruments import SLOW_SPEED, Instruments
from game.app.play.level_view import LevelView
from game.app.screen import Screen
from game.effects.camera import Viewport
from game.lab.attempt import Attempt
from game.sim.intent import Intent
from game.sim.objects import Climax
from game.sim.player.states import WallSlide
from game.sim.units import HEIGHT, VIEW_HEIGHT, VIEW_WIDTH
from game.view.scene import Style
from game.view.ui import overlay

_HERO = pygame.Rect(-24, -52, 48, 54)  # the hero's box, relative to its feet
_INSTRUMENTS = (Action.OVERLAY, Action.FREEZE, Action.STEP, Action.SLOW, Action.REWIND)


class LevelScreen(Screen):
    def __init__(self, app: App) -> None:
        self.app = app
        self.instruments = Instruments()

    def tick(self) -> None:
        if self.app.devices.latch.is_held(Action.REWIND):
            if self.attempt.rewind():
                self.view.go_back()
            self.view.wait(self.style)
        elif not self.instruments.frozen:
            self.step()
        self._note_time_controls()

    def _note_time_controls(self) -> None:
        self.attempt.slowed |= self.instruments.slow or self.instruments.frozen

    def step(self) -> None:
        """From the input to the rules, and from the rules to picture, sound and rumble."""
        view = self.view
        if view.hit_stop or (intent := self.next_intent()) is None:
            view.wait(self.style)
            return
        self.attempt.step(intent)
        cues = view.follow(self.style)
        for name, volume in cues.sounds:
            self.app.sound.play(name, volume)
        self.app.devices.rumble(cues.rumble)

    @property
    def style(self) -> Style:
        options = self.app.profile.options
        overlaid = self.instruments.overlay
        flashing = not options.reduced_flashing
        wipes = flashing and not overlaid and self.app.top is self
        viewport = Viewport(
            self.instruments.free_width, overlay.READOUT.bottom - round(HEIGHT) if overlaid else 0
        )
        return Style(self.attempt.preset, options.screen_shake, flashing, wipes, viewport)

    @property
    def attempt(self) -> Attempt:
        return self.view.attempt

    # What each kind of level screen decides for itself

    @property
    def view(self) -> LevelView:
        raise NotImplementedError

    def next_intent(self) -> Intent | None:
        """The input for the coming tick, or None if there is to be no tick."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    # Input and drawing

    def shown(self) -> None:
        self.app.devices.resume_play(self.attempt.world.player.held)

    def interrupted(self) -> None:
        self.pause()

    def press(self, button: Button) -> None:
        action = self.app.devices.bindings.action_of(button)
        spare = bindings.action_in(bindings.LAB, button)
        if (spare and self.instruments.overlay and action in (None, Action.RESTART)) or (
            spare is Action.REGROUP and not action
        ):
            action = spare
        if action:
            self.app.devices.latch.press(button, action)
            self.act(action)

    def act(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.pause()
        elif action in _INSTRUMENTS:
            self.instruments.toggle(action)
            self._note_time_controls()
        if action is Action.STEP:
            self.view.hit_stop = 0
            self.step()

    def update(self, seconds: float) -> None:
        slowing = SLOW_SPEED if self.instruments.slow else 1
        self.speed = self.app.profile.options.game_speed * slowing
        world = self.attempt.world
        sliding = isinstance(world.player.state, WallSlide)
        at_climax = any(each.covers(*world.saved.place) for each in world.level.all(Climax))
        self.app.sound.music("climax" if at_climax else self.view.scene.sky.name)
        self.app.sound.slide(sliding and not self.instruments.frozen)

    def draw(self, canvas: Surface, alpha: float) -> None:
        lab = self.instruments
        on_top = self.app.top is self
        alpha = 1.0 if lab.frozen else alpha
        canvas.set_clip(pygame.Rect(0, 0, lab.free_width if on_top else VIEW_WIDTH, VIEW_HEIGHT))
        self.view.draw(canvas, alpha, self.style, self.app.profile.options.ghost)
        if on_top:
            lab.draw(canvas, self.view, self.app.frame_seconds)
        canvas.set_clip(None)

    def hud_content(self, alpha: float) -> HudContent:
        """Each kind of level screen adds its own counters and messages to this."""
        scene = self.view.scene
        lab = self.instruments
        hero = _HERO.move(scene.feet_on_screen(scene.pair, 1.0 if lab.frozen else alpha))
        content = HudContent(pygame.Rect(0, 0, lab.free_width, VIEW_HEIGHT), hero=hero)
        if not lab.overlay:
            return content
        prompt = lab.prompt(self.app.devices.names)
        return content._replace(ceiling=overlay.READOUT.bottom + 4, prompt=prompt)
