"""The gold ghosts: for each level and preset, a run the bold way that hands can copy.

Each is a modelled player's own try, with its small errors, so it needs no perfect press.
"""

from itertools import groupby, product

from game.sim.built_in import SHIPPED
from game.sim.intent import each_tick
from game.sim.world import World
from game.storage import places
from game.storage.medals import Medal, MedalTimes
from game.storage.records import GATES
from game.storage.script import format_script, load_script
from game.tiled.stage import load_stage
from tests.hands.lessons import untaught
from tests.hands.player import SHORTEST_HOLD, Hands, play
from tests.hands.way import load_way
from tests.shipped import COURSES

_ERRORS = (2, 1, 0.5, 0)  # in ticks. Where one never wins gold, steadier hands get their turn.
_TRIES = 30


class GoldGhost:
    def __init__(self, name, stage, preset):
        self.name = name
        self.way = f"{name}-bold" if preset == GATES else f"{name}-{preset}-bold"
        self.start = World.start(stage.level, SHIPPED.get(preset, SHIPPED["standard"]))
        self.times = MedalTimes.of(stage.times(preset))
        self.path = places.gold_ghost(name, preset, stage.level.fingerprint)

    def fault(self, script):
        """Why this run cannot be the ghost, or "" if it can."""
        if shortest_press(script) < SHORTEST_HOLD:
            return "a press is too short"
        world = self.start.copy()
        for intent in each_tick(script):
            kinds = {event.kind for event in world.step(intent)}
            if kinds and self.name in COURSES and kinds & untaught(self.name, world.player):
                return "it uses a move that no sign has taught"
        if world.deaths or not world.finished:
            return "it does not reach the goal without a death"
        return "" if self.times.won(world.clock) is Medal.GOLD else "it is too slow for gold"

    def remake(self):
        """Whether there is a good one now. One that is still good is kept."""
        if self.path.exists() and not self.fault(load_script(self.path)):
            return True
        way = load_way(self.way)
        for error, seed in product(_ERRORS, range(_TRIES)):
            run = play(self.start, way, Hands(error, firm=True), seed)
            if run.finished and not self.fault(run.script):
                self.path.parent.mkdir(exist_ok=True)
                self.path.write_text(format_script(run.script), "utf-8", newline="\n")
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
    return [ghost for ghost in ghosts if Medal.GOLD in ghost.times.ticks]
