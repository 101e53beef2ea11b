"""Cutting a route into the leaps that it played, at each footing on which the player stood."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.lab.check.footing import Footing, Footings
from game.lab.check.gap import Gap
from game.lab.check.plans import DASH, JUMP, RELEASE, Action, Plan
from game.lab.check.windows import RunUp
from game.sim.intent import REST, Intent, Script, each_tick
from game.sim.objects import Goal
from game.sim.shapes import Box
from game.sim.units import TILE, sign, ticks
from game.sim.world import World

_RUN_UP = 14  # ticks. A leap's first press may be moved this much earlier.


class PlayedLeap(NamedTuple):
    """How the route got from one footing to the next."""

    gap: Gap
    run_up: RunUp
    plan: Plan
    after: World


class _Stay(NamedTuple):
    """A footing on the route, with the ticks on which the player got there and last stood there."""

    footing: Footing
    arrived: int
    left: int


def worlds_along(start: World, route: Script) -> Iterator[World]:
    """The world on each tick of the route, from tick 0."""
    world = start.copy()
    for intent in each_tick(route):
        yield world.copy()
        world.step(intent)
        if world.finished:
            break
    yield world


def played_leaps(worlds: list[World], route: Script, footings: Footings) -> list[PlayedLeap]:
    intents = list(each_tick(route))
    return [
        PlayedLeap(
            _gap(worlds[here.left], here.footing, there.footing, worlds[there.arrived]),
            *_as_played(worlds, intents, here.left, there.arrived),
            worlds[there.arrived],
        )
        for here, there in pairwise(_stays(worlds, footings))
    ]


def _stays(worlds: list[World], footings: Footings) -> list[_Stay]:
    """The route's footings in order. A trip that only comes back to a footing is left out."""
    stays: list[_Stay] = []
    for tick, world in enumerate(worlds):
        footing = footings.under(world.player) or _under_goal(world, footings)
        if footing is None:
            continue
        for index, stay in enumerate(stays):
            # Keep a loop in the route if it opened a door or changed the tuning.
            if stay.footing is footing and (
                stay is stays[-1] or worlds[stay.left].open_ways == world.open_ways
            ):
                stays[index:] = [stay._replace(left=tick)]
                break
        else:
            stays.append(_Stay(footing, tick, tick))
    return stays


def _under_goal(world: World, footings: Footings) -> Footing | None:
    """The footing under a goal that the player touches, or a dummy footing if it has none."""
    for goal in world.touching:
        if isinstance(goal, Goal):
            left, top, right, bottom = goal.box
            below = footings.within(Box(left - 8, top, right + 8, bottom + TILE / 2))
            return next(
                below, Footing(left, right, ((left, bottom), (right, bottom)), is_in_the_air=True)
            )
    return None


def _gap(before: World, source: Footing, target: Footing, after: World) -> Gap:
    player = before.player
    tick = before.tick
    # The landing place on a moving target is converted to where it was at take-off.
    landed = after.player.x - target.track.offset(after.tick)[0] + target.track.offset(tick)[0]
    landing = target.feet_near(landed, tick)
    is_beside = source.point_near(landed, tick)[0] != landed
    side = sign(landed - player.x if is_beside else player.vx) or player.facing
    was_hit = after.player.safe_until >= tick
    return Gap(before, source, target, (player.x, player.y), landing, side, was_hit)


def _as_played(
    worlds: list[World], intents: list[Intent], left: int, arrived: int
) -> tuple[RunUp, Plan]:
    """The route's own inputs from tick `left` to tick `arrived`, as a plan."""
    actions = list(_actions(intents[:arrived], ticks(worlds[left].player.tuning.dash_windup)))
    first = min(
        [left, *(c.tick for c in actions if c.kind != RELEASE and c.tick >= left - _RUN_UP)]
    )
    start = max(first - _RUN_UP, 0)
    changes = [
        (tick - start, intent.x, intent.y)
        for tick, intent in enumerate(intents[start:arrived], start)
        if tick == start or intent[:2] != intents[tick - 1][:2]
    ]
    own = tuple(each._replace(tick=each.tick - start) for each in actions if each.tick >= first)
    run_up = RunUp(worlds[start : first + 1], edge=first - start, push=0)
    return run_up, Plan(own, tuple(changes), arrived - start)


def _actions(intents: list[Intent], wind_up: int) -> Iterator[Action]:
    for tick, (before, intent) in enumerate(pairwise([REST, *intents])):
        if intent.dash and not before.dash:
            aims = [each[:2] for each in intents[tick : tick + wind_up + 1] if any(each[:2])]
            yield Action(DASH, tick, aims[-1] if aims else (0, 0))
        if intent.jump != before.jump:
            yield Action(JUMP if intent.jump else RELEASE, tick)
