"""As pairs-less, with the pairs before the cells. pairs-less reads this too, unless in doubt."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.formats import clues, pairs, unsigned_pairs
from futoshiki.formats.batches import Found
from futoshiki.formats.lines import Lines
from futoshiki.grid import Grid


def puzzles(lines: Lines) -> Iterator[Found]:
    return unsigned_pairs.puzzles(lines, "<", pairs_first=True)


def write(grid: Grid) -> str:
    listed = [pairs.from_one(*pair) for pair in grid.less]
    return clues.as_text([f"{grid.size} {len(listed)}", *listed, *pairs.row_lines(grid)])
