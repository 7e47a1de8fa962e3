"""The size, the cells, and counted pairs with a sign: `r c < r c` from 1, or `i>j` from 0."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from futoshiki.errors import FormatError
from futoshiki.formats import clues, pairs
from futoshiki.formats.batches import Found, each_block
from futoshiki.formats.lines import Lines, fields, is_number
from futoshiki.grid import Grid, Less

HINT = r"^\s*(\d+ +\d+ *[<>] *\d+ +\d+|\d+[<>]\d+)\s*\n\s*(\d+ +\d+ *[<>] *\d+ +\d+|\d+[<>]\d+)\s*$"

_WANTED = "a pair with a sign, as 1 1 < 1 2 or 1>0"


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_block(lines, _read, pairs.starts_with_size)


def write(grid: Grid) -> str:
    listed = [f"{pairs.from_one(*pair[:2])} < {pairs.from_one(*pair[2:])}" for pair in grid.less]
    return clues.as_text([grid.size, *pairs.row_lines(grid), len(listed), *listed])


def _read(lines: Lines) -> Grid:
    size = clues.read_size(lines.take("the size"))
    values, _ = pairs.take_cells(lines, size)
    widths: set[int] = set()
    parse = partial(_pair, size, widths)
    if re.search("[<>]", next(lines.following(), "")):
        less = pairs.take_uncounted(lines, size, parse, pairs.starts_with_size)
    else:
        less = pairs.take_counted(lines, pairs.take_count(lines, "pairs"), parse)
    if 1 in widths:
        lines.note("cells are numbered from 0, row by row")
    return pairs.build(size, values, less)


def _pair(size: int, widths: set[int], text: str) -> Less:
    """`widths` gathers how many numbers name a cell, which must not change within a puzzle."""
    before, sign, after = text.partition("<" if "<" in text else ">")
    first, second = (fields(re.sub("[()]", " ", side)) for side in (before, after))
    seen = widths | {len(first), len(second)}
    if seen not in ({1}, {2}) or not all(map(is_number, first + second)):
        raise FormatError(f"expected {_WANTED}")
    widths |= seen
    places = list(map(int, first + second))
    if len(first) == 1:
        if max(places) >= size * size:
            raise FormatError(f"cell {max(places)} is off the edge, as they run to {size**2 - 1}")
        places = [place + 1 for cell in places for place in divmod(cell, size)]
    pair = pairs.checked_pair(size, *places)
    return pair if sign == "<" else pairs.flipped(pair)
