"""The screen for playing a level."""

import pygame
from pygame import Surface

from game.app.app import App
from game.app.hud import HudContent
from game.app.input.buttons import Action, Button
from game.app.play.level_file import LevelFile
from game.app.play.level_view import LevelView
from game.app.play.play_hud import PlayHud
from game.app.play.session import Session
from game.app.screens.ending import Ending
from game.app.screens.level_screen import LevelScreen
from game.app.screens.map_layers import introduce_map
from game.app.screens.panel import Panel
from game.app.screens.pause import Pause
from game.app.screens.results import Results, time_rows
from game.app.widgets.menu import Row
from game.lab.skip import can_skip
from game.sim.choice import GateSetting
from game.sim.errors import UserError
from game.sim.intent import REST, Intent
from game.sim.player.states import Dead
from game.storage import places
from game.view import palette
from game.view.ui.counters import counters_picture, preset_picture
from game.view.ui.messages import Message

_TAP_TICKS = 8
_HOLD_TICKS = 36
_CHEER_TICKS = 80
_RETRY_TICKS = 16  # after a death in a trial


class Play(LevelScreen):
    def __init__(self, app: App, level: LevelFile) -> None:
        super().__init__(app)
        unsaved = app.tuner.now.unsaved
        self.session = Session(level, app.tuner, app.rivals, app.profile)
        if app.tuner.now.unsaved != unsaved:
            app.notices.say("Your changes ended with that level. See Earlier tunings, in the lab.")
        self.panel = Panel(app, self.session)
        self.time_rows: list[Row] = []
        self._restart_held: int | None = None  # ticks
        self._starts_over = False
        self._hud = PlayHud(app, self.session)
        app.notices.problems.pop("level", None)
        notice = app.tuner.now.challenge_notice(level.stage.level)
        if notice:
            app.notices.say(notice)

    @property
    def view(self) -> LevelView:
        return self.session.view

    @property
    def gate(self) -> GateSetting:
        return self.session.gate

    def shown(self) -> None:
        super().shown()
        self._restart_held = None  # A release while a menu was open must not count as a tap.

    def press(self, button: Button) -> None:
        if not (self.instruments.panel and self.panel.press(button)):
            super().press(button)

    def repeat(self, button: Button) -> None:
        if self.instruments.panel:
            self.panel.repeat(button)

    def mouse(self, event: pygame.Event) -> None:
        if self.instruments.panel:
            self.panel.mouse(event)

    def wheel(self, step: int) -> None:
        if self.instruments.panel:
            self.panel.menu.move(step, wrap=False)

    def act(self, action: Action) -> None:
        match action:
            case Action.RESTART:
                self._restart_held = 0
            case Action.START_OVER:
                self.session.restart()
            case Action.PANEL:
                self.instruments.panel = not self.instruments.panel
                self.app.devices.ignore_held()
            case Action.COMPARE | Action.REGROUP:
                self.app.rivals.on ^= action is Action.COMPARE
                self.session.start_rivals()
            case Action.SAVE_REPLAY:
                self.app.notices.say(f"Replay saved as\n{self.session.save_replay()}")
            case _:
                super().act(action)

    def pause(self) -> None:
        self.app.tuner.compare(False)  # The compare button counts as released in a menu.
        self.app.open(Pause(self.app))

    def tick(self) -> None:
        super().tick()
        if self.instruments.panel:
            self.panel.tick()

    def next_intent(self) -> Intent | None:
        intent = self.app.devices.intent()
        intent = intent._replace(retry=self._retries())
        self._hud.tick(intent)
        if intent == REST and self.session.can_wait:
            return None
        return REST if self.attempt.final else intent

    def _retries(self) -> bool:
        """A tap of the restart button goes back to the campfire. Holding it starts over."""
        if self._restart_held is None:
            return False
        self._restart_held += 1
        if self.session.is_trial or self.attempt.final or self._restart_held > _HOLD_TICKS:
            self._restart_held = None
            self._starts_over = True
        elif not self.app.devices.latch.is_held(Action.RESTART):
            self._restart_held = None
            return bool(self.attempt.world.clock)
        return False

    def update(self, seconds: float) -> None:
        self.app.tuner.compare(self.instruments.panel and self.panel.saved_is_held)
        self.session.follow_tuner()
        pygame.mouse.set_visible(self.instruments.panel)
        self.instruments.follow(self.attempt)
        self.work = self.work or self.instruments.update_zone()
        # The arcs and the camera's zones are both around the hero, so only one of them shows.
        self.instruments.arcs = self.instruments.panel and not self.panel.key.startswith("camera.")
        self.app.notices.problems["conflict"] = self.attempt.preset.tuning.conflict
        super().update(seconds)
        final = self.attempt.final
        if final and self.attempt.world.tick - final.tick > _CHEER_TICKS:
            if self.session.level.name == places.FINALE:
                self.app.go_to(Ending(self.app))
            else:
                self.app.open(Results(self.app))

    def race_rows(self) -> list[Row]:
        if not self.session.records.gold_ghost():
            return []
        label = "Race your best run" if self.session.races_gold else "Race the gold ghost"
        return [Row(label, choose=self._race_the_other_ghost, colour=palette.GOLD)]

    def _race_the_other_ghost(self) -> None:
        self.session.races_gold = not self.session.races_gold
        self.session.restart()
        self.app.go_to(self)

    def step(self) -> None:
        was_running = not self.attempt.final
        could_skip = can_skip(self.attempt.world)
        super().step()
        if can_skip(self.attempt.world) and not could_skip:
            self.app.notices.say("Stuck? The pause menu can skip this part.")
        if was_running and self.attempt.final:
            self._finish()
        # A death in a trial restarts the whole trial, and its clock.
        state = self.attempt.world.player.state
        lost = (
            self.session.is_trial
            and not self.attempt.final
            and isinstance(state, Dead)
            and self.attempt.world.tick - state.began >= _RETRY_TICKS
        )
        if self._starts_over or lost:
            self._starts_over = False
            self.session.restart()
            self.app.sound.play("respawn")

    def _finish(self) -> None:
        session = self.session
        self.time_rows = time_rows(session)
        session.records.finish(self.attempt, self.view.stage.is_timed and not session.why_no_record)
        session.next_medal = session.records.next_medal()
        self.instruments.panel = False  # The celebration and the results need the screen.

    def watch_files(self) -> None:
        level = self.session.level
        notices = self.app.notices
        if not level.watch.saved():
            return
        try:
            self.session.reload_level()
        except UserError as error:
            notices.complain("level", f"{error}\nThe last good level is still used.")
        else:
            notices.problems.pop("level", None)
            notices.say(f"Reloaded {level.path.name}")
            introduce_map(self.app, self.session)

    def draw(self, canvas: Surface, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self.instruments.panel and self.app.top is self:
            self.panel.draw(canvas)

    def hud_content(self, alpha: float) -> HudContent:
        content = super().hud_content(alpha)
        session = self.session
        caption = self.app.tuner.now.caption(session.preset_in_force)
        is_in_lab = self.instruments.are_out
        return content._replace(
            counters=counters_picture(self._hud.counters()),
            controls=None if is_in_lab else self._hud.controls(),
            preset=preset_picture(caption, self.attempt.preset, self.gate),
            urgent=self._hold_message(),
            message=None if is_in_lab else self._hud.message,
            prompt=content.prompt or self._prompt(),
        )

    def _hold_message(self) -> Message | None:
        if self._restart_held is None or self._restart_held <= _TAP_TICKS:
            return None
        return Message("Keep holding to start over", progress=self._restart_held / _HOLD_TICKS)

    def _prompt(self) -> str:
        if self.instruments.panel:
            return self.panel.hint
        if self.app.rivals.on:
            regroup = "{regroup} regroup    " if "regroup" in self.app.devices.names else ""
            return regroup + "{pause} choose whom to follow"
        return ""
