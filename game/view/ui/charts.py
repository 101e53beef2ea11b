"""The pictures that `measure` draws."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.sim.shapes import Point
from game.view import art, palette
from game.view.ui import text


class Curve(NamedTuple):
    name: str  # for the legend; the curves with none are drawn thin
    scarf: str
    points: Sequence[Point]


def feel_chart(arcs: Sequence[Curve], speeds: Sequence[Curve]) -> Surface:
    picture = Surface((1200, 880))
    picture.fill(palette.NIGHT)
    _plot(picture, Rect(90, 90, 1070, 300), arcs, "Held and tapped jumps at top speed", "px", "px")
    _plot(picture, Rect(90, 510, 1070, 300), speeds, "Start, run and stop", "s", "px/s")
    _legend(picture, arcs, 90, 14)
    return picture


def _plot(
    picture: Surface, area: Rect, curves: Sequence[Curve], title: str, across: str, up: str
) -> None:
    steps = [_step(max(point[axis] for c in curves for point in c.points)) for axis in (0, 1)]
    (step_x, count_x), (step_y, count_y) = steps

    def place(x: float, y: float) -> Point:
        return (
            area.left + x / (step_x * count_x) * area.width,
            area.bottom - y / (step_y * count_y) * area.height,
        )

    text.write(picture, f"{title} ({up} up, {across} across)", area.left, area.top - 36)
    for index in range(count_x + 1):
        x = place(index * step_x, 0)[0]
        pygame.draw.line(picture, palette.PLUM, (x, area.top), (x, area.bottom), 2)
        text.write(picture, f"{index * step_x:g}", x, area.bottom + 6, palette.SKY, "midtop")
    for index in range(count_y + 1):
        y = place(0, index * step_y)[1]
        pygame.draw.line(picture, palette.PLUM, (area.left, y), (area.right, y), 2)
        text.write(picture, f"{index * step_y:g}", area.left - 8, y, palette.SKY, "midright")
    for name, scarf, points in curves:
        line = [place(*point) for point in points]
        pygame.draw.lines(picture, art.SCARVES[scarf].light, False, line, 4 if name else 2)


def _step(largest: float) -> tuple[float, int]:
    """A round grid step, and how many of them cover `largest`."""
    largest = max(largest, 1e-3)
    power = 10.0 ** math.floor(math.log10(largest / 4))
    step = next(power * each for each in (1, 2, 5, 10) if largest / (power * each) <= 9)
    return step, math.ceil(largest / step - 1e-9)


def _legend(picture: Surface, curves: Sequence[Curve], x: int, y: int) -> None:
    for name, scarf, _ in curves:
        if name:
            x = text.write(picture, f"• {name}", x, y, art.SCARVES[scarf].light).right + 24
