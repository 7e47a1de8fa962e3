"""Grids as people type them, and as we print them. `reading` leads the reader."""

from __future__ import annotations

from collections.abc import Sequence

from futoshiki.formats import clues
from futoshiki.grid import MAX_SIZE, Grid

__all__ = ["draw"]

_BOLD, _NORMAL = "\x1b[1m", "\x1b[0m"
_NARROW = [".", *map(str, range(1, MAX_SIZE + 1))]
_WIDE = [text.rjust(2) for text in _NARROW]


def draw(
    grid: Grid, rows: Sequence[Sequence[int]] | None = None, *, mark_givens: bool = False
) -> str:
    """The grid with its signs, without a final newline.

    `rows` fills the cells in place of the givens, with 0 for an empty one. `mark_givens` sets the
    givens in a terminal's bold. Two opposite signs in one gap show as `!`.
    """
    size = grid.size
    texts = _NARROW if size < 10 else _WIDE
    cells = [texts[value] for row in (grid.rows if rows is None else rows) for value in row]
    if mark_givens:
        pairs = zip(cells, grid._cells, strict=True)
        cells = [f"{_BOLD}{text}{_NORMAL}" if given else text for text, given in pairs]
    if size == 1:
        # A bare number would not read back as a grid.
        return f"1\n|{cells[0]}|"
    across, down = clues.sign_rows(grid)
    margin = " " * (len(texts[0]) - 1)
    # The signs go in first, and leave a slot for each cell.
    lines = [""] * (2 * size - 1)
    lines[::2] = [f"%s {' %s '.join(signs)} %s" for signs in across]
    lines[1::2] = [(margin + f"   {margin}".join(signs)).rstrip() for signs in down]
    return "\n".join(lines) % tuple(cells)


def write(grid: Grid) -> str:
    clues.single_sign_rows(grid, "drawn")
    return draw(grid) + "\n"
