"""One attempt at a level: the player, and what it has touched so far."""

import math
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Self

from game.sim import jump
from game.sim.events import Event, Happened
from game.sim.intent import Intent
from game.sim.jump import Arc
from game.sim.level import Level
from game.sim.player import Player
from game.sim.shapes import Kind, Point
from game.sim.states import State
from game.sim.things import Thing
from game.sim.tuning import Tuning
from game.sim.units import EPSILON, HEIGHT, NEVER, TILE, sign, ticks

# Hazards hold off for the stun, or this many ticks if that is more. Any longer, and one could
# walk through them.
SHORTEST_GRACE = 12


@dataclass(slots=True)
class World:
    """Small and cheap to copy: prediction, rewind and route search all copy it and step it."""

    player: Player
    respawn: Point
    checkpoint: Thing | None = None
    gems: frozenset[Thing] = frozenset()
    deaths: int = 0
    coyote_saves: int = 0
    buffer_saves: int = 0
    safe_until: int = NEVER
    finished: bool = False

    @classmethod
    def start(cls, level: Level, tuning: Tuning) -> Self:
        world = cls(Player(level, tuning, *level.spawn), level.spawn)
        world.place(level.spawn)
        return world

    @property
    def tick(self) -> int:
        return self.player.tick

    @property
    def level(self) -> Level:
        return self.player.level

    def copy(self) -> "World":
        return World(self.player.copy(), *_all_but_player(self))

    def step(self, intent: Intent) -> list[Event]:
        """Advance by one tick, and say what happened."""
        player = self.player
        path = player.step(intent)
        if not path:
            self._try_respawn()
            return self.player.events
        if player.state is not State.DEAD and not self.finished:
            self._touch(path)
        if player.y - HEIGHT > player.level.height and player.state is not State.DEAD:
            player.die()
        for event in player.events:
            self.deaths += event.kind is Happened.DIE
            self.coyote_saves += event.late > 0
            self.buffer_saves += event.early > 0 and event.kind is not Happened.AIR_JUMP
        return player.events

    def place(self, where: Point) -> None:
        """Put a fresh player at `where`."""
        old = self.player
        self.player = Player(
            old.level, old.tuning, *where, old.tick, facing=old.facing, held=old.held
        )
        self.player.settle()

    def _try_respawn(self) -> None:
        # A platform may be passing through the place.
        if self.tick >= self.player.state_ends and self.level.is_free(*self.respawn, self.tick):
            self.place(self.respawn)
            self.player.report(Happened.RESPAWN)

    def _touch(self, path: list[Point]) -> None:
        player = self.player
        (x, y), tick = path[0], player.tick
        near = player.level.sensors.near(x, y, (abs(player.x - x) + abs(player.y - y)) * 2)
        touched = [thing for thing in near if thing.touches(path, tick)] if near else None
        if not touched:
            return
        if self.checkpoint in touched:  # Two that overlap must not take turns.
            touched = [thing for thing in touched if thing.kind is not Kind.CHECKPOINT]
        for thing in sorted(touched, key=lambda thing: math.dist(thing.box.feet, (x, y))):
            self._meet(thing)
        hazards = [thing for thing in touched if thing.kind is Kind.HAZARD]
        if self.finished:
            return
        if any(thing.kind is Kind.DEADLY for thing in touched):
            player.die()
        elif hazards and tick > self.safe_until:
            self._knock_back(hazards, x)

    def _meet(self, thing: Thing) -> None:
        player = self.player
        match thing.kind:
            case Kind.GEM if thing not in self.gems:
                self.gems |= {thing}
                player.report(Happened.GEM, thing=thing)
            case Kind.CHECKPOINT if thing is not self.checkpoint:
                self.checkpoint = thing
                self.respawn = self.level.free_place(*thing.box.feet, TILE) or (player.x, player.y)
                player.report(Happened.CHECKPOINT, thing=thing)
            case Kind.GOAL if not self.finished:
                self.finished = True
                player.report(Happened.GOAL, thing=thing)
            case Kind.SPRING if player.vy >= 0:
                self._bounce(thing)

    def _bounce(self, spring: Thing) -> None:
        """Press the spring flat, so that every throw starts from its base and peaks alike."""
        player, base = self.player, spring.box.bottom
        player.sink(max(0.0, base - player.y), self.tick)
        rise = max(player.y - base + spring.height, 1.0)
        player.enter(State.JUMP)  # A dash ends here, and gives up its speed first.
        player.throw(player.vx, -jump.launch_speed(rise, Arc.FREE, player.tuning))
        player.air_jumps_used = player.air_dashes_used = 0
        player.report(Happened.SPRING, thing=spring)

    def _knock_back(self, hazards: list[Thing], came_from: float) -> None:
        player = self.player
        centres = [thing.box.centre[0] + thing.offset(self.tick - 1)[0] for thing in hazards]
        offset = came_from - sum(centres) / len(centres)
        away = sign(offset) if abs(offset) > EPSILON else -player.facing
        speed = player.tuning.knockback_speed / math.sqrt(2)
        stun = ticks(player.tuning.stun_time)
        player.throw(away * speed, -speed, stun)
        self.safe_until = self.tick + max(stun, SHORTEST_GRACE)
        player.report(Happened.HIT, thing=hazards[0])


_all_but_player = attrgetter(*(each.name for each in fields(World)[1:]))
