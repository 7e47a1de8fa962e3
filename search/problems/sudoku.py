"""Fill in a 9×9 sudoku.

A state is 81 bytes, row by row, with 0 for an empty cell. An action is (row, column, digit).
"""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Iterator, Sequence

from search.errors import InputError, SearchError
from search.problem import Move, Problem
from search.problems.instance import Instance, content_lines, reading, table, text_or_file

INPUT = "81 digits with . or 0 for a blank, or a file of such puzzles"
DEFAULT = "63........2.....4...92..15.....839...761.9...5.....2.....7...8.....5.........65.3"
# Each cell's row, column and box, among the 27 units.
UNITS = [(c // 9, 9 + c % 9, 18 + c // 27 * 3 + c % 9 // 3) for c in range(81)]
CELLS = [[cell for cell in range(81) if unit in UNITS[cell]] for unit in range(27)]
ALL_DIGITS = 0b1111111110


def problem(puzzle: str) -> Problem[bytes]:
    cells = _cells(puzzle)
    if len(cells) != 81:
        raise SearchError(f"a sudoku has 81 cells, not {len(cells)}")
    seen = [(unit, digit) for cell, digit in enumerate(cells) if digit for unit in UNITS[cell]]
    clash = "a digit is given twice in a row, column or box" if len(set(seen)) < len(seen) else None
    return Problem(cells, _successors, all, lambda grid: grid.count(0), impossible=clash)


def _successors(grid: bytes) -> Iterator[Move[bytes]]:
    for cell, digit in _tightest_choice(grid):
        yield (*divmod(cell, 9), digit), grid[:cell] + bytes([digit]) + grid[cell + 1 :], 1


def _tightest_choice(grid: bytes) -> list[tuple[int, int]]:
    """The only place for a digit in a unit, or else the digits of the cell with the fewest."""
    used = [0] * 27
    for digit, units in zip(grid, UNITS, strict=True):
        if digit:
            for unit in units:
                used[unit] |= 1 << digit
    candidates = [
        0 if digit else ALL_DIGITS & ~(used[row] | used[column] | used[box])
        for digit, (row, column, box) in zip(grid, UNITS, strict=True)
    ]
    empty = [(candidates[cell].bit_count(), cell) for cell in range(81) if not grid[cell]]
    if not empty:
        return []
    fewest, best = min(empty)
    for unit, cells in enumerate(CELLS if fewest > 1 else ()):
        once = twice = 0
        for cell in cells:
            twice |= once & candidates[cell]
            once |= candidates[cell]
        if once | used[unit] != ALL_DIGITS:
            return []
        if lone := once & ~twice:
            digit = lone.bit_length() - 1
            return [(cell, digit) for cell in cells if candidates[cell] >> digit & 1]
    return [(best, digit) for digit in range(1, 10) if candidates[best] >> digit & 1]


def _cells(text: str) -> bytes:
    marks = re.sub(r"""[\s|+=,;"-]""", "", text)
    if strange := re.search(r"[^0-9._*]", marks):
        raise SearchError(f"{strange[0]!r} is not a digit or a blank (. or 0)")
    return bytes(int(mark) if mark.isdigit() else 0 for mark in marks)


def load(inputs: Sequence[str], options: Namespace) -> Iterator[Instance]:
    for word in inputs or [DEFAULT]:
        text, source = text_or_file(word)
        for line, puzzle in _puzzles(text, source):
            yield Instance(
                problem(puzzle),
                f"{source}:{line}" if source else puzzle,
                algorithm="depth-first",
                show=lambda grid: table((digit or "." for digit in grid), 9),
                show_action=lambda move: f"r{move[0] + 1}c{move[1] + 1}={move[2]}",
                answer="state",
            )


def _puzzles(text: str, source: str | None) -> Iterator[tuple[int, str]]:
    """Puzzles of one line or of nine, each with the line it starts on."""
    rows: list[tuple[int, str]] = []
    found = False
    for number, line in content_lines(text):
        if re.fullmatch(r"(grid|puzzle|sudoku)s?\s*\d*", line, re.IGNORECASE):
            continue
        with reading(source, number):
            size = len(_cells(line))
            if size not in (0, 9) and (rows or size != 81):
                raise SearchError(f"expected a row of 9 cells or a puzzle of 81, not {size}")
        rows += [(number, line)] if size else []
        if size == 81 or len(rows) == 9:
            yield rows[0][0], " ".join(row for _, row in rows)
            rows, found = [], True
    if rows or not found:
        raise InputError(
            f"a sudoku has 9 rows, not {len(rows)}", source, rows[0][0] if rows else None
        )
