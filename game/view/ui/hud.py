"""What lies over the play: the counters, the controls, and the iris that hides a cut."""

import math

import pygame
from pygame import Rect, Surface

from game.sim.objects import Gem, Goal
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.view import art, palette
from game.view.interpolation import Pixel
from game.view.ui import text

_IRIS_STEP = 6
CONTROLS = "{move} run    {jump} jump    {dash} dash    {pause} presets and more"


def draw_counters(
    canvas: Surface, world: World, caption: str, scarf: str, counts: bool = True
) -> None:
    """The clock is dim on a run that `counts` for no record."""
    counters = [("icon_clock", text.clock(world.clock), 104)] if world.level.all(Goal) else []
    if gems := len(world.level.all(Gem)):
        counters.append(("icon_gem", f"{len(world.gems)}/{gems}", 76))
    if world.deaths:
        counters.append(("icon_skull", str(world.deaths), 0))
    x = 14
    for icon, words, width in counters:
        canvas.blit(art.frames(icon)[0], (x, 14))
        # Letter by letter, since the time is a new text on every tick but its digits are not.
        pen, colour = x + 22, palette.CREAM if counts or icon != "icon_clock" else palette.STEEL
        for letter in words:
            canvas.blit(text.label(letter, colour), (pen, 10))
            pen += text.width_of(letter)
        x += width
    name = text.fit(caption, 280)
    text.write(canvas, name, canvas.get_clip().right - 14, 10, art.SCARVES[scarf].light, "topright")


def draw_strip(canvas: Surface, line: str, keys: text.Keys, drop: float = 0.0) -> None:
    """A line of prompts along the bottom. It slides out of sight as `drop` goes to 1."""
    picture = text.prompt(line, keys)
    box = Rect(0, 0, picture.width + 36, 48)
    box.midbottom = canvas.get_clip().centerx, VIEW_HEIGHT - 8 + round(60 * drop)
    text.put(canvas, picture, *text.panel(canvas, box).center, "center")


def dim(canvas: Surface) -> None:
    canvas.fill((110, 100, 130), special_flags=pygame.BLEND_RGB_MULT)


def draw_iris(canvas: Surface, centre: Pixel, openness: float) -> None:
    """Dark but for a round hole, from shut at 0 to past the corners at 1."""
    radius = (VIEW_WIDTH + VIEW_HEIGHT / 2) * openness**2
    for y in range(0, VIEW_HEIGHT, _IRIS_STEP):
        half = math.sqrt(max(radius**2 - (y - centre[1]) ** 2, 0)) // _IRIS_STEP * _IRIS_STEP
        left, right = max(centre[0] - half, 0), max(centre[0] + half, 0)
        canvas.fill(palette.INK, (0, y, left, _IRIS_STEP))
        canvas.fill(palette.INK, (right, y, VIEW_WIDTH, _IRIS_STEP))
