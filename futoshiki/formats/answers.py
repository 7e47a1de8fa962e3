"""A puzzle's solution, written below it as bare rows of values."""

from __future__ import annotations

from futoshiki.checker import is_solution
from futoshiki.errors import FormatError
from futoshiki.formats.lines import Lines, fields, is_number
from futoshiki.grid import Grid


def full_rows(lines: Lines, size: int) -> list[list[int]] | None:
    """The square at the cursor, if it has a value from 1 to `size` in every cell."""
    following = lines.following()
    rows = []
    for _ in range(size):
        items = fields(next(following, ""))
        if len(items) != size or not all(is_number(v) and 1 <= int(v) <= size for v in items):
            return None
        rows.append(list(map(int, items)))
    return rows if size > 1 else None


def skip_answer(lines: Lines, puzzle: Grid) -> bool:
    """Move past a solution at the cursor. A wrong one may mean that the puzzle was misread."""
    rows = full_rows(lines, puzzle.size)
    if rows is None:
        return False
    start = lines.number
    for _ in rows:
        lines.take("the solution")
    if not is_solution(puzzle, rows):
        cause = "the values from here on are not a solution of the puzzle above"
        raise FormatError(cause, line=start)
    lines.note("the solution below the puzzle was left out")
    return True
