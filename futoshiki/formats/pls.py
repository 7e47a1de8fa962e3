"""The partial Latin squares of the benchmarks: `order n`, then values from 0, with -1 for empty."""

from __future__ import annotations

from collections.abc import Iterator

from futoshiki.errors import FormatError
from futoshiki.formats import clues, pairs
from futoshiki.formats.batches import Found, each_block
from futoshiki.formats.limits import excerpt
from futoshiki.formats.lines import Lines, fields, is_number
from futoshiki.grid import Grid

HINT = r"(?i)\Aorder \d+"


def claims(lines: Lines) -> bool:
    """Where `order n` is only a title, it has been skipped as prose."""
    header = lines.next_fields(1)[0]
    return len(header) == 2 and header[0].lower() == "order" and is_number(header[1])


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_block(lines, _read, claims)


def write(grid: Grid) -> str:
    if grid.less:
        raise clues.cannot_hold("pls", "a sign")
    rows = ("".join(f"{value - 1:4}" for value in row) for row in grid.rows)
    return clues.as_text([f"order {grid.size}", *rows])


def _read(lines: Lines) -> Grid:
    if not claims(lines):
        raise FormatError("expected `order` and the size", line=lines.number)
    size = clues.read_size(fields(lines.take("the order"))[1])
    meanings = {str(value - 1): value for value in range(size + 1)}
    values = []
    for row in range(1, size + 1):
        items = fields(lines.take(f"row {row} of {size}"))
        for item in items:
            if item not in meanings:
                raise FormatError(f"row {row} holds {excerpt(item, 12)}, not -1 to {size - 1}")
        if len(items) != size:
            raise FormatError(f"row {row} has {clues.counted(len(items), 'cell')}, not {size}")
        if items.count("0") > 1 and "-1" not in items and not lines.chosen:
            cause = "0 may be a value or an empty cell; choose --format pls or --format square"
            raise clues.DoubtError(cause)
        values += [meanings[item] for item in items]
    lines.note("values count from 0 in the file, and from 1 here")
    return pairs.build(size, values, [])
