"""The stations of the tour, and playing from one to the next."""

from typing import NamedTuple

from game.sim.built_in import SHIPPED
from game.sim.events import EventKind
from game.sim.intent import each_tick
from game.sim.level import Level
from game.sim.objects import Gate, Goal
from game.sim.world import World
from tests.hands.player import NEWCOMER, play
from tests.hands.way import Way, load_way
from tests.shipped import shipped

TOUR = shipped("tour")
STANDARD = SHIPPED["standard"]
GATES = sorted(TOUR.all(Gate), key=lambda gate: gate.box.left)


class Station(NamedTuple):
    """Its three gates: where the part is lost, where it is back, and where the next begins."""

    lost: Gate
    back: Gate
    end: Gate


STATIONS = {
    GATES[number].label.removeprefix("no "): Station(*GATES[number : number + 3])
    for number in range(1, len(GATES) - 1, 2)
}


def along(world, script):
    world = world.copy()
    for intent in each_tick(script):
        world.step(intent)
        yield world


def between(gate, next_gate):
    """Half a station, as a level of its own."""
    objects = [*TOUR.objects, Goal(next_gate.box)]
    level = Level(TOUR.width, TOUR.height, TOUR.shapes, gate.box.feet, objects)
    return World.start(level, STANDARD)


def way_after(gate):
    """What the safe way does once the part is back, moved to the half that begins at `gate`."""
    station = next(each for each in STATIONS.values() if gate in each[:2])
    shift = gate.box.left - station.back.box.left
    way = load_way("tour-safe")
    first, last = [*way.campfires.values(), len(way.cues)][GATES.index(station.back) - 1 :][:2]
    cues = [moved(cue, shift) for cue in way.cues[first:last] if "look" not in cue.actions]
    return Way(cues, {})


def moved(cue, shift):
    when = cue.when
    if when.startswith(("x>", "x<")):
        when = f"{when[:2]}{float(when[2:]) + shift}"
    actions = []
    for action in cue.actions:
        if action.startswith("to "):
            x, y = action.removeprefix("to ").split(",")
            action = f"to {float(x) + shift},{y}"
        actions.append(action)
    return cue._replace(when=when, actions=tuple(actions))


def goes_well(gate, next_gate, seed, gems):
    """Whether a newcomer gets through with these gems, with no hit, and with no fall."""
    first = between(gate, next_gate)
    attempt = play(first, way_after(gate), NEWCOMER, seed)
    for world in along(first, attempt.script):
        is_hit = any(event.kind is EventKind.HIT for event in world.player.events)
        if is_hit or world.player.y > gate.box.bottom + 64:
            return False
    return attempt.finished and len(world.gems) >= gems
