"""Legs to try: a few cues that lead from one landing, or wall, to the next. They are guesses."""

import math
from collections import Counter
from copy import copy
from itertools import islice
from typing import NamedTuple

from game.sim.shapes import Kind
from game.sim.units import TICK_RATE, sign
from game.sim.world import World
from tests.hands.player import _PATIENCE, REACTION, _Player
from tests.hands.way import parse_way

STICK = {-1: "left", 0: "stop", 1: "right"}
_LONGEST_RUN_UP = 60  # ticks
_LONGEST_FLIGHT = 150
_TAKE_OFFS = 5  # for each run-up
_BRANCHES = (2, 1, 1)  # guesses at the first thing to do in the air, the second and the third
_IN_SIGHT = 400  # px


class Leg(NamedTuple):
    lines: list[str]
    end: World  # for flawless hands


class Scout(_Player):
    """A player who can be copied, who gives up soon, and who notes what happened."""

    patience = _LONGEST_FLIGHT
    kinds = frozenset()  # of events

    def step(self, intent=None):
        super().step(intent)
        for event in self.world.player.events:
            self.kinds |= {event.kind}

    def future(self, fingers):
        return islice(super().future(fingers), self.patience)

    def after(self, lines):
        """A copy that has followed these lines, or None if it could not."""
        twin = copy(self)
        twin.world = self.world.copy()
        twin.script = []
        for cue in parse_way("\n".join(lines)).cues:
            twin.patience = _PATIENCE if cue.when.startswith("beat") else _LONGEST_FLIGHT
            if not twin.follow(cue):
                twin.play_until(twin.world.tick + TICK_RATE)
                return twin if twin.world.finished else None
        twin.patience = _LONGEST_FLIGHT
        return None if twin.world.player.is_dead else twin


def moving_things_in_sight(world):
    def is_near(item):
        x, y = item.box.feet
        dx, dy = item.track.offset(world.tick)
        return math.dist((x + dx, y + dy), (world.player.x, world.player.y)) < _IN_SIGHT

    return [item for item in world.level.objects if item.track and is_near(item)]


class Legs:
    def __init__(self, moves, dice):
        """`moves` are those of `LESSONS` that may be used."""
        self.moves = moves
        self.dice = dice

    def guess(self, scout, forward):
        if not scout.world.player.floor:
            for _ in range(_TAKE_OFFS):
                kick = (
                    f"+{self.dice.choice([2, 4, 10])}: jump {self.dice.choice(['left', 'right'])}"
                )
                yield from self._flights(scout, [], [kick])
            yield from self._flights(scout, [], [f"+2: {STICK[self.dice.choice([-1, 0, 1])]}"])
            return
        side = self.dice.choice([forward, forward, forward, -forward])
        stick = STICK[side] + (" level" if scout.fingers.held.y else "")
        yield from self._run_up(scout, [f"now: {stick}"], side)
        things = moving_things_in_sight(scout.world)
        if things:
            beat = self._beat(self.dice.choice(things), scout.world.level)
            yield from self._run_up(scout, ["now: stop", f"{beat}: {stick}"], side)

    def _beat(self, item, level):
        period = item.track.period
        if period > _PATIENCE:  # Lifts on a long loop follow each other, and any will do.
            periods = Counter(round(each.track.period) for each in level.objects if each.track)
            period /= periods[round(period)]
        return f"beat {period:.2f}={self.dice.randrange(int(period))}"

    def _run_up(self, scout, lines, side):
        scout = scout.after(lines)
        if not scout:
            return
        path = []
        planks = []
        for world in islice(scout.future(scout.fingers), _LONGEST_RUN_UP):
            is_blocked = len(path) > 3 and world.player.x == path[-3]
            path.append(world.player.x)
            if is_blocked or not world.player.floor:
                break
            if world.player.floor.kind is Kind.ONE_WAY:
                planks.append(world.player.x)
        if planks:
            stop = f"{_past(self.dice.choice(planks), side)}: stop"
            yield from self._flights(scout, lines, [stop, "+8: down", "+10: tap", "+10: level"])
        has_edge = not world.player.floor
        yield from self._flights(
            scout, lines, ["edge:" if has_edge else _past(path[-1], side) + ":"]
        )
        for _ in range(_TAKE_OFFS):
            early = self.dice.randint(0, self.dice.choice([8, 20, len(path)]))
            when = _past(path[max(len(path) - 1 - early, 0)], side)
            if has_edge and early < 2:
                when = f"edge+{early}"
            yield from self._flights(scout, lines, self._take_off(when, side))

    def _take_off(self, when, side):
        choices = [[f"{when}: jump"]] * 5
        choices += [[f"{when}: {jump}"] for jump in ("tap", "jump 10", "jump 15")]
        choices += [[f"{when}: stop", "+16:"], [f"{when}: stop", f"+16: jump {STICK[side]}"]]
        if "dash" in self.moves:
            choices += [[f"{when}: dash", "+12:"]]
        if "dash_jump" in self.moves:
            choices += [[f"{when}: dash", f"+5: {jump}"] for jump in ("jump", "jump", "tap")]
        return self.dice.choice(choices)

    def _flights(self, scout, before, lines, depth=0):
        """Follow `lines`; then either let the flight take its course, or do more in it."""
        scout = scout.after(lines)
        if not scout:
            return
        lines = before + lines
        path = []
        may_meet_wall = "wall_jump" in self.moves and not scout.world.player.wall
        for world in scout.future(scout.fingers):
            player = world.player
            if world.finished or (player.floor and not player.is_dead):
                yield Leg([*lines, "ground:"], world)
                break
            if may_meet_wall and player.wall and not player.is_dead:
                may_meet_wall = False
                yield Leg([*lines, "wall:"], world.copy())
            path.append((player.x, player.vx))
        if len(path) > REACTION and depth < len(_BRANCHES):
            for _ in range(_BRANCHES[depth]):
                yield from self._flights(scout, lines, [self._in_air(scout, path)], depth + 1)

    def _in_air(self, scout, path):
        tick = self.dice.randrange(REACTION - 2, len(path))
        x, vx = path[tick]
        is_crossing = abs(vx) > 100 and vx * path[0][1] > 0
        when = _past(x, sign(vx)) if is_crossing else f"+{tick}"
        held = scout.fingers.held
        actions = [word for side, word in STICK.items() if side != held.x]
        if "air_jump" in self.moves and scout.world.player.has_air_jump:
            actions += ["jump", "jump", "jump", "jump 10"]
        if "dash" in self.moves and scout.world.player.has_dash:
            actions += ["level dash" if held.y else "dash"]
            actions += ["up dash", "stop up dash"] if "up_dash" in self.moves else []
        return f"{when}: {self.dice.choice(actions)}"


def _past(x, side):
    return f"x>{math.floor(x) - 1}" if side > 0 else f"x<{math.ceil(x) + 1}"
