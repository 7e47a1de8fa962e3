"""The size, the givens, and pairs in which the first cell is greater than the second."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.formats import clues, pairs, unsigned_pairs
from futoshiki.formats.batches import Found
from futoshiki.formats.lines import Lines
from futoshiki.grid import Grid

HINT = r"\A\d+\s*\n(\d+\s*\n\d+ +\d+ +\d+\s*$|[\d ]*-1[ ,;])"


def puzzles(lines: Lines) -> Iterator[Found]:
    return unsigned_pairs.puzzles(lines, ">")


def write(grid: Grid) -> str:
    givens = [f"{pairs.from_one(row, column)} {value}" for row, column, value in grid.givens]
    listed = [pairs.from_one(*pairs.flipped(pair)) for pair in grid.less]
    return clues.as_text([grid.size, len(givens), *givens, len(listed), *listed])
