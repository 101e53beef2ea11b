"""Finding the dangers that came near before the player could see them."""

import math
from collections import deque
from functools import cache
from itertools import combinations

from game.effects import Camera2D
from game.sim.objects import CameraHint, CameraRoom
from game.sim.shapes import Box, Kind
from game.sim.units import HEIGHT, VIEW_HEIGHT, VIEW_WIDTH

WARNING, MEMORY = 30, 120  # ticks: half a second on screen, within the last two
NEAR = 32  # px; a route passes this close to what would have killed a clumsier player


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


@cache
def beds(level):
    """Each spike, with its unbroken bed. To see a part of one is a warning of it all."""
    spikes = [each.box for each in level.shapes if each.kind is Kind.DEADLY]
    bed_of = {each: each for each in spikes}
    for one, other in [*(pairs := list(combinations(sorted(spikes), 2))), *reversed(pairs)]:
        if math.dist(one[:2], other[:2]) < 50:
            lefts, tops, rights, bottoms = zip(bed_of[one], bed_of[other], strict=True)
            bed_of[one] = bed_of[other] = Box(min(lefts), min(tops), max(rights), max(bottoms))
    return bed_of


def surprises(world, intents):
    """Deadly shapes that came near after less than the warning on screen."""
    regions = world.level.all(CameraHint), world.level.all(CameraRoom)
    view = VIEW_WIDTH, VIEW_HEIGHT
    camera = Camera2D(world.level, world.player, world.preset.camera, view, *regions)
    views, found = deque(maxlen=MEMORY), set()
    for intent in intents:
        world.step(intent)
        player = world.player
        camera.follow(player, world.preset.camera)
        views.append(Box(camera.x, camera.y, camera.x + VIEW_WIDTH, camera.y + VIEW_HEIGHT))
        reach = Box(player.x - NEAR, player.y - HEIGHT - 16, player.x + NEAR, player.y + NEAR)
        for shape, bed in beds(world.level).items():
            shown = (overlap(bed, view) for view in views)
            if overlap(shape, reach) and sum(shown) < min(WARNING, len(views)):
                found.add((round(shape.left), round(shape.top)))
        if player.is_dead or world.finished:
            break
    return found
