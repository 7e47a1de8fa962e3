"""Givens and signs, treated alike."""

from __future__ import annotations

from collections.abc import Sequence

from futoshiki.grid import Given, Grid, Less

Clue = Given | Less


def clues_of(grid: Grid) -> list[Clue]:
    """Sorted by place, so that the clues of a local conflict are near each other."""
    return sorted([*grid.givens, *grid.less])


def grid_of(size: int, clues: Sequence[Clue]) -> Grid:
    givens = [clue for clue in clues if len(clue) == 3]
    return Grid(size, givens, [clue for clue in clues if len(clue) == 4])
