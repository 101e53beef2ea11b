"""One attempt at a level: the player, and all that has changed since the start."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NamedTuple, Self, cast

from .choice import NO_GATE, Choice, GateSetting
from .events import Event, EventKind
from .fingerprint import describe
from .intent import REST, Intent
from .level import Level
from .objects import Gate, LevelObject
from .player import Player
from .player.states import Dead
from .preset import Preset
from .shapes import Point
from .tuning import Tuning
from .units import TICK_RATE

States = Mapping[LevelObject, Any]

TIME_TO_ACT = TICK_RATE  # ticks after a respawn, to see a danger and get out of its way
# A respawn waits at most this many ticks for each safe tick that it gains, so never for ever.
_WAIT_PER_SAFE_TICK = 20


class Progress(NamedTuple):
    """All that a respawn puts back."""

    place: Point
    states: States = MappingProxyType({})
    gate: LevelObject | None = None
    gate_setting: GateSetting = NO_GATE
    touching: Sequence[LevelObject] = ()
    deaths: int = 0  # before then; a respawn does not put these back


@dataclass(slots=True)
class World:
    """Small and cheap to copy: prediction, rewind and route search all copy it and step it.

    A copy shares the collections, so each is replaced and never changed in place.
    """

    player: Player
    level: Level
    choice: Choice
    saved: Progress  # as it was at the checkpoint
    checkpoint: LevelObject | None = None
    states: States = field(default_factory=dict)  # of the objects that have one
    gate: LevelObject | None = None  # the last that was passed
    gate_setting: GateSetting = NO_GATE
    touching: Sequence[LevelObject] = ()  # on this tick, the nearest first
    touched_before: Sequence[LevelObject] = ()  # on the tick before
    gems: frozenset[LevelObject] = frozenset()
    deaths: int = 0
    coyote_saves: int = 0
    buffer_saves: int = 0
    finished: bool = False
    waited: int = 0  # ticks before the first input

    @classmethod
    def start(cls, level: Level, tuning: Tuning | Preset | Choice) -> Self:
        choice = Choice.of(tuning)
        player = Player(level.solids, level.sensors, choice.preset.tuning, *level.spawn)
        world = cls(player.fresh_at(level.spawn), level, choice, Progress(level.spawn))
        world._set_states(
            {o: o.initial_state for o in level.objects if o.initial_state is not None}
        )
        world.touching = level.gates_at_start
        if level.first_gate:
            is_by_rank = choice.preset.tuning.has_fix.object_order
            gate = level.first_gate if is_by_rank else level.gates_at_start[0]
            world.enter_gate(gate, gate.setting)
            world.player.report(EventKind.GATE, source=gate)
        world._save_progress(level.spawn)
        return world

    @property
    def tick(self) -> int:
        return self.player.tick

    @property
    def clock(self) -> int:
        """Ticks since the first input: the time that counts."""
        return self.tick - self.waited

    @property
    def preset(self) -> Preset:
        """The preset that the player has now, after any gate."""
        return self.choice.under(self.gate_setting)

    @property
    def open_ways(self) -> Hashable:
        """Equal for two worlds with the same gate setting and the same objects changed for good."""
        return self.gate_setting, frozenset(item for item in self.states if item.lasts)

    def choose(self, choice: Choice) -> None:
        """Retune in mid-run. A swap takes the place of the gate's preset, until the next gate."""
        if choice.swaps != self.choice.swaps:
            self.gate_setting = self.gate_setting._replace(preset="")
        self.choice = choice
        self.player.retune(self.preset.tuning)

    def copy(self) -> "World":
        return World(self.player.copy(), *_all_but_player(self))

    def step(self, intent: Intent) -> list[Event]:
        """Advance by one tick, and say what happened."""
        player = self.player
        state = self.player.state
        if self.waited == player.tick and intent == REST:
            self.waited += 1
        player.step(intent)
        for item in self.states:
            item.update(self)
        if type(state) is Dead:
            self._try_respawn(state)
            return self.player.events
        if type(player.state) is not Dead and not self.finished:
            self._touch()
        if intent.retry or player.y > self.level.kill_plane:
            player.die()
        for event in player.events:
            self._count(event)
        return player.events

    def _count(self, event: Event) -> None:
        if event.kind is EventKind.DIE:
            self.deaths += 1
        if event.late:
            self.coyote_saves += 1
        if event.early and event.kind in (EventKind.JUMP, EventKind.WALL_JUMP):
            self.buffer_saves += 1

    def place(self, where: Point) -> None:
        """Put a fresh player at `where`."""
        self.player = self.player.fresh_at(where)

    def state_of(self, item: LevelObject) -> Any:
        return self.states.get(item)

    def set_state(self, item: LevelObject, state: object) -> None:
        changed = {**self.states, item: state}
        self._set_states({each: value for each, value in changed.items() if value is not None})

    def set_checkpoint(self, item: LevelObject, respawn: Point) -> None:
        self.checkpoint = item
        self._save_progress(respawn)

    def enter_gate(self, item: LevelObject | None, setting: GateSetting) -> None:
        self.gate = item
        self.gate_setting = setting
        self.player.retune(self.preset.tuning)

    def _save_progress(self, place: Point) -> None:
        setting = self.gate.setting if isinstance(self.gate, Gate) else NO_GATE
        # A passing state counts in ticks that are long past by the time of a respawn.
        states = {o: s if o.lasts else o.initial_state for o, s in self.states.items()}
        kept = {item: state for item, state in states.items() if state is not None}
        self.saved = Progress(place, kept, self.gate, setting, self.touching, self.deaths)

    def _set_states(self, states: States) -> None:
        gone = frozenset(each for each, state in states.items() if not each.is_solid(state))
        self.states, self.player.solids = states, self.player.solids.without(gone)

    def _try_respawn(self, dead: Dead) -> None:
        waits_for_danger = self.player.tuning.has_fix.respawn_time
        if waits_for_danger and self.tick == dead.began + 1:
            self.player.change_state(Dead(dead.began, self._best_respawn_tick(dead.ends)))
        elif self.tick >= dead.ends:
            self._set_states(self.saved.states)
            if waits_for_danger or self.player.solids.is_free(*self.saved.place, self.tick):
                self._respawn()

    def _respawn(self) -> None:
        self.enter_gate(self.saved.gate, self.saved.gate_setting)
        self.place(self.saved.place)
        self.touching = self.saved.touching
        self.player.report(EventKind.RESPAWN)

    def _best_respawn_tick(self, earliest: int) -> int:
        """The first tick that leaves time to act. If none comes soon, the safest tick."""
        worth = {}
        wait = 0
        while wait < TIME_TO_ACT * _WAIT_PER_SAFE_TICK:
            safe = self._safe_ticks_from(earliest + wait)
            worth[wait] = safe * _WAIT_PER_SAFE_TICK - wait
            if safe == TIME_TO_ACT:
                break
            wait += safe + 1  # Any respawn before then would meet the same danger.
        return earliest + max(worth, key=worth.__getitem__)

    def _safe_ticks_from(self, tick: int) -> int:
        """For how long a player who respawns on `tick`, and does nothing, is not hurt."""
        trial = self.copy()
        trial._set_states(self.saved.states)
        trial.player.tick = tick
        if not trial.player.solids.is_free(*self.saved.place, tick):
            return 0
        trial._respawn()
        for safe in range(TIME_TO_ACT):
            if any(event.kind in (EventKind.HIT, EventKind.DIE) for event in trial.step(REST)):
                return safe
        return TIME_TO_ACT

    def _touch(self) -> None:
        player = self.player
        for hitbox in player.collided:
            cast(LevelObject, hitbox.owner).collide(self)
        self.touched_before = self.touching
        self.touching = met = self.level.sensors.touched(player.path, player.tick)
        if not met:
            return
        if len(met) > 1 and player.tuning.has_fix.object_order:
            met.sort(key=describe)
        met.sort(key=lambda each: math.dist(each.box.feet, player.path[0]))
        for item in sorted(met, key=attrgetter("order")):
            item.touch(self)


_all_but_player = attrgetter(*(each.name for each in fields(World)[1:]))
