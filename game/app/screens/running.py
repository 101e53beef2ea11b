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
from game.sim.intent import Intent
from game.sim.states import State
from game.sim.units import HEIGHT, VIEW_HEIGHT, VIEW_WIDTH
from game.view import overlay

_TIME_CONTROLS = (Action.FREEZE, Action.STEP, Action.SLOW, Action.REWIND)


class RunScreen(Screen):
    animated = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.instruments, self._clock = Instruments(), FixedStep()

    @property
    def run(self) -> Run:
        raise NotImplementedError

    def next_intent(self) -> Intent | None:
        """The input for the coming tick, or None if there is to be no tick."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    def draw_hud(self, canvas: Surface) -> None:
        raise NotImplementedError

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
        options, lab, run = self.app.profile.options, self.instruments, self.run
        run.scene.shake, run.scene.flashing = options.screen_shake, not options.reduced_flashing
        run.scene.camera.width = self.free_width
        run.scene.camera.covered = overlay.READOUT.bottom - round(HEIGHT) if lab.overlay else 0
        speed = options.game_speed * (SLOW_SPEED if lab.slow else 1)
        for _ in range(self._clock.ticks_in(seconds * speed)):
            if self.app.devices.latch.is_held(Action.REWIND):
                run.rewind()
            elif not lab.frozen:
                self.tick()
        self.app.sound.music(run.scene.backdrop.name)
        self.app.sound.slide(run.world.player.state is State.WALL_SLIDE and not lab.frozen)

    def tick(self) -> None:
        run, lab = self.run, self.instruments
        if run.holding or (intent := self.next_intent()) is None:
            run.hold()
            return
        if lab.slow or lab.frozen:
            run.attempt.help_used = "the lab slowed or froze time"
        cues = run.tick(intent)
        for name, volume in cues.sounds:
            self.app.sound.play(name, volume)
        self.app.devices.rumble(cues.rumble)

    def draw(self, canvas: Surface) -> None:
        run, lab, options = self.run, self.instruments, self.app.profile.options
        on_top, keys = self.app.top is self, self.app.devices.names
        alpha = 1.0 if lab.frozen else self._clock.alpha
        canvas.set_clip(pygame.Rect(0, 0, self.free_width if on_top else VIEW_WIDTH, VIEW_HEIGHT))
        run.scene.wipes = on_top and not lab.overlay and not options.reduced_flashing
        run.draw(canvas, alpha, with_ghost=options.ghost)
        if on_top:
            if not (lab.overlay or lab.panel):  # The lab needs the room.
                run.scene.draw_sign(canvas, alpha, keys)
            self.draw_hud(canvas)
            if lab.overlay:
                lab.draw_overlay(canvas, run, keys, self.app.frame_seconds)
        canvas.set_clip(None)
