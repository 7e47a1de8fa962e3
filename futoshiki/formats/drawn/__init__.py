"""Grids as people type them, and as we print them. `reading` holds the reader."""

from __future__ import annotations

from futoshiki.formats import clues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from futoshiki.grid import Grid

__all__ = ["draw"]

_BOLD, _NORMAL = "\x1b[1m", "\x1b[0m"


def draw(
    grid: Grid, rows: Sequence[Sequence[int]] | None = None, *, mark_givens: bool = False
) -> str:
    """The grid with its signs, without a final newline.

    `rows` fills the cells in place of the givens, with 0 for an empty one. `mark_givens` sets the
    givens in a terminal's bold. Two opposite signs in one gap show as `!`.
    """
    width = len(str(grid.size))
    across, down = clues.sign_rows(grid)

    def cell(value: int, given: int) -> str:
        text = f"{value or '.':>{width}}"
        return f"{_BOLD}{text}{_NORMAL}" if mark_givens and given else text

    givens = grid.rows
    cell_lines = [
        " ".join(clues.interleaved(map(cell, values, given), signs))
        for values, given, signs in zip(
            givens if rows is None else rows, givens, across, strict=True
        )
    ]
    if grid.size == 1:
        # A bare number would not read back as a grid.
        return f"1\n|{cell_lines[0]}|"
    sign_lines = ("   ".join(sign.rjust(width) for sign in signs).rstrip() for signs in down)
    return "\n".join(clues.interleaved(cell_lines, sign_lines))


def write(grid: Grid) -> str:
    clues.single_sign_rows(grid, "drawn")
    return draw(grid) + "\n"
