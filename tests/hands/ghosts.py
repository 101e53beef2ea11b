"""The gold ghosts: for each level and preset, a run just inside gold that hands can copy.

Each is a modelled player's own try, with its small errors, so it needs no perfect press.
"""

from functools import cached_property
from itertools import groupby

from game.sim.built_in import SHIPPED
from game.sim.intent import each_tick
from game.sim.world import World
from game.storage import places
from game.storage.medals import Medal, MedalTimes
from game.storage.records import GATES
from game.storage.script import format_script, load_script
from game.tiled.stage import load_stage
from tests.hands.lessons import untaught
from tests.hands.pacing import Runner, paced_runs
from tests.hands.player import FLAWLESS, SHORTEST_HOLD
from tests.hands.way import load_way
from tests.shipped import COURSES

_MOST_TO_SPARE = 0.02  # of the gold time
# Of the schedule. An even one may come to a lift that has just left.
_BENDS = (1, 0.85, 1.15, 0.7) * 2
_LONGEST_PAUSE = 60  # ticks, beyond the longest that the bold way must wait, as for a lift


class GoldGhost:
    def __init__(self, name, stage, preset):
        self.name = name
        self.way = f"{name}-bold" if preset == GATES else f"{name}-{preset}-bold"
        self.safe_way = self.way.removesuffix("bold") + "safe"
        self.start = World.start(stage.level, SHIPPED.get(preset, SHIPPED["standard"]))
        self.times = MedalTimes.of(stage.times(preset))
        self.gold = self.times.ticks.get(Medal.GOLD)
        self.path = places.gold_ghost(name, preset, stage.level.fingerprint)

    def fault(self, script):
        """Why this run cannot be the ghost, or "" if it can."""
        if shortest_press(script) < SHORTEST_HOLD:
            return "a press is too short"
        runner = self._runner()
        for intent in each_tick(script):
            runner.step(intent)
        return self._style_fault(runner) or self._finish_fault(runner.world)

    def _runner(self):
        is_course = self.name in COURSES
        return Runner(
            self.start, lambda player: untaught(self.name, player) if is_course else set()
        )

    @cached_property
    def _needed_wait(self):
        flawless = self._runner().after(load_way(self.way).cues, FLAWLESS)
        return flawless.longest_wait if flawless else 0

    def _style_fault(self, runner):
        if not runner.is_taught:
            return "it uses a move that no sign has taught"
        return "it stands about" if runner.longest_wait > self._needed_wait + _LONGEST_PAUSE else ""

    def _finish_fault(self, world):
        if world.deaths or not world.finished:
            return "it does not reach the goal without a death"
        if self.times.won(world.clock) is not Medal.GOLD:
            return "it is too slow for gold"
        if world.clock < self.gold * (1 - _MOST_TO_SPARE):
            return "it is so fast that a player could lose by far, and still win gold"
        return ""

    def remake(self):
        """Whether there is a good one now. One that is still good is kept."""
        if self.path.exists() and not self.fault(load_script(self.path)):
            return True
        bold, safe = load_way(self.way), load_way(self.safe_way)
        ticks = self.gold * (1 - _MOST_TO_SPARE / 2)
        runner = self._runner()
        for bend in _BENDS:
            for script in paced_runs(runner, bold, safe, ticks, bend, self._style_fault):
                if not self.fault(script):
                    self.path.parent.mkdir(exist_ok=True)
                    self.path.write_text(format_script(script), "utf-8", newline="\n")
                    return True
        return False


def shortest_press(script):
    """In ticks, of any button or direction. The goal cuts the last one short."""
    lengths = []
    for part in zip(*each_tick(script), strict=True):
        *stretches, _ = [(held, len(list(ticks))) for held, ticks in groupby(part)]
        lengths += [length for held, length in stretches if held]
    return min(lengths, default=SHORTEST_HOLD)


def ghosts_of(name):
    """From the map as it is on disk, since its times may just have been set."""
    stage = load_stage(places.shipped_levels()[name])
    presets = SHIPPED if stage.level.uses_chosen_preset else [GATES]
    ghosts = [GoldGhost(name, stage, preset) for preset in presets]
    return [ghost for ghost in ghosts if ghost.gold]
