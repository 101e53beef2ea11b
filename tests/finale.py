"""The rooms of the finale."""

from functools import cache
from itertools import groupby

from game.sim.built_in import SHIPPED
from game.sim.intent import REST, Intent, each_tick
from game.sim.units import TICK_RATE
from game.sim.world import World
from game.storage.places import FINALE
from tests.hands.medals import Course
from tests.hands.player import FLAWLESS
from tests.shipped import shipped

STANDARD = SHIPPED["standard"]
# Each room after the first begins at a campfire. This is the scarf that is worn there.
ROOMS = {
    "pinnacles": "standard",
    "viaduct": "nimble",
    "quarry": "heavy",
    "chimneys": "nimble",
    "glacier": "heavy",
    "keel": "standard",
    "bridge": "heavy",
    "boomerang": "nimble",
    "shutters": "nimble",
    "last leap": "heavy",
}


def start():
    return World.start(shipped(FINALE), STANDARD)


@cache
def flawless(style):
    [one] = Course(FINALE).tries(style, FLAWLESS)
    assert (one.finished, one.deaths) == (True, 0)
    return one


def worlds_along(script):
    world = start()
    for intent in each_tick(script):
        world.step(intent)
        yield world.copy()


@cache
def rooms(style):
    """For each room, the world on every tick that the flawless player spends in it."""
    stays = groupby(worlds_along(flawless(style).script), key=lambda world: world.checkpoint)
    return dict(zip(ROOMS, (list(worlds) for _, worlds in stays), strict=True))


def after_dying_in(room):
    worlds = rooms("safe")[room]
    world = worlds[-TICK_RATE].copy()
    world.step(Intent(retry=True))
    while world.player.is_dead:
        world.step(REST)
    return world
