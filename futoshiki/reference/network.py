"""The binary and the n-ary model of a grid. Cells are numbered row by row."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from futoshiki.grid import Grid

__all__ = ["Constraint", "Network"]


@dataclass(eq=False)
class Constraint:
    """For "less", the first cell of the scope is the lesser."""

    relation: Literal["different", "less", "all-different"]
    scope: tuple[int, ...]

    def other(self, cell: int) -> int:
        first, second = self.scope
        return second if cell == first else first

    def allows(self, cell: int, value: int, other_value: int) -> bool:
        """Evaluate a binary constraint, with `value` in `cell`."""
        if self.relation == "different":
            return value != other_value
        return value < other_value if cell == self.scope[0] else value > other_value


class Network:
    """`on[cell]` lists a cell's constraints: its row's, its column's, then its `signs`."""

    def __init__(self, grid: Grid, *, binary: bool) -> None:
        size = self.size = grid.size
        self.cells = range(size * size)
        self.rows = [tuple(self.cells[row * size : (row + 1) * size]) for row in range(size)]
        self.columns = [tuple(self.cells[column::size]) for column in range(size)]
        self.lines = self.rows + self.columns
        self.less = [(r * size + c, r2 * size + c2) for r, c, r2, c2 in grid.less]

        self.on: list[list[Constraint]] = [[] for _ in self.cells]
        for line in self.lines:
            for scope in combinations(line, 2) if binary else [line]:
                constraint = Constraint("different" if binary else "all-different", scope)
                for cell in scope:
                    self.on[cell].append(constraint)

        self.signs: list[list[Constraint]] = [[] for _ in self.cells]
        for pair in sorted(self.less, key=sorted):
            sign = Constraint("less", pair)
            for cell in pair:
                self.signs[cell].append(sign)
                self.on[cell].append(sign)
