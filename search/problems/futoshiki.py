"""Fill in a Futoshiki grid, as a constraint satisfaction problem."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator, Sequence
from functools import partial
from operator import lt
from typing import TYPE_CHECKING

from search.csp import CSP, Assignment, all_different
from search.errors import SearchError
from search.problem import Problem
from search.problems.instance import Instance, table

if TYPE_CHECKING:
    from futoshiki import Grid

INPUT = "files, folders or game IDs, as futoshiki reads them"
DEFAULT_GIVENS = [(0, 3, 4), (2, 0, 3), (4, 1, 2)]
DEFAULT_LESS = [
    (1, 1, 2, 1),
    (1, 3, 1, 4),
    (3, 1, 3, 2),
    (3, 2, 4, 2),
    (3, 3, 4, 3),
    (3, 4, 4, 4),
    (4, 1, 3, 1),
]


def csp(grid: Grid) -> CSP:
    """A variable for each (row, column)."""
    side = range(grid.size)
    domains = {
        (row, column): [given] if given else range(1, grid.size + 1)
        for row, values in enumerate(grid.rows)
        for column, given in enumerate(values)
    }
    constraints = []
    for line in side:
        constraints += all_different((line, other) for other in side)
        constraints += all_different((other, line) for other in side)
    constraints += [((sign[:2], sign[2:]), lt) for sign in grid.less]
    return CSP(domains, constraints)


def problem(grid: Grid) -> Problem[Assignment]:
    return csp(grid).problem()


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    from futoshiki import Grid
    from futoshiki.inputs import announced, entries

    grids = [] if inputs else [("example", Grid(5, DEFAULT_GIVENS, DEFAULT_LESS))]
    for source in inputs:
        for entry in announced(entries(source)):
            if entry.grid is None:
                raise SearchError(str(entry.error))
            grids.append(
                (entry.source + (f" #{entry.index + 1}" if entry.index else ""), entry.grid)
            )
    for name, grid in grids:
        model = csp(grid)
        yield Instance(
            model.problem(),
            name,
            algorithm="depth-first",
            show=partial(_show, model, grid.size),
            show_action=lambda move: f"r{move[0][0] + 1}c{move[0][1] + 1}={move[1]}",
            answer="state",
        )


def _show(model: CSP, size: int, state: Assignment) -> str:
    values = model.values(state)
    return table((values.get(cell, ".") for cell in model.variables), size)
