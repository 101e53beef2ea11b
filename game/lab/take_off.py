"""Where a jump from here would go, and from which ground ahead one jump makes the next leap."""

import math
from collections.abc import Generator
from typing import NamedTuple

from game.lab.check.footing import Footing, Footings
from game.lab.check.gap import gap_between
from game.lab.check.plans import SINGLE_JUMPS
from game.lab.check.windows import HARD, WIDE, LeapTimer
from game.sim.intent import REST, Intent
from game.sim.player.states import Free
from game.sim.shapes import Box, Point
from game.sim.units import DT, TICK_RATE, TILE, VIEW_WIDTH, ticks
from game.sim.world import World

_LONGEST_ARC = 5 * TICK_RATE
_MOST_TICKS = 3 * TICK_RATE  # before the edge, on which a press is tried


def jump_arc(world: World, tapped: bool) -> list[Point]:
    """The feet on each tick of a jump in the direction faced, until it comes down."""
    world = world.copy()
    world.player.held = REST
    push = world.player.facing
    points = [(world.player.x, world.player.y)]
    for tick in range(_LONGEST_ARC):
        world.step(Intent(push, jump=not (tapped and tick)))
        points.append((world.player.x, world.player.y))
        if world.player.floor or not isinstance(world.player.state, Free):
            break
    return points


class Zone(NamedTuple):
    edge: Point
    feet: list[Point]  # on each tick on which the press may come; none if it is too far
    longer: bool = False  # It goes on beyond the run-up that was tried.
    release: int | None = None  # the window for letting go of jump, if that is the tighter one

    @property
    def window(self) -> int:
        return self.release or len(self.feet)


Work = Generator[None, None, Zone | None]


def find_zone(world: World) -> Work:
    """It pauses after each jump that it tries, so the work can be spread over many frames."""
    player = world.player
    side = world.player.facing
    footings = Footings(world.level, player.tuning.ledge_assist, VIEW_WIDTH)
    source = footings.under(player)
    if source is None or source.track:
        return None
    x, y = edge = source.point_near(side * math.inf, 0)
    if abs(x - player.x) > VIEW_WIDTH - 2 * TILE:
        return None
    targets = []
    left, right = sorted((x, x + side * 20 * TILE))
    for footing in footings.within(Box(left, y - 8 * TILE, right, y + 6 * TILE)):
        yield
        if footing is not source:
            targets.append(footing)
    for target in sorted(targets, key=lambda each: math.dist(each.point_near(x, 0), edge))[:3]:
        zone = yield from _zone_for(world, footings, source, target, edge)
        if zone:
            return zone
    return None


def _zone_for(
    world: World, footings: Footings, source: Footing, target: Footing, edge: Point
) -> Work:
    """None if `target` needs no jump."""
    side = world.player.facing
    timer = LeapTimer(gap_between(world, source, target, side), footings)
    run_up = timer.run_up(side)
    yield
    if timer.play(run_up, run_up.walk).landed:
        return None
    last = run_up.edge + 1 + ticks(world.player.tuning.coyote_time)
    first = max(last - _MOST_TICKS, 0)
    best = Zone(edge, [])
    for actions in SINGLE_JUMPS:
        good = list[int]()
        for tick in range(last, first - 1, -1):
            yield
            outcome = timer.play(run_up, run_up.plan(actions, tick))
            if outcome.landed and outcome.moves[:1] == ["jump"]:
                good.append(tick)
            elif good:
                break
        if good:
            zone = Zone(edge, [_feet(run_up.worlds, tick, edge) for tick in good], first in good)
            middle = run_up.plan(actions, good[len(good) // 2])
            release = len(timer.span(run_up, middle, 1)) if actions[1:] else WIDE
            if release < min(len(good), WIDE):
                zone = zone._replace(release=release)
            best = max(best, zone, key=lambda each: each.window)
        if best.window >= HARD:  # Shorter jumps are tried only while the leap is hard.
            break
    return best


def _feet(worlds: list[World], tick: int, edge: Point) -> Point:
    """Past the edge, coyote time is drawn as more ground."""
    player = worlds[min(tick, len(worlds) - 1)].player
    past = max(tick - len(worlds) + 1, 0)
    return player.x + player.vx * past * DT, player.y if player.floor else edge[1]
