"""What playing and watching a replay share: the fixed-step loop over a run, and the lab's view."""

import pygame
from pygame import Surface

from game.app import bindings
from game.app.app import App
from game.app.buttons import Action, Button
from game.app.clock import FixedStep
from game.app.instruments import SLOW_SPEED, Instruments
from game.app.run import Run
from game.app.screens.screen import Screen
from game.sim.events import Happened
from game.sim.intent import Intent
from game.sim.states import State
from game.sim.units import HEIGHT, VIEW_HEIGHT, VIEW_WIDTH
from game.view import hud, overlay
from game.view.motion import Pixel

_TIME_CONTROLS = (Action.FREEZE, Action.STEP, Action.SLOW, Action.REWIND)


class RunScreen(Screen):
    animated = True

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self.run, self.instruments = run, Instruments()
        self._clock = FixedStep()
        app.sound.music(run.scene.backdrop.name)

    def next_intent(self) -> Intent | None:
        """The input for the coming tick, or None if there is to be no tick."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    @property
    def preset_name(self) -> str:
        raise NotImplementedError

    @property
    def centre(self) -> Pixel:
        x, y = self.run.scene.feet_on_screen(self.run.scene.stride, 1.0)
        return x, y - round(HEIGHT / 2)

    def shown(self) -> None:
        self.app.devices.resume_play()

    def interrupted(self) -> None:
        self.pause()

    def press(self, button: Button) -> None:
        action = bindings.action_in(bindings.RESERVED, button)
        action = action or bindings.action_in(self.app.devices.bindings.play, button)
        spare = bindings.action_in(bindings.LAB, button)
        if not action and (self.instruments.overlay or spare is Action.REGROUP):
            action = spare
        if action:
            self.app.devices.latch.press(button, action)
            self.act(action)

    def act(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.pause()
        elif action is Action.OVERLAY or action in _TIME_CONTROLS:
            self.instruments.toggle(action)
        if action is Action.STEP:
            self.run.holding = 0
            self.tick()

    def update(self, seconds: float) -> None:
        options, lab, scene = self.app.profile.options, self.instruments, self.run.scene
        scene.shake, scene.flashing = options.screen_shake, not options.reduced_flashing
        scene.camera.width = self.free_width
        scene.camera.covered = (overlay.READOUT.bottom - round(HEIGHT)) * lab.overlay
        speed = options.game_speed * (SLOW_SPEED if lab.slow else 1)
        for _ in range(self._clock.ticks_in(seconds * speed)):
            if self.app.devices.latch.is_held(Action.REWIND):
                self.rewind()
            elif not lab.frozen:
                self.tick()
        if (lab.slow or lab.frozen) and not self.run.final:
            self.run.attempt.help_used = "the lab slowed or froze time"
        self.app.sound.slide(self.run.world.player.state is State.WALL_SLIDE and not lab.frozen)

    def rewind(self) -> None:
        self.run.rewind()

    def tick(self) -> None:
        run = self.run
        if run.holding or (intent := self.next_intent()) is None:
            run.hold()
            return
        cues = run.tick(intent)
        self.instruments.observe(run)
        for name, volume in cues.sounds:
            self.app.sound.play(name, volume)
        self.app.devices.rumble(cues.rumble)
        if any(event.kind is Happened.RESPAWN for event in run.world.player.events):
            self.app.wipe()

    def draw(self, canvas: Surface) -> None:
        run, keys = self.run, self.app.devices.names
        canvas.set_clip(pygame.Rect(0, 0, self.free_width, VIEW_HEIGHT))
        alpha = 1.0 if self.instruments.frozen else self._clock.alpha
        run.draw(canvas, alpha)
        ticks, scarf = (run.final or run.world).tick, run.scene.preset.effects.scarf
        if self.app.top is self:
            hud.draw_counters(canvas, run.world, ticks, self.preset_name, scarf)
            if (
                not self.instruments.overlay and self.free_width == VIEW_WIDTH
            ):  # The lab needs the room.
                run.scene.draw_sign(canvas, alpha, keys)
            self.draw_extras(canvas)
            if self.instruments.overlay:
                self.instruments.draw_overlay(canvas, run, keys, self.app.frame_seconds)
        canvas.set_clip(None)

    def draw_extras(self, canvas: Surface) -> None: ...
