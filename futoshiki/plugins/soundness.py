"""Checks each pruning of a plug-in against the fast solver.

A pruning is wrong if some solution agrees with the assignment and has the removed value. The
domains need no check: if every pruning before was sound, they hold all such solutions.
"""

from __future__ import annotations

from collections.abc import Mapping

from futoshiki._binding.request import Request, Watcher
from futoshiki._binding.solver import Solver
from futoshiki.grid import Grid, Solution
from futoshiki.plugins.errors import UnsoundRule
from futoshiki.plugins.state import Pruning, State

# A question that `fast` cannot settle within this is dropped. Up to 9×9 it needs far fewer.
MOST_NODES = 20_000


class Referee:
    def __init__(self, watch: Watcher) -> None:
        self._solver = Solver(Request(max_nodes=MOST_NODES), watch)

    def check(self, rule: str, state: State, prunings: list[Pruning]) -> None:
        """Raise UnsoundRule if one of these loses a solution."""
        # Most nodes of a search have no solution below them, and so none to lose.
        if not prunings or not (witness := self._solve(state, {})):
            return
        for place, cell, lost in prunings:
            if cell is None:
                cause = (
                    f"the rule {rule} loses a solution: it claims a dead end where there is none"
                )
                raise UnsoundRule(cause, place, _filled(state, {}), witness, None)
            row, column = divmod(cell, state.size)
            for value in sorted(lost):
                if solution := self._solve(state, {cell: value}):
                    cause = (
                        f"the rule {rule} loses a solution: it removes {value} from "
                        f"r{row + 1}c{column + 1} (cell {cell})"
                    )
                    removed = row, column, value
                    raise UnsoundRule(cause, place, _filled(state, {}), solution, removed)

    def _solve(self, state: State, supposed: Mapping[int, int]) -> Solution | None:
        return self._solver.search(_filled(state, supposed)).solution


def _filled(state: State, supposed: Mapping[int, int]) -> Grid:
    size, grid = state.size, state.grid
    givens = {row * size + column: value for row, column, value in grid.givens}
    values = {**givens, **state.assignment, **supposed}
    cells = [(*divmod(cell, size), value) for cell, value in values.items()]
    return Grid(size, givens=cells, less=grid.less)
