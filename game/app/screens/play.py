"""The screen for playing a level."""

import pygame
from pygame import Surface
from pygame.math import clamp

from game.app.app import App
from game.app.input.buttons import Action, Button
from game.app.play.level_file import LevelFile
from game.app.play.level_view import LevelView
from game.app.play.records import Records, Result, why_no_record
from game.app.play.session import Session
from game.app.screens.ending import Ending
from game.app.screens.level_screen import LevelScreen
from game.app.screens.map_layers import introduce_map
from game.app.screens.panel import Panel
from game.app.screens.pause import Pause
from game.app.screens.results import Results
from game.lab.attempt import Attempt
from game.sim.choice import GateSetting
from game.sim.errors import UserError
from game.sim.intent import REST, Intent
from game.sim.player.states import Dead
from game.sim.units import TICK_RATE, VIEW_WIDTH
from game.storage import places
from game.view.ui import hud

_HOLD_TICKS = 36
_CHEER_TICKS = 80
_TITLE_TICKS = 100
_CONTROLS_TICKS = 6 * TICK_RATE


class Play(LevelScreen):
    def __init__(self, app: App, level: LevelFile) -> None:
        super().__init__(app)
        self.session = Session(level, app.tuner, app.rivals, lambda s: self._records(s).ghost())
        self.panel = Panel(app, self.session)
        self._result: Result | None = None
        self._restart_held: int | None = None  # ticks
        self._starts_over = False
        self._ticks_shown = self._ticks_played = 0
        app.notices.problems.pop("level", None)
        notice = app.tuner.now.challenge_notice(level.stage.level)
        if notice:
            app.notices.say(notice)

    def _records(self, session: Session) -> Records:
        return Records(self.app.profile, session.level.name, session.view.stage, session.tuning)

    @property
    def attempt(self) -> Attempt:
        return self.session.attempt

    @property
    def view(self) -> LevelView:
        return self.session.view

    @property
    def tune(self) -> str:
        return "dawn" if self.session.level.name == places.FINALE else super().tune

    @property
    def gate(self) -> GateSetting:
        return self.session.gate

    @property
    def free_width(self) -> int:
        return VIEW_WIDTH - Panel.WIDTH if self.instruments.panel else VIEW_WIDTH

    def shown(self) -> None:
        super().shown()
        self._restart_held = None  # A menu took the button away, and that is no tap.
        pygame.mouse.set_visible(self.instruments.panel)

    def press(self, button: Button) -> None:
        if not (self.instruments.panel and self.panel.press(button)):
            super().press(button)

    def repeat(self, button: Button) -> None:
        if self.instruments.panel:
            self.panel.repeat(button)

    def mouse(self, event: pygame.Event) -> None:
        if self.instruments.panel:
            self.panel.mouse(event)

    def act(self, action: Action) -> None:
        match action:
            case Action.START_OVER:
                self.session.restart()
            case Action.PANEL:
                self.instruments.panel = not self.instruments.panel
                pygame.mouse.set_visible(self.instruments.panel)
            case Action.COMPARE:
                self.app.rivals.on = not self.app.rivals.on
                self.session.start_rivals()
            case Action.REGROUP:
                self.session.start_rivals()
            case Action.SAVE_REPLAY:
                try:
                    self.app.notices.say(f"Replay saved as\n{self.session.save_replay()}")
                except UserError as error:
                    self.app.notices.say(str(error))
            case _:
                super().act(action)

    def pause(self) -> None:
        self.app.tuner.compare(False)  # A menu takes the held button away.
        self.app.open(Pause(self.app, self.session, self.instruments, self.act))

    def next_intent(self) -> Intent | None:
        intent = self.app.devices.intent()
        self._ticks_shown += 1
        intent = intent._replace(retry=self._retries())
        if intent == REST and self.session.can_wait:
            return None
        if intent != REST or self._ticks_played:
            self._ticks_played += 1
        return REST if self.attempt.final else intent

    def _retries(self) -> bool:
        """A tap of the restart button goes back to the campfire. Holding it starts over."""
        latch = self.app.devices.latch
        if latch.was_pressed(Action.RESTART):
            self._restart_held = 0
        if self._restart_held is None:
            return False
        self._restart_held += 1
        if self.session.is_trial or self.attempt.final or self._restart_held > _HOLD_TICKS:
            self._restart_held = None
            self._starts_over = True
        elif not latch.is_held(Action.RESTART):
            self._restart_held = None
            return bool(self.attempt.world.clock)
        return False

    def update(self, seconds: float) -> None:
        self.app.tuner.compare(self.instruments.panel and self.panel.saved_is_held)
        self.session.follow_tuner()
        self.app.notices.problems["conflict"] = self.preset.tuning.conflict
        super().update(seconds)
        final = self.attempt.final
        if final and self._result and self.attempt.world.tick - final.tick > _CHEER_TICKS:
            if self.session.level.name == places.FINALE:
                self.app.go_to(Ending(self.app, self.session, self._result))
            else:
                self.app.open(Results(self.app, self.session, self._result, self.act))

    def step(self) -> None:
        was_running = not self.attempt.final
        super().step()
        if was_running and self.attempt.final:
            self._result = self._records(self.session).finish(self.attempt)
            self.instruments.panel = False  # The celebration and the results need the screen.
        # A trial is one short try, so its clock starts again with each.
        state = self.attempt.world.player.state
        lost = (
            self.session.is_trial
            and not self.attempt.final
            and isinstance(state, Dead)
            and state.ends - self.attempt.world.tick <= 8
        )
        if self._starts_over or lost:
            self._starts_over = False
            self.session.restart()
            self.app.sound.play("respawn")

    def watch_files(self) -> bool:
        level = self.session.level
        notices = self.app.notices
        if not level.watch.saved():
            return False
        try:
            self.session.reload_level()
        except UserError as error:
            notices.complain("level", f"{error}\nThe last good level is still used.")
        else:
            notices.problems.pop("level", None)
            notices.say(f"Reloaded {level.path.name}")
            introduce_map(self.app, self.session)
        return True

    def draw(self, canvas: Surface, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self.instruments.panel and self.app.top is self:
            self.panel.draw(canvas)

    def draw_hud(self, canvas: Surface) -> None:
        attempt = self.attempt
        session = self.session
        lab = self.instruments
        counts = not why_no_record(attempt, session.usual, session.tuning.challenge)
        caption = self.app.tuner.now.caption(session.preset_in_force)
        hud.draw_counters(
            canvas, attempt.final or attempt.world, caption, attempt.preset.effects.scarf, counts
        )
        if not lab.overlay:
            hud.draw_gate(canvas, attempt.world.gate_setting)
        if self._restart_held is not None and self._restart_held > 8:
            hud.draw_hold(canvas, "Keep holding to start over", self._restart_held / _HOLD_TICKS)
        if self.view.stage.map.properties.get("coach") is True and not lab.overlay:
            self.view.draw_coaching(canvas)
        if lab.panel or lab.overlay:
            lab.draw_take_off(canvas, attempt, self.view.scene.corner)
        if lab.panel:
            lab.draw_arcs(canvas, attempt, self.view.scene.corner)
        if not lab.overlay:
            self._draw_hints(canvas)
        if self._ticks_shown < _TITLE_TICKS and not (lab.panel or lab.overlay):
            leaving = clamp((self._ticks_shown - _TITLE_TICKS + 15) / 15, 0, 1) ** 2
            feet = attempt.world.level.spawn[1] - self.view.scene.corner[1]
            hud.draw_title(canvas, self.view.stage.title, feet, leaving)

    def _draw_hints(self, canvas: Surface) -> None:
        keys = self.app.devices.names
        if self.instruments.panel:
            hud.draw_strip(canvas, self.panel.hint, keys)
        elif self.app.rivals.on:
            regroup = "{regroup} regroup    " if "regroup" in keys else ""
            hud.draw_strip(canvas, regroup + "{pause} choose whom to follow", keys)
        elif (drop := (self._ticks_played - _CONTROLS_TICKS) / 20) < 1:
            with_dash = self.attempt.world.player.tuning.dash_distance > 0
            hud.draw_strip(canvas, hud.controls(with_dash), keys, max(drop, 0))
