"""How far each place is from the goal, going round walls. It only steers the search."""

import heapq
import math
from collections.abc import Iterator
from itertools import product

from game.sim.level import Level
from game.sim.shapes import Box, Kind
from game.sim.units import HEIGHT, TILE

Cell = tuple[int, int]
_SKY_ROWS = 2
_DEADLY_STEPS = 40  # what it costs to go through a cell with something deadly in its middle


class GoalDistance:
    def __init__(self, level: Level, goals: list[Box]) -> None:
        self._goals = [goal.centre for goal in goals]
        self._size = math.ceil(level.width / TILE), math.ceil(level.height / TILE)
        rock, deadly = self._covered(level, Kind.SOLID, 0), self._covered(level, Kind.DEADLY, 0.5)
        ends = {cell for goal in goals for cell in self._cells(goal, 0.999)}
        queue = sorted((0, cell) for cell in ends | {_cell_at(*goal.feet) for goal in goals})
        self._steps = {cell: 0 for _, cell in queue}
        while queue:
            steps, (column, row) = heapq.heappop(queue)
            for cell in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
                inside = 0 <= cell[0] < self._size[0] and -_SKY_ROWS <= cell[1] < self._size[1]
                if inside and cell not in rock and cell not in self._steps:
                    self._steps[cell] = steps + (_DEADLY_STEPS if cell in deadly else 1)
                    heapq.heappush(queue, (self._steps[cell], cell))
        self._farthest = max(self._steps.values()) * TILE
        self.walled_off = _cell_at(*level.spawn) not in self._steps

    def distance(self, x: float, y: float) -> float:
        steps = self._steps.get(_cell_at(x, y))
        around = self._farthest + self.straight(x, y) if steps is None else steps * TILE
        return around + max(0.0, -y - _SKY_ROWS * TILE)

    def straight(self, x: float, y: float) -> float:
        return min(math.dist((x, y - HEIGHT / 2), goal) for goal in self._goals)

    def side(self, x: float, y: float) -> int:
        """Which way the goal lies from here."""
        return 1 if self.distance(x + TILE, y) <= self.distance(x - TILE, y) else -1

    def _covered(self, level: Level, kind: Kind, slack: float) -> set[Cell]:
        boxes = (shape.box for shape in level.shapes if shape.kind is kind and shape.is_box)
        return {cell for box in boxes for cell in self._cells(box, slack)}

    def _cells(self, box: Box, slack: float) -> Iterator[Cell]:
        """Those that lie in `box`, or stick out of it by at most `slack` of a cell."""
        left, top, right, bottom = (edge / TILE for edge in box)
        across = range(max(math.ceil(left - slack), 0), min(int(right + slack), self._size[0]))
        down = range(max(math.ceil(top - slack), 0), min(int(bottom + slack), self._size[1]))
        return product(across, down)


def _cell_at(x: float, y: float) -> Cell:
    return int(x // TILE), max(int((y - HEIGHT / 2) // TILE), -_SKY_ROWS)
