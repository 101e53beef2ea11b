"""The screen for playing a level."""

import pygame
from pygame import Surface
from pygame.math import clamp

from game.app.app import App
from game.app.input.buttons import Action, Button
from game.app.play.level_file import LevelFile
from game.app.play.level_view import LevelView
from game.app.play.session import Session
from game.app.screens.level_screen import LevelScreen
from game.app.screens.panel import Panel
from game.app.screens.pause import Pause
from game.app.screens.results import Results
from game.lab.attempt import Attempt
from game.sim.built_in import SHIPPED
from game.sim.errors import UserError
from game.sim.intent import REST, Intent
from game.sim.preset import Preset
from game.sim.units import TICK_RATE, VIEW_WIDTH
from game.storage import places
from game.view import palette
from game.view.ui import hud, text

_CHECK_TICKS = 150  # of searching in each frame
_CHEER_TICKS = 80
_TITLE_TICKS = 150
_CONTROLS_TICKS = 6 * TICK_RATE


class Play(LevelScreen):
    def __init__(self, app: App, level: LevelFile) -> None:
        super().__init__(app)
        self.session = Session(level, app.tuner, app.profile, app.rivals)
        self.panel = Panel(app, self.session.start_rivals)
        self._ticks_shown = self._ticks_played = 0
        app.notices.problems.pop("level", None)

    @property
    def attempt(self) -> Attempt:
        return self.session.attempt

    @property
    def view(self) -> LevelView:
        return self.session.view

    @property
    def preset(self) -> Preset:
        return self.app.tuner.preset  # A swap in a menu shows at once.

    @property
    def free_width(self) -> int:
        return VIEW_WIDTH - Panel.WIDTH if self.instruments.panel else VIEW_WIDTH

    def shown(self) -> None:
        super().shown()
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
            case Action.RESTART:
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
        self.app.open(Pause(self.app, self.session, self.instruments, self.act))

    def next_intent(self) -> Intent | None:
        intent = self.app.devices.intent()
        self._ticks_shown += 1
        if intent == REST and self.session.can_wait:
            return None
        if intent != REST or self._ticks_played:
            self._ticks_played += 1
        return REST if self.attempt.final else intent

    def update(self, seconds: float) -> None:
        self.app.tuner.show_saved(self.instruments.panel and self.panel.saved_is_held)
        self.session.follow_tuner()
        self._warn_if_no_way()
        super().update(seconds)
        if self.attempt.final and self.attempt.world.tick - self.attempt.final.tick > _CHEER_TICKS:
            self.app.open(Results(self.app, self.session, self.act))

    def _warn_if_no_way(self) -> None:
        """The shipped presets finish every shipped level. Any other is checked while it plays."""
        tuner, session = self.app.tuner, self.session
        unknown = session.level.name in places.shipped_levels() and not tuner.changes
        if unknown and all(tuner.preset.tuning != each.tuning for each in SHIPPED.values()):
            check = session.finish_check(tuner.preset.tuning)
            if check.work(_CHECK_TICKS) and check.verdict is False:
                self.app.notices.say(
                    f"No way was found for {tuner.name} to finish this level.\n"
                    "The pause menu has other presets, and the playground."
                )

    def step(self) -> None:
        super().step()
        if self.attempt.final and not self.session.verdict:
            self.session.finish()

    def watch_files(self) -> bool:
        level, notices = self.session.level, self.app.notices
        if not level.watch.saved():
            return False
        try:
            self.session.reload_level()
        except UserError as error:
            notices.complain("level", f"{error}\nThe last good level is still used.")
        else:
            notices.problems.pop("level", None)
            notices.say(f"Reloaded {level.path.name}")
        return True

    def draw(self, canvas: Surface, alpha: float) -> None:
        super().draw(canvas, alpha)
        if self.instruments.panel and self.app.top is self:
            self.panel.draw(canvas)

    def draw_hud(self, canvas: Surface) -> None:
        attempt, tuner, lab = self.attempt, self.app.tuner, self.instruments
        caption, counts = tuner.caption(tuner.name), not self.session.no_record
        hud.draw_counters(
            canvas, attempt.final or attempt.world, caption, tuner.preset.effects.scarf, counts
        )
        if lab.panel or lab.overlay:
            lab.draw_take_off(canvas, attempt, self.view.scene.corner)
        if lab.panel:
            lab.draw_arcs(canvas, attempt, self.view.scene.corner)
        if not lab.overlay:
            self._draw_hints(canvas)
        if self._ticks_shown < _TITLE_TICKS and not (lab.panel or lab.overlay):
            rise = clamp((self._ticks_shown - _TITLE_TICKS + 15) / 15, 0, 1) ** 2
            title = text.fit(self.view.stage.title, VIEW_WIDTH - 80, 4)
            text.write(canvas, title, VIEW_WIDTH // 2, 96 - 150 * rise, palette.CREAM, "midtop", 4)

    def _draw_hints(self, canvas: Surface) -> None:
        keys = self.app.devices.names
        if self.instruments.panel:
            hud.draw_strip(canvas, self.panel.hint, keys)
        elif self.app.rivals.on:
            regroup = "{regroup} regroup    " if "regroup" in keys else ""
            hud.draw_strip(canvas, regroup + "{pause} choose whom to follow", keys)
        elif (drop := (self._ticks_played - _CONTROLS_TICKS) / 20) < 1:
            hud.draw_strip(canvas, hud.CONTROLS, keys, max(drop, 0))
