"""Someone playing a level: an attempt that follows the settings and the map, and its record."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.app.play.level_file import LevelFile
from game.app.play.level_view import LevelView
from game.app.play.progress import key_for
from game.app.play.records import why_no_record
from game.app.tuning.rival_choice import RivalChoice
from game.app.tuning.tuner import Tuner
from game.lab.attempt import Attempt
from game.lab.check.finish import FinishCheck
from game.lab.rivals import Ghost
from game.sim import Level, Tuning, World
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.objects import Gate
from game.sim.preset import Preset
from game.sim.recording import Recording
from game.sim.shapes import Point
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.storage import places
from game.storage.profile import Profile
from game.storage.records import Finish, Record
from game.storage.replay import Replay, outcome_of, save_replay


class Verdict(NamedTuple):
    """How a finished attempt compares with the record that was there before it."""

    no_record: str  # why it could set none, if so
    best: Record | None
    earlier: Record | None  # the best under earlier rules
    is_new: bool


class Session:
    def __init__(
        self, level: LevelFile, tuner: Tuner, profile: Profile, rivals: RivalChoice
    ) -> None:
        self.level, self._tuner, self._profile, self._rivals = level, tuner, profile, rivals
        self._checks: dict[tuple[Level, tuple[Tuning, ...]], FinishCheck] = {}
        self._named: dict[str, Preset] = {}
        self.is_trial = "needs" in level.stage.map.properties
        self.attempt = self._new_attempt()
        self.view = LevelView(level.stage, self.attempt)
        self._begin(self.attempt)

    def _new_attempt(self, start: Point | None = None, start_gate: int | None = None) -> Attempt:
        level = self.level.stage.level
        return Attempt(level, self._choice(level), start, start_gate)

    def _choice(self, level: Level, saved: bool = False) -> Choice:
        choice = self._tuner.choice(level, saved)
        self._named |= choice.named  # A gate keeps its preset if the file has lost it since.
        return replace(choice, named={name: self._named[name] for name in level.gate_presets})

    def restart(self, start: Point | None = None) -> None:
        attempt = self._new_attempt(start)
        self._show(attempt)
        self._begin(attempt)

    def _show(self, attempt: Attempt) -> None:
        if self.level.stage is self.view.stage:
            self.view.restart(attempt)
        else:
            self.view = LevelView(self.level.stage, attempt)

    def _begin(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.verdict: Verdict | None = None
        self._note_tuning()
        self.start_rivals()
        fresh = attempt.untouched and not attempt.recording.start
        recording = self._ghost() if fresh else None
        self.view.race(Ghost(attempt.world.level, recording) if recording else None)

    def _note_tuning(self) -> None:
        """Comparing tunings is too slow to do in every frame."""
        tuner, choice = self._tuner, self.attempt.choice
        self._revision = tuner.revision
        self.preset_name = tuner.name  # as of the last tick before the goal
        saved = self._choice(self.attempt.world.level, saved=True)
        self._saved = choice if saved == choice else saved
        self.moves_as_shipped = any(tuner.preset.tuning == each.tuning for each in SHIPPED.values())

    def _ghost(self) -> Recording | None:
        """That of the record, or else of the best one from earlier rules."""
        key = self._record_key
        records = {key: self._profile.record(key), **self._profile.earlier_records(key)}
        guesses = [self.attempt.choice.preset, *SHIPPED.values()]
        ghosts = (record.ghost(key, guesses) for key, record in records.items() if record)
        return next(filter(None, ghosts), None)

    @property
    def _record_key(self) -> str:
        return key_for(
            self.level.name, self.attempt.world.level, self.preset_name, self.attempt.choice
        )

    @property
    def no_record(self) -> str:
        return why_no_record(self.attempt, self._saved)

    @property
    def restart_helps(self) -> bool:
        """Whether this attempt can set no record, and a new one could."""
        return bool(self.no_record) and not self._tuner.changes

    @property
    def preset_in_force(self) -> str:
        swapped = self.attempt.choice.swaps != self.attempt.world.choice.swaps
        return ("" if swapped else self.attempt.world.gate_setting.preset) or self._tuner.name

    @property
    def can_wait(self) -> bool:
        """Whether the world can wait for the first input, with nothing visibly standing still."""
        player, level = self.attempt.world.player, self.attempt.world.level
        if player.tick or not player.floor:
            return False
        return not level.movers_near(player.x, player.y, VIEW_WIDTH, VIEW_HEIGHT)

    def finish_check(self, preset: Preset) -> FinishCheck:
        level = self.attempt.world.level
        presets = preset, *self.attempt.choice.named.values()
        if (key := (level, tuple(each.tuning for each in presets))) not in self._checks:
            self._checks = dict(list(self._checks.items())[-8:])
            self._checks[key] = FinishCheck(
                World.start(level, replace(self.attempt.choice, preset=preset))
            )
        return self._checks[key]

    def follow_tuner(self) -> None:
        tuner, attempt = self._tuner, self.attempt
        if tuner.revision == self._revision or attempt.final:
            return
        level = attempt.world.level
        attempt.choice = choice = self._choice(level)
        self._note_tuning()
        if attempt.untouched and not attempt.world.gate:  # It can still set a record.
            self._begin(Attempt(level, choice))
        else:
            self.start_rivals()

    def start_rivals(self) -> None:
        self.view.start_rivals(self._rivals.presets(self._tuner), self.attempt.world)

    def reload_level(self) -> None:
        """Carry on in the saved map. A finished attempt keeps its own until the next restart."""
        self.level.load(self._tuner)
        self._follow_level()

    def switch_layers(self, solid: Sequence[str]) -> None:
        self.level.switch(solid, self._tuner)
        self._follow_level()

    def _follow_level(self) -> None:
        old, level = self.attempt, self.level.stage.level
        player = old.world.player
        if old.final:
            return
        if level.fingerprint == old.world.level.fingerprint:
            attempt = old
            attempt.move_to(level)
        else:
            inside = player.x < level.width and player.y < level.height
            stays = inside and not player.is_dead and not old.untouched
            start = level.solids.free_place(player.x, player.y, 0) if stays else None
            attempt = self._new_attempt(start, self._gate_in_saved_map() if start else None)
        self._show(attempt)
        self.view.scene.skip_opening()
        self._begin(attempt)

    def _gate_in_saved_map(self) -> int | None:
        """Which of its gates is the one in force. Tiled keeps an object's id through any edit."""
        if (gate := self.attempt.world.gate) is None:
            return None
        saved, wanted = self.level.stage, self.view.stage.objects[gate][0].id
        ids = [saved.objects[each][0].id for each in saved.level.all(Gate)]
        return ids.index(wanted) if wanted in ids else None

    def finish(self) -> None:
        """Call on reaching the goal. It keeps the attempt if that counts and is the fastest."""
        final, best = self.attempt.world, self._profile.record(self._record_key)
        is_new = not self.no_record and (best is None or final.clock < best.ticks)
        earlier = next(iter(self._profile.earlier_records(self._record_key).values()), None)
        self.verdict = Verdict(self.no_record, best, earlier, is_new)
        if self.level.name in places.shipped_levels():
            saves = final.coyote_saves + final.buffer_saves
            self._profile.add_finish(
                self.level.name, Finish(final.clock, len(final.gems), final.deaths, saves)
            )
        if is_new:
            record = Record.of(final.clock, len(final.gems), self.attempt.recording)
            self._profile.add_record(self._record_key, record)

    def save_replay(self) -> Path:
        attempt, stage = self.attempt, self.view.stage
        about = self.level.name, stage.level.fingerprint, stage.solid, self.preset_name
        replay = Replay(*about, attempt.recording, outcome_of(attempt.final or attempt.world))
        return save_replay(replay, places.data_folder() / "replays")
