"""A MiniZinc model with its data."""

from __future__ import annotations

from futoshiki.formats.clues import as_text
from futoshiki.grid import Grid


def write(grid: Grid) -> str:
    def cell(row: int, column: int) -> str:
        return f"x[{row + 1}, {column + 1}]"

    return as_text(
        [
            'include "alldifferent.mzn";',
            f"int: n = {grid.size};",
            "array[1..n, 1..n] of var 1..n: x;",
            "constraint forall(i in 1..n)(alldifferent(x[i, ..]) /\\ alldifferent(x[.., i]));",
            *(f"constraint {cell(row, column)} = {value};" for row, column, value in grid.givens),
            *(f"constraint {cell(*pair[:2])} < {cell(*pair[2:])};" for pair in grid.less),
            "solve satisfy;",
        ]
    )
