"""Tells why a grid has no solution, or several."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from futoshiki._binding.request import require_grid
from futoshiki.grid import Given, Grid, Less, Solution
from futoshiki.puzzles.ambiguity import best_distinction
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.clues import Clue, clues_of, grid_of
from futoshiki.puzzles.conflicts import clashes, shrink
from futoshiki.puzzles.explaining import Status
from futoshiki.puzzles.oracle import Oracle
from futoshiki.puzzles.reasoner import Reasoner
from futoshiki.puzzles.rules import EXPERT, MEDIUM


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
                clue, first, second, settles = best_distinction(grid, solutions, oracle)
                telling = grid_of(grid.size, [clue])
                return Diagnosis("multiple", (), (), (first, second), telling, settles)
            conflict = clues_of(grid)
        shrink(conflict, lambda kept: not oracle.is_solvable(grid_of(grid.size, kept)))
    except OutOfTime:
        status = "stopped"
    core = grid_of(grid.size, conflict)
    return Diagnosis(status, core.givens, core.less)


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
        reasoner.set_clues(grid_of(grid.size, clues))
        return reasoner.refutes(level)

    clues = clues_of(grid)
    for level in (MEDIUM, EXPERT):
        if refuted(level, clues):
            # Out of time, the clues are still a conflict; the next tick stops the caller.
            with suppress(OutOfTime):
                shrink(clues, partial(refuted, level))
            return clues
    return []
