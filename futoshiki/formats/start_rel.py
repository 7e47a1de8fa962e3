"""The cells under `START:`, and under `REL:` pairs such as `A1;A2`, the lesser cell first."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase

from futoshiki.errors import FormatError
from futoshiki.formats import clues, pairs
from futoshiki.formats.batches import Found, each_block
from futoshiki.formats.lines import Lines, fields
from futoshiki.grid import Grid, Less

HINT = r"^\s*(START|REL):"

# A stray key after the last digit cannot have been meant as anything.
_PAIR = re.compile(r"([A-Z])([0-9]{1,3})([<>]?)([A-Z])([0-9]{1,3})[`'´]?")


def claims(lines: Lines) -> bool:
    first, second = lines.next_fields(2)
    return _is_heading(first, "START") or (len(first) == 1 and _is_heading(second, "START"))


def puzzles(lines: Lines) -> Iterator[Found]:
    return each_block(lines, _read, _starts)


def write(grid: Grid) -> str:
    if any(max(pair[0], pair[2]) >= len(ascii_uppercase) for pair in grid.less):
        raise clues.cannot_hold("start-rel", "a sign below row Z")
    listed = [
        f"{ascii_uppercase[row]}{column + 1};{ascii_uppercase[row2]}{column2 + 1}"
        for row, column, row2, column2 in grid.less
    ]
    return clues.as_text([grid.size, "START:", *pairs.row_lines(grid, ";"), "REL:", *listed])


def _is_heading(items: list[str], word: str) -> bool:
    return "".join(items).upper().removesuffix(":") == word


def _starts(lines: Lines) -> bool:
    first, second = lines.next_fields(2)
    if _is_heading(first, "START"):
        return not "".join(fields(lines.at(max(lines.number - 1, lines.earliest)) or "")).isdigit()
    return "".join(first).isdigit() and _is_heading(second, "START")


def _read(lines: Lines) -> Grid:
    first, second = lines.next_fields(2)
    if _is_heading(first, "START"):
        size = clues.checked_size(len(second))
    else:
        size = clues.read_size(lines.take("the size"))
    _take_heading(lines, "START")
    values, _ = pairs.take_cells(lines, size)
    _take_heading(lines, "REL")
    less = pairs.take_uncounted(lines, size, partial(_pair, size), _starts)
    lines.note("letters are rows, and the first cell of each pair is less than the second")
    return pairs.build(size, values, less)


def _take_heading(lines: Lines, word: str) -> None:
    if not _is_heading(fields(lines.take(f"{word}:")), word):
        raise FormatError(f"expected {word}:")


def _pair(size: int, text: str) -> Less:
    match = _PAIR.fullmatch(re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(fields(text))).upper())
    if match is None or (match[3] and ";" in text):
        raise FormatError("expected a pair of cells, as A1;A2")
    letter, column, sign, letter2, column2 = match.groups()
    row, row2 = ascii_uppercase.index(letter) + 1, ascii_uppercase.index(letter2) + 1
    pair = pairs.checked_pair(size, row, int(column), row2, int(column2))
    return pairs.flipped(pair) if sign == ">" else pair
