"""How far each place is from the goal, going round walls. It only steers the search."""

import math
from collections import deque
from itertools import product

from game.sim.level import Level
from game.sim.shapes import Kind
from game.sim.units import HEIGHT, TILE

Cell = tuple[int, int]
_SKY_ROWS = 2


class Compass:
    def __init__(self, level: Level) -> None:
        self._goals = [goal.box.centre for goal in level.all(Kind.GOAL)]
        columns, rows = math.ceil(level.width / TILE), math.ceil(level.height / TILE)
        closed = _closed_cells(level, columns, rows)
        self._steps = {(int(x // TILE), int(y // TILE)): 0 for x, y in self._goals}
        queue = deque(self._steps)
        while queue:
            column, row = here = queue.popleft()
            for cell in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
                inside = 0 <= cell[0] < columns and -_SKY_ROWS <= cell[1] < rows
                if inside and cell not in closed and cell not in self._steps:
                    self._steps[cell] = self._steps[here] + 1
                    queue.append(cell)
        self._farthest = max(self._steps.values()) * TILE

    def distance(self, x: float, y: float) -> float:
        steps = self._steps.get((int(x // TILE), max(int((y - HEIGHT / 2) // TILE), -_SKY_ROWS)))
        return self._farthest + self.straight(x, y) if steps is None else steps * TILE

    def straight(self, x: float, y: float) -> float:
        return min(math.dist((x, y - HEIGHT / 2), goal) for goal in self._goals)

    def side(self, x: float, y: float) -> int:
        """Which way the goal lies from here."""
        return 1 if self.distance(x + TILE, y) <= self.distance(x - TILE, y) else -1


def _closed_cells(level: Level, columns: int, rows: int) -> set[Cell]:
    """Those that are all rock, and those with something deadly in their middle."""
    closed: set[Cell] = set()
    for shape in level.shapes:
        if shape.kind in (Kind.SOLID, Kind.DEADLY) and shape.is_box:
            slack = 0.5 if shape.kind is Kind.DEADLY else 0.0
            left, top, right, bottom = (edge / TILE for edge in shape.box)
            across = range(max(math.ceil(left - slack), 0), min(int(right + slack), columns))
            down = range(max(math.ceil(top - slack), 0), min(int(bottom + slack), rows))
            closed.update(product(across, down))
    return closed
