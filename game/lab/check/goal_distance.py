"""How far each place is from the goal, going round walls. It is an estimate, by whole tiles."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product

from game.sim.level import Level
from game.sim.shapes import Box, Kind
from game.sim.units import HEIGHT, TILE

Cell = tuple[int, int]
_Costs = dict[int, list[int]]  # of a step into each cell, by row and then by column
_SKY_ROWS = 2
_CLOSED = 0  # the cost of a solid cell, which cannot be entered
_DEADLY_STEPS = 40  # what it costs to go through a cell with something deadly in its middle


class GoalDistance:
    """Run `measure` to its end before asking anything else."""

    def __init__(self, level: Level, goals: list[Box]) -> None:
        self._level = level
        self._goals = goals
        self._centres = [goal.centre for goal in goals]
        self._columns = math.ceil(level.width / TILE)
        self._rows = math.ceil(level.height / TILE)
        # By row and then by column, since one table of every cell is slow to grow and to free.
        self._steps: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self._farthest = 0
        self.walled_off = False

    def measure(self) -> Iterator[None]:
        """Find the distance of every cell. It yields often, since a large map has many cells."""
        costs = {row: [1] * self._columns for row in range(-_SKY_ROWS, self._rows)}
        yield from self._mark(costs, Kind.DEADLY, _DEADLY_STEPS, slack=0.5)
        yield from self._mark(costs, Kind.SOLID, _CLOSED, slack=0)
        queue: list[tuple[int, int, int]] = []
        for goal in self._goals:
            across, down = self._span(goal, slack=0.999)
            for column, row in chain(product(across, down), [_cell_at(*goal.feet)]):
                self._steps[row][column] = 0
                heapq.heappush(queue, (0, column, row))
        while queue:
            self._spread(queue, costs)
            yield
        column, row = _cell_at(*self._level.spawn)
        self.walled_off = column not in self._steps[row]

    def distance(self, x: float, y: float) -> float:
        column, row = _cell_at(x, y)
        steps = self._steps[row].get(column)
        around = self._farthest + self.straight(x, y) if steps is None else steps * TILE
        return around + max(0.0, -y - _SKY_ROWS * TILE)

    def straight(self, x: float, y: float) -> float:
        return min(math.dist((x, y - HEIGHT / 2), centre) for centre in self._centres)

    def side(self, x: float, y: float) -> int:
        """Which way the goal lies from here."""
        return 1 if self.distance(x + TILE, y) <= self.distance(x - TILE, y) else -1

    def _mark(self, costs: _Costs, kind: Kind, cost: int, slack: float) -> Iterator[None]:
        for shape in self._level.shapes:
            if shape.kind is kind and shape.is_box:
                across, down = self._span(shape.box, slack)
                for row in down:
                    # The sky has no top, so there may be a way over a wall that stands in it.
                    step = cost if row >= 0 else _DEADLY_STEPS
                    costs[row][across.start : across.start + len(across)] = [step] * len(across)
            yield

    def _spread(self, queue: list[tuple[int, int, int]], costs: _Costs) -> None:
        """One step of Dijkstra's algorithm: from the nearest cell in `queue` to its neighbours."""
        steps, x, y = heapq.heappop(queue)
        self._farthest = steps * TILE
        for column, row in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            inside = 0 <= column < self._columns and row in costs
            if inside and costs[row][column] != _CLOSED and column not in self._steps[row]:
                self._steps[row][column] = steps + costs[row][column]
                heapq.heappush(queue, (self._steps[row][column], column, row))

    def _span(self, box: Box, slack: float) -> tuple[range, range]:
        """The columns and rows that lie in `box`, or stick out by at most `slack` of a cell."""
        left, top, right, bottom = (edge / TILE for edge in box)
        across = range(max(math.ceil(left - slack), 0), min(int(right + slack), self._columns))
        first_row = max(math.ceil(top - slack), -_SKY_ROWS)
        down = range(first_row, min(math.floor(bottom + slack), self._rows))
        return across, down


def _cell_at(x: float, y: float) -> Cell:
    return int(x // TILE), max(int((y - HEIGHT / 2) // TILE), -_SKY_ROWS)
