"""A header `n m`, the cells, and m pairs in which the first cell is less than the second."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.formats import clues, pairs, unsigned_pairs
from futoshiki.formats.batches import Found
from futoshiki.formats.lines import Lines
from futoshiki.grid import Grid

HINT = r"\A(\d+\s*\n)?\d+ +\d+\s*\n\d+ +\d+ +\d"


def puzzles(lines: Lines) -> Iterator[Found]:
    return unsigned_pairs.puzzles(lines, "<")


def write(grid: Grid) -> str:
    listed = [pairs.from_one(*pair) for pair in grid.less]
    return clues.as_text([f"{grid.size} {len(listed)}", *pairs.row_lines(grid), *listed])
