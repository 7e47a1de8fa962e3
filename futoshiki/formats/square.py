"""Rows of values and nothing else: givens alone, or a solution."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from futoshiki.checker import is_solution
from futoshiki.errors import FormatError
from futoshiki.formats import answers, clues, pairs
from futoshiki.formats.batches import Found, each_block
from futoshiki.formats.lines import Lines, bare, fields
from futoshiki.grid import Grid

HINT = r"\A(\d+([ \t]+\d+)+(\n|\Z))+\Z"

_EMPTY = (".", "_", "-", "?", "x", "X", "*", "·", "•", "□")


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_block(lines, _read, _starts)


def write(grid: Grid) -> str:
    if grid.less or grid.size == 1:
        raise clues.cannot_hold("square", "a sign" if grid.less else "a 1x1 grid")
    return clues.as_text(pairs.row_lines(grid))


def _starts(lines: Lines) -> bool:
    return len(lines.next_fields(1)[0]) > 1 and not bare(lines.at(lines.number - 1) or "")


def _read(lines: Lines) -> Grid:
    start = lines.number
    grid = _take_square(lines)
    if not lines.chosen and grid.size == 4 and all(map(pairs.could_be_pair, grid.rows)):
        cause = "these rows look like pairs of cells; if they are values, choose --format square"
        raise clues.DoubtError(cause, line=start)
    lines.note("bare rows of values were read as a grid with no signs")
    end = lines.number
    if not lines.chosen and lines.skip():
        rows = answers.full_rows(lines, grid.size)
        if len(grid.givens) < grid.size**2 and is_solution(grid, rows):
            answers.skip_answer(lines, grid)
            end = lines.number
        if lines.skip():
            _refuse_what_may_be_signs(lines)
    lines.number = end
    return grid


def _take_square(lines: Lines) -> Grid:
    size = len(lines.next_fields(1)[0])
    if size < 2:
        raise FormatError("expected a row of values", line=lines.number)
    values = []
    for row in range(clues.checked_size(size)):
        items = fields(lines.take(f"row {row + 1} of {size}"))
        values += clues.read_values(items, size, row, _EMPTY)
    return pairs.build(size, values, [])


def _refuse_what_may_be_signs(lines: Lines) -> None:
    """Many formats begin with a square of values. Only a Latin square cannot be their signs."""
    start = lines.number
    if lines.changes_format():
        return
    following = None
    with suppress(FormatError):
        following = _take_square(lines)
    if following is None:
        raise FormatError("this follows the last row of values", line=start)
    if not is_solution(following, following.rows):
        cause = "this square may be signs; if it is another puzzle, choose --format square"
        raise clues.DoubtError(cause, line=start)
