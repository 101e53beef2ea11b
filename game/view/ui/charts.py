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
    x = 90
    for name, scarf, _ in arcs:
        if name:
            x = text.write(picture, f"• {name}", x, 14, art.SCARVES[scarf].light).right + 24
    return picture


def _plot(
    picture: Surface, area: Rect, curves: Sequence[Curve], title: str, across: str, up: str
) -> None:
    xs, ys = map(_marks, zip(*(point for curve in curves for point in curve.points), strict=True))

    def place(x: float, y: float) -> Point:
        return area.left + x / xs[-1] * area.width, area.bottom - y / ys[-1] * area.height

    text.write(picture, f"{title} ({up} up, {across} across)", area.left, area.top - 36)
    for mark in xs:
        x, y = place(mark, 0)
        pygame.draw.line(picture, palette.PLUM, (x, area.top), (x, y), 2)
        text.write(picture, f"{mark:g}", x, y + 6, palette.SKY, "midtop")
    for mark in ys:
        x, y = place(0, mark)
        pygame.draw.line(picture, palette.PLUM, (x, y), (area.right, y), 2)
        text.write(picture, f"{mark:g}", x - 8, y, palette.SKY, "midright")
    for name, scarf, points in curves:
        line = [place(*point) for point in points]
        pygame.draw.lines(picture, art.SCARVES[scarf].light, False, line, 4 if name else 2)


def _marks(values: Sequence[float]) -> list[float]:
    """Round numbers for the lines of a grid, from 0 to past the largest value."""
    largest = max(*values, 1e-3)
    power = 10.0 ** math.floor(math.log10(largest / 4))
    step = next(power * each for each in (1, 2, 5, 10) if largest / (power * each) <= 9)
    return [index * step for index in range(math.ceil(largest / step - 1e-9) + 1)]
