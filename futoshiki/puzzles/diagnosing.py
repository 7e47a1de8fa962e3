"""Tells why a grid has no solution, or several."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from _futoshiki_core import lib

from futoshiki._binding.request import require_grid
from futoshiki.grid import Given, Grid, Less, Solution, as_rows
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.jobs import c_grid, cell_bytes, finish, owned, python_grid


@dataclass(frozen=True)
class Diagnosis:
    """If "unsolvable", `givens` and `less` conflict, and no longer do without any one of them.

    If "multiple", `clue` is a grid of one clue that is true of the first of two `solutions` only,
    and `settles` tells that adding it is known to leave no other solution.
    If "stopped", `givens` and `less` are empty, or conflict but may not be minimal.
    """

    status: Literal["unique", "multiple", "unsolvable", "stopped"]
    givens: tuple[Given, ...] = ()
    less: tuple[Less, ...] = ()
    solutions: tuple[Solution, ...] = ()
    clue: Grid | None = None
    settles: bool = False


def why(grid: Grid, *, timeout: float | None = None, watch: Watch | None = None) -> Diagnosis:
    """Find clues that conflict, or two solutions. The options are those of `grade`."""
    require_grid(grid)
    job = owned(lib.fut_why_new(c_grid(grid)), lib.fut_why_free)
    with suppress(OutOfTime):
        finish(job, lib.fut_why_advance, Clock(timeout, watch))
    found = lib.fut_why_result(job)
    clues, size = python_grid(found.clues), grid.size
    first, second = (as_rows(size, cell_bytes(each, size)) for each in (found.first, found.second))
    match found.status:
        case lib.FUT_WHY_UNIQUE:
            return Diagnosis("unique", solutions=(first,))
        case lib.FUT_WHY_MULTIPLE:
            return Diagnosis(
                "multiple", solutions=(first, second), clue=clues, settles=found.settles
            )
        case lib.FUT_WHY_UNSOLVABLE:
            return Diagnosis("unsolvable", clues.givens, clues.less)
        case lib.FUT_WHY_WORKING:
            return Diagnosis("stopped", clues.givens, clues.less)
    raise MemoryError
