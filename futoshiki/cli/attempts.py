"""Reads the ATTEMPT of the check command.

A bare square of values is not a format, since a puzzle read that way may have lost its signs. An
attempt needs none, and its size is known.
"""

from __future__ import annotations

import io
import os
import re
import sys
from collections.abc import Iterable
from itertools import chain

from futoshiki.errors import FormatError
from futoshiki.formats.decoding import lines_of_bytes
from futoshiki.formats.reading import Entry, entries_of_stream, failed
from futoshiki.grid import Grid, cell_name
from futoshiki.inputs import entries

LONGEST_SQUARE = 1 << 16  # in bytes
_CELL = re.compile(r"[0-9]{1,4}|[._?-]?")


def attempts(name: str, size: int, format: str | None) -> Iterable[Entry]:
    """The one attempt of a bare square, or else what `name` holds as any input."""
    if name == "-" and sys.stdin is not None:
        data = sys.stdin.buffer.read()
        return _bare(data, "<stdin>", size) or entries_of_stream(
            io.BytesIO(data), "<stdin>", format
        )
    return _bare(_small_file(name), name, size) or entries([name], format)


def _small_file(name: str) -> bytes:
    """Nothing for anything else, which the usual reader will take or explain."""
    try:
        if os.path.isfile(name) and os.path.getsize(name) <= LONGEST_SQUARE:
            with open(name, "rb") as stream:
                return stream.read()
    except OSError:
        pass
    return b""


def _bare(data: bytes, source: str, size: int) -> list[Entry]:
    rows = _rows(data, size)
    if len(rows) == size + 1 and rows[0][1] == [str(size)]:
        del rows[0]
    if len(rows) != size or any(len(cells) != size for _, cells in rows):
        return []
    if not all(_CELL.fullmatch(cell) for _, cells in rows for cell in cells):
        return []
    givens = []
    for row, (line, cells) in enumerate(rows):
        for column, cell in enumerate(cells):
            value = int(cell) if cell.isdigit() else 0
            if value > size:
                cause = f"{cell_name(row, column)} is {value}, not 1 to {size}"
                return [failed(source, 0, FormatError(cause, line=line))]
            if value:
                givens.append((row, column, value))
    return [Entry(source, 0, rows[0][0], Grid(size, givens))]


def _rows(data: bytes, size: int) -> list[tuple[int, list[str]]]:
    """Each line that holds something, as its number and its cells."""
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
