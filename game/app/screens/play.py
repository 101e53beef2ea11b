"""Playing a level."""

import pygame
from pygame import Surface

from game.app import bindings
from game.app.app import App
from game.app.buttons import Action, Button
from game.app.level_file import LevelFile
from game.app.menu import Row
from game.app.run import Run
from game.app.screens.panel import Panel
from game.app.screens.pause import Pause
from game.app.screens.results import Results, settle_record
from game.app.screens.running import RunScreen
from game.errors import UserError
from game.lab.company import rival_names
from game.sim.intent import REST, Intent
from game.sim.preset import Preset
from game.sim.units import TICK_RATE, VIEW_WIDTH
from game.storage import places
from game.storage.profile import record_key
from game.storage.replay import Replay, outcome_of, save_replay
from game.view import hud, palette, text
from game.view.camera import clamp

_CHEER_TICKS = 80
_TITLE_TICKS = 150
_CONTROLS_TICKS = 6 * TICK_RATE


class Play(RunScreen):
    def __init__(self, app: App, level: LevelFile) -> None:
        super().__init__(app, Run(level.stage, app.feel.preset))
        self.level, self.panel = level, Panel(app)
        self.comparing = False
        self._verdict = Row("")  # on the record, once the goal is reached
        self._ticks_shown = self._ticks_moved = 0
        self._followed = self._feel_now()
        app.notices.problems.pop("level", None)
        self._call_company()

    @property
    def preset_name(self) -> str:
        return self.app.feel.name + " (tuned)" * bool(self.app.feel.changes)

    @property
    def free_width(self) -> int:
        return VIEW_WIDTH - Panel.WIDTH * self.panel.is_open

    @property
    def record_key(self) -> str:
        fingerprint = self.run.stage.level.fingerprint
        return record_key(self.level.name, fingerprint, self.app.feel.name, self.run.attempt.preset)

    # Input

    def shown(self) -> None:
        super().shown()
        pygame.mouse.set_visible(self.panel.is_open)

    def press(self, button: Button) -> None:
        if self.panel.is_open and (action := bindings.action_in(bindings.PANEL, button)):
            self.panel.menu.act(action)
        else:
            super().press(button)

    def repeat(self, button: Button) -> None:
        if self.panel.is_open:
            self.panel.menu.act(bindings.action_in(bindings.PANEL, button))

    def mouse(self, event: pygame.Event) -> None:
        if self.panel.is_open:
            self.panel.menu.mouse(event)

    def act(self, action: Action) -> None:
        match action:
            case Action.RESTART:
                self.restart()
            case Action.PANEL:
                self.panel.is_open = not self.panel.is_open
                pygame.mouse.set_visible(self.panel.is_open)
            case Action.COMPARE | Action.REGROUP:
                self.comparing ^= action is Action.COMPARE
                self._line_up()
            case Action.SAVE_REPLAY:
                self.save_replay()
            case _:
                super().act(action)

    def next_intent(self) -> Intent:
        intent = self.app.devices.intent()
        self._ticks_shown += 1
        self._ticks_moved += bool(self._ticks_moved or intent != REST)
        return REST if self.run.final else intent

    # What the menus can ask for

    def pause(self) -> None:
        self.app.open(Pause(self.app, self))

    def restart(self) -> None:
        self.run.restart(self.app.feel.preset)
        self._call_company()
        self.app.wipe()

    def save_replay(self) -> None:
        run = self.run
        fingerprint, outcome = run.stage.level.fingerprint, outcome_of(run.final or run.world)
        name, recording = self.app.feel.name, run.attempt.recording
        replay = Replay(self.level.name, fingerprint, run.stage.solid, name, recording, outcome)
        try:
            path = save_replay(replay, places.data_folder() / "replays")
            self.app.notices.say(f"Replay saved as\n{path}")
        except UserError as error:
            self.app.notices.say(str(error))

    # Keeping up with the settings and the map

    def update(self, seconds: float) -> None:
        self.follow_feel()
        super().update(seconds)
        run = self.run
        if run.final and run.world.tick - run.final.tick > _CHEER_TICKS:
            self.app.open(Results(self.app, self, self._verdict))

    def tick(self) -> None:
        under_way = not self.run.final
        super().tick()
        if under_way and self.run.final:
            self._verdict = settle_record(self.app, self.run, self.record_key)

    def _feel_now(self) -> tuple[str, Preset, object]:
        return self.app.feel.name, self.app.feel.preset, self.app.feel.settings

    def follow_feel(self) -> None:
        if self._feel_now() == self._followed:
            return
        self._followed, run, preset = self._feel_now(), self.run, self.app.feel.preset
        if run.attempt.untouched and not run.attempt.recording.start and not self.panel.is_open:
            run.restart(preset)  # Nothing has happened yet, so this can still be a record run.
            self._call_company()
            return
        if preset.tuning != run.attempt.preset.tuning:
            run.ghost = None
        run.retune(preset)
        self._line_up()

    def _call_company(self) -> None:
        self._line_up()
        record = self.app.profile.record(self.record_key)
        if record and self.app.profile.options.ghost and not self.run.attempt.recording.start:
            self.run.race(record.script)

    def _line_up(self) -> None:
        feel = self.app.feel
        names = rival_names(feel.settings.presets, feel.name) if self.comparing else []
        self.run.line_up({name: feel.preset_named(name) for name in names})

    def watch_files(self) -> bool:
        if not self.level.watch.saved():
            return False
        try:
            self.level.load()
        except UserError as error:
            self.app.notices.problems["level"] = f"{error}\nThe last good level stays in play."
            return True
        self.app.notices.problems.pop("level", None)
        self.app.notices.say(f"Reloaded {self.level.path.name}")
        self.run = self.run.moved_to(self.level.stage)
        self.app.sound.music(self.run.scene.backdrop.name)
        self._call_company()
        return True

    # Drawing

    def draw(self, canvas: Surface) -> None:
        self.follow_feel()  # A swap in the pause menu shows at once.
        super().draw(canvas)
        if self.panel.is_open:
            self.panel.draw(canvas)

    def draw_extras(self, canvas: Surface) -> None:
        keys, middle = self.app.devices.names, self.free_width // 2
        if self.panel.is_open:
            self.instruments.draw_arcs(canvas, self.run)
        if self.instruments.overlay:
            return
        if self.panel.is_open:
            hud.draw_strip(canvas, self.panel.hint, keys)
        elif self.comparing:
            regroup = "{regroup} regroup    " * ("regroup" in keys)
            hud.draw_strip(canvas, regroup + "{pause} choose whom to follow", keys)
        elif (drop := (self._ticks_moved - _CONTROLS_TICKS) / 20) < 1:
            hud.draw_strip(canvas, hud.CONTROLS, keys, max(drop, 0))
        if self._ticks_shown < _TITLE_TICKS and not self.panel.is_open:
            rise = clamp((self._ticks_shown - _TITLE_TICKS + 15) / 15, 0, 1) ** 2
            title = text.fit(self.run.stage.title, self.free_width - 80, 4)
            text.write(canvas, title, middle, 96 - 150 * rise, palette.CREAM, "midtop", 4)
