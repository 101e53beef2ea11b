"""The words of the nearest sign."""

import math

from pygame import Rect, Surface

from game.sim.player import Player
from game.sim.things import Thing
from game.sim.units import TILE
from game.view import text
from game.view.motion import Pixel

_READING_DISTANCE = 4.5 * TILE


def sign_in_reach(player: Player) -> Thing | None:
    def distance(sign: Thing) -> float:
        return math.dist(sign.box.feet, (player.x, player.y))

    near = player.level.sensors.near(player.x, player.y, _READING_DISTANCE)
    signs = [each for each in near if each.text.strip() and distance(each) <= _READING_DISTANCE]
    return min(signs, key=distance, default=None)


def draw_words(canvas: Surface, corner: Pixel, sign: Thing, keys: text.Keys) -> Rect:
    lines = [text.prompt(line, keys) for line in text.wrap(sign.text, 480, 6)]
    box = Rect(0, 0, max(line.width for line in lines) + 32, 30 * len(lines) + 22)
    box.midbottom = round(sign.box.feet[0]) - corner[0], round(sign.box.bottom) - corner[1] - 76
    box.clamp_ip(canvas.get_clip().inflate(-16, -16))
    text.panel(canvas, box)
    for row, line in enumerate(lines):
        text.put(canvas, line, box.centerx, box.top + 12 + 30 * row, "midtop")
    return box
