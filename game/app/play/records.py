"""Best times: whether an attempt counts for one, what it wins, and whose ghost to race."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.app.play.medals import Medal, MedalTimes
from game.app.play.summary import Summary
from game.app.tuning.state import TuningState
from game.lab.attempt import Attempt
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.preset import Preset
from game.sim.preset_text import BUILT_IN
from game.sim.recording import Recording
from game.storage import places
from game.storage.profile import Profile
from game.storage.records import GATES, Finish, Record, RecordKey
from game.tiled.stage import Stage


def why_no_record(attempt: Attempt, usual: Choice, challenge: bool) -> str:
    """The reason in words, or "" if it counts. It must have moved as `usual` on every tick."""
    level = attempt.world.level
    first = attempt.recording.choice
    if attempt.rewound:
        return "rewind was used"
    if attempt.slowed:
        return "the lab slowed or froze time"
    if attempt.recording.start:
        return "the level was edited"
    if first.swaps != attempt.choice.swaps:
        return "a swap overrode a gate"
    if attempt.retuned or not level.moves_alike(first, attempt.choice):
        return "the tuning changed on the way"
    if not level.moves_alike(first, usual):
        return "the preset was changed" if challenge else "the tuning is not saved"
    return ""


class Marked(NamedTuple):
    """A time that cannot be compared with the medals' times."""

    record: Record
    reason: str


class Result(NamedTuple):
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
    stage: Stage | Summary
    tuning: TuningState

    def _key(self, name: str, choice: Choice) -> RecordKey:
        level = self.stage.level
        presets = [choice.preset_named(each) for each in level.gate_presets]
        if level.uses_chosen_preset:
            return RecordKey.of(self.level_name, name, level.fingerprint, [choice.preset, *presets])
        return RecordKey.of(self.level_name, GATES, level.fingerprint, presets)

    @cached_property
    def _usual(self) -> Choice:
        return self.tuning.usual_choice(self.stage.level)

    @cached_property
    def key(self) -> RecordKey:
        """It belongs to one layout and one tuning, so no edit can ever replace a record."""
        return self._key(self.tuning.name, self._usual)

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

    def _as_shipped(self, name: str) -> Choice:
        """A gate may name someone's own preset, which has no shipped values."""
        own = {each: preset for each, preset in self._usual.named.items() if each not in BUILT_IN}
        return Choice(SHIPPED[name], own)

    @property
    def _shipped_name(self) -> str | None:
        """The shipped preset that this tuning moves as, if any."""
        alike = self.stage.level.moves_alike
        return next((n for n in SHIPPED if alike(self._usual, self._as_shipped(n))), None)

    @property
    def needs_mark(self) -> bool:
        """Whether a time set now is out of the running for medals."""
        return self.level_name in places.shipped_levels() and self._shipped_name is None

    @property
    def times(self) -> MedalTimes:
        """What an attempt with this tuning can win. Someone's own level has their own rules."""
        if self.level_name not in places.shipped_levels():
            return MedalTimes.of(self.stage, self.tuning.name)
        name = self._shipped_name
        return MedalTimes.of(self.stage, name) if name else MedalTimes({})

    def earned(self) -> tuple[Medal | None, Record | None, MedalTimes]:
        """The medal won with shipped values, its record, and the times that it was won against.

        No edit hides it. A preset of the player's own shows the best of all three.
        """
        name = self._shipped_name or self.tuning.name
        earned = [self._earned_as(each) for each in ([name] if name in SHIPPED else SHIPPED)]
        return max(earned, key=lambda each: (each[0] or 0, each[1] is not None))

    def _earned_as(self, name: str) -> tuple[Medal | None, Record | None, MedalTimes]:
        level = self.stage.level
        times = MedalTimes.of(self.stage, name)
        medals = []
        best = None
        for key, record in self.profile.records(self.level_name).items():
            if not record.had_tuning_of(self._as_shipped(name), key):
                continue
            if record.is_from_release_2:
                medals.append(MedalTimes.of_release_2(key, name).won(record.ticks))
            if key.layout == level.fingerprint:
                medals.append(times.won(record.ticks))
                best = best or record
        return max(filter(None, medals), default=None), best, times

    def next_medal(self) -> tuple[Medal, int] | None:
        """The one to aim for, and the ticks that win it. After gold, that is still gold."""
        times = self.times
        best = [self.best, *self._earlier.values()]
        won = [times.won(record.ticks) for record in best if record and record.tuning]
        medal = times.next_after(max(filter(None, won), default=None)) or Medal.GOLD
        return (medal, times.ticks[medal]) if times.ticks else None

    def marked(self) -> Marked | None:
        """The time with this tuning if it wins no medal, or else the preset's best such time."""
        if self.needs_mark and self.best:
            return Marked(self.best, "Your tuning")
        own = self.key
        shipped = {self._key(name, self._as_shipped(name)).tuning for name in SHIPPED}
        for key, record in self.profile.records(self.level_name).items():
            if key.preset not in (own.preset, GATES):
                continue
            if key.layout != own.layout or record.is_earlier:
                return Marked(record, "Earlier rules")
            if key.tuning not in shipped:
                return Marked(record, "Other tuning")
        return None

    # The goal

    def finish(self, attempt: Attempt, is_timed: bool) -> Result:
        """Call on reaching the goal. It keeps the attempt if that counts and is the fastest."""
        final = attempt.world
        best = self.best
        no_record = why_no_record(attempt, self._usual, self.tuning.challenge)
        is_new = is_timed and not no_record and (best is None or final.clock < best.ticks)
        earlier = next(iter(self._earlier.values()), None)

        gems = len(final.gems)
        if self.level_name in places.shipped_levels():
            saves = final.coyote_saves + final.buffer_saves
            self.profile.add_finish(self.level_name, Finish(final.clock, gems, final.deaths, saves))
        if is_new:
            recording = Recording(self._usual, attempt.recording.script)
            self.profile.add_record(self.key, Record.of(final.clock, gems, recording))
        times = MedalTimes({}) if no_record else self.times
        return Result(no_record, is_new, best, earlier, times, self.needs_mark)
