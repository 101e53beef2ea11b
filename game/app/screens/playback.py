"""Watching a replay. Its tuning and its input both come from the file."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from game.app.app import App
from game.app.hud import HudContent
from game.app.input.buttons import Action
from game.app.play.level_view import LevelView
from game.app.screens.level_screen import LevelScreen
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.title import Title
from game.app.widgets.menu import Row
from game.lab.attempt import Attempt
from game.sim.choice import Choice
from game.sim.intent import REST, Intent
from game.storage.places import retired_maps
from game.storage.replay import Replay, find_replay_level, load_replay
from game.tiled.stage import Stage, recorded_stage
from game.view.ui.counters import counters_picture, preset_picture, usual_counters
from game.view.ui.messages import Message

_LINGER_TICKS = 60


class ReplayFile(NamedTuple):
    replay: Replay
    stage: Stage
    warning: str

    @classmethod
    def load(cls, path: Path) -> Self:
        replay = load_replay(path)
        maps = [find_replay_level(replay, path), *retired_maps(replay.level)]
        stage = recorded_stage(maps, replay.solid, replay.recording.choice, replay.fingerprint)
        warning = f"The level {replay.level} has changed since this was recorded."
        return cls(replay, stage, "" if stage.level.fingerprint == replay.fingerprint else warning)


class Playback(LevelScreen):
    def __init__(self, app: App, file: ReplayFile) -> None:
        super().__init__(app)
        self._replay, self._stage, warning = file
        self.restart()
        app.notices.problems.update(level="", conflict="")  # They were about the level before.
        if warning:
            app.notices.say(warning)

    def restart(self) -> None:
        recording = self._replay.recording
        attempt = Attempt(
            self._stage.level, recording.choice, recording.start, recording.start_gate
        )
        self._view = LevelView(self._stage, attempt)
        self._steps = recording.steps()
        self._after_end = 0
        self._taken: list[tuple[Choice, Intent]] = []  # so that a rewind can go forward again

    @property
    def view(self) -> LevelView:
        return self._view

    def next_intent(self) -> Intent | None:
        tick = self.attempt.world.tick
        if tick == len(self._taken):
            self._taken += islice(self._steps, 1)
        if tick < len(self._taken):
            self.attempt.choice, intent = self._taken[tick]
            self._after_end = 0
            return intent
        self._after_end += 1
        if self._after_end % _LINGER_TICKS == 0:
            self.pause()
        return REST if self.attempt.final else None

    def pause(self) -> None:
        self.app.open(_PlaybackMenu(self.app, self, bool(self._after_end)))

    def hud_content(self, alpha: float) -> HudContent:
        content = super().hud_content(alpha)
        attempt = self.attempt
        gate = attempt.world.gate_setting
        caption = f"replay: {gate.preset or self._replay.preset_name}"
        lab = "    {overlay} overlay" if "overlay" in self.app.devices.names else ""
        sign = None if self.instruments.overlay else self.view.scene.signs.showing
        is_timed = self.view.stage.is_timed and self.app.profile.options.timer
        return content._replace(
            counters=counters_picture(usual_counters(attempt.final or attempt.world, is_timed)),
            preset=preset_picture(caption, attempt.preset, gate),
            message=Message(sign.text, has_keys=True) if sign else None,
            prompt=content.prompt or "{pause} pause" + lab,
        )


class _PlaybackMenu(MenuScreen):
    width = 400

    def __init__(self, app: App, playback: Playback, ended: bool) -> None:
        super().__init__(app)
        self._playback = playback
        self._ended = ended
        self.title = "End of the replay" if ended else "Paused"

    def rows(self) -> list[Row]:
        lab = self._playback.instruments
        return [
            *([] if self._ended else [Row("Resume", choose=self.back)]),
            Row("Watch again", choose=self._again),
            Row("Overlay", "on" if lab.overlay else "off", lambda: lab.toggle(Action.OVERLAY)),
            Row("Title screen", choose=lambda: self.app.go_to(Title(self.app))),
            Row("Quit", choose=self.app.quit),
        ]

    def _again(self) -> None:
        self._playback.restart()
        self.app.close()
