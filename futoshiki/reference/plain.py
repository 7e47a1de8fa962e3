"""The plainest solver: fill the cells row by row, trying every value that breaks no rule."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.grid import Grid, Solution

__all__ = ["solutions"]


def solutions(grid: Grid) -> Iterator[Solution]:
    """Yield every solution, in lexicographic order. Meant for small or nearly full grids."""
    size, less = grid.size, grid.less
    rows = [list(row) for row in grid.rows]
    empty = [
        (row, column) for row in range(size) for column in range(size) if not rows[row][column]
    ]

    def is_consistent(row: int, column: int) -> bool:
        """Whether a filled cell agrees with the other filled cells."""
        value = rows[row][column]
        return (
            rows[row].count(value) == 1
            and [other[column] for other in rows].count(value) == 1
            and all(rows[r][c] < rows[r2][c2] for r, c, r2, c2 in less if rows[r2][c2])
        )

    def fill(done: int) -> Iterator[Solution]:
        if done == len(empty):
            yield tuple(map(tuple, rows))
            return
        row, column = empty[done]
        for value in range(1, size + 1):
            rows[row][column] = value
            if is_consistent(row, column):
                yield from fill(done + 1)
        rows[row][column] = 0

    if all(is_consistent(row, column) for row, column, _ in grid.givens):
        yield from fill(0)
