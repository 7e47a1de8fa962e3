"""The answer checker. It shares no code with any solver."""

from __future__ import annotations

from collections.abc import Sequence

from futoshiki.grid import Grid

__all__ = ["is_solution"]


def is_solution(grid: Grid, rows: Sequence[Sequence[int]] | None) -> bool:
    """Whether `rows` is a Latin square that keeps the grid's givens and obeys its signs.

    None, the `solution` of a result that has none, is not.
    """
    values = list(range(1, grid.size + 1))
    return (
        rows is not None
        and len(rows) == grid.size
        and all(sorted(row) == values for row in rows)
        and all(sorted(column) == values for column in zip(*rows, strict=True))
        and all(rows[row][column] == value for row, column, value in grid.givens)
        and all(rows[row][column] < rows[row2][column2] for row, column, row2, column2 in grid.less)
    )
