"""Reads the ATTEMPT of the check command.

A bare square of values is not a format, since a puzzle read that way may have lost its signs. An
attempt needs none, and its size is known.
"""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterator
from itertools import chain

from futoshiki.errors import FormatError
from futoshiki.formats.decoding import lines_of_bytes
from futoshiki.formats.limits import excerpt
from futoshiki.formats.reading import Entry, entries_of_stream, failed
from futoshiki.grid import Grid, cell_name
from futoshiki.inputs import entries

LONGEST_SQUARE = 1 << 16  # in bytes
_CELL = re.compile(r"[0-9]{1,4}|[._?-]?")

Row = tuple[int, list[str]]  # a line's number, and its cells


def attempts(name: str, size: int, format: str | None) -> Iterator[Entry]:
    """The one attempt of a bare square, or else what `name` holds as any input."""
    if name == "-" and sys.stdin is not None:
        source, data = "<stdin>", sys.stdin.buffer.read()
        formatted = entries_of_stream(io.BytesIO(data), source, format)
    else:
        source, data, formatted = name, _small_file(name), entries([name], format)
    rows = _rows(data, size)
    try:
        grid = _square(rows, size)
    except FormatError as error:
        first = next(formatted)
        # When no format fits and most lines are rows of values, their fault is the one to tell.
        is_bare = 2 * sum(_is_row(cells, size) for _, cells in rows) > len(rows)
        yield failed(source, 0, error) if first.format is None and is_bare else first
        yield from formatted
    else:
        yield Entry(source, 0, rows[0][0], grid)


def _small_file(name: str) -> bytes:
    """Nothing for anything else, which the usual reader will take or explain."""
    try:
        if os.path.isfile(name) and os.path.getsize(name) <= LONGEST_SQUARE:
            with open(name, "rb") as stream:
                return stream.read()
    except OSError:
        pass
    return b""


def _is_row(cells: list[str], size: int) -> bool:
    return len(cells) == size and all(map(_CELL.fullmatch, cells))


def _square(rows: list[Row], size: int) -> Grid:
    if len(rows) > 1 and rows[0][1] == [str(size)]:
        rows = rows[1:]
    givens = []
    for row, (line, cells) in enumerate(rows):
        if not _is_row(cells, size):
            cause = f"expected {size} values, with 0 or . for an empty cell"
            raise FormatError(f"{cause}: {excerpt(' '.join(cells))}", line=line)
        for column, cell in enumerate(cells):
            value = int(cell) if cell.isdigit() else 0
            if value > size:
                cause = f"{cell_name(row, column)} is {value}, not 1 to {size}"
                raise FormatError(cause, line=line)
            if value:
                givens.append((row, column, value))
    if len(rows) != size:
        last = rows[-1][0] if rows else None
        raise FormatError(f"the attempt has {len(rows)} rows, the puzzle {size}", line=last)
    return Grid(size, givens)


def _rows(data: bytes, size: int) -> list[Row]:
    """The lines that hold something."""
    try:
        lines = list(chain.from_iterable(lines_of_bytes(io.BytesIO(data).read)))
    except FormatError:
        return []
    texts = (line.partition("#")[0] for line in lines)
    numbered = ((number, _cells(text, size)) for number, text in enumerate(texts, 1))
    return [(number, cells) for number, cells in numbered if cells]


def _cells(text: str, size: int) -> list[str]:
    # A spreadsheet leaves an empty cell empty, so its separators are not merged.
    if len(fields := re.split("[,;\t]", text)) == size > 1:
        return [field.strip(' "') for field in fields]
    words = re.findall(r"[^\s,;]+", text)
    return list(words[0]) if len(words) == 1 and size < 10 else words
