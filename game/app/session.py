"""Someone playing a level: a run kept in step with the settings and the map, and its record."""

from pathlib import Path
from typing import NamedTuple

from game.app.feel import Feel
from game.app.level_file import LevelFile
from game.app.run import Run
from game.lab.attempt import Attempt
from game.lab.company import rival_names
from game.sim.states import State
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.storage import places
from game.storage.profile import Profile, Record, record_key
from game.storage.replay import Replay, outcome_of, save_replay
from game.storage.script import format_script, parse_script


class Verdict(NamedTuple):
    """How a finished run stands to the record that was there before it."""

    barred: str  # why it could set none, if so
    best: Record | None
    is_new: bool


class Session:
    def __init__(self, level: LevelFile, feel: Feel, profile: Profile) -> None:
        self.level, self._feel, self._profile = level, feel, profile
        self.comparing = False
        self.run = Run(level.stage, Attempt(level.stage.level, feel.preset))
        self._begin()

    def restart(self) -> None:
        stage = self.level.stage
        attempt = Attempt(stage.level, self._feel.preset)
        if stage is self.run.stage:
            self.run.restart(attempt)
        else:
            self.run = Run(stage, attempt)
        self._begin()

    def _begin(self) -> None:
        self.verdict: Verdict | None = None
        self.preset_name = self._feel.name  # as of the last tick before the goal
        self._revision = self._feel.revision
        self.line_up()
        record = self._profile.record(self._record_key)
        self.run.ghost = None
        if record and self.run.world.tick == 0 and not self.run.attempt.help_used:
            self.run.race(parse_script(record.inputs))

    @property
    def _record_key(self) -> str:
        fingerprint = self.run.stage.level.fingerprint
        return record_key(self.level.name, fingerprint, self.preset_name, self.run.attempt.preset)

    @property
    def barred(self) -> str:
        """Why this run can set no record, if it cannot."""
        attempt = self.run.attempt
        if attempt.preset.tuning != attempt.recording.preset.tuning:
            return attempt.help_used or "the tuning changed on the way"
        unsaved = attempt.preset.tuning != self._feel.in_file.tuning
        return attempt.help_used or ("the tuning is not saved" if unsaved else "")

    @property
    def can_wait(self) -> bool:
        """The clock starts with the first input, unless holding it would visibly stop something."""
        player, level = self.run.world.player, self.run.stage.level
        if player.tick or not player.floor:
            return False
        return not level.tracks_near(player.x, player.y, VIEW_WIDTH, VIEW_HEIGHT)

    def follow_feel(self) -> None:
        feel, run = self._feel, self.run
        if feel.revision == self._revision or run.final:
            return
        self._revision, self.preset_name = feel.revision, feel.name
        run.retune(feel.preset)
        if run.attempt.untouched:  # Nothing has happened yet, so this can still be a record run.
            run.attempt = Attempt(run.stage.level, feel.preset)
            run.hold()
            self._begin()
        else:
            self.line_up()

    def line_up(self) -> None:
        feel = self._feel
        names = rival_names(feel.settings.presets, feel.name) if self.comparing else []
        self.run.line_up({name: feel.preset_named(name) for name in names})

    def reload_level(self) -> None:
        """Carry on in the saved map. A finished run keeps its own until the next restart."""
        self.level.load()
        old, stage = self.run, self.level.stage
        level, player = stage.level, old.world.player
        if old.final:
            return
        if level.fingerprint == old.stage.level.fingerprint:
            attempt = old.attempt.played_again(level)
        else:
            inside = player.x < level.width and player.y < level.height
            stays = inside and player.state is not State.DEAD and not old.attempt.untouched
            start = level.free_place(player.x, player.y, 0) if stays else None
            attempt = Attempt(level, old.attempt.preset, start)
        self.run = Run(stage, attempt)
        self.run.scene.skip_opening()
        self._begin()

    def settle(self) -> None:
        """Call on reaching the goal. It keeps the run if that was fair and the fastest."""
        final, best = self.run.world, self._profile.record(self._record_key)
        is_new = not self.barred and (best is None or final.tick < best.ticks)
        self.verdict = Verdict(self.barred, best, is_new)
        if is_new:
            inputs = format_script(self.run.attempt.recording.script)
            self._profile.add_record(self._record_key, Record(final.tick, len(final.gems), inputs))

    def save_replay(self) -> Path:
        run, level = self.run, self.run.stage.level
        about = self.level.name, level.fingerprint, run.stage.solid, self.preset_name
        replay = Replay(*about, run.attempt.recording, outcome_of(run.final or run.world))
        return save_replay(replay, places.data_folder() / "replays")
