"""Plays a script in the pygame file, or in any step of the lesson."""

from itertools import pairwise

import pygame
from pygame import Rect

from docs.lesson.steps import each_tick
from game.paths import ROOT

FILE = ROOT / "docs/porting/player.py"
FINISHED = FILE.read_text("utf-8")

START = 20_000  # The feet start at (START, 0).
FLOOR = Rect(0, 0, 2 * START, 64)
LEDGE = Rect(0, 0, START + 32, 64)
WALL = Rect(START + 10, -4000, 64, 9000)  # It touches the player's right side.


def place(player):
    return pygame.Vector2(player.x - START, -player.y)  # y is a height.


def play_file(code, script, walls=(FLOOR,)):
    player = code.Player(START, 0)
    path = [place(player)]
    for move, jump, dash in each_tick(script):
        player.step(move, jump, list(walls), *([dash] if dash else []))
        path.append(place(player))
    return path


def height(path):
    return max(spot.y for spot in path)


def take_offs(path):
    rises = [after.y - before.y for before, after in pairwise([path[0], *path])]
    return sum(before <= 0 < after for before, after in pairwise(rises))
