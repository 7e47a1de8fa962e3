"""Finds the mistakes in a partly filled attempt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from futoshiki._binding.request import require_grid
from futoshiki.errors import GridError
from futoshiki.grid import Given, Grid, Solution, cell_name
from futoshiki.puzzles.clock import Clock, OutOfTime, Watch
from futoshiki.puzzles.conflicts import Clash, clashes, shrink, sign_text
from futoshiki.puzzles.oracle import Oracle


@dataclass(frozen=True)
class Check:
    """The player's entries, each `(row, column, value)`, that are wrong.

    `status` is "solved", "correct" so far, "mistaken", "unsolvable" if the puzzle itself has no
    solution, or "stopped". The `broken` entries take part in `clashes`, which are complete whatever
    the status. The `doomed` ones break no rule yet, but are in no solution. If the puzzle has
    several solutions, the others may still not fit together: `incompatible` is a minimal such set.
    """

    status: Literal["solved", "correct", "mistaken", "unsolvable", "stopped"]
    empty: int
    broken: tuple[Given, ...] = ()
    clashes: tuple[Clash, ...] = ()
    doomed: tuple[Given, ...] = ()
    incompatible: tuple[Given, ...] = ()


def check(
    puzzle: Grid,
    attempt: Grid | Sequence[Sequence[int]],
    *,
    timeout: float | None = None,
    watch: Watch | None = None,
) -> Check:
    """Check an attempt: a Grid, or rows with 0 for an empty cell. It may leave out the clues.

    The options are those of `grade`.
    """
    require_grid(puzzle)
    oracle = Oracle(Clock(timeout, watch))
    rows = puzzle.rows
    entries = [(r, c, value) for r, c, value in _filled(puzzle, attempt) if value != rows[r][c]]
    added = [(r, c, value) for r, c, value in entries if not rows[r][c]]
    found = [_changed_given(entry, rows) for entry in entries if rows[entry[0]][entry[1]]]
    found += clashes(_with(puzzle, added))
    clashing = {cell for clash in found for cell in clash.cells}
    broken = tuple(entry for entry in entries if entry in clashing)
    quiet = [entry for entry in added if entry not in clashing]
    empty = puzzle.size**2 - len(puzzle.givens) - len(added)
    result = Check("mistaken", empty, broken, tuple(found))

    try:
        if oracle.is_solvable(_with(puzzle, quiet)):
            return result if broken else replace(result, status="correct" if empty else "solved")
        solutions = oracle.solutions(puzzle, 2)
        if not solutions:
            return replace(result, status="unsolvable")
        doomed = _doomed(puzzle, quiet, solutions, oracle)
        result = replace(result, doomed=tuple(doomed))
        rest = sorted(set(quiet) - set(doomed))
        if len(solutions) > 1 and not oracle.is_solvable(_with(puzzle, rest)):
            shrink(rest, lambda kept: not oracle.is_solvable(_with(puzzle, kept)))
            result = replace(result, incompatible=tuple(rest))
    except OutOfTime:
        return replace(result, status="stopped")
    return result


def _filled(puzzle: Grid, attempt: Grid | Sequence[Sequence[int]]) -> tuple[Given, ...]:
    size = puzzle.size
    if not isinstance(attempt, Grid):
        if len(attempt) != size or any(len(row) != size for row in attempt):
            raise GridError(f"the attempt is not {size} rows of {size} values")
        cells = ((r, c, value) for r, row in enumerate(attempt) for c, value in enumerate(row))
        attempt = Grid(size, (cell for cell in cells if cell[2] != 0))
    if attempt.size != size:
        raise GridError(f"the attempt is {attempt.size}x{attempt.size}, the puzzle {size}x{size}")
    if foreign := set(attempt.less) - set(puzzle.less):
        raise GridError(f"the attempt has a sign that the puzzle lacks: {sign_text(min(foreign))}")
    return attempt.givens


def _with(puzzle: Grid, entries: Sequence[Given]) -> Grid:
    cells = bytearray(puzzle._cells)
    for row, column, value in entries:
        cells[row * puzzle.size + column] = value
    return Grid._packed(puzzle.size, bytes(cells), puzzle._signs)


def _changed_given(entry: Given, rows: Solution) -> Clash:
    row, column, value = entry
    text = f"{cell_name(row, column)} is given as {rows[row][column]}, not {value}"
    return Clash("given", text, (entry,))


def _doomed(
    puzzle: Grid, entries: list[Given], solutions: list[Solution], oracle: Oracle
) -> list[Given]:
    known, doomed = list(solutions), []
    for entry in entries:
        row, column, value = entry
        if all(solution[row][column] != value for solution in known):
            others = oracle.solutions(_with(puzzle, [entry]), 1) if len(solutions) > 1 else []
            known += others
            if not others:
                doomed.append(entry)
    return doomed
