"""Chooses the clue to add to a grid that has several solutions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from operator import ne
from typing import NamedTuple

from futoshiki.grid import Grid, Solution
from futoshiki.puzzles.clock import OutOfTime
from futoshiki.puzzles.clues import Clue, clues_of, grid_of
from futoshiki.puzzles.oracle import Oracle

# Listing a solution, or trying a clue, costs in proportion to the cells.
SOLUTIONS_TIMES_CELLS = 50_000
TRIES_TIMES_CELLS = 4000


class Distinction(NamedTuple):
    clue: Clue
    first: Solution  # keeps to the clue
    second: Solution  # does not
    settles: bool  # whether the clue is known to leave only the first


def best_distinction(grid: Grid, known: list[Solution], oracle: Oracle) -> Distinction:
    """The clue that leaves the fewest solutions, a sign if one will do: it gives less away.

    `known` is two solutions. When all can be listed, the answer does not depend on the order in
    which the solver finds them. Otherwise it is the best for those listed.
    """
    cells = grid.size**2
    most, complete = SOLUTIONS_TIMES_CELLS // cells, False
    with suppress(OutOfTime):
        known = oracle.solutions(grid, most + 1)
        complete = len(known) <= most
    left = Counter(chain.from_iterable(map(_true_clues, known)))
    ranked = sorted(left, key=lambda clue: (left[clue], len(clue) == 3, clue))
    clue, settles = ranked[0], complete and left[ranked[0]] == 1
    if not complete:
        clues = clues_of(grid)
        with suppress(OutOfTime):
            for hope in ranked[: TRIES_TIMES_CELLS // cells]:
                if left[hope] == 1 and oracle.is_unique(grid_of(grid.size, [*clues, hope])):
                    clue, settles = hope, True
                    break
    first = min(solution for solution in known if _holds(clue, solution))
    others = (solution for solution in known if not _holds(clue, solution))
    second = min(others, key=lambda other: (_distance(first, other), other))
    return Distinction(clue, first, second, settles)


def _true_clues(solution: Solution) -> Iterator[Clue]:
    for r, row in enumerate(solution):
        for c, value in enumerate(row):
            yield r, c, value
            if c:
                yield (r, c, r, c - 1) if value < row[c - 1] else (r, c - 1, r, c)
            if r:
                yield (r, c, r - 1, c) if value < solution[r - 1][c] else (r - 1, c, r, c)


def _holds(clue: Clue, solution: Solution) -> bool:
    if len(clue) == 3:
        return solution[clue[0]][clue[1]] == clue[2]
    return solution[clue[0]][clue[1]] < solution[clue[2]][clue[3]]


def _distance(first: Solution, second: Solution) -> int:
    return sum(map(ne, chain(*first), chain(*second)))
