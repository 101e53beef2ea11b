"""python -m tests.hands.search LEVEL PRESET STYLE finds and stores a way for levels 1 to 6.

It is a best-first search over legs. A small crowd with a newcomer's errors plays each promising
leg from wherever the last one left them, and the share that fails is added to its time at a price.
The safe way puts a high price on failing, and stops at each campfire to see what comes next.
"""

import argparse
import heapq
from collections import Counter
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from game.lab.check.footing import Footings
from game.sim.built_in import SHIPPED
from game.sim.units import TICK_RATE
from game.sim.world import World
from tests.hands.legs import Leg, Legs, Scout
from tests.hands.lessons import LESSONS, goal_distance, untaught
from tests.hands.player import FLAWLESS, NEWCOMER, Fingers
from tests.hands.way import WAYS
from tests.shipped import COURSES, shipped

_CROWD = 20
_MOST_LOST = 11
_SLACK_ON_A_WALL = 48  # px
_GREED = 2  # what the way still to go counts for, against the time so far
_CELL = 64  # px
_REVISIT = 50  # ticks added to a leg for each earlier try at its cell
_LINE = 3  # ticks added for each cue, so that nothing is pressed for no reason
_BEHIND = 800  # px behind the best place so far, from where legs are given up
_BUDGET = 6000  # places and legs that are tried


class Style(NamedTuple):
    price: int  # of failing, in ticks
    at_campfire: list[str]
    avoids: set[str]  # moves


STYLES = {
    "safe": Style(1500, ["now: stop", "+40:", "ground: look"], {"dash_jump"}),
    "bold": Style(360, [], set()),
}


class Place(NamedTuple):
    """The end of a way so far."""

    lines: list[str]
    leader: Scout  # who is flawless
    crowd: list[Scout]
    penalty: float


class WaySearch:
    def __init__(self, start, style, untaught, seed=0):
        """`untaught` gives the moves that a player may not use yet."""
        self.start = start
        self.style = STYLES[style]
        self.untaught = untaught
        self.dice = Random(seed)
        self.footings = Footings(start.level, start.player.tuning.ledge_assist)
        self.goal = goal_distance(start.level)
        self.queue = []
        self.order = count()
        self.visits = Counter()
        self.nearest = self._distance(self.start)

    def run(self):
        """The lines of the way."""
        crowd = [Scout(self.start, NEWCOMER, seed) for seed in range(_CROWD)]
        leader = Scout(self.start, FLAWLESS, 0).after(["ground:"])
        self._push(Place([], leader, crowd, 0), None)
        for _ in range(_BUDGET):
            place, leg = self._pop()
            world = place.leader.world
            if leg:
                self.visits[_cell(leg.end)] += 0.3
                after = self._play(place, leg)
                if after:
                    self._push(after, None)
            elif world.finished:
                return place.lines
            else:
                self.nearest = min(self.nearest, self._distance(world))
                self.visits[_cell(world)] += 1
                forward = self.goal.side(world.player.x, world.player.y)
                moves = set(LESSONS) - self.untaught(world.player) - self.style.avoids
                for leg in Legs(moves, self.dice).guess(place.leader, forward):
                    self._push(place, leg)
                self._push(place, None)  # for more guesses, should these fail
        raise LookupError(f"no way on from {world.player.x:.0f},{world.player.y:.0f}")

    def _distance(self, world):
        return 0 if world.finished else self.goal.distance(world.player.x, world.player.y)

    def _cost(self, place, leg):
        world = leg.end if leg else place.leader.world
        to_go = self._distance(world) / world.player.tuning.max_speed * TICK_RATE
        lines = len(place.lines) + (len(leg.lines) if leg else 0)
        penalty = place.penalty + _LINE * lines + _REVISIT * self.visits[_cell(world)]
        return world.tick + penalty + _GREED * to_go

    def _push(self, place, leg):
        heapq.heappush(self.queue, (self._cost(place, leg), next(self.order), place, leg))

    def _pop(self):
        while True:
            cost, _, place, leg = heapq.heappop(self.queue)
            if self._distance(leg.end if leg else place.leader.world) > self.nearest + _BEHIND:
                continue
            if self._cost(place, leg) <= cost:
                return place, leg
            self._push(place, leg)

    def _play(self, place, leg: Leg):
        """Where the leg leads, or None if it is no good."""
        lit = leg.end.checkpoint is not place.leader.world.checkpoint and not leg.end.finished
        lines = leg.lines
        if lit:
            campfire = "campfire {:.0f},{:.0f}".format(*leg.end.saved.place)
            lines = [*lines, *self.style.at_campfire, campfire]
        leader = place.leader.after(lines)
        unwanted = {"hit", *self.untaught(place.leader.world.player)}
        if not leader or leader.kinds & unwanted:
            return None
        if lit and (campfire in place.lines or not self._is_with(self._respawned(leader), leader)):
            return None
        crowd = []
        for tried, member in enumerate(place.crowd, 1):
            after = member.after(lines)
            if after and self._is_with(after, leader):
                crowd.append(after)
            if tried - len(crowd) > min(_MOST_LOST, 2 + len(crowd)):
                return None
        # Some go on from the campfire, so that the way also works after a death.
        if lit and self.style.at_campfire:
            rested = [self._respawned(member) for member in crowd[::2]]
        else:
            rested = []
        penalty = self.style.price * (1 - len(crowd) / _CROWD)
        if lit and self.style.at_campfire:
            penalty -= leader.world.tick - leg.end.tick  # Every safe way has to stop here.
        crowd = (rested + crowd * _CROWD)[:_CROWD]
        return Place(place.lines + lines, leader, crowd, place.penalty + penalty)

    def _respawned(self, scout):
        """At any point in the round of the things that move."""
        twin = scout.after([])
        twin.world.place(twin.world.saved.place)
        twin.fingers = Fingers()
        twin.play_until(twin.world.tick + self.dice.randint(2, 200))
        return twin

    def _is_with(self, scout, leader):
        if leader.world.finished:
            scout.play_until(scout.world.tick + TICK_RATE)
        if scout.world.finished or leader.world.finished:
            return scout.world.finished
        # Whoever is far down the same wall needs more kicks than the way has.
        is_below = scout.world.player.y > leader.world.player.y + _SLACK_ON_A_WALL
        if is_below and not leader.world.player.floor:
            return False
        return self._hold(scout.world) == self._hold(leader.world)

    def _hold(self, world):
        """What the player is on: a footing, any lift of one round, or a wall on one side."""
        footing = self.footings.under(world.player)
        if footing and footing.track:
            return round(footing.track.period)
        return footing or world.player.wall


def _cell(world):
    return world.player.x // _CELL, world.player.y // _CELL, world.player.wall


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=COURSES)
    parser.add_argument("preset", choices=SHIPPED)
    parser.add_argument("style", choices=STYLES)
    parser.add_argument("--seed", type=int, default=0, help="another seed finds another way")
    asked = parser.parse_args()
    start = World.start(shipped(asked.level), SHIPPED[asked.preset])
    found = WaySearch(start, asked.style, partial(untaught, asked.level), asked.seed).run()
    text = "\n".join(["# Found by `python -m tests.hands.search`.", *found, ""])
    path = WAYS / f"{asked.level}-{asked.preset}-{asked.style}.txt"
    path.write_text(text, "utf-8", newline="\n")
