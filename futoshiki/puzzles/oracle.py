"""Exact answers from the fast solver, within a clock's time."""

from __future__ import annotations

from itertools import islice

from futoshiki._binding.request import Request
from futoshiki._binding.solver import Solver
from futoshiki.grid import Grid, Solution
from futoshiki.puzzles.clock import Clock


class Oracle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        request = Request("fast", None, None, None, None, None, None, False)
        self._solver = Solver(request, lambda _nodes, _solutions: clock.tick())

    def solutions(self, grid: Grid, most: int) -> list[Solution]:
        """Up to `most` solutions. Which ones may change between releases; how many cannot."""
        self._clock.tick()
        return list(islice(self._solver.solutions(grid), most))

    def is_solvable(self, grid: Grid) -> bool:
        return bool(self.solutions(grid, 1))

    def is_unique(self, grid: Grid) -> bool:
        return len(self.solutions(grid, 2)) == 1
