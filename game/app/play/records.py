"""Best times: whether an attempt counts for one, what it wins, and whose ghost to race."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.app.play.summary import Summary
from game.app.tuning.state import TuningState
from game.lab.attempt import Attempt
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.preset import Preset
from game.sim.preset_text import BUILT_IN
from game.sim.recording import Recording
from game.storage import places
from game.storage.medals import Award, Medal, MedalTimes
from game.storage.profile import Profile
from game.storage.records import GATES, Finish, Record, RecordKey
from game.storage.script import load_script
from game.tiled.stage import Stage


def why_no_record(attempt: Attempt, usual: Choice, challenge: bool) -> str:
    """The reason in words, or "" if it counts. It must have moved as `usual` on every tick."""
    level = attempt.world.level
    first = attempt.recording.choice
    if attempt.skipped:
        return "a part was skipped"
    if attempt.rewound:
        return "rewind was used"
    if attempt.slowed:
        return "the lab slowed or froze time"
    if attempt.recording.start:
        return "the level was edited"
    if first.swaps != attempt.choice.swaps:
        return "you swapped the gate's hero"
    if attempt.retuned or not level.moves_alike(first, attempt.choice):
        return "the tuning changed on the way"
    if not level.moves_alike(first, usual):
        return "the preset was changed" if challenge else "the tuning is not saved"
    return ""


def _key(level_name: str, level: Level | Summary, name: str, choice: Choice) -> RecordKey:
    presets = [choice.preset_named(each) for each in level.gate_presets]
    if level.uses_chosen_preset:
        return RecordKey.of(level_name, name, level.fingerprint, [choice.preset, *presets])
    return RecordKey.of(level_name, GATES, level.fingerprint, presets)


def _as_shipped(choice: Choice) -> dict[str, Choice]:
    """For each shipped preset. A gate may name someone's own, which has no shipped values."""
    return {name: Choice(each, {**choice.named, **BUILT_IN}) for name, each in SHIPPED.items()}


def shown_with(preset: str) -> list[str]:
    """Whose medals and times the menus show. One's own preset shows the shipped ones' too."""
    return [preset] if preset in SHIPPED else [preset, *SHIPPED]


def best_times(
    profile: Profile, level_name: str, level: Summary, tuning: TuningState
) -> tuple[int | None, int | None]:
    """The chosen preset's best with the shipped values on today's map, and one with a star."""
    own = _key(level_name, level, tuning.name, tuning.every_preset)
    shipped = {
        _key(level_name, level, name, choice).tuning
        for name, choice in _as_shipped(tuning.every_preset).items()
        if name in shown_with(tuning.name)
    }
    plain, starred = [], {}
    for key, record in profile.records(level_name).items():
        if key.tuning in shipped and key.layout == own.layout and not record.is_earlier:
            plain.append(record.ticks)
        elif key.tuning in shipped or key.preset == own.preset:
            starred[key] = record.ticks
    return min(plain, default=None), starred.get(own, min(starred.values(), default=None))


class Achievement(NamedTuple):
    """A finished attempt, and the records that were there before it."""

    no_record: str  # why it could set none, if so
    is_new: bool
    best: Record | None
    earlier: Record | None
    times: MedalTimes  # empty if it could win no medal
    is_marked: bool


@dataclass(frozen=True)
class Records:
    """Those of one level, as they look to someone with this tuning."""

    profile: Profile
    level_name: str
    stage: Stage
    tuning: TuningState

    @cached_property
    def _usual(self) -> Choice:
        return self.tuning.usual_choice(self.stage.level)

    @cached_property
    def key(self) -> RecordKey:
        """It belongs to one layout and one tuning, so no edit can ever replace a record."""
        return _key(self.level_name, self.stage.level, self.tuning.name, self._usual)

    @property
    def best(self) -> Record | None:
        return self.profile.records(self.level_name).get(self.key)

    @property
    def _earlier(self) -> dict[RecordKey, Record]:
        """This preset's records under earlier rules, the fastest first."""
        own = self.key
        earlier = {}
        for key, record in self.profile.records(self.level_name).items():
            if (key.preset, key.layout) != (own.preset, own.layout) or not record.is_earlier:
                continue
            # Release 1 did not store the tuning.
            if not record.tuning or record.had_tuning_of(self._usual, key):
                earlier[key] = record
        return earlier

    def ghost(self) -> Recording | None:
        """That of the record, or else of the best one from earlier rules."""
        records = {self.key: self.best, **self._earlier}
        guesses: list[Preset] = [self._usual.preset, *SHIPPED.values()]
        ghosts = (record.ghost(key, guesses) for key, record in records.items() if record)
        return next(filter(None, ghosts), None)

    # Medals

    @cached_property
    def _medal_preset(self) -> str:
        """Whose medals this tuning can win, if any. Someone's own level has their own rules."""
        if self.level_name not in places.shipped_levels():
            return self.tuning.name
        alike = self.stage.level.moves_alike
        shipped = _as_shipped(self._usual)
        return next((name for name in shipped if alike(self._usual, shipped[name])), "")

    @property
    def _winner(self) -> str:
        return self._medal_preset if self.stage.level.uses_chosen_preset else GATES

    @property
    def times(self) -> MedalTimes:
        return MedalTimes.of(self.stage.times(self._medal_preset) if self._medal_preset else {})

    def next_medal(self) -> tuple[Medal, int] | None:
        """The one that this record has to reach, and its ticks. After gold, that is still gold."""
        times = self.times
        records = filter(None, [self.best, *self._earlier.values()])
        won = max((times.won(record.ticks) or 0 for record in records), default=0)
        medal = times.next_after(won) or Medal.GOLD
        return (medal, times.ticks[medal]) if medal in times.ticks else None

    def gold_ghost(self) -> Recording | None:
        """A run that comes with the game. It is shown once gold is the medal to reach."""
        medal, _ = self.next_medal() or (None, 0)
        path = places.gold_ghost(self.level_name, self._winner, self.stage.level.fingerprint)
        if medal is Medal.GOLD and path.is_file():
            return Recording(self._usual, load_script(path))
        return None

    # The goal

    def finish(self, attempt: Attempt, is_timed: bool) -> Achievement:
        """Call on reaching the goal. If the attempt counts, its medal and any record are kept."""
        final = attempt.world
        best = self.best
        no_record = why_no_record(attempt, self._usual, self.tuning.challenge)
        is_new = is_timed and not no_record and (best is None or final.clock < best.ticks)
        earlier = next(iter(self._earlier.values()), None)
        times = self.times if is_timed and not no_record else MedalTimes({})

        medal = times.won(final.clock)
        if medal:
            self.profile.add_award(self.level_name, self._winner, Award(medal))
        gems = len(final.gems)
        if self.level_name in places.shipped_levels():
            saves = final.coyote_saves + final.buffer_saves
            self.profile.add_finish(self.level_name, Finish(final.clock, gems, final.deaths, saves))
        if is_new:
            recording = Recording(self._usual, attempt.recording.script)
            self.profile.add_record(self.key, Record.of(final.clock, gems, recording))
        return Achievement(no_record, is_new, best, earlier, times, not self._medal_preset)
