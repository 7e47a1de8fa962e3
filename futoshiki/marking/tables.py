"""Finds the tables of values in whatever a program prints.

Each line is a row, a whole table, filling (a frame, signs or nothing), or other text. Rows with
only filling between them make a run, and a run is cut into tables from its end.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from futoshiki.grid import Solution as Table
from futoshiki.system.text import unified_lines

_CURSOR_MOVE = re.compile(r"\x1b\[[0-9;]*[HfE]")
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*\x07?|[ -/]*[0-~])")
# A letter that stands for a sign, and what NumPy puts round a number.
_NOISE = re.compile(r"(?<![^\W\d_])[vVΛʌ]+(?![^\W\d_])|np\.\w+")
_FLOAT = re.compile(r"(?<![\d.])(\d+)\.0(?![\d.<>])")
_NEGATIVE = re.compile(r"(?<![\d-])-[0-9]+")
# A decimal, or a cell's coordinates, count as a word.
_WORD = r"[^\W\d_]\w+|(?<![\d.<>])\d+\.\d{2,}(?![\d.<>])"
_CELL = r"\(\d+, ?\d+\)|(?<=\w)\[\d+\]\[\d+\]"
_NUMBER = re.compile("[0-9]+")
_BLANK_CELL = re.compile(r"[.·_?*]")
_LONGEST_NUMBER = 9


class _Row(NamedTuple):
    values: tuple[int, ...]
    label: int | None
    # None if there is a sign in every gap, as can happen either way.
    is_packed: bool | None
    has_words: bool
    below: frozenset[str] = frozenset()  # the kinds of filling

    def goes_with(self, other: _Row) -> bool:
        packings = {self.is_packed, other.is_packed}
        return (self.label is None) == (other.label is None) and packings != {True, False}


_Line = _Row | list[Table] | Literal["blank", "dots", "frame", "text"]


def plain_text(printed: bytes) -> str:
    """Without a terminal's escapes. A program may print any bytes, and only its digits matter."""
    text = _CURSOR_MOVE.sub("\n", printed.decode(errors="replace"))
    return unified_lines(_ESCAPE.sub("", text))


def without_echo(text: str, given: str) -> str:
    """Less its first copy of the input, whose lists of signs could pass for rows."""
    echo = r"\s+".join(map(re.escape, given.split()))
    return re.sub(rf"(?<!\S){echo}(?!\S)", "\n", text, count=1)


def is_full(table: Table) -> bool:
    return all(min(row) >= 1 and max(row) <= len(table) for row in table)


def tables(text: str, size: int, is_right: Callable[[Table], bool]) -> Iterator[Table]:
    """The tables of `size` rows of `size` numbers, the last first.

    Column numbers or a counter can look like one more row. Where that leaves a choice of rows,
    the program has the benefit of the doubt, through `is_right`.
    """
    read = lru_cache(4096)(partial(_read_line, size=size))
    run: list[_Row] = []
    gap: list[str] = []
    for line in map(read, reversed(text.split("\n"))):
        if isinstance(line, str) and line != "text":
            gap.append(line)
            continue
        # One line of dots may be a row of no signs, but more are rows of empty cells.
        is_cut = gap.count("dots") > 1
        if run and (is_cut or not (isinstance(line, _Row) and line.goes_with(run[-1]))):
            yield from _tables_of_run(run, size, is_right)
            run = []
        if isinstance(line, _Row):
            run.append(line._replace(below=frozenset(gap)) if gap else line)
        elif isinstance(line, list):
            yield from reversed(line)
        gap = []
    yield from _tables_of_run(run, size, is_right)


def _tables_of_run(
    last_first: list[_Row], size: int, is_right: Callable[[Table], bool]
) -> Iterator[Table]:
    def merit(rows: list[_Row]) -> tuple[bool, bool]:
        return is_right(_values(rows)), len({row.has_words for row in rows}) == 1

    spare = len(last_first) % size
    for first in range(0, len(last_first) - size + 1, size):
        starts = range(first, first + spare + 1)
        choices = [last_first[start : start + size][::-1] for start in starts]
        if choices := list(filter(_is_table, choices)):
            yield _values(max(choices, key=merit) if spare else choices[0])


def _values(rows: list[_Row]) -> Table:
    return tuple(row.values for row in rows)


def _is_table(rows: list[_Row]) -> bool:
    size, labels = len(rows), [row.label for row in rows]
    if labels not in ([None] * size, list(range(size)), list(range(1, size + 1))):
        return False
    # Dots that end a block are the last row of another table, unless each row has signs below.
    gaps = [row.below for row in rows[:-1]]
    if any(gap >= {"dots", "blank"} for gap in gaps) and any(gap <= {"blank"} for gap in gaps):
        return False
    # Lines such as "domain of x3: 1 2 3 4".
    every_value = tuple(range(1, size + 1))
    return size == 1 or not all(row.has_words and row.values == every_value for row in rows)


def _read_line(line: str, size: int) -> _Line:
    line = _NEGATIVE.sub(" 0", _FLOAT.sub(r"\1", _NOISE.sub(" ", line)))
    pieces = re.split(f"{_WORD}|{_CELL}" if size > 2 else _WORD, line)
    has_words, pieces = len(pieces) > 1, list(filter(_NUMBER.search, pieces))
    if not pieces and not has_words:
        is_dots = len(_BLANK_CELL.findall(line)) == size
        return "dots" if is_dots else "frame" if line.strip() else "blank"
    if whole := [table for piece in pieces if (table := _whole_table(piece, size))]:
        return whole
    rows = [row for piece in pieces if (row := _row(piece, size, has_words))]
    # A value may be off by one. Anything larger is a counter.
    return rows[-1] if rows and max(rows[-1].values) <= size + 1 else "text"


def _whole_table(text: str, size: int) -> Table | None:
    """All on one line, perhaps after a number, as in "Solution 1: [[1, 2], [2, 1]]"."""
    numbers = _NUMBER.findall(text)
    for start in (0, 1):
        if values := _exactly(size * size, numbers[start:], size):
            table = tuple(values[row * size : (row + 1) * size] for row in range(size))
            # A row of cells with all their candidates is no table.
            if is_full(table) and (size == 1 or set(table) != {tuple(range(1, size + 1))}):
                return table
    return None


def _row(text: str, size: int, has_words: bool) -> _Row | None:
    numbers, label = _NUMBER.findall(text), None
    # The puzzle may stand to the left of its solution.
    given, last = numbers[:-size], numbers[-size:]
    if len(given) == size > 2 and all(map(_keeps, given, last)):
        numbers = last
    if not (values := _exactly(size, numbers, size)) and len(numbers[0]) <= 2:
        first, *numbers = numbers
        if numbers[size:] == [first]:
            numbers.pop()
        values, label = _exactly(size, numbers, size), int(first)
    is_packed = len(numbers) < size
    # "nodes: 1234" is a counter.
    if not values or (is_packed and has_words and label is None):
        return None
    is_all_signs = text.count("<") + text.count(">") == size - 1
    return _Row(values, label, None if is_all_signs else is_packed, has_words)


def _keeps(given: str, value: str) -> bool:
    return given in ("0", value)


def _exactly(count: int, numbers: list[str], size: int) -> tuple[int, ...] | None:
    """`count` values: the numbers, or else their digits, if a value has only one."""
    if len(numbers) == count and max(map(len, numbers)) <= _LONGEST_NUMBER:
        return tuple(map(int, numbers))
    if size <= 9 and sum(map(len, numbers)) == count:
        return tuple(map(int, "".join(numbers)))
    return None
