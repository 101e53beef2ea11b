"""What lies over the play: the counters, the controls, and the iris that hides a cut."""

import math

import pygame
from pygame import Rect, Surface

from game.sim.choice import GateSetting
from game.sim.objects import Gem, Goal
from game.sim.setting import show
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.world import World
from game.view import art, palette
from game.view.interpolation import Pixel
from game.view.ui import text

MENU_AREA = Rect(0, 0, VIEW_WIDTH, 470)  # Below it is the room for prompts and notices.
_IRIS_STEP = 6
_MOST_GATE_LINES = 9
_MOVES = {"air_jumps": "no air jump", "dash_distance": "no dash", "wall_moves": "no wall jump"}


def draw_counters(
    canvas: Surface, world: World, caption: str, scarf: str, counts: bool = True
) -> None:
    """The clock is dim on a run that `counts` for no record."""
    counters = [("icon_clock", text.clock(world.clock), 104)] if world.level.all(Goal) else []
    gems = len(world.level.all(Gem))
    if gems:
        counters.append(("icon_gem", f"{len(world.gems)}/{gems}", 76))
    if world.deaths:
        counters.append(("icon_skull", str(world.deaths), 0))
    x = 14
    batch = []
    for icon, words, width in counters:
        batch.append((art.frames(icon)[0], (x, 14)))
        # Letter by letter, since the time is a new text on every tick but its digits are not.
        pen = x + 22
        colour = palette.CREAM if counts or icon != "icon_clock" else palette.STEEL
        for letter in words:
            batch.append((text.label(letter, colour), (pen, 10)))
            pen += text.width_of(letter)
        x += width
    canvas.fblits(batch)
    name = text.fit(caption, 280)
    text.write(canvas, name, canvas.get_clip().right - 14, 10, art.SCARVES[scarf].light, "topright")


def draw_gate(canvas: Surface, setting: GateSetting) -> None:
    """Under the preset's name: each setting that the gate has changed."""
    lines = [
        _MOVES[key] if key in _MOVES and not value else f"{key.split('.')[-1]} {show(value)}"
        for key, value in setting.changes
        if key != "effects.scarf"  # The hero shows that.
    ]
    if len(lines) > _MOST_GATE_LINES:
        lines[_MOST_GATE_LINES - 1 :] = [f"and {len(lines) - _MOST_GATE_LINES + 1} more"]
    right = canvas.get_clip().right - 14
    for row, line in enumerate(lines):
        text.write(canvas, line, right, 34 + 20 * row, palette.CREAM, "topright")


def draw_hold(canvas: Surface, words: str, share: float) -> None:
    box = text.panel(canvas, Rect(0, 0, 340, 68).move_to(center=(canvas.get_clip().centerx, 400)))
    text.write(canvas, words, box.centerx, box.top + 10, anchor="midtop")
    canvas.fill(palette.INK, bar := Rect(box.left + 24, box.bottom - 24, box.width - 48, 8))
    canvas.fill(palette.GOLD, bar.move_to(width=bar.width * min(share, 1)))


def draw_note_over(canvas: Surface, feet: Pixel, words: str, colour: str) -> None:
    label = text.label(words, colour)
    box = label.get_rect(midbottom=(feet[0], feet[1] - 70)).inflate(28, 18).clamp(canvas.get_clip())
    text.put(canvas, label, *text.panel(canvas, box).center, "center")


def controls(with_dash: bool) -> str:
    return (
        "{move} run    {jump} jump    " + "{dash} dash    " * with_dash + "{pause} presets and more"
    )


def draw_title(canvas: Surface, title: str, feet: float, leaving: float) -> None:
    """Below the hero if there is room, as the first thing that people do is jump."""
    y = min(max(feet, 150) + 100, 430) if feet < 420 else 170
    y += (300 if feet < 420 else -230) * leaving
    view = canvas.get_clip()
    text.write(
        canvas, text.fit(title, view.width - 80, 4), view.centerx, y, palette.CREAM, "midtop", 4
    )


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
