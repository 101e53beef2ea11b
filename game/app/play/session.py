"""Someone playing a level: an attempt that follows the tuning and the map's file."""

from collections.abc import Mapping
from pathlib import Path

from game.app.play.ghosts import find_ghost
from game.app.play.level_file import LevelFile
from game.app.play.level_view import LevelView
from game.app.play.records import Records, why_no_record
from game.app.play.runners import Ghost
from game.app.tuning.rival_choice import RivalChoice
from game.app.tuning.state import TuningState
from game.app.tuning.tuner import Tuner
from game.lab.attempt import Attempt
from game.lab.skip import skip
from game.sim.choice import GateSetting
from game.sim.errors import UserError
from game.sim.level import Level
from game.sim.preset import Preset
from game.sim.shapes import Point
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.storage import places
from game.storage.profile import Profile
from game.storage.replay import Replay, outcome_of, save_replay
from game.tiled.model import Layer, Use


class Session:
    def __init__(
        self, level: LevelFile, tuner: Tuner, rivals: RivalChoice, profile: Profile
    ) -> None:
        self.level = level
        self._tuner = tuner
        self._rivals = rivals
        self._profile = profile
        self.races_gold = False
        self.is_trial = "needs" in level.stage.map.properties
        self.tries = 1
        tuner.enter_level(level.stage.shipped_presets)
        self.view = LevelView(level.stage, self._new_attempt())
        self._start_others()
        self.next_medal = self.records.next_medal()

    @property
    def attempt(self) -> Attempt:
        return self.view.attempt

    def _take_tuning(self, level: Level) -> None:
        self.tuning: TuningState = self._tuner.now  # as of the last tick before the goal
        self.choice = self.tuning.choice(level)
        baseline = self.tuning.baseline_choice(level)
        # The same object where it can be, as comparing two takes long for every frame.
        self.baseline = self.choice if baseline == self.choice else baseline

    def _new_attempt(self, start: Point | None = None, start_gate: int | None = None) -> Attempt:
        level = self.level.stage.level
        self._take_tuning(level)
        return Attempt(level, self.choice, start, start_gate)

    def restart(self, start: Point | None = None) -> None:
        if not self.attempt.untouched:
            self.tries += 1
        self._show(self._new_attempt(start))

    def _show(self, attempt: Attempt) -> None:
        if self.level.stage is self.view.stage:
            self.view.restart(attempt)
        else:
            self.view = LevelView(self.level.stage, attempt)
        self._start_others()

    def _start_others(self) -> None:
        """The rivals, and the ghost if the attempt is at its start."""
        self.start_rivals()
        is_race = self.attempt.untouched and self.view.stage.is_timed
        self.view.ghost = self._ghost_to_race() if is_race else None

    def _ghost_to_race(self) -> Ghost | None:
        if self.races_gold and (gold := self.records.gold_ghost()):
            return Ghost(self.attempt.world.level, gold, is_gold=True)
        return find_ghost(self.records)

    @property
    def records(self) -> Records:
        return Records(self._profile, self.level.name, self.view.stage, self.tuning)

    @property
    def why_no_record(self) -> str:
        return why_no_record(self.attempt, self.baseline, self.tuning.challenge)

    def skip(self) -> None:
        skip(self.attempt.world)
        self.attempt.skipped = True

    @property
    def gate(self) -> GateSetting:
        """The gate setting that applies on the next tick."""
        return self.attempt.next_world.gate_setting

    @property
    def preset_in_force(self) -> str:
        return self._tuner.now.name_at(self.gate.preset)

    @property
    def playing(self) -> Preset:
        """The preset in force, with the gate's changes. It follows the panel after the goal too."""
        if self.attempt.final:
            return self._tuner.now.choice(self.attempt.world.level).under(self.gate)
        return self.attempt.preset

    def swap(self, name: str) -> None:
        self._tuner.swap(name, self.gate.preset)
        self.follow_tuner()

    @property
    def can_wait(self) -> bool:
        """Whether the world can wait for the first input, with nothing visibly standing still."""
        player = self.attempt.world.player
        level = self.attempt.world.level
        if player.tick or not player.floor:
            return False
        return not level.movers_near(player.x, player.y, VIEW_WIDTH, VIEW_HEIGHT)

    def follow_tuner(self) -> None:
        attempt = self.attempt
        if self._tuner.now is self.tuning or attempt.final:
            return
        self._take_tuning(attempt.world.level)
        attempt.choice = self.choice
        overrides_gate = attempt.world.gate and self.choice.swaps != attempt.recording.choice.swaps
        if attempt.untouched and not overrides_gate:  # It can still set a record.
            self.view.attempt = Attempt(attempt.world.level, self.choice)
            self._start_others()
        else:
            self.start_rivals()

    def start_rivals(self) -> None:
        self.view.start_rivals(self._rivals.presets(self._tuner.now))

    def reload_level(self) -> None:
        """Carry on in the saved map. A finished attempt keeps its own until the next restart."""
        self.level.load(self._tuner.now)
        if self.level.stage.shipped_presets != self._tuner.now.challenge:
            self._tuner.enter_level(self.level.stage.shipped_presets)
        self._follow_level()

    def switch_layers(self, uses: Mapping[Layer, Use]) -> None:
        self.level.switch(uses, self._tuner.now)
        self._follow_level()

    def _follow_level(self) -> None:
        old = self.attempt
        level = self.level.stage.level
        player = old.world.player
        if old.final:
            return
        if level.fingerprint == old.world.level.fingerprint and not old.skipped:
            attempt = old.replayed_on(level)
        else:
            inside = player.x < level.width and player.y < level.height
            stays = inside and not player.is_dead and not old.untouched
            start = level.solids.free_place(player.x, player.y, 0) if stays else None
            attempt = self._new_attempt(start, self._gate_in_saved_map() if start else None)
        self._show(attempt)
        self.view.scene.skip_opening()

    def _gate_in_saved_map(self) -> int | None:
        """The number, in the saved map, of the gate in force. Tiled keeps ids through edits."""
        gate = self.attempt.world.gate
        if gate is None:
            return None
        saved = self.level.stage
        wanted = self.view.stage.objects[gate][0].id
        gates = saved.level.numbered_gates(self.choice.preset.tuning)
        ids = [saved.objects[each][0].id for each in gates]
        return ids.index(wanted) if wanted in ids else None

    def save_replay(self) -> Path:
        attempt = self.attempt
        if attempt.skipped:
            raise UserError("A run that skipped a part cannot be saved as a replay.")
        stage = self.view.stage
        about = self.level.name, stage.level.fingerprint, stage.solid, self.tuning.name
        replay = Replay(*about, attempt.recording, outcome_of(attempt.final or attempt.world))
        return save_replay(replay, places.data_folder() / "replays")
