"""Tells why a grid has no solution, or several."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice, product

from futoshiki._binding.request import require_grid
from futoshiki.grid import Given, Grid, Less, Solution
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.conflicts import clashes, shrink
from futoshiki.puzzles.explaining import Status
from futoshiki.puzzles.oracle import Oracle
from futoshiki.puzzles.reasoner import Reasoner
from futoshiki.puzzles.rules import EXPERT, MEDIUM

Clue = Given | Less

# To bound the search for a clue that leaves one solution: each try is a solve of so many cells.
SETTLING_TRIES_TIMES_CELLS = 4000


@dataclass(frozen=True)
class Diagnosis:
    """If "unsolvable", `givens` and `less` conflict, and no longer do without any one of them.

    If "multiple", `clue` is a grid of one clue that is true of the first of two `solutions` only,
    and `settles` tells that adding it is known to leave no other solution.
    If "stopped", `givens` and `less` are empty, or conflict but may not be minimal.
    """

    status: Status
    givens: tuple[Given, ...] = ()
    less: tuple[Less, ...] = ()
    solutions: tuple[Solution, ...] = ()
    clue: Grid | None = None
    settles: bool = False


def why(grid: Grid, *, timeout: float | None = None, watch: Watch | None = None) -> Diagnosis:
    """Find clues that conflict, or two solutions. The options are those of `grade`."""
    require_grid(grid)
    clock = Clock(timeout, watch)
    oracle = Oracle(clock)
    conflict: list[Clue] = []
    status: Status = "unsolvable"
    try:
        conflict = _plain_conflict(grid) or _reasoned_conflict(grid, clock)
        if not conflict:
            solutions = oracle.solutions(grid, 2)
            if len(solutions) == 1:
                return Diagnosis("unique", solutions=tuple(solutions))
            if solutions:
                return _ambiguity(grid, solutions, oracle)
            conflict = _clues(grid)
        shrink(conflict, lambda kept: not oracle.is_solvable(_grid(grid.size, kept)))
    except OutOfTime:
        status = "stopped"
    core = _grid(grid.size, conflict)
    return Diagnosis(status, core.givens, core.less)


def _clues(grid: Grid) -> list[Clue]:
    """Sorted by place, so that the clues of a local conflict are near each other."""
    return sorted([*grid.givens, *grid.less])


def _grid(size: int, clues: Sequence[Clue]) -> Grid:
    givens = [clue for clue in clues if len(clue) == 3]
    return Grid(size, givens, [clue for clue in clues if len(clue) == 4])


def _plain_conflict(grid: Grid) -> list[Clue]:
    for clash in clashes(grid):
        first, second = clash.cells[:2]
        sign = [(*first[:2], *second[:2])] if clash.rule == "sign" else []
        return [first, second, *sign]
    return []


def _reasoned_conflict(grid: Grid, clock: Clock) -> list[Clue]:
    """A conflict that the rules can see is found without search, and a player can check it."""
    reasoner = Reasoner(grid.size, clock)

    def refuted(level: int, clues: Sequence[Clue]) -> bool:
        reasoner.set_clues(_grid(grid.size, clues))
        return reasoner.refutes(level)

    clues = _clues(grid)
    for level in (MEDIUM, EXPERT):
        if refuted(level, clues):
            # Out of time, the clues are still a conflict; the next tick stops the caller.
            with suppress(OutOfTime):
                shrink(clues, partial(refuted, level))
            return clues
    return []


def _ambiguity(grid: Grid, solutions: list[Solution], oracle: Oracle) -> Diagnosis:
    first, second = sorted(solutions)
    size, clues = grid.size, _clues(grid)
    telling = list(_telling_clues(first, second))
    with suppress(OutOfTime):
        for clue in islice(telling, SETTLING_TRIES_TIMES_CELLS // size**2):
            if oracle.is_unique(_grid(size, [*clues, clue])):
                return Diagnosis("multiple", (), (), (first, second), _grid(size, [clue]), True)
    return Diagnosis("multiple", (), (), (first, second), _grid(size, telling[:1]))


def _telling_clues(first: Solution, second: Solution) -> Iterator[Clue]:
    """The clues that hold in the first solution only. Signs come first: they give less away."""
    cells = list(product(range(len(first)), repeat=2))
    for r, c in cells:
        for r2, c2 in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            inside = 0 <= r2 < len(first) and 0 <= c2 < len(first)
            if inside and first[r][c] < first[r2][c2] and second[r][c] > second[r2][c2]:
                yield r, c, r2, c2
    yield from ((r, c, first[r][c]) for r, c in cells if first[r][c] != second[r][c])
