"""Playing a way through `World.step`, with the errors of ordinary hands."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.sim.intent import REST, Intent, Script, each_tick, extend
from game.sim.units import TICK_RATE, sign

SHORTEST_HOLD = 4
REACTION = 12  # ticks from a press until steering can answer what it did
_LONG_HOLD = 600
_PATIENCE = 10 * TICK_RATE  # for a cue to come
_LOOK = (40, 90)  # ticks
_STICK = {"left": ("x", -1), "right": ("x", 1), "stop": ("x", 0)}
_STICK |= {"up": ("y", -1), "down": ("y", 1), "level": ("y", 0)}


class Hands(NamedTuple):
    error: float  # of each press and release: a standard deviation, in ticks
    looks: bool = False
    firm: bool = False  # Whatever it presses stays down for SHORTEST_HOLD, even to steer.
    lets_go: float = 0  # of the direction, for a moment: the share of jumps in which that happens


FLAWLESS = Hands(0)
PRACTISED = Hands(2)
NEWCOMER = Hands(3, looks=True)


class Try(NamedTuple):
    finished: bool
    ticks: int
    deaths: int
    script: Script
    lost_at: list[int]  # the cue that was next, each time that it went wrong


@dataclass(frozen=True)
class Fingers:
    """What is held, and what is about to be: changes of one part of the intent, each at a tick."""

    held: Intent = REST
    plan: tuple[tuple[int, str, float], ...] = ()

    def at(self, tick):
        if not self.plan or self.plan[0][0] > tick:
            return self
        due = {part: value for when, part, value in self.plan if when <= tick}
        return Fingers(self.held._replace(**due), tuple(c for c in self.plan if c[0] > tick))

    def setting(self, tick, part, value):
        return replace(
            self, plan=tuple(sorted([*self.plan, (tick, part, value)], key=lambda c: c[0]))
        )

    def pressing(self, now, tick, button, hold):
        """A button that is still down must come up first."""
        others = tuple(each for each in self.plan if each[1] != button)
        releases = [when for when, part, _ in self.plan if part == button]
        fingers = replace(self, plan=others)
        if releases:
            release = max(min(releases[-1], tick - SHORTEST_HOLD), now)
            tick = max(tick, release + 2)
            fingers = fingers.setting(release, button, False)
        return fingers.setting(tick, button, True).setting(tick + hold, button, False), tick


class _Player:
    def __init__(self, world, hands, seed):
        self.world = world
        self.hands = hands
        self.dice = Random(seed)
        self.fingers = Fingers()
        self.script = []

    def slip(self):
        return round(self.dice.gauss(0, self.hands.error))

    @property
    def is_over(self):
        return self.world.finished or self.world.player.is_dead

    def step(self, intent=None):
        self.fingers = self.fingers.at(self.world.tick)
        intent = intent or self.fingers.held
        if self.hands.firm and self.script:
            intent = Intent(*map(_firmly, intent, zip(*self._recent(), strict=True)))
        extend(self.script, intent)
        self.world.step(intent)

    def _recent(self):
        return [REST, *each_tick(self.script[-SHORTEST_HOLD:])][-SHORTEST_HOLD:]

    def play_until(self, tick):
        while self.world.tick < tick and not self.is_over:
            self.step()

    def future(self, fingers):
        """The world as it is, and after each tick to come if no other cue is acted on."""
        world = self.world.copy()
        for _ in range(_PATIENCE):
            yield world
            if world.finished or world.player.is_dead:
                return
            fingers = fingers.at(world.tick)
            world.step(fingers.held)

    def moment_of(self, when):
        """People see a moment coming, so they can be early for it as well as late."""
        was = None
        for world in self.future(self.fingers):
            if _has_come(when, world, was):
                return world.tick
            was = world.player.floor is not None
        return None

    def follow(self, cue):
        """False if its moment never comes."""
        moment = self.moment_of(cue.when)
        if moment is None:
            return False
        last = self.world.tick
        for action in cue.actions:
            last = max(last, self._plan(action, moment + cue.offset))
        if self.hands.lets_go and cue.actions in [("jump",), ("tap",)]:
            self._let_go(last)
        self.play_until(last + 1 if cue.actions else moment + cue.offset)
        return True

    def _plan(self, action, moment):
        """Returns the tick on which it is done."""
        word, _, detail = action.partition(" ")
        now = self.world.tick
        tick = max(moment + self.slip(), now)
        if word in _STICK:
            self.fingers = self.fingers.setting(tick, *_STICK[word])
        elif word == "to":
            return self._steer(moment, *map(float, detail.split(",")))
        elif word == "look":
            return self._look(tick)
        else:
            button = "dash" if word == "dash" else "jump"
            hold = self._hold(word, detail)
            self.fingers, tick = self.fingers.pressing(now, tick, button, hold)
        return tick

    def _hold(self, word, detail):
        if detail:
            return max(int(detail) + self.slip(), SHORTEST_HOLD)
        if word == "jump":
            return _LONG_HOLD
        return self.dice.randint(SHORTEST_HOLD, 8) if self.hands.error else 6

    def _let_go(self, take_off):
        if self.dice.random() < self.hands.lets_go:
            tick = take_off + self.dice.randint(2, 10)
            end = tick + self.dice.randint(SHORTEST_HOLD, 8)
            x = self.fingers.at(tick).held.x
            self.fingers = self.fingers.setting(tick, "x", 0).setting(end, "x", x)

    def _look(self, tick):
        if not self.hands.looks:
            return self.world.tick - 1
        end = tick + self.dice.randint(*_LOOK)
        x = self.fingers.at(tick).held.x
        self.fingers = self.fingers.setting(tick, "x", 0).setting(end, "x", x)
        return end

    def _steer(self, moment, x, y):
        """One correction, no sooner than the jump has been seen, and off by the usual error."""
        first = max(moment, self.world.tick + REACTION - 1)
        way = self.fingers.at(first).held.x or sign(self.world.player.vx)

        def overshoot(tick, push):
            for world in self.future(self.fingers.setting(tick, "x", push)):
                player = world.player
                if world.tick > first and (player.floor or (player.vy > 0 and player.y >= y)):
                    break
            return (player.x - x) * way, world.tick

        push = 0 if overshoot(first, 0)[0] <= 0 else -way
        tick = first
        over, landing = overshoot(tick, push)
        while over < 0 and tick < landing:
            tick += 1
            over, landing = overshoot(tick, push)
        tick = max(tick + self.slip(), self.world.tick)
        self.fingers = self.fingers.setting(tick, "x", push)
        if push:
            self.fingers = self.fingers.setting(max(landing + self.slip(), tick), "x", 0)
        return min(tick, landing - 2)

    def respawn(self):
        self.fingers = Fingers()
        if not self.world.player.is_dead:
            self.step(Intent(retry=True))
        while self.world.player.is_dead:
            self.step()
        self.play_until(self.world.tick + REACTION)


def _firmly(wanted, recent):
    """For one button or axis."""
    return recent[-1] if recent[-1] and len(set(recent)) > 1 else wanted


def _has_come(when, world, was_on_ground):
    player = world.player
    if when[:2] in ("x>", "x<", "y>", "y<"):
        beyond = getattr(player, when[0]) - float(when[2:])
        return beyond > 0 if when[1] == ">" else beyond < 0
    if when.startswith("beat"):
        period, phase = map(float, when.removeprefix("beat").split("="))
        return int(world.tick % period) == phase
    match when:
        case "now":
            return True
        case "edge":
            return bool(was_on_ground) and not player.floor
        case "ground":
            return player.floor is not None
        case "wall":
            return player.wall != 0
        case "top":
            return not player.floor and player.vy >= 0 and player.state.name != "dash"
    return any(event.kind == when for event in player.events)


def play(world, way, hands, seed=0, lives=1):
    """One go at a level, from a copy of `world`. With more `lives`, it respawns and goes on."""
    player = _Player(world.copy(), hands, seed)
    lost_at = []
    number = 0
    while True:
        while number < len(way.cues) and not player.is_over and player.follow(way.cues[number]):
            number += 1
        # It takes a moment to see that it has gone wrong.
        is_done = number == len(way.cues)
        player.play_until(player.world.tick + (_PATIENCE if is_done else TICK_RATE))
        world = player.world
        if not world.finished:
            lost_at.append(number)
        if world.finished or len(lost_at) >= lives:
            return Try(world.finished, world.clock, world.deaths, player.script, lost_at)
        player.respawn()
        number = 0
        if world.checkpoint:
            nearest = min(way.campfires, key=lambda each: math.dist(each, world.saved.place))
            number = way.campfires[nearest]
