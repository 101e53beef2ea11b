"""Best times: whether an attempt counts for one, what it wins, and whose ghost to race."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from game.app.play.summary import Summary, stored_summary
from game.app.tuning.state import TuningState
from game.lab.attempt import Attempt
from game.sim.built_in import SHIPPED
from game.sim.choice import Choice
from game.sim.level import Level
from game.sim.preset_text import BUILT_IN
from game.sim.recording import Recording
from game.storage import places
from game.storage.medals import Award, Medal, MedalTimes
from game.storage.older_medals import LEVELS
from game.storage.profile import Profile
from game.storage.records import GATES, Finish, Record, RecordKey
from game.storage.script import load_script
from game.tiled.stage import Stage
from game.view.ui.text import clock

EDITED = "An edited level wins no medal"


def why_no_record(attempt: Attempt, baseline: Choice, challenge: bool) -> str:
    """The reason in words, or "" if it counts. It must have moved as `baseline` on every tick."""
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
    if not level.moves_alike(first, baseline):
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


def is_edited(level_name: str, layout: str, preset: str, times: MedalTimes) -> bool:
    """Whether a level that came with the game now plays differently, or has other medal times."""
    shipped = stored_summary(level_name)
    return bool(shipped and (shipped.fingerprint, shipped.medal_times(preset)) != (layout, times))


def best_award(
    profile: Profile, level_name: str, layout: str, times: Mapping[str, MedalTimes]
) -> Award | None:
    """The best medal that any preset in `times` has won on the level.

    Releases 2 and 3 stored no medals, so their records on someone's own map are judged here.
    """
    awards = [profile.award(level_name, times)]
    for key, record in profile.records(level_name).items():
        is_unjudged = level_name not in LEVELS and record.release in (2, 3)
        if is_unjudged and key.layout == layout and key.preset in times:
            medal = times[key.preset].won(record.ticks)
            awards.append(Award(medal) if medal else None)
    return max(filter(None, awards), default=None)


def best_times(
    profile: Profile, level_name: str, level: Summary, tuning: TuningState
) -> tuple[str, str]:
    """The chosen preset's best with the shipped values on today's map, and one with a star.

    Each is as a clock shows it, or "" if there is none.
    """
    own = _key(level_name, level, tuning.name, tuning.every_preset)
    shipped = {
        _key(level_name, level, name, choice).tuning
        for name, choice in _as_shipped(tuning.every_preset).items()
        if name in shown_with(tuning.name)
    }
    plain = starred = ""
    for key, record in profile.records(level_name).items():  # the fastest first
        time = clock(record.ticks)
        if key.tuning in shipped and key.layout == own.layout and not record.is_earlier:
            plain = plain or time
        elif key == own:
            starred = time
        elif key.tuning in shipped or key.preset == own.preset:
            starred = starred or time
    return plain, starred


@dataclass(frozen=True)
class Records:
    """The records and medals of one level, for a player with this tuning."""

    profile: Profile
    level_name: str
    stage: Stage
    tuning: TuningState

    @cached_property
    def _baseline(self) -> Choice:
        return self.tuning.baseline_choice(self.stage.level)

    @cached_property
    def key(self) -> RecordKey:
        """It belongs to one layout and one tuning, so no edit can ever replace a record."""
        return _key(self.level_name, self.stage.level, self.tuning.name, self._baseline)

    @property
    def best(self) -> Record | None:
        return self.profile.records(self.level_name).get(self.key)

    def is_beaten_by(self, ticks: int) -> bool:
        return self.best is None or ticks < self.best.ticks

    @property
    def earlier(self) -> dict[RecordKey, Record]:
        """This preset's records under earlier rules, the fastest first."""
        own = self.key
        earlier = {}
        for key, record in self.profile.records(self.level_name).items():
            if (key.preset, key.layout) != (own.preset, own.layout) or not record.is_earlier:
                continue
            # Release 1 did not store the tuning.
            if not record.tuning or record.had_tuning_of(self._baseline, key):
                earlier[key] = record
        return earlier

    def ghost(self) -> Recording | None:
        """The recording of the best run, or else of the best run under earlier rules."""
        records = {self.key: self.best, **self.earlier}
        guesses = [self._baseline.preset, *SHIPPED.values()]
        ghosts = (record.ghost(key, guesses) for key, record in records.items() if record)
        return next(filter(None, ghosts), None)

    # Medals

    @cached_property
    def medal_preset(self) -> str:
        """Whose medals this tuning can win, if any. Someone's own level has their own rules."""
        if not stored_summary(self.level_name):
            return self.tuning.name
        alike = self.stage.level.moves_alike
        shipped = _as_shipped(self._baseline)
        return next((name for name in shipped if alike(self._baseline, shipped[name])), "")

    @property
    def _winner(self) -> str:
        return self.medal_preset if self.stage.level.uses_chosen_preset else GATES

    @cached_property
    def why_no_medal(self) -> str:
        """The reason in words, or "" if a run that counts can win one."""
        preset = self.medal_preset
        if not preset:
            return "Medals need the original moves"
        times = MedalTimes.of(self.stage.times(preset))
        return EDITED if is_edited(self.level_name, self.key.layout, preset, times) else ""

    @property
    def times(self) -> MedalTimes:
        return MedalTimes.of({} if self.why_no_medal else self.stage.times(self.medal_preset))

    def next_medal(self) -> tuple[Medal, int] | None:
        """The medal to win next, and its time in ticks. After gold, that is still gold."""
        times = self.times
        award = best_award(self.profile, self.level_name, self.key.layout, {self._winner: times})
        medal = times.next_after(award.medal if award else None) or Medal.GOLD
        return (medal, times.ticks[medal]) if medal in times.ticks else None

    def gold_ghost(self) -> Recording | None:
        """A run that comes with the game. It is shown once gold is the medal to reach."""
        medal, _ = self.next_medal() or (None, 0)
        path = places.gold_ghost(self.level_name, self._winner, self.stage.level.fingerprint)
        if medal is Medal.GOLD and path.is_file():
            return Recording(self._baseline, load_script(path))
        return None

    # The goal

    def finish(self, attempt: Attempt, counts: bool) -> None:
        """Call on reaching the goal. If the attempt counts, its medal and any record are kept."""
        final = attempt.world
        gems = len(final.gems)
        if counts and (medal := self.times.won(final.clock)):
            self.profile.add_award(self.level_name, self._winner, Award(medal))
        if self.level_name in places.shipped_levels():
            saves = final.coyote_saves + final.buffer_saves
            self.profile.add_finish(self.level_name, Finish(final.clock, gems, final.deaths, saves))
        if counts and self.is_beaten_by(final.clock):
            recording = Recording(self._baseline, attempt.recording.script)
            self.profile.add_record(self.key, Record.of(final.clock, gems, recording))
