"""Givens and signs, treated alike."""

from __future__ import annotations

from collections.abc import Sequence

from futoshiki.grid import SIDES, Given, Grid, Less

Clue = Given | Less


def clues_of(grid: Grid) -> list[Clue]:
    """Sorted by place, so that the clues of a local conflict are near each other."""
    return sorted([*grid.givens, *grid.less])


def grid_of(size: int, clues: Sequence[Clue]) -> Grid:
    """The clues are trusted, as checking them would cost more than most solves."""
    cells, signs = bytearray(size * size), bytearray(size * size)
    for clue in clues:
        if len(clue) == 3:
            cells[clue[0] * size + clue[1]] = clue[2]
        else:
            row, column, row2, column2 = clue
            signs[row2 * size + column2] |= SIDES[row - row2, column - column2]
    return Grid._packed(size, bytes(cells), bytes(signs))
