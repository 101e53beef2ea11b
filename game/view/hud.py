"""What lies over the play: the counters, the controls, and the wipe between two views."""

import pygame
from pygame import Rect, Surface

from game.sim.shapes import Kind
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.view import art, palette, text
from game.view.motion import Pixel

CONTROLS = "{move} run    {jump} jump    {dash} dash    {pause} presets and more"


def draw_counters(canvas: Surface, world: World, ticks: int, preset_name: str, scarf: str) -> None:
    counters = [("icon_clock", text.clock(ticks), 104)] if world.level.all(Kind.GOAL) else []
    if gems := len(world.level.all(Kind.GEM)):
        counters.append(("icon_gem", f"{len(world.gems)}/{gems}", 76))
    if world.deaths:
        counters.append(("icon_skull", str(world.deaths), 0))
    x = 14
    for icon, words, width in counters:
        canvas.blit(art.frames(icon)[0], (x, 14))
        # Letter by letter, since the time is a new text on every tick but its digits are not.
        pen = x + 22
        for letter in words:
            canvas.blit(text.label(letter), (pen, 10))
            pen += text.width_of(letter)
        x += width
    name = text.fit(preset_name, 220)
    text.write(canvas, name, canvas.get_clip().right - 14, 10, art.SCARVES[scarf][1], "topright")


def draw_strip(canvas: Surface, line: str, keys: text.Keys, drop: float = 0.0) -> None:
    """A line of prompts along the bottom. It slides out of sight as `drop` goes to 1."""
    picture = text.prompt(line, keys)
    box = Rect(0, 0, picture.width + 36, 48)
    box.midbottom = canvas.get_clip().centerx, VIEW_HEIGHT - 8 + round(60 * drop)
    text.put(canvas, picture, *text.panel(canvas, box).center, "center")


def dim(canvas: Surface) -> None:
    canvas.fill((110, 100, 130), special_flags=pygame.BLEND_RGB_MULT)


class Iris:
    """The old view, with a hole that grows until only the new one is left."""

    SECONDS = 0.35
    _HOLE = (255, 0, 255)

    def __init__(self, old: Surface) -> None:
        self._old = old.copy()
        self._old.set_colorkey(self._HOLE)
        self.age = 0.0

    def draw(self, canvas: Surface, centre: Pixel) -> None:
        radius = 50 + (VIEW_WIDTH + 100) * (self.age / self.SECONDS) ** 2
        pygame.draw.circle(self._old, palette.INK, centre, radius * 1.25 + 8)
        pygame.draw.circle(self._old, self._HOLE, centre, radius)
        canvas.blit(self._old, (0, 0))
