"""The words of the nearest sign."""

import math

from pygame import Rect, Surface

from game.sim.objects import Sign
from game.sim.units import TILE
from game.sim.world import World
from game.view.interpolation import Pixel
from game.view.ui import text

_READING_DISTANCE = 4.5 * TILE


def sign_in_reach(world: World) -> Sign | None:
    def distance(sign: Sign) -> float:
        return math.dist(sign.box.feet, (world.player.x, world.player.y))

    signs = (each for each in world.level.all(Sign) if distance(each) <= _READING_DISTANCE)
    return min((each for each in signs if each.text.strip()), key=distance, default=None)


def draw_words(canvas: Surface, corner: Pixel, sign: Sign, keys: text.Keys) -> Rect:
    lines = [text.prompt(line, keys) for line in text.wrap(sign.text, 480, 6)]
    box = Rect(0, 0, max(line.width for line in lines) + 32, 30 * len(lines) + 22)
    box.midbottom = round(sign.box.feet[0]) - corner[0], round(sign.box.bottom) - corner[1] - 76
    box.clamp_ip(canvas.get_clip().inflate(-16, -16))
    text.panel(canvas, box)
    for row, line in enumerate(lines):
        text.put(canvas, line, box.centerx, box.top + 12 + 30 * row, "midtop")
    return box
