"""Reads a player's attempt: the moves of a save file, bare rows of values, or any format.

The size of an attempt is known, so its rows may be typed more freely than a `square`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from io import BufferedIOBase

from futoshiki.errors import FormatError
from futoshiki.formats import saved_games, unequal
from futoshiki.formats.limits import excerpt
from futoshiki.formats.lines import Lines, is_prose
from futoshiki.formats.reading import Entry, entries_of_lines, failed, lines_of_stream
from futoshiki.grid import MAX_SIZE, Grid, cell_name

_MOST_LINES = 4 * MAX_SIZE
_CELL = re.compile(r"[0-9]{1,4}|[._?-]?")

Row = tuple[int, list[str]]  # a line's number, and its cells


def attempts_of_stream(
    stream: BufferedIOBase, source: str, format: str | None, *, size: int
) -> Iterator[Entry]:
    lines = lines_of_stream(stream)
    rows = _rows(lines.ahead(_MOST_LINES), size)
    formatted = entries_of_lines(lines, source, format)
    if lines.skip() and unequal.starts_save_file(lines):
        yield from _saved_games(lines, source)
        return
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


def _saved_games(lines: Lines, source: str) -> Iterator[Entry]:
    index = 0
    while lines.skip():
        start = lines.number
        try:
            if not unequal.starts_save_file(lines):
                raise FormatError("this line is no part of the save file", line=start)
            records = saved_games.take_records(lines)
            if lines.failure:
                raise lines.failure
            grid, marks = saved_games.replay(
                unequal.parse_at(*saved_games.game_id(records)), records
            )
        except FormatError as error:
            yield failed(source, index, lines.located(error), "unequal")
            return
        entry = Entry(source, index, start, grid, format="unequal")
        entry.marks = marks
        yield entry
        index += 1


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


def _rows(lines: list[str], size: int) -> list[Row]:
    """The lines that hold something."""
    texts = ("" if is_prose(line) else line.partition("#")[0] for line in lines)
    numbered = ((number, _cells(text, size)) for number, text in enumerate(texts, 1))
    return [(number, cells) for number, cells in numbered if cells]


def _cells(text: str, size: int) -> list[str]:
    # A spreadsheet leaves an empty cell empty, so its separators are not merged.
    if len(fields := re.split("[,;\t]", text)) == size > 1:
        return [field.strip(' "') for field in fields]
    words = re.findall(r"[^\s,;]+", text)
    return list(words[0]) if len(words) == 1 and size < 10 else words
